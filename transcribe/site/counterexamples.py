"""The scenarios that errata name. Only the short counterexamples are run, so that a build stays quick."""

from dataclasses import dataclass

from transcribe.errata.model import Erratum
from transcribe.report.traces import verdict_text
from transcribe.site.drawings import Picture
from transcribe.site.sequence import sequence_svg
from transcribe.verify.explorer.rules import BOUND_HIT, CLEAN, RULES
from transcribe.verify.explorer.search import Bounds, Exploration
from transcribe.verify.scenarios.library import Library
from transcribe.verify.scenarios.model import Scenario
from transcribe.workspace.folder import Workspace

_MOST_STATES = 20_000


@dataclass(frozen=True, slots=True)
class Counterexample:
    scenario: Scenario
    outcome: str
    exploration: Exploration | None = None
    picture: Picture | None = None


class Counterexamples:
    def __init__(self, workspace: Workspace) -> None:
        self._library = Library(workspace)
        self._found: dict[str, Counterexample] = {}

    def of(self, erratum: Erratum) -> dict[str, Counterexample | None]:
        """By the scenario's name. None for one that the workspace lacks, which `errata check` reports."""
        for name in erratum.scenarios:
            if name not in self._found and name in self._library.files:
                self._found[name] = self._run(self._library.scenario(name))
        return {name: self._found.get(name) for name in erratum.scenarios}

    def _run(self, scenario: Scenario) -> Counterexample:
        expect = scenario.expect
        if expect and (expect.verdict == CLEAN or (expect.states or 0) > _MOST_STATES):
            return Counterexample(
                scenario, f"Not run for this page. Its recorded verdict is {expect.verdict}."
            )
        found = self._library.explore(scenario, Bounds(states=_MOST_STATES))
        if found.verdict == BOUND_HIT:
            return Counterexample(
                scenario, f"Too large to finish for this page: over {_MOST_STATES:,} states."
            )
        outcome = verdict_text(found)
        if expect and expect.verdict != found.verdict:
            outcome += f" That is not its recorded verdict, {expect.verdict}."
        if found.verdict == CLEAN:
            return Counterexample(scenario, outcome)
        ending = (
            f"Broken: {RULES[found.verdict]}"
            if found.verdict in RULES
            else f"Undefined: {found.trace[-1].undefined}"
        )
        title = f"Sequence diagram of {scenario.name}. Its moves are listed below."
        return Counterexample(scenario, outcome, found, Picture.of(sequence_svg(found, title, ending)))
