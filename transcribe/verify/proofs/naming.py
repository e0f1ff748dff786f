"""Which errata account for a refuting row."""

from collections.abc import Iterable
from functools import cache

from transcribe.errata.apply import OpenEdition
from transcribe.errata.model import Erratum
from transcribe.errata.signs import Sighting, sightings
from transcribe.figures.edition import Edition
from transcribe.figures.statements import Statement
from transcribe.verify.proofs.run import Run


class Namer:
    """An erratum is named if it lists the obligation under `proofs`, and its sign shows on the row's way."""

    def __init__(self, edition: Edition, errata: Iterable[Erratum]) -> None:
        opened = OpenEdition(edition)
        self._errata = [erratum for erratum in errata if erratum.proofs]
        self._sightings = cache(lambda sign: sightings(sign, opened))

    def errata(self, obligation: str, run: Run) -> tuple[str, ...]:
        return tuple(
            erratum.id
            for erratum in self._errata
            if erratum.sign and obligation.lower() in erratum.proofs
            if any(_is_passed(sighting, run) for sighting in self._sightings(erratum.sign))
        )


def _is_passed(sighting: Sighting, run: Run) -> bool:
    if sighting.arm is None:
        return sighting.figure.figure.state == run.before.state and (run.arm is None or not run.world.passed)
    said: set[Statement] = set()
    heads = {spot.arm for spot in run.world.passed}
    if not any(arm.figure is sighting.figure.figure and arm.input in sighting.arm.names for arm in heads):
        return False
    for spot in run.world.passed:
        if spot.arm.figure is sighting.figure.figure:
            said.update(spot.arm.statements(spot.box))
    return all(said.issuperset(cell.said) for cell in sighting.cells)
