"""The public library. Every other module may change between releases."""

from transcribe.compare.blame import blame
from transcribe.compare.editions import compare
from transcribe.errata.fixed import resolve_edition
from transcribe.errors import IncompleteError, InputError, TranscribeError
from transcribe.figures.rows import rows_of
from transcribe.lint.editions import lint
from transcribe.workspace.folder import find_workspace

__all__ = [
    "IncompleteError",
    "InputError",
    "TranscribeError",
    "blame",
    "compare",
    "find_workspace",
    "lint",
    "resolve_edition",
    "rows_of",
]
