"""The gate that holds the two meanings together."""

from transcribe.errata.evidence import Evidence
from transcribe.gates.model import Outcome


def lockstep_gate(evidence: Evidence) -> Outcome:
    from transcribe.verify.lockstep.running import Options, run_lockstep
    from transcribe.verify.scenarios.library import Library
    from transcribe.verify.scenarios.model import BENCHMARK

    library = Library(evidence.workspace)
    if not library.files:
        return Outcome("the workspace has no scenarios")
    scenarios = [scenario for scenario in library.scenarios() if scenario.name != BENCHMARK]
    outcome = run_lockstep(library, scenarios, Options())
    bounds = "".join(f"; {name} hit a bound" for name in outcome.bound_hit)
    return Outcome(outcome.summary() + bounds, tuple(outcome.problems()), is_complete=not bounds)
