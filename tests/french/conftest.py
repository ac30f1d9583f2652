import pytest

from referee.i18n.language import set_language


@pytest.fixture(autouse=True)
def in_french(own_folders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_language("fr")
    yield
    set_language("en")
