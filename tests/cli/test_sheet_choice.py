"""Whose sheets `referee sheets` prints."""

import pytest

from referee.campaign.campaign import Campaign
from tests.cli.calls import call
from tests.play import DUEL
from tests.reports.pdfs import pages_of

DESIGNS = ("Enforcer", "Hunchback", "Cicada")
BATTLE = DUEL + "unit cic CDA-2A\ndamage hbk HD 9\n"


def campaign_file(tmp_path, script):
    Campaign(tmp_path / "c.db", create=True).run(script)
    return tmp_path / "c.db"


@pytest.mark.parametrize("ending", ["", "end"], ids=["battle", "roster"])
def test_sides_tags_and_wrecks(tmp_path, ending):
    path = campaign_file(tmp_path, BATTLE + ending)

    def printed(*options):
        done = call("sheets", "-c", path, *options)
        assert (done.code, done.err) == (0, "")
        return [design for design in DESIGNS if design in done.out]

    assert printed() == printed("--side", "Davion", "--side", "Kurita") == list(DESIGNS)
    assert printed("--side", "kurita") == ["Hunchback", "Cicada"]
    assert printed("--no-wrecks") == printed("cic", "--side", "Davion") == ["Enforcer", "Cicada"]
    assert printed("hbk", "--no-wrecks") == ["Hunchback"]
    unknown = call("sheets", "-c", path, "--side", "Liao")
    assert unknown.code == 1 and "no side called Liao" in unknown.err


def test_a_side_is_summed_up_alone(tmp_path):
    path = campaign_file(tmp_path, BATTLE + "end")
    call("sheets", "-c", path, "--side", "Davion", "-o", tmp_path / "a.pdf")
    _sheet, summary = pages_of(tmp_path / "a.pdf")
    assert "Davion" in summary.extract_text() and "Kurita" not in summary.extract_text()


def test_many_pages_are_printed_with_advice(tmp_path):
    path = campaign_file(tmp_path, "".join(f"add m{number} LCT-1V side Liao\n" for number in range(20)))
    done = call("sheets", "-c", path)
    assert "m19" in done.out and "21 pages" in done.err and "--side" in done.err
    assert call("sheets", "-c", path, "--side", "Liao").err == ""
