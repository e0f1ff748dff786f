"""One obligation put to the solver: at the start, and for every row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from transcribe.verify.interpreter.dispatch import Dispatch
from transcribe.verify.proofs import terms as t
from transcribe.verify.proofs.claims import Obligation
from transcribe.verify.proofs.machine import STATES, any_station, first_station, is_station
from transcribe.verify.proofs.refuting import Refuter
from transcribe.verify.proofs.results import Counterexample, Result
from transcribe.verify.proofs.run import Run
from transcribe.verify.proofs.solver import Answer, Solver
from transcribe.verify.proofs.terms import Bool
from transcribe.verify.proofs.world import Values

GAVE_UP = "the solver gave up. Raise --effort or --timeout."
_MOST_SEARCHES = 2
"""For how many of one row's counterexamples a run is sought."""


class _Failure(NamedTuple):
    run: Run
    formula: Bool
    """The run is taken, and a claim about it is false."""


def holding(invariants: Iterable[Obligation], values: Values, dispatch: Dispatch) -> list[Bool]:
    return [holds for each in invariants for holds in each.holds_of(values, dispatch)]


def given(invariants: Iterable[Obligation], run: Run) -> list[Bool]:
    return [is_station(run.before), *holding(invariants, run.before, run.dispatch)]


class Attempt:
    """An assumption that is not proved for this edition is doubtful, and used only where a row needs it."""

    def __init__(
        self, obligation: Obligation, assumed: list[Result], refuter: Refuter, solver: Solver
    ) -> None:
        self.obligation = obligation
        self.refuter = refuter
        self.solver = solver
        self.dispatch = refuter.machine.runner.dispatch
        self.firm = [obligation, *(each.obligation for each in assumed if each.is_firm)]
        self.doubtful = [each.obligation for each in assumed if not each.is_firm]
        self.undecided: dict[str, str] = {}

    def on(self, runs: Sequence[Run]) -> Result:
        self._check_start()
        self._check_satisfiable()
        everything = [*self.firm, *self.doubtful]
        suspects = self._suspects(runs)
        found, excused = [], []
        for row, failures in suspects.items():
            if self.doubtful and not self._may_fail(row, failures, everything):
                excused.append(failures)
            else:
                found += self._refute(failures, everything)
        if not found:
            # It would be called proved on a doubtful assumption, so first try to break it without that.
            tried = (each for failures in excused for each in self._refute(failures, self.firm, must=False))
            found = [each for each in tried if each.trace]
        undecided = tuple(f"{what}: {why}" for what, why in self.undecided.items())
        depends = tuple(each.id for each in self.doubtful) if excused else ()
        return Result(self.obligation, tuple(found), undecided, depends, len(self.solver.queries))

    def _check_start(self) -> None:
        for modulo in t.MODULI if self.obligation.of_station else ():
            values, allowed = first_station(modulo)
            broken = t.negation(t.all_of(*self.obligation.holds_of(values, self.dispatch)))
            about = f"the first station at modulo {modulo}"
            if (answer := self.solver.ask(f"{about} breaks it", allowed, broken)) is not Answer.UNSAT:
                self.undecided[about] = "it does not hold there." if answer is Answer.SAT else GAVE_UP

    def _check_satisfiable(self) -> None:
        """From assumptions that contradict each other, anything follows."""
        for values in (any_station(state, modulo) for state in STATES for modulo in t.MODULI):
            assumed = holding([*self.firm, *self.doubtful], values, self.dispatch)
            about = f"the assumptions in {values.state} at modulo {values.modulo}"
            answer = self.solver.ask(f"{about} can hold", is_station(values), *assumed)
            if answer is not Answer.SAT:
                self.undecided[about] = "they cannot all hold." if answer is Answer.UNSAT else GAVE_UP

    def _suspects(self, runs: Sequence[Run]) -> dict[str, list[_Failure]]:
        """The rows that the firm assumptions do not clear. One query clears a whole input, as a rule."""
        inputs: dict[str, list[_Failure]] = defaultdict(list)
        assumed: dict[tuple[str, t.Int], list[Bool]] = {}
        for run in runs:
            if (start := (run.before.state, run.before.modulo)) not in assumed:
                assumed[start] = given(self.firm, run)
            claims = [
                claim.holds for claim in self.obligation.claims(run) if claim.holds not in assumed[start]
            ]
            if claims:
                formula = t.all_of(*run.world.guard, t.negation(t.all_of(*claims)))
                inputs[f"{run.input} in {run.before.state}"].append(_Failure(run, formula))
        rows: dict[str, list[_Failure]] = defaultdict(list)
        for about, failures in inputs.items():
            for failure in failures if self._may_fail(about, failures, self.firm) else ():
                rows[failure.run.row].append(failure)
        return {row: failures for row, failures in rows.items() if self._may_fail(row, failures, self.firm)}

    def _may_fail(self, about: str, failures: list[_Failure], invariants: list[Obligation]) -> bool:
        for modulo in t.MODULI:
            if chosen := [failure for failure in failures if failure.run.before.modulo == modulo]:
                some = t.any_of(*(failure.formula for failure in chosen))
                assumed = given(invariants, chosen[0].run)
                if (
                    self.solver.ask(f"{about} breaks it at modulo {modulo}", *assumed, some)
                    is not Answer.UNSAT
                ):
                    return True
        return False

    def _refute(
        self, failures: list[_Failure], invariants: list[Obligation], must: bool = True
    ) -> list[Counterexample]:
        """The row's one counterexample, reachable if possible. A row that `must` have one is else undecided."""
        problems: list[str] = []
        first: list[Counterexample] = []
        for found in islice(self._counterexamples(failures, invariants, problems), _MOST_SEARCHES):
            if found.trace:
                return [found]
            first = first or [found]
        if must and not first:
            self.undecided[failures[0].run.row] = problems[0] if problems else GAVE_UP
        return first

    def _counterexamples(
        self, failures: list[_Failure], invariants: list[Obligation], problems: list[str]
    ) -> Iterator[Counterexample]:
        for run, formula in failures:
            assumed = holding(invariants, run.before, self.dispatch)
            with self.solver.assuming(is_station(run.before), *assumed, formula):
                answer = self.solver.check()
            if answer is Answer.UNKNOWN:
                problems.append(GAVE_UP)
            elif answer is Answer.SAT:
                if found := self.refuter.refute(self.obligation, run, [*assumed, formula], self.solver):
                    yield found
                else:
                    problems.append("the solver's values do not break it on the interpreter.")
