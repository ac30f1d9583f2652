import pytest

from referee.words.language import speak


@pytest.fixture(autouse=True)
def in_french(own_folders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    speak("fr")
    yield
    speak("en")
