"""The gate that holds every edition's proofs to the expected matrix."""

from transcribe.errata.evidence import Evidence
from transcribe.errors import IncompleteError
from transcribe.gates.model import Outcome


def proofs_gate(evidence: Evidence) -> Outcome:
    from transcribe.verify.proofs.survey import survey

    found = survey(evidence)
    if found.undecided():
        raise IncompleteError(f"undecided: {', '.join(found.undecided())}. See 'transcribe prove EDITION'.")
    counts = (f"{x.edition} {sum(result.is_firm for result in x.obligations)}" for x in found.proofs)
    total = len(found.proofs[0].obligations)
    return Outcome(f"proved outright, of {total}: {', '.join(counts)}", tuple(found.problems()))
