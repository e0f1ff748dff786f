"""The gate that holds the extracted edition to its PDF."""

from transcribe.errata.evidence import Evidence
from transcribe.errata.problems import Problem
from transcribe.gates.model import Outcome


def extraction_gate(evidence: Evidence) -> Outcome:
    from transcribe.vector.check import check_extraction

    check = check_extraction(evidence.workspace)
    drift = [
        Problem("drift", f"{x.field}: stored {x.stored!r}, extracted {x.extracted!r}", x.file, x.line)
        for x in check.drift
    ]
    left = [Problem("leftover", f"page {x.sheet.page}: {x.what}") for x in check.extraction.leftovers]
    text = f"{len(check.extraction.figures)} figures: {len(drift)} fields drifted, {len(left)} left over"
    return Outcome(text, (*drift, *left))
