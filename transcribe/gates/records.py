"""The gates on the transcriptions, the errata and the triage."""

from transcribe.errata.catalogue import load_catalogue
from transcribe.errata.check.running import check_errata, check_quotations, summary
from transcribe.errata.evidence import Evidence
from transcribe.errata.ledger import Ledger
from transcribe.errata.problems import Problem
from transcribe.errors import IncompleteError
from transcribe.gates.model import Outcome
from transcribe.lint.editions import lint


def lint_gate(evidence: Evidence) -> Outcome:
    if not evidence.transcribed:
        raise IncompleteError("no edition is transcribed.")
    linted = [lint(evidence.edition(name)) for name in evidence.transcribed]
    problems = tuple(Problem(x.rule, x.message, x.file, x.line) for each in linted for x in each.failures)
    figures = sum(len(each.edition.figures) for each in linted)
    as_drawn = sum(len(each.findings) for each in linted) - len(problems)
    names = ", ".join(evidence.transcribed)
    return Outcome(f"{figures} figures of {names}: {len(problems)} faults, {as_drawn} as drawn", problems)


def errata_gate(evidence: Evidence) -> Outcome:
    from transcribe.verify.proofs.obligations import BY_ID

    checked = check_errata(evidence, BY_ID, with_sources=False)
    return Outcome(summary(checked, with_quotations=False), checked.problems)


def triage_gate(evidence: Evidence) -> Outcome:
    ledger = Ledger(evidence)
    return Outcome(ledger.summary(), (*map(ledger.open_problem, ledger.open()), *ledger.problems()))


def quotations_gate(evidence: Evidence) -> Outcome:
    found = check_quotations(evidence, load_catalogue(evidence.workspace).errata)
    waiting = (
        f"; {count} need the {name} document ('transcribe source fetch {name}')"
        for name, count in found.unverified.items()
    )
    text = f"{found.verified} verified, {len(found.problems)} not found{''.join(waiting)}"
    return Outcome(text, tuple(found.problems), is_complete=not found.unverified)
