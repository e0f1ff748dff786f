"""Signs: what a transcription shows exactly when it has a defect, so that a verdict can be checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from transcribe.errata.apply import OpenEdition
from transcribe.errata.cells import Cell, OpenArm, OpenFigure, below
from transcribe.errata.paths import takes
from transcribe.errata.places import Where
from transcribe.figures.model import Layer, Shape
from transcribe.figures.statements import Unknown

FAULTS = ("missing-line", "missing-label", "unknown-state", "coloured")


@dataclass(frozen=True, slots=True)
class Pattern:
    """What a box is like. Whatever is None may be anything."""

    statement: str | None = None
    shape: Shape | None = None
    layer: Layer | None = None
    fault: str | None = None
    spelt: str | None = None


@dataclass(frozen=True, slots=True)
class PathSign:
    """Some path takes the branches of `when`, passes `has` in that order, and passes nothing of `lacks`."""

    places: tuple[Where, ...]
    when: tuple[tuple[str, str], ...] = ()
    has: tuple[Pattern, ...] = ()
    lacks: tuple[Pattern, ...] = ()
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class NoArm:
    places: tuple[Where, ...]
    input: str
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Heading:
    """The state symbol that heads the figure names another state than the figure defines."""

    places: tuple[Where, ...]


@dataclass(frozen=True, slots=True)
class Several:
    signs: tuple["Sign", ...]
    need_all: bool


Sign = PathSign | NoArm | Heading | Several


class Sighting(NamedTuple):
    figure: OpenFigure
    arm: OpenArm | None = None
    cells: tuple[Cell, ...] = ()
    """The boxes that the sign names."""


def sightings(sign: Sign, edition: OpenEdition) -> list[Sighting]:
    """Where the edition shows the sign. Empty where it does not."""
    if isinstance(sign, Several):
        parts = [sightings(part, edition) for part in sign.signs]
        return [] if sign.need_all and not all(parts) else [found for part in parts for found in part]
    found = []
    for place in sign.places:
        figures = edition.figures_at(place)
        if isinstance(sign, PathSign):
            arms = ((figure, arm) for figure in figures for arm in figure.arms_named(place.input))
            paths = ((figure, arm, _path(sign, figure, arm)) for figure, arm in arms)
            found += [Sighting(figure, arm, cells) for figure, arm, cells in paths if cells is not None]
        elif isinstance(sign, Heading):
            found += [Sighting(figure) for figure in figures if _is_misheaded(figure)]
        elif not any(figure.arms_named(sign.input) or figure.figure.partial for figure in figures):
            found += [Sighting(figure) for figure in figures[:1]]
    return found


def simple_signs(sign: Sign) -> Iterator[PathSign | NoArm | Heading]:
    if isinstance(sign, Several):
        for part in sign.signs:
            yield from simple_signs(part)
    else:
        yield sign


def named_cells(sign: PathSign, figure: OpenFigure, arm: OpenArm) -> list[Cell]:
    """The boxes of an arm that the sign speaks of, whether or not the arm shows it."""
    patterns = [*sign.has, *sign.lacks, *(Pattern(test) for test, _ in sign.when)]
    loose = [Pattern(pattern.statement) for pattern in patterns if pattern.statement]
    cells = list(below([arm.head]))
    return [cell for pattern in loose for cell in cells if matches(pattern, figure, cell)]


def matches(pattern: Pattern, figure: OpenFigure, cell: Cell) -> bool:
    box = cell.box
    return (
        (pattern.statement is None or figure.says(cell, pattern.statement))
        and pattern.shape in (None, box.shape)
        and pattern.layer in (None, box.layer)
        and (pattern.spelt is None or "".join(pattern.spelt.split()) in "".join(box.label.split()))
        and (pattern.fault is None or pattern.fault in faults_of(figure, cell))
    )


def faults_of(figure: OpenFigure, cell: Cell) -> Iterator[str]:
    box = cell.box
    needed = {Shape.DECISION: 2, Shape.STATE: 0, Shape.RETURN: 0, Shape.SAVE: 0}.get(box.shape, 1)
    if len(cell.ways) < needed or any(way.to is None for way in cell.ways):
        yield "missing-line"
    if len(cell.ways) > 1 and None in figure.answers(cell):
        yield "missing-label"
    if box.shape is Shape.STATE and isinstance(cell.said[0], Unknown):
        yield "unknown-state"
    if box.colour or box.coloured:
        yield "coloured"


def _is_misheaded(opened: OpenFigure) -> bool:
    figure = opened.figure
    headings = filter(None, (figure.heading, *(sheet.heading for sheet in figure.sheets)))
    return any(opened.vocabulary.state_id(figure.machine, label) != figure.state for label in headings)


def _path(sign: PathSign, figure: OpenFigure, arm: OpenArm) -> tuple[Cell, ...] | None:
    """The named boxes of a path that shows the sign."""
    whole = (2 ** len(sign.when) - 1, len(sign.has))
    seen = set()
    waiting: list[tuple[Cell | None, int, int, tuple[Cell, ...]]] = [(arm.head, 0, 0, ())]
    while waiting:
        cell, taken, passed, named = waiting.pop()
        if cell is None:
            if (taken, passed) == whole:
                return named
            continue
        if (cell, taken, passed) in seen or any(matches(lacked, figure, cell) for lacked in sign.lacks):
            continue
        seen.add((cell, taken, passed))
        if passed < len(sign.has) and matches(sign.has[passed], figure, cell):
            passed, named = passed + 1, (*named, cell)
        if not cell.ways:
            waiting.append((None, taken, passed, named))
        for at, way in enumerate(cell.ways):
            now = sum(takes(figure, cell, at, *branch) << bit for bit, branch in enumerate(sign.when))
            waiting.append((way.to, taken | now, passed, (*named, cell) if now & ~taken else named))
    return None
