"""What one erratum's fix does by itself: the arms that it changes, before and after."""

from dataclasses import dataclass, replace

from transcribe.compare.editions import compare
from transcribe.compare.model import ArmComparison
from transcribe.errata.catalogue import Catalogue
from transcribe.errata.evidence import Evidence
from transcribe.errata.fixed import open_with, plan, with_requirements
from transcribe.errata.model import Erratum, Verdict
from transcribe.figures.arms import Arm
from transcribe.figures.edition import Edition
from transcribe.figures.model import Figure
from transcribe.site.states import State, parts_of


@dataclass(frozen=True, slots=True)
class Correction:
    erratum: Erratum
    edition: str
    builds_on: tuple[str, ...]
    """The fixes that it requires, which `before` already has."""
    arms: tuple[ArmComparison, ...]
    headings: tuple[tuple[State, str, str], ...]
    """Each state symbol that it changes, before and after."""

    @property
    def states(self) -> set[State]:
        return {State.of(pair.arm.figure) for pair in self.arms} | {state for state, *_ in self.headings}


def correction_of(erratum: Erratum, catalogue: Catalogue, evidence: Evidence) -> Correction | None:
    names = [name for name in evidence.transcribed if erratum.fix and name in erratum.fix.editions]
    if not names:
        return None
    edition = evidence.edition(names[-1])
    needed = with_requirements(catalogue, [erratum])
    *earlier, own = plan(catalogue, (e for e in needed if e is erratum or _has(e, edition)))
    opened = open_with(edition, earlier)
    before = opened.close()
    opened.apply(own.fix.edits, own.id, own.after)
    after = opened.close()
    changed = [(x, y) for x, y in zip(before.figures, after.figures, strict=True) if x != y]
    arms = compare(_narrowed(before, changed, 0), _narrowed(after, changed, 1)).arms
    headings = (
        (State.of(x), old, new)
        for x, y in changed
        for old, new in dict.fromkeys(zip(_headings(x), _headings(y), strict=True))
        if old != new
    )
    return Correction(erratum, edition.name, tuple(step.id for step in earlier), arms, tuple(headings))


def _has(erratum: Erratum, edition: Edition) -> bool:
    return erratum.verdict(edition.name) is not Verdict.ABSENT


def _headings(figure: Figure) -> list[str]:
    return [sheet.heading or figure.heading or "" for sheet in figure.sheets] or [figure.heading or ""]


def _narrowed(edition: Edition, changed: list[tuple[Figure, Figure]], side: int) -> Edition:
    """Only the arms that the fix changes: comparing whole states for every erratum would take too long."""
    figures = []
    for pair in changed:
        own, other = (
            parts_of(State.of(f), replace(edition, figures=(f,))) for f in (pair[side], pair[1 - side])
        )
        untouched = set(map(_as_drawn, other))
        figures.append(_with_only(pair[side], [arm.start for arm in own if _as_drawn(arm) not in untouched]))
    return replace(edition, figures=tuple(figures))


def _as_drawn(arm: Arm) -> tuple[object, ...]:
    boxes = _with_only(arm.figure, [arm.start]).boxes
    return tuple((box.shape, box.label, box.layer, box.colour, box.coloured, box.exits) for box in boxes)


def _with_only(figure: Figure, heads: list[int]) -> Figure:
    number = {index: at for at, index in enumerate(figure.reachable(*heads))}
    boxes = []
    for box in (figure.boxes[index] for index in number):
        exits = (way if way.to is None else replace(way, to=number[way.to]) for way in box.exits)
        boxes.append(replace(box, exits=tuple(exits)))
    starts = tuple(number[head] for head in heads if head in figure.starts)
    return replace(figure, boxes=tuple(boxes), starts=starts, partial=False)
