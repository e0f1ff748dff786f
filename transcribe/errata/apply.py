"""Applying edits to an edition."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from transcribe.errata.cells import OpenArm, OpenFigure
from transcribe.errata.editing import Editor, arms_named
from transcribe.errata.edits import AddArm, Edit, EditError, RemoveArm
from transcribe.errata.places import Where
from transcribe.figures.edition import Edition


def apply_edits(edition: Edition, edits: Iterable[Edit], by: str = "edit") -> Edition:
    """The edition with the edits made, in order. The boxes that they touch get `by` in their `fixes`."""
    opened = OpenEdition(edition)
    opened.apply(edits, by)
    return replace(opened.close(), name=f"{edition.name}+{by}")


class OpenEdition:
    """An edition whose figures are opened as they are asked for."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.opened: dict[int, OpenFigure] = {}

    def figures_at(self, place: Where) -> list[OpenFigure]:
        figures = self.edition.figures
        numbers = [number for number, figure in enumerate(figures) if place.holds(figure)]
        for number in numbers:
            if number not in self.opened:
                self.opened[number] = OpenFigure(figures[number], self.edition.vocabulary)
        return [self.opened[number] for number in numbers]

    def apply(self, edits: Iterable[Edit], by: str, builds_on: Collection[str] = ()) -> None:
        for edit in edits:
            try:
                for figure, places in self._places(edit).items():
                    Editor(figure, places, edit, by, builds_on).run()
            except EditError as error:
                message = f"the edit does not apply to {self.edition.name}: {error.message}"
                raise EditError(message, edit.file, edit.line) from error

    def close(self) -> Edition:
        figures = enumerate(self.edition.figures)
        closed = (self.opened[at].close() if at in self.opened else figure for at, figure in figures)
        return replace(self.edition, figures=tuple(closed))

    def _places(self, edit: Edit) -> dict[OpenFigure, list[list[OpenArm]]]:
        found: dict[OpenFigure, list[list[OpenArm]]] = {}
        for place in edit.places:
            figures = self.figures_at(place)
            if not figures:
                raise EditError(f"{place.machine}/{place.state} is not transcribed.")
            # A machine may have several sets of subroutines.
            name = edit.action.input if isinstance(edit.action, RemoveArm) else place.input
            figure = next((figure for figure in figures if figure.arms_named(name)), figures[-1])
            places = found.setdefault(figure, [])
            if not isinstance(edit.action, AddArm | RemoveArm):
                places.append(arms_named(figure, place.input))
        return found
