"""A roster that moves between editions, and what the sheets, the help and the files say of each."""

import pytest

from referee.campaign.force_export import left_out, units_to_export
from referee.formats.mul_writer import force_file
from referee.reports.answers import roster_answer
from referee.reports.report import report_html
from referee.rules.ruleset import RULE_SETS
from referee.views.choices.rulings import rule_sets
from referee.views.help import topics
from referee.views.sheet import design_sheet, unit_sheet
from tests.battle.game import custom, total
from tests.core.both import core, hit
from tests.play import ask, campaign_notation, played


def again(game, rules, *tags):
    """End the battle, and field these 'Mechs of the roster in another."""
    return game(f"end; battle Next rules {rules}; side Davion", *(f"unit {tag}" for tag in tags))


def test_an_autocannons_first_hit_stays_marked_and_each_edition_reads_it():
    game = core()(hit("enf", "RA", 4))
    for rules, works in (("total", False), ("quickstart", False), ("core", True)):
        assert again(game, rules, "enf").weapons("enf", "usable")[0] is works
    game("end; price criticals 7; repair enf")
    assert [payment.amount for payment in game.campaign.roster.ledger] == [-7]


def test_both_hits_on_one_slot_travel_and_are_repaired_one_by_one(tmp_path):
    game = core(custom(tmp_path, RT=["AC/2"]), "hbk")(hit("own", "RT", 1, 1))
    assert again(again(game, "total", "own"), "core", "own").weapons("own", "usable") == [False]
    assert again(game("end; repair own criticals 1"), "core", "own").weapons("own", "usable") == [True]
    assert len(game["own"]["criticals"]) == 1


def test_a_heavy_duty_gyros_hits_count_as_each_edition_has_them(tmp_path):
    game = total(custom(tmp_path, 'equipment = ["Heavy Duty Gyro"]'), "hbk")(hit("own", "CT", 4, 5, 6))
    assert again(game, "core", "own")["own"]["prone"] is False
    assert again(game, "total", "own")["own"]["prone"] is True


def test_bins_keep_their_shots_and_a_full_one_stays_full():
    def bins(game):
        return game.battle.units["enf"].mech.shots, game.battle.units["hbk"].mech.shots

    game = core()("load enf ac10 ap; load hbk ac20 precision half")
    assert bins(game) == ((8,), (5, 1))
    value = game["enf"]["bv"]
    assert bins(again(game, "total", "enf", "hbk")) == ((5,), (5, 1))
    assert game["enf"]["bv"] == value
    assert bins(again(game, "core", "enf", "hbk")) == ((8,), (5, 1))
    assert bins(again(game("end; reload all"), "core", "enf", "hbk")) == ((8,), (5, 3))
    assert game("end").nonsense("load enf ac10 ap half") == "half_load_at_set_up"


def test_a_passed_torso_roll_goes_home_with_the_mech_and_the_campaign_exports_whole():
    game = core(first="rule torso_roll on initiative_die on")("load enf ac10 ap half")
    game("set enf structure LT 1; damage enf LT 18; roll pass; set hbk structure RT 0; end")
    roster = roster_answer(game.campaign.roster)
    assert [unit["crippled"] for unit in roster["units"].values()] == [False, True]
    assert roster_answer(played(campaign_notation(game.campaign)).roster) == roster


def test_a_force_file_keeps_first_hits_second_hits_and_larger_bins(tmp_path):
    game = core(f"enf, {custom(tmp_path, RT=['AC/2'])}", "hbk")
    game("load enf ac10 ap; set enf shots ac10 7", hit("enf", "RA", 4), hit("own", "RT", 1, 1))
    units = units_to_export(game.campaign, 1, "Davion")
    assert {each.code: each.values["names"] for each in left_out(units)}["export_guns"] == "enf"
    assert b"refereeHitTwice" in force_file(units[1:])
    (tmp_path / "lance.mul").write_bytes(force_file(units[:1]))
    game(f'battle Next rules core; side Liao; force "{(tmp_path / "lance.mul").as_posix()}"')
    (mech,) = (unit.mech for unit in game.battle.units.values())
    assert (mech.shots, mech.weapon_hits(0), mech.weapon_works(0, game.battle.rules)) == ((7,), 1, True)


def test_an_autocannon_that_megamek_has_destroyed_stays_so(tmp_path):
    slots = "".join(
        f'<slot index="{n}" type="Autocannon/10" isDestroyed="true" isHit="{str(n == 4).lower()}"/>'
        for n in range(4, 11)
    )
    arm = f'<location index="4">{slots}</location>'
    entity = f'<entity chassis="Enforcer" model="ENF-4R" type="Biped">{arm}</entity>'
    (tmp_path / "lance.mul").write_text(f"<unit>{entity}</unit>", encoding="utf-8")
    game = core("jen", "hbk")(f'force "{(tmp_path / "lance.mul").as_posix()}"')
    assert game.weapons("enf", "usable")[0] is False


def test_each_battle_keeps_its_edition_and_names_it():
    game = again(core(), "total", "enf")
    first = game.campaign.history_of(1)
    assert [row["rules"] for row in (ask(game.campaign), ask(game("resume 1").campaign))] == ["total", "core"]
    assert unit_sheet(first.battle, first.battle.units["enf"]).rule_set == "Core Rulebook"
    assert "Core Rulebook" in report_html(first)
    assert [option.code for option in rule_sets("quickstart")] == ["quickstart", "total", "core"]


@pytest.mark.parametrize(
    ("label", "new", "old"),
    [
        ("Gyro hit", ("+2",), ("+3",)),
        ("Punch", ("RA", "RT", "CT", "LT", "LA", "HD"), ("LA", "LT", "CT", "RT", "RA", "HD")),
        ("Lands on", ("Rear", *["Front"] * 5), ("Front", "Right", "Right", "Rear", "Left", "Left")),
        ("Landed on a 'Mech", ("+2",), ("+4",)),
        ("With CASE", ("10",), None),
        ("Turns right", None, tuple("012345")),
        ("Changing level backward", ("+0",), None),
        ("Rubble / standing up", ("+0/−1",), None),
    ],
)
def test_the_tables_of_the_sheet_and_the_help(label, new, old):
    def row(tables):
        rows = (row for table in tables for row in table.rows)
        return next((row[1:] for row in rows if row[0] in (label, f"{label.lower()}, front")), None)

    for game, expected in ((core(), new), (total(), old)):
        aids = unit_sheet(game.battle, game.battle.units["enf"]).play_aids
        assert row(table for column in aids for table in column.tables) == expected
        assert row(table for topic in topics(game.battle) for table in topic.tables) == expected


def test_the_sheet_gives_each_weapon_the_editions_figures(tmp_path):
    unit = custom(tmp_path, RT=["Ultra AC/5 x5", "Flamer", "MRM 10 x2"])
    design = core(unit, "hbk").battle.units["own"].design
    new, old = (" ".join(design_sheet(design, name).weapon_notes) for name in ("core", "total"))
    for words in ("2 critical hits to destroy", "2 heat to the target", "cluster roll −1"):
        assert words in new and words not in old
    assert "jams" in old and "jams" not in new
    assert RULE_SETS["core"].switches.keys() - RULE_SETS["total"].switches.keys() == {
        "initiative_die",
        "consciousness_last",
        "torso_roll",
    }
