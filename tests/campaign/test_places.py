import pytest

from referee.campaign import places
from referee.campaign.crashes import report_crash
from tests.play import played


def test_new_campaigns_get_names_of_their_own_and_are_listed_newest_first():
    places.make_data_folder()
    for name in ("Été 3025", "ete 3025", "星", "Campaign"):
        path = places.new_campaign_path(name)
        assert not path.exists() and path != places.default_campaign()
        played("", path)
        places.remember_campaign(path, name)
    path.unlink()
    assert list(places.recent_campaigns().values()) == ["星", "ete 3025", "Été 3025"]


@pytest.mark.parametrize("text", ["", "[]", "{", '{"recent": 3, "language": 4}', "\udcff"])
def test_play_goes_on_without_readable_settings(text, tmp_path):
    places.save_language("fr")
    assert places.saved_language() == "fr"
    (tmp_path / "config/referee/settings.json").write_text(text, errors="surrogateescape")
    assert (places.saved_language(), places.recent_campaigns()) == (None, {})


def test_an_unexpected_error_is_written_down():
    log = places.data_folder() / "referee-errors.log"
    assert str(log) in report_crash(ZeroDivisionError("oops"))
    assert "ZeroDivisionError: oops" in log.read_text()
