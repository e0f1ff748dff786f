"""The gate: an edition's stored transcriptions are what its PDF gives, with nothing left over."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from transcribe.vector.drift import Drift, drift_of
from transcribe.vector.extraction import Extraction, extract
from transcribe.workspace.folder import Workspace
from transcribe.workspace.sources import source_file

VECTOR_EDITION = "1998"
"""The one edition whose figures are vector drawings."""


@dataclass(frozen=True, slots=True)
class ExtractionCheck:
    extraction: Extraction
    folder: Path
    drift: tuple[Drift, ...]

    @property
    def ok(self) -> bool:
        return not self.drift and not self.extraction.leftovers


def check_extraction(
    workspace: Workspace,
    pdf: Path | None = None,
    folder: Path | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> ExtractionCheck:
    """By default, the edition's own PDF against its folder. An absent PDF is an `IncompleteError`."""
    folder = folder or workspace.editions_folder / VECTOR_EDITION
    extraction = extract(pdf or source_file(workspace, VECTOR_EDITION), workspace.vocabulary, progress)
    return ExtractionCheck(extraction, folder, tuple(drift_of(extraction, folder, workspace.vocabulary)))
