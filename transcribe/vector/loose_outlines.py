"""Finding the symbols whose outlines are drawn as separate strokes, among the connecting lines."""

import math
from collections.abc import Iterator, Sequence

from transcribe.drawing.model import Line
from transcribe.drawing.shapes import corners_of, shape_of
from transcribe.figures.geometry import Point

_MOST_SIDES = 6
_MOST_WAYS_ON = 8
"""Strokes that meet at one corner. It bounds the search on a page of scribble."""
_SLANT = 0.12


def is_slanted(line: Line) -> bool:
    short, long = sorted((abs(line.end[0] - line.start[0]), abs(line.end[1] - line.start[1])))
    return short > _SLANT * long


def gather_outlines(lines: Sequence[Line], touch: float) -> tuple[list[tuple[Point, ...]], list[Line]]:
    """The outlines, and the lines that are left.

    Connecting lines enclose rectangles too, so only a ring with a slanted side is taken for a symbol.
    """
    free = list(dict.fromkeys(lines))
    outlines = []
    for first in filter(is_slanted, list(free)):
        if first not in free:
            continue
        rings = _rings([first], [first.start, first.end], free, touch)
        for sides, corners in sorted(rings, key=lambda ring: len(ring[0])):
            if shape_of(outline := corners_of(corners, touch)):
                outlines.append(tuple(outline))
                free = [line for line in free if not any(_retraces(line, side, touch) for side in sides)]
                break
    return outlines, free


def _rings(
    sides: list[Line], corners: list[Point], free: Sequence[Line], touch: float
) -> Iterator[tuple[list[Line], list[Point]]]:
    if len(sides) > 2 and math.dist(corners[0], corners[-1]) <= touch:
        yield sides, corners[:-1]
    elif len(sides) < _MOST_SIDES:
        onward = [
            (line, far)
            for line in free
            for close, far in ((line.start, line.end), (line.end, line.start))
            if math.dist(close, corners[-1]) <= touch
            and math.dist(far, corners[-2]) > touch
            and line not in sides
        ]
        for line, far in onward[:_MOST_WAYS_ON]:
            yield from _rings([*sides, line], [*corners, far], free, touch)


def _retraces(line: Line, side: Line, touch: float) -> bool:
    return any(
        math.dist(start, side.start) <= touch and math.dist(end, side.end) <= touch
        for start, end in ((line.start, line.end), (line.end, line.start))
    )
