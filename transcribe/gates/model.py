"""A gate, and how it ended."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from transcribe.errata.evidence import Evidence
from transcribe.errata.problems import Problem


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    INCOMPLETE = "could not run"


@dataclass(frozen=True, slots=True)
class Outcome:
    summary: str
    problems: tuple[Problem, ...] = ()
    is_complete: bool = True

    @property
    def status(self) -> Status:
        return Status.FAILED if self.problems else Status.PASSED if self.is_complete else Status.INCOMPLETE


@dataclass(frozen=True, slots=True)
class Gate:
    name: str
    run: Callable[[Evidence], Outcome]
    """It imports what is heavy itself, and raises `IncompleteError` where it cannot run."""
    only_with_all: bool = False
    """True for a gate that needs a source document or another program, or that is slow."""
