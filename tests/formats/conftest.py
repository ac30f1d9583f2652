import pytest

from referee.formats.catalogue import Catalogue
from tests.shared import shared


@pytest.fixture
def catalogue(tmp_path):
    return Catalogue(tmp_path / "catalogue")


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """A catalogue with the corpus's current 'Mechs."""
    folder = shared("corpus", "mtf", "current")
    catalogue = Catalogue(tmp_path_factory.mktemp("library"))
    catalogue.add([folder])
    return catalogue
