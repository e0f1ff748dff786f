from functools import cache

import pytest

from transcribe.errata.apply import apply_edits
from transcribe.errata.edit_reader import read_edits
from transcribe.formats.yamltree import parse_yaml
from transcribe.verify.proofs.prover import prove
from transcribe.verify.scenarios.library import Library
from transcribe.workspace.folder import Workspace


@pytest.fixture(scope="session")
def tables(root):
    return Library(Workspace(root))


@pytest.fixture(scope="session")
def proof_of(tables):
    return cache(lambda name, *only: prove(tables.edition(name), tables.catalogue.errata, only))


@pytest.fixture(scope="session")
def planted(tables):
    """2025+fixes with edits. Each `in` is below data-link."""

    def edition(text):
        edits = read_edits(parse_yaml(text.replace("in: ", "in: data-link/"), "edits"))
        return apply_edits(tables.edition("2025+fixes"), edits)

    return edition
