"""A PDF page's paths, letters and images, turned so that its text reads upright."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pdfminer.layout import LTChar, LTCurve, LTFigure, LTImage
from pdfplumber.page import Page

from transcribe.figures.geometry import Bounds, Point
from transcribe.formats.layout import Frame

_CURVE_STEPS = 4
_WHITE = 0.97


@dataclass(frozen=True, slots=True)
class Path:
    points: tuple[Point, ...]
    bounds: Bounds
    closed: bool
    curved: bool
    stroked: bool
    filled: bool
    """Like `stroked`, false where the paint is white."""


@dataclass(frozen=True, slots=True)
class Letter:
    text: str
    bounds: Bounds
    """In the frame in which this letter is upright."""
    turn: int
    white: bool


@dataclass(frozen=True, slots=True)
class Marks:
    frame: Frame
    paths: tuple[Path, ...]
    images: tuple[Bounds, ...]
    letters: tuple[Letter, ...]
    """In the order in which they are painted."""


def turned(point: Point, turn: int, width: float, height: float) -> Point:
    """Where a point of a `width` by `height` page goes when the page is turned clockwise."""
    x, y = point
    if turn % 180:
        return (height - y, x) if turn % 360 == 90 else (y, width - x)
    return (width - x, height - y) if turn % 360 else point


def marks_of(page: Page) -> Marks:
    items = list(_flattened(page.layout))
    left, bottom, right, top = _visible_area(page)
    width, height = right - left, top - bottom

    def place(point: Point, turn: int) -> Point:
        return turned((point[0] - left, top - point[1]), turn, width, height)

    def bounds(item: Any, turn: int) -> Bounds:
        return Bounds.around([place((item.x0, item.y0), turn), place((item.x1, item.y1), turn)])

    on_page = [
        item
        for item in items
        if item.x1 >= left and item.x0 <= right and item.y1 >= bottom and item.y0 <= top
    ]
    letters = tuple(
        Letter(item.get_text(), bounds(item, own := _turn_of(item)), own, _is_white(item.graphicstate.ncolor))
        for item in on_page
        if isinstance(item, LTChar)
    )
    turn = _figure_turn(letters)
    paths = []
    for item in (item for item in on_page if isinstance(item, LTCurve)):
        stroked = item.stroke and not _is_white(item.stroking_color)
        filled = item.fill and not _is_white(item.non_stroking_color)
        if stroked or filled:
            steps: Any = item.original_path
            points = tuple(place(point, turn) for point in _points_of(steps))
            curved = any(step[0] in "cvy" for step in steps)
            paths.append(Path(points, Bounds.around(points), steps[-1][0] == "h", curved, stroked, filled))
    frame = Frame(height, width, turn) if turn % 180 else Frame(width, height, turn)
    images = tuple(bounds(item, turn) for item in on_page if isinstance(item, LTImage))
    return Marks(frame, tuple(paths), images, letters)


def _flattened(items: Iterable[Any]) -> Iterator[Any]:
    """pdfplumber's layout keeps the order of painting, and is far cheaper than its dictionaries."""
    for item in items:
        if isinstance(item, LTFigure):
            yield from _flattened(item)
        else:
            yield item


def _visible_area(page: Page) -> tuple[float, float, float, float]:
    """The crop box in the layout's space, which is the media box as a viewer turns it, with y upwards."""
    source = page.page_obj
    media, crop = (
        Bounds.around([(box[0], box[1]), (box[2], box[3])]) for box in (source.mediabox, source.cropbox)
    )
    xs = max(crop.left, media.left) - media.left, min(crop.right, media.right) - media.left
    ys = max(crop.top, media.top) - media.top, min(crop.bottom, media.bottom) - media.top
    # With y upwards, the same formula turns the other way.
    return Bounds.around(
        turned(corner, -source.rotate, media.width, media.height) for corner in zip(xs, ys, strict=True)
    )


def _turn_of(letter: LTChar) -> int:
    across, up = letter.matrix[:2]
    if abs(across) >= abs(up):
        return 0 if across > 0 else 180
    return 90 if up > 0 else 270


def _figure_turn(letters: Iterable[Letter]) -> int:
    """The way that most lines of text run. A running title has many letters, but only one line."""
    lines = {(letter.turn, round(letter.bounds.top / max(letter.bounds.height, 1e-6))) for letter in letters}
    counts = Counter(turn for turn, _ in lines)
    return max(sorted(counts), key=counts.__getitem__, default=0)


def _is_white(colour: Any) -> bool:
    parts = colour if isinstance(colour, tuple | list) else (colour,)
    if not parts or not all(isinstance(part, int | float) for part in parts):
        return False
    return all(1 - part > _WHITE if len(parts) == 4 else part > _WHITE for part in parts)


def _points_of(steps: Iterable[tuple[Any, ...]]) -> list[Point]:
    points: list[Point] = []
    for operator, *given in steps:
        if operator in "ml":
            points += given
        elif operator != "h":
            controls = {"c": given, "v": [points[-1], *given], "y": [*given, given[-1]]}[operator]
            points += _along_curve(points[-1], *controls)
    return points


def _along_curve(*controls: Point) -> Iterator[Point]:
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (
            sum(weight * point[axis] for weight, point in zip(weights, controls, strict=True))
            for axis in (0, 1)
        )
        yield x, y
