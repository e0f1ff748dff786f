"""Opening pictures: PNG and JPEG files, and the rasters inside a PDF."""

import hashlib
import io
import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

from transcribe import limits
from transcribe.errors import InputError
from transcribe.figures.geometry import Bounds
from transcribe.figures.model import Sheet
from transcribe.files import read_bytes
from transcribe.formats.layout import Frame
from transcribe.workspace.folder import Workspace
from transcribe.workspace.sources import source_file

SUFFIXES = (".png", ".jpg", ".jpeg")
_LEAST_SHARE_OF_PAGE = 0.05
"""A smaller raster is a logo, or an ornament in a vector figure."""


@dataclass(frozen=True)
class Placement:
    """What is kept of a picture once it has been read."""

    size: tuple[int, int]
    digest: str
    """Of the pixels, so that it survives saving the file again."""
    frame: Frame
    """The file or the page."""
    place: Bounds
    """Where the image lies in the frame."""
    caption: str = ""
    """The text of its page."""

    def in_frame(self, bounds: Bounds) -> Bounds:
        across, down = self.place.width / self.size[0], self.place.height / self.size[1]
        left, top = self.place.left, self.place.top
        corners = ((bounds.left, bounds.top), (bounds.right, bounds.bottom))
        return Bounds.around((left + x * across, top + y * down) for x, y in corners)


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    """Upright, RGB, on white."""
    placement: Placement


@dataclass(frozen=True)
class PictureSource:
    """A picture that is opened only when it is needed, so that a whole document is never in memory."""

    sheet: Sheet
    path: Path
    open: Callable[[], Picture]

    @property
    def name(self) -> str:
        return self.path.name if self.sheet.page is None else f"page {self.sheet.page}"


def named_files(workspace: Workspace, names: Sequence[Path]) -> list[Path]:
    """The files that a user named. An edition's name stands for its PDF, unless a file has that name."""
    editions = workspace.edition_names()
    return [
        source_file(workspace, str(name)) if str(name) in editions and not name.exists() else name
        for name in names
    ]


def pictures_in(paths: Sequence[Path], pages: Sequence[int] | None = None) -> list[PictureSource]:
    """The pictures in these files and folders. Without `pages`, every page of a PDF that holds one."""
    files = [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]
    documents = [file for file in files if is_pdf(file)]
    if documents and len(files) > 1:
        raise InputError("is a PDF, and other files were given with it. Give it alone.", documents[0])
    if pages is not None and not documents:
        raise InputError("--pages is for a PDF, and none was given. Leave it out.")
    sources = _pages_of(documents[0], pages) if documents else [picture_file(file) for file in files]
    if len(sources) > limits.PICTURES_PER_RUN:
        message = f"{len(sources)} pictures are over the limit of {limits.PICTURES_PER_RUN}."
        raise InputError(f"{message} Give fewer files, or choose pages with --pages.")
    names = [source.sheet.name for source in sources]
    if twice := next((source for source in sources if names.count(source.sheet.name) > 1), None):
        raise InputError("has the same name as another picture. Give it once, or rename it.", twice.path)
    return sources


def picture_file(path: Path, sheet: Sheet | None = None) -> PictureSource:
    return PictureSource(sheet or Sheet(path.stem, image=path.name), path, partial(_open_file, path))


def pdf_page(path: Path, page: int, sheet: Sheet | None = None) -> PictureSource:
    return PictureSource(sheet or Sheet(f"p{page}", page=page), path, partial(_open_page, path, page))


def is_pdf(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return b"%PDF-" in stream.read(1024)
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}). Check the path.", path) from error


def _files_in(folder: Path) -> list[Path]:
    files = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)
    if not files:
        raise InputError("holds no PNG or JPEG file. Name a picture, a PDF, or a folder of pictures.", folder)
    return files


def _open_file(path: Path) -> Picture:
    data = read_bytes(path, limits.PICTURE_FILE_BYTES)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            stored = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        _check_pixels(stored.width * stored.height, path)
        image = _on_white(ImageOps.exif_transpose(stored))
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(path) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError("is not a whole PNG, JPEG or PDF file. Save it again as a PNG.", path) from error
    return Picture(
        image, Placement(image.size, _digest(image), Frame(*image.size), Bounds(0, 0, *image.size))
    )


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")


def _digest(image: Image.Image) -> str:
    return hashlib.sha256(repr(image.size).encode() + image.tobytes()).hexdigest()[:12]


def _check_pixels(count: float, path: Path) -> None:
    if count > limits.PICTURE_PIXELS:
        raise _too_many_pixels(path)


def _too_many_pixels(path: Path) -> InputError:
    limit = limits.PICTURE_PIXELS // 10**6
    return InputError(f"holds a picture over the limit of {limit} million pixels. Scale it down.", path)


def _document(path: Path) -> Any:
    try:
        return pypdfium2.PdfDocument(read_bytes(path, limits.SOURCE_FILE_BYTES))
    except pypdfium2.PdfiumError as error:
        raise InputError("is damaged or locked. Fetch it again, or save an unlocked copy.", path) from error


def _page(document: Any, number: int, path: Path) -> Any:
    if not 1 <= number <= len(document):
        raise InputError(f"has no page {number}. Choose from 1-{len(document)}.", path)
    try:
        return document[number - 1]
    except pypdfium2.PdfiumError as error:
        raise InputError(f"page {number} is damaged. Fetch the file again.", path) from error


def _pages_of(path: Path, pages: Sequence[int] | None) -> list[PictureSource]:
    document = _document(path)
    if len(document) > limits.PDF_PAGES:
        raise InputError(f"is over the limit of {limits.PDF_PAGES} pages. Cut out the figures' pages.", path)
    numbers = pages or range(1, len(document) + 1)
    sources = [pdf_page(path, number) for number in numbers if _rasters(_page(document, number, path))]
    if not sources:
        where = "on those pages" if pages else "in it"
        raise InputError(f"has no picture {where}. For vector figures, use 'transcribe extract'.", path)
    return sources


def _rasters(page: Any) -> list[tuple[Any, Any]]:
    """Each raster with its matrix on the page, if together they are large enough to be a figure."""
    rasters = []
    for raster in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, holder = raster.get_matrix(), raster.container
        while holder is not None:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        rasters.append((raster, matrix))
    area = sum(abs(matrix.a * matrix.d - matrix.b * matrix.c) for _, matrix in rasters)
    return rasters if area > _LEAST_SHARE_OF_PAGE * math.prod(page.get_size()) else []


def _open_page(path: Path, number: int) -> Picture:
    page = _page(_document(path), number, path)
    rasters = _rasters(page)
    if not rasters:
        raise InputError(f"page {number} holds no picture. Check the page number.", path)
    _check_pixels(sum(math.prod(raster.get_px_size()) for raster, _ in rasters), path)
    raster, matrix = max(rasters, key=lambda entry: math.prod(entry[0].get_px_size()))
    shown = page.get_rotation()
    upright = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) * 90 % 360
    page.set_rotation(upright)
    frame = Frame(*page.get_size(), (upright - shown) % 360)
    corners = [placed.on_point(x, y) for _, placed in rasters for x in (0, 1) for y in (0, 1)]
    place = Bounds.around(_from_top_left(page, corner) for corner in corners)
    if len(rasters) == 1 and not upright and matrix.d > 0 and raster.container is None:
        image = _own_pixels(raster)
    else:
        # Word cuts a large picture into strips. The page shows them whole, and twice their density loses nothing.
        scale = 2 * raster.get_px_size()[0] / math.hypot(matrix.a, matrix.b)
        _check_pixels(frame.width * frame.height * scale**2, path)
        left, top, right, bottom = (round(edge * scale) for edge in place)
        image = _on_white(page.render(scale).to_pil().convert("RGBA").crop((left, top, right, bottom)))
    caption = page.get_textpage().get_text_range()
    return Picture(image, Placement(image.size, _digest(image), frame, place, caption))


def _own_pixels(raster: Any) -> Image.Image:
    """Rendering applies the raster's mask, but it also resamples, so it is the second choice."""
    rendered = raster.get_bitmap(render=True).to_pil().convert("RGBA")
    is_opaque = rendered.crop((2, 2, rendered.width - 2, rendered.height - 2)).getextrema()[3] == (255, 255)
    return _on_white(raster.get_bitmap().to_pil() if is_opaque else rendered)


def _from_top_left(page: Any, point: tuple[float, float]) -> tuple[float, float]:
    left, bottom, right, top = page.get_bbox()
    x, y = point
    by_rotation = {
        0: (x - left, top - y),
        90: (y - bottom, x - left),
        180: (right - x, y - bottom),
        270: (top - y, right - x),
    }
    return by_rotation[page.get_rotation()]
