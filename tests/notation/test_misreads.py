"""Lines that could be taken for something else."""

import pytest

from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.formats.catalogue import Catalogue
from referee.i18n.explain import explain
from referee.notation import lexer, short
from referee.notation.parse import parse
from referee.notation.write import write
from tests.battle.game import FIRING, standard
from tests.formats.samples import BOARD, mtf
from tests.play import DUEL, played, refused


def test_a_sign_in_set_is_a_change():
    game = standard()("set enf heat 14; set enf heat +3; set enf armor LT −2; set enf shots ac10 -4")
    game("set enf wounds +1; set enf wounds +1; set enf gunnery -1; set enf structure LA -3")
    enf = game["enf"]
    assert (enf["heat"], enf["wounds"], enf["gunnery"]) == (17, 2, 3)
    assert (enf["armor"]["LT"], enf["structure"]["LA"], enf["weapons"][0]["shots"]) == (17 - 2, 8 - 3, 10 - 4)


def test_a_change_stays_one_when_an_earlier_line_is_corrected():
    game = standard()("set enf heat 14; set enf heat +3; amend 6 set enf heat 5")
    assert (game["enf"]["heat"], write(game.campaign.history.lines[-1].command)) == (8, "set enf heat +3")


def test_a_change_stays_within_bounds():
    game = standard()
    assert game.nonsense("set enf heat -1") == game.nonsense("set enf armor LT -18") == "below_zero"
    assert game.nonsense("set enf gunnery +9") == "above_most"
    assert game.breach("set enf armor LT +1") == "above_design"


@pytest.mark.parametrize("line", ["pilot enf gunnery +1", "unit a Atlas piloting +1", "price armor +10"])
def test_a_plus_where_nothing_can_be_changed_is_refused(line):
    assert refused(played(DUEL), line).code == "no_sign"


@pytest.mark.parametrize(
    ("typed", "weapons"),
    [
        ("1-7", "1 2 3 4 5 6 7"),
        ("1–3 5", "1 2 3 5"),
        ("1,2", "1 2"),
        ("1, 2", "1 2"),
        ("1+3-4", "1 3 4"),
        ("2-3:double", "2:double 3:double"),
        ("ac-10 12", "ac10 12"),
    ],
)
def test_several_weapons_in_one_word(typed, weapons):
    assert parse(f"fire a b with {typed}").weapons == tuple(weapons.split())


@pytest.mark.parametrize("typed", ["7-1", "1/2", "1.2", "-1", "1..3", "1-2-3", "1-99 1-99"])
def test_other_ways_of_joining_numbers_are_refused(typed):
    with pytest.raises(Refusal):
        parse(f"fire a b with {typed}")


def test_a_range_of_weapons_fires_them():
    game = standard()(FIRING, "fire enf hbk range 1 with 1-3; hold hbk")
    assert [roll["weapon"] for roll in game.show["owed"]] == ["AC/10", "Large Laser", "Small Laser"]


@pytest.fixture
def campaign(tmp_path):
    for name in ("16x17 Rolling Hills", "16x17 Rolling Hills 2", "Scrub #1", "Scrub #12"):
        (tmp_path / f"{name}.board").write_text(BOARD)
    for model in ("Mk #1", "Mk #2", "T-1", "T-12"):
        (tmp_path / f"{model}.mtf").write_text(mtf(f"chassis:Tester\nmodel:{model}"))
    campaign = Campaign()
    campaign.catalogue = Catalogue(tmp_path / "catalogue")
    campaign.catalogue.add([path for path in tmp_path.iterdir() if path.is_file()])
    campaign.run("battle Test\nside Davion")
    return campaign


@pytest.mark.parametrize(
    ("line", "sheets"),
    [
        ("map Rolling Hills #2", ["16x17 Rolling Hills 2"]),
        ("map Rolling Hills #2  # The one with the road.", ["16x17 Rolling Hills 2"]),
        ("map Rolling Hills # 2 of them", ["16x17 Rolling Hills"]),
        ("map Scrub #12 below Scrub #1 #3", ["Scrub #12", "Scrub #1"]),
        ("map Scrub #1.board", ["Scrub #1"]),
        ("map blank #2", ["blank"]),
    ],
)
def test_a_maps_number_is_no_comment(campaign, tmp_path, line, sheets):
    campaign.enter(line, tmp_path)
    assert [sheet.name for sheet in campaign.battle.board.sheets] == sheets


def test_a_number_that_a_series_of_maps_lacks_is_refused(campaign):
    assert "Rolling Hills #7" in explain(refused(campaign, "map Rolling Hills #7"))


@pytest.mark.parametrize(
    ("line", "design"),
    [
        ("unit t Tester Mk #2 pilot Kim", "Tester Mk #2"),
        ("unit t Tester Mk #1 pilot Kim #2", "Tester Mk #1"),
        ("unit t Tester T-1 #2", "Tester T-1"),
        ("unit t Atlas #1 of the lance", "Atlas AS7-D"),
    ],
)
def test_a_designs_number_is_no_comment(campaign, line, design):
    campaign.enter(line)
    assert campaign.battle.units["t"].design.name == design


@pytest.mark.parametrize("at_prompt", [False, True])
def test_a_lines_length_is_checked_before_it_is_cleaned(monkeypatch, at_prompt):
    cleaned = []
    for module in (lexer, short):
        monkeypatch.setattr(module, "clean", cleaned.append)
    with pytest.raises(Refusal) as caught:
        parse("note a" + "\u0301\u0316" * 60_000, at_prompt=at_prompt)
    assert (caught.value.code, cleaned) == ("line_too_long", [])


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("move grf jump 3 in rubble\nmove rest stand\nfire grf hbk range 3", "“roll grf 12”"),
        (
            "move rest stand\nfire her hbk range 1 cover with flamer:heat\nhold rest\n12\ninitiative 5 8",
            "“roll her 7”",
        ),
    ],
)
def test_an_old_script_that_lacks_a_roll_is_told_which(lines, advice):
    setup = "battle B rules standard\nside A\nunit grf Griffin\nunit her HER-2S\nside B\nunit hbk HBK-4G"
    with pytest.raises(Refusal) as caught:
        played(f"{setup}\ninitiative 5 8\n{lines}")
    assert advice in explain(caught.value)
