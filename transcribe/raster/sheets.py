"""Reading one picture into the symbols, lines and words that the tracer takes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from transcribe.drawing.model import Drawing, Leftover, Symbol, Word
from transcribe.drawing.text import text_of
from transcribe.drawing.tolerances import Tolerances
from transcribe.figures.geometry import Bounds
from transcribe.figures.model import NO, YES, Shape
from transcribe.raster.lettering import Lettering
from transcribe.raster.lines import find_wiring
from transcribe.raster.pictures import PictureSource, Placement
from transcribe.raster.scan import Scan, Scaling, scan_of
from transcribe.raster.symbols import Found, find_symbols
from transcribe.raster.titles import banner_of, title_in
from transcribe.raster.words import read_free_words, read_words
from transcribe.tracing.sheet import TracedSheet, trace_sheet

_TOLERANCES = Tolerances(touch=0.05, reach=0.2, word_gap=0.2)
_PAGING = re.compile(r"(to|from) page \d+", re.IGNORECASE)


@dataclass(frozen=True)
class SheetReading:
    source: PictureSource
    placement: Placement
    scaling: Scaling
    title: str
    traced: TracedSheet
    """In the pixels of the scan."""


def read_sheet(source: PictureSource) -> SheetReading | None:
    """None if the picture has no SDL symbols."""
    picture = source.open()
    scan = scan_of(picture.image)
    found = find_symbols(scan) if scan else []
    if scan is None or sum(symbol.shape not in (Shape.TASK, None) for symbol in found) < 2:
        return None
    wiring = find_wiring(scan, found)
    lettering = Lettering(scan, found, wiring)
    symbols, words = [], []
    for symbol in found:
        label = [word for strip in lettering.label(symbol) for word in read_words(scan, strip)]
        symbols.append(_symbol(scan, symbol, label))
        words += [_drawn_into(symbol, word) for word in label]
    runs = [(strip.bounds, read_free_words(scan, strip)) for strip in lettering.free_text()]
    all_free = [word for _, run in runs for word in run]
    top = min(symbol.bounds.top for symbol in found)
    banner = banner_of(all_free, lettering.large_marks, top)

    def in_figure(bounds: Bounds) -> bool:
        return not (banner and banner.holds(bounds.centre))

    # "To page 2" beside a blank connector says no more than the connector does.
    runs = [
        (bounds, run) for bounds, run in runs if in_figure(bounds) and not _PAGING.fullmatch(text_of(run))
    ]
    free = [word for _, run in runs for word in run]
    unread = [Leftover(source.sheet, "a mark that is no text", bounds) for bounds, run in runs if not run]
    unread += [
        Leftover(source.sheet, "a shape that is no symbol", b) for b in lettering.large_marks if in_figure(b)
    ]
    drawing = Drawing(
        source.sheet,
        *scan.ink.shape[::-1],
        symbols=tuple(_with_answer_doubts(symbols, free)),
        lines=tuple(line for line in wiring.lines if in_figure(Bounds.around((line.start, line.end)))),
        arrowheads=tuple(wiring.arrowheads),
        dots=tuple(wiring.dots),
        words=(*words, *free),
        leftovers=tuple(unread),
    )
    return SheetReading(
        source, picture.placement, scan.scaling, title_in(banner, all_free), trace_sheet(drawing, _TOLERANCES)
    )


def _symbol(scan: Scan, found: Found, label: Sequence[Word]) -> Symbol:
    corners = cv2.approxPolyDP(found.outline.astype(np.float32), 0.5, closed=True)[:, 0]
    xs, ys = np.rint(found.inside).astype(int).T
    unlabelled = not label and found.shape not in (None, Shape.RETURN)
    outline = tuple((float(x), float(y)) for x, y in corners)
    doubt = "No label was found." if unlabelled else None
    return Symbol(found.shape, outline, found.layer, scan.colour_at(ys, xs), doubt)


def _drawn_into(symbol: Found, word: Word) -> Word:
    """A word that spills over a diamond's side is moved towards its middle, to stay that diamond's."""
    if symbol.shape is not Shape.DECISION:
        return word
    x, y = symbol.bounds.centre
    left, top, right, bottom = word.bounds
    corners = ((x + (a - x) * 0.6, y + (b - y) * 0.6) for a, b in ((left, top), (right, bottom)))
    return replace(word, bounds=Bounds.around(corners))


def _with_answer_doubts(symbols: list[Symbol], free: Sequence[Word]) -> list[Symbol]:
    """A Yes or a No has no place of its own for a doubt, so the nearest decision takes it."""
    decisions = [index for index, symbol in enumerate(symbols) if symbol.shape is Shape.DECISION]
    for word in free:
        if word.doubt and word.text in (YES, NO) and decisions:
            distances = [
                np.hypot(*np.subtract(symbols[i].bounds.centre, word.bounds.centre)) for i in decisions
            ]
            nearest = decisions[int(np.argmin(distances))]
            symbols[nearest] = replace(symbols[nearest], doubt=word.doubt)
    return symbols
