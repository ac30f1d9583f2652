"""Kinds of armor and structure, CASE II and armored slots. Hit locations: 2 and 7 CT, 8 LT, 12 HD."""

from referee.formats.mtf import parse_mtf
from referee.formats.textfile import decode
from referee.reports.scripts import notation_log
from referee.rules.construction import material_of
from referee.rules.ruleset import TOTAL
from referee.tui.panes.figure import figure
from referee.views.sheet import unit_sheet
from referee.views.unit import unit_view
from tests.battle.game import FIRING, STRIKING, custom, standard, total
from tests.play import played
from tests.shared import shared


def built(folder, *equipment, **slots):
    """A 50-tonner with 20 armor on its center torso and legs, and 10 on its sides and arms."""
    return custom(folder, f"equipment = {list(equipment)}", **slots)


def shot(game, weapon, dice, tag="enf"):
    return game(FIRING, f"fire {tag} own range 3 with {weapon}; hold rest; roll {dice}")


def drawn(game, tall=False):
    rows = figure(unit_view(game.battle, game.battle.units["own"]).mech, 45, tall)
    return "".join(span.text for row in rows for span in row.spans)


def test_hardened_armor_stops_two_a_point_and_keeps_halves(tmp_path):
    game = shot(total("enf", built(tmp_path, "Hardened Armor"))("set own armor CT 12"), "ac10 sl", "9 9 7 7")
    assert "own, center torso: 10, halved by hardened armor." in game.story
    assert "own, center torso: mark 5 armor, 7 left." in game.story
    assert "own, center torso: mark 1½ armor, 5½ left." in game.story
    assert game["own"]["armor"]["CT"] == 6
    assert "CT 5½+16" in drawn(game)
    assert game("damage own CT 12")["own"]["structure"]["CT"] == 15
    assert not game.battle.units["own"].half_points
    assert not game("undo; set own armor CT 6").battle.units["own"].half_points


def test_hardened_armor_slows_unbalances_and_spares_checks(tmp_path):
    game = total("enf", built(tmp_path, "Hardened Armor"))
    assert game.mp("own") == (4, 5, 0)
    assert not game("damage own LL 38").owed  # 19 points are lost.
    assert game("damage own LT 2").owed == ["own piloting 7"]
    shot(game("roll pass"), "sl", "9 2")
    assert game.nonsense("roll x3") == "bad_result"
    assert game("roll 9").story[0] == "Critical check, center torso: 9 -2 hardened armor, nothing."


def test_the_figure_has_room_for_two_half_points(tmp_path):
    game = total("enf", built(tmp_path, "Hardened Armor", "Reinforced Structure"))
    game("damage own CT 13 rear; roll x0; damage own CT 1")
    assert "CT19½+15½" in drawn(game) and "19½+15½" in drawn(game, tall=True)


def test_armor_piercing_rounds_earn_a_check_unless_the_armor_resists(tmp_path):
    def pierced(*armor):
        game = total("enf", built(tmp_path, *armor))("load enf ac10 ap")
        return shot(game, "ac10:ap", "9 7")

    assert pierced()("roll 10").story[0].endswith("10 -2 armor-piercing, 1 critical hit.")
    for armor in ("Hardened Armor", "Ferro-Lamellor Armor", "Reactive Armor"):
        game = pierced(armor)
        assert (game["own"]["armor"]["CT"], game.owed) == (10, [])


def test_each_armor_cuts_its_own_kinds_of_damage(tmp_path):
    marked = {
        "Ferro-Lamellor": (8, 4),
        "Reflective": (5, 5),
        "Reactive": (10, 2),
        "Ballistic-Reinforced": (10, 2),
    }
    for armor, (by_ppc, by_missiles) in marked.items():
        game = total("grf", built(tmp_path, f"{armor} Armor"))(FIRING)
        game("fire grf own range 7 with ppc lrm10; hold rest; roll hit hit CT x10 LL RL")
        assert (game["own"]["armor"]["CT"], game["own"]["armor"]["LL"]) == (20 - by_ppc, 20 - by_missiles)


def test_ferro_lamellor_turns_away_a_single_point(tmp_path):
    game = total("enf", built(tmp_path, "Ferro-Lamellor Armor"))("damage own HD 1")
    assert game.story == ["own, head: 1, cut to 0 by ferro-lamellor armor."]
    assert (game["own"]["armor"]["HD"], game["own"]["wounds"]) == (9, 0)


def test_reflective_armor_breaks_under_kicks_and_falls(tmp_path):
    game = total("enf", built(tmp_path, "Reflective Armor"))("set own armor LL 4", STRIKING)
    game("kick enf own; hold rest; roll hit LL")
    assert "own, left leg: 2, doubled by reflective armor." in game.story
    assert game["own"]["structure"]["LL"] == 12 - 8
    assert game("roll x0 fail 1 CT")["own"]["armor"]["CT"] == 20 - 2 * 5


def test_armor_that_halves_heat(tmp_path):
    for armor, heat in (("Heat-Dissipating Armor", 1), ("Reflective Armor", 1), ("Reactive Armor", 2)):
        game = shot(total("her", built(tmp_path, armor)), "flamer:heat", "hit", "her")
        assert game.battle.units["own"].outside_heat == heat


def test_a_token_does_the_kind_of_damage_that_its_attack_is_named_for(tmp_path):
    game = total("tank token Tank", built(tmp_path, "Reflective Armor"))(FIRING)
    game("attack tank own 5 10 with PPC; attack tank own 5 4; hold rest; roll hit hit CT")
    assert (game["own"]["armor"]["CT"], game.notices) == (15, [])
    assert (game("roll CT")["own"]["armor"]["CT"], game.notices) == (11, ["damage_kind_unknown"])


def test_reactive_armor_may_go_off_when_its_slot_is_rolled(tmp_path):
    game = total("enf", built(tmp_path, "Reactive Armor", LT=["Reactive", "Small Laser"]))
    game("damage own LT 4 rear; roll x1 1 1")
    assert game.owed == ["own check 3"]
    assert game("roll 3").owed == ["own slot"]
    game("undo; roll 2")
    assert [game["own"][layer]["LT"] for layer in ("armor", "structure")] == [0, 10]
    assert game.owed == ["own critical"]
    assert game("roll x1 1 1").owed == ["own slot"]  # No armor is left to go off.


def test_reinforced_and_composite_structure(tmp_path):
    game = total("enf", built(tmp_path, "Reinforced Structure"))("damage own LT 13")
    assert "own, left torso: mark 1½ structure, 10½ left." in game.story
    assert game("roll 8").story == ["Critical check, left torso: 8 -1 reinforced structure, nothing."]
    game = total("enf", built(tmp_path, "Composite Structure"))("set own structure LA 3; damage own LA 15")
    assert (game["own"]["armor"]["LT"], game.owed) == (7, [])  # 10 to the armor and 2 to the structure.


def test_case_ii_blows_an_explosion_out_through_the_armor(tmp_path):
    unit = built(tmp_path, LT=["AC/20 Ammo", "CASE II", "Small Laser"])
    explosion = "damage own LT 11; roll x1 1 1"
    game = total("enf", unit)(explosion)
    own = game["own"]
    assert (own["structure"]["LT"], own["rear"]["LT"], own["wounds"], own["unrefereed"]) == (10, 0, 2, [])
    assert game.owed == ["own check 8"]
    assert game("roll 7").owed == ["own critical"]
    assert game("undo; roll pass").story[0] == "Own, CASE II roll: no critical check."
    assert "own check 8" not in game("undo; rule program_rolls on").owed
    own = standard("enf", unit)(explosion)["own"]
    assert (own["structure"]["LT"], own["unrefereed"]) == (0, ["CASE II"])


def test_an_armored_slot_stops_one_critical_hit(tmp_path):
    unit, hit = built(tmp_path, LT=["Small Laser (armored)"]), "damage own LT 11; roll x1 1 1"
    game = total("enf", unit)(hit)
    assert game.story[-1] == "own: armor of slot LT 1 used up."
    assert not game["own"]["criticals"] and not game["own"]["unrefereed"]
    table = {each.location: each.slots for each in unit_sheet(game.battle, game.battle.units["own"]).slots}
    assert table["LT"][0].name == "Small Laser (armored)"
    assert game("damage own LT 1; roll x1 1 1")["own"]["criticals"]
    own = standard("enf", unit)(hit)["own"]
    assert own["criticals"] and own["unrefereed"] == ["Armored Components"]


def test_an_armored_shoulder_keeps_its_arm_on_once(tmp_path):
    unit, path = built(tmp_path), tmp_path / "own.toml"
    path.write_text(path.read_text().replace("'Shoulder'", "'Shoulder (armored)'"))
    game = total("enf", unit)("damage own LA 11; roll 12")
    assert game["own"]["structure"]["LA"] == 7
    assert game("damage own LA 1; roll 12")["own"]["structure"]["LA"] == 0


def test_patchwork_armor_works_by_location():
    def kinds(name):
        design = parse_mtf(decode(shared("corpus", "mtf", "current", "later", name).read_bytes()))
        return [material_of(design, "armor", place, TOTAL).name for place in ("CT", "LT", "LA", "LL")]

    assert kinds("Aquagladius AQS-5 MAM.mtf") == ["hardened", "hardened", "hardened", ""]
    assert kinds("Spindrift Aquatic SecurityMech SDT-1.mtf") == ["", "reflective", "reactive", ""]


def test_half_points_follow_a_correction_and_an_export(tmp_path):
    unit = built(tmp_path, "Hardened Armor")
    game = shot(total("enf", unit), "sl", "9 7")
    game(f"amend {game.campaign.history.lines[-1].number} roll 9 8")
    assert game.battle.units["own"].half_points == (("armor", "LT"),)
    assert played(notation_log(game.campaign.history)).battle.units == game.battle.units
    assert shot(standard("enf", unit), "sl", "9 7")["own"]["armor"]["CT"] == 17


def test_an_armor_piercing_check_goes_by_the_gun_and_not_by_what_arrives(tmp_path):
    def pierced(unit, dice, *first):
        return shot(total("enf", unit)("load enf ac10 ap", *first), "ac10:ap", dice)

    game = pierced(built(tmp_path, "Ballistic-Reinforced Armor"), "9 7")
    assert (game["own"]["armor"]["CT"], game.battle.owed[0].modifiers) == (15, {"piercing": -2})
    assert game.battle.units["enf"].design.bins[-1].shots == 5
    # It reached the arm's structure, so the 5 points on the torso's armor earn no check.
    game = pierced(built(tmp_path), "9 LA", "set own armor LA 0; set own structure LA 5")
    assert (game["own"]["armor"]["LT"], game.owed) == (5, [])
