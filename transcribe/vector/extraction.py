"""Extraction: every SDL figure of a vector PDF, and everything in them that was not understood."""

import io
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import pdfplumber

from transcribe.drawing.model import Leftover
from transcribe.drawing.tolerances import DEFAULT_TOLERANCES, Tolerances
from transcribe.errors import InputError
from transcribe.figures.geometry import Bounds
from transcribe.figures.model import SUBROUTINES, Figure, Reading, Shape
from transcribe.figures.vocabulary import Vocabulary
from transcribe.formats.layout import Layout
from transcribe.formats.transcription_writer import file_name
from transcribe.tracing.figure import Traced, join_sheets
from transcribe.tracing.sheet import TracedSheet, trace_sheet
from transcribe.vector.captions import Caption
from transcribe.vector.document import damaged, glance_at, opened, read_pdf, without_figures
from transcribe.vector.marks import Marks, marks_of
from transcribe.vector.pages import Panel, panels_of

READING = Reading("extraction", "Traced from the PDF's vector drawing by 'transcribe extract'.")

# pdfminer logs every oddity that it gets past, and Python prints what no handler takes.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


@dataclass(frozen=True, slots=True)
class Extracted:
    file_name: str
    figure: Figure
    layout: Layout
    traced: Traced


@dataclass(frozen=True, slots=True)
class Extraction:
    pdf: Path
    page_count: int
    figures: tuple[Extracted, ...]
    leftovers: tuple[Leftover, ...]

    @property
    def pages(self) -> list[int]:
        """The pages that hold figures."""
        return sorted({sheet.page for item in self.figures for sheet in item.figure.sheets if sheet.page})


@dataclass(frozen=True, slots=True)
class _Part:
    panel: Panel
    caption: Caption
    sheet: TracedSheet


def extract(
    pdf: Path,
    vocabulary: Vocabulary,
    progress: Callable[[int, int], None] = lambda done, total: None,
    tolerances: Tolerances = DEFAULT_TOLERANCES,
) -> Extraction:
    data = read_pdf(pdf)
    groups: dict[tuple[str, str | None, str], list[_Part]] = {}
    unplaced: list[Leftover] = []
    with opened(data, pdf) as document:
        glances = [glance_at(document, number, pdf) for number in range(1, len(document) + 1)]
        numbers = [number for number, glance in enumerate(glances, 1) if glance.may_hold_figure]
        for done, (number, marks) in enumerate(_marks(data, numbers, pdf), 1):
            for panel in panels_of(marks, number, tolerances):
                if not _is_sdl(sheet := trace_sheet(panel.drawing, tolerances)):
                    continue
                if panel.caption and (key := _identity(panel.caption, sheet, vocabulary)):
                    groups.setdefault(key, []).append(_Part(panel, panel.caption, sheet))
                else:
                    what = "an SDL diagram whose caption and heading name no known machine and state"
                    bounds = Bounds.union(symbol.bounds for symbol in panel.drawing.symbols)
                    unplaced.append(Leftover(panel.drawing.sheet, what, bounds))
            progress(done, len(numbers))
        if not groups and unplaced:
            message = (
                f"page {unplaced[0].sheet.page} holds {unplaced[0].what}, and no page holds a known one."
            )
            raise InputError(f"{message} A caption reads like 'Figure C4.5. Data-link connected state.'", pdf)
        if not groups:
            raise without_figures(document, glances, pdf)
    figures = tuple(_extracted(machine, state, parts) for (machine, state, _), parts in groups.items())
    leftovers = [*unplaced, *(leftover for item in figures for leftover in item.traced.leftovers)]
    leftovers.sort(key=lambda leftover: (leftover.sheet.page, leftover.bounds))
    return Extraction(pdf, len(glances), _named_apart(figures), tuple(leftovers))


def _marks(data: bytes, numbers: list[int], pdf: Path) -> Iterator[tuple[int, Marks]]:
    number = None
    try:
        with pdfplumber.open(io.BytesIO(data)) as document:
            for number in numbers:
                page = document.pages[number - 1]
                yield number, marks_of(page)
                page.close()
    # pdfminer meets a damaged file with whatever error its code happens to run into.
    except Exception as error:
        raise damaged(pdf, number) from error


def _is_sdl(sheet: TracedSheet) -> bool:
    """The legend has symbols but no lines; the other diagrams have lines, but only plain boxes."""
    joined = {link.target for link in sheet.links} | {
        link.source for link in sheet.links if link.target is not None
    }
    shapes = {box.shape for symbol, box in sheet.boxes.items() if symbol in joined}
    return len(shapes) > 1 and bool(shapes & {Shape.INPUT, Shape.SUBROUTINE, Shape.DECISION, Shape.OUTPUT})


def _identity(
    caption: Caption, sheet: TracedSheet, vocabulary: Vocabulary
) -> tuple[str, str | None, str] | None:
    """The machine, the state, and what tells sets of subroutines apart."""
    if caption.machine is None:
        return None
    if (
        any(box.shape is Shape.SUBROUTINE for box in sheet.boxes.values())
        or "subroutine" in caption.title.lower()
    ):
        return caption.machine, None, caption.number
    # The caption comes first: a heading may name the wrong state.
    state = caption.state or vocabulary.state_id(caption.machine, sheet.heading or "")
    return (caption.machine, state, "") if state else None


def _extracted(machine: str, state: str | None, parts: list[_Part]) -> Extracted:
    if all((part.sheet.drawing.sheet.printed or "").isdecimal() for part in parts):
        parts = sorted(parts, key=lambda part: int(part.sheet.drawing.sheet.printed or 0))
    traced = join_sheets([part.sheet for part in parts], machine, state)
    caption = parts[0].caption
    sheets = tuple(
        replace(sheet, figure=None if part.caption.number == caption.number else part.caption.number)
        for sheet, part in zip(traced.figure.sheets, parts, strict=True)
    )
    figure = replace(
        traced.figure,
        number=caption.number,
        title=caption.title,
        sheets=sheets,
        read=READING,
        partial=_is_partial(parts),
    )
    frames = {part.sheet.drawing.sheet.name: part.panel.frame for part in parts}
    # The caption tells if these are all the machine's subroutines, so a cut PDF names its files the same.
    numbered = state is None and not caption.subject.startswith(SUBROUTINES)
    return Extracted(
        file_name(figure, numbered=numbered),
        figure,
        Layout.of(figure.boxes, traced.positions, frames),
        traced,
    )


def _is_partial(parts: list[_Part]) -> bool:
    """Whether sheets of the figure are not in this PDF."""
    first, last = parts[0], parts[-1]
    printed = [int(text) for part in parts if (text := part.sheet.drawing.sheet.printed or "").isdecimal()]
    if first.caption.continued or any(after - before > 1 for before, after in pairwise(printed)):
        return True
    if first.caption.sheet_count:
        return len(parts) < first.caption.sheet_count
    drawing = last.sheet.drawing
    return any(
        max(line.start[0], line.end[0]) >= drawing.width - last.sheet.near.reach for line in drawing.lines
    )


def _named_apart(figures: tuple[Extracted, ...]) -> tuple[Extracted, ...]:
    uses = Counter(item.file_name for item in figures)
    return tuple(
        replace(item, file_name=file_name(item.figure, numbered=True)) if uses[item.file_name] > 1 else item
        for item in figures
    )
