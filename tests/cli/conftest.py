import pytest

from tests.cli.calls import call
from tests.play import DUEL, played


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def referee():
    return call


@pytest.fixture
def duel(tmp_path):
    """A campaign file in which the AC/10 has hit and its location is owed."""
    played(
        f"{DUEL}initiative 8 5\nmove rest stand\nfire enf hbk range 3 with ac10\nhold hbk\n9",
        tmp_path / "c.db",
    )
    return tmp_path / "c.db"
