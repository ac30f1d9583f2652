"""Melee weapons, claws, talons, spikes and shields."""

import pytest

from referee.i18n import terms
from referee.reports.scripts import notation_log
from referee.rules.equipment.melee_table import melee_rows
from referee.views.choices.attacks import physical_choices
from referee.views.narration.next_action import next_action
from referee.views.unit import unit_view
from tests.battle.game import FIRING, MOVING, STRIKING, custom, standard, total
from tests.play import played


@pytest.fixture
def armed(tmp_path):
    """A battle under `total` between a 55-tonner with these slots and a Thunderbolt."""
    return lambda **slots: total(custom(tmp_path, "tons = 55", **slots), "tdr")


def blow(game, line):
    """The target number and damage of the attack, which is then taken back."""
    shot = game(line).battle.units["own"].attacks[-1].shots[0]
    game("undo")
    return shot.need, shot.damage


def lost(game, tag, location, layer="armor"):
    mech = game.battle.units[tag].mech
    return mech.full_points(layer)[location] - mech.points(layer)[location]


def test_the_figures_at_55_tons(tmp_path):
    expected = {
        "Hatchet": (4, 11),
        "Sword": (3, 7),
        "Retractable Blade": (3, 6),
        "Mace": (6, 14),
        "Lance": (6, 11),
        "ISSmallVibroBlade": (3, 7),
        "Flail": (5, 9),
        "Chain Whip": (3, 3),
        "Rock Cutter": (6, 5),
        "Backhoe": (6, 6),
        "IS Wrecking Ball": (6, 8),
        "Chainsaw": (5, 5),
        "Dual Saw": (5, 7),
        "Combine": (3, 3),
        "MiningDrill": (4, 4),
        "Pile Driver": (7, 10),
        "Spot Welder": (4, 5),
    }
    units = [custom(tmp_path, "tons = 55", f"m{n}", RA=[name]) for n, name in enumerate(expected)]
    game = total(", ".join(units), "tdr")(STRIKING)
    for n, figures in enumerate(expected.values()):
        (shot,) = game(f"swing m{n} tdr").battle.units[f"m{n}"].attacks[0].shots
        assert (shot.need, shot.damage, shot.table) == (*figures, "weapon")
        assert not game[f"m{n}"]["unrefereed"]
    assert len(terms.MELEE_WEAPONS) == len(melee_rows())


def test_a_swing_needs_its_arm_and_its_weapon(armed):
    game = armed(RA=["Sword x4", "Small Laser"], LA=["Retractable Blade x4"])(STRIKING)
    assert blow(game, "swing own tdr table punch") == (7, 7)
    assert game.breach("swing own tdr with RA arc left") == "impossible"
    assert blow(game("set own slot RA 2 hit"), "swing own tdr with RA") == (5, 7)
    assert game("set own slot RA 4 hit").breach("swing own tdr with RA") == "impossible"
    assert blow(game("set own slot LA 4 hit"), "swing own tdr") == (3, 6)
    assert game("set own slot LA 8 hit").breach("swing own tdr") == "impossible"
    assert game.nonsense("swing own tdr with LL") == "wrong_limb"
    assert game.nonsense("swing tdr own") == "no_melee_weapon"


def test_a_tool_in_a_torso_has_that_torsos_arc(armed):
    game = armed(CT=["Mining Drill x2"], LT=["Chainsaw (R) x5"], RA=["Small Laser"])
    game(FIRING, "fire own tdr range 1; hold rest; roll 2; set own slot RA 1 hit")
    assert blow(game, "swing own tdr with CT") == (4, 4)
    assert blow(game, "swing own tdr arc rear") == (5, 5)
    assert game.breach("swing own tdr arc left") == "impossible"


def test_a_claw_punches_and_talons_kick(armed):
    game = armed(RA=["Claw x4"], LL=["Talons x2"])(STRIKING)
    assert blow(game, "punch own tdr with RA") == (6, 8)
    assert blow(game, "punch own tdr with LA") == (5, 6)
    assert blow(game, "kick own tdr") == (3, 17)
    assert blow(game, "kick own tdr with RL") == (3, 11)
    assert blow(game("set own slot RA 3 hit; set own slot RA 4 hit"), "punch own tdr with RA") == (8, 4)
    assert blow(game("set own slot LL 4 hit"), "kick own tdr with LL") == (4, 11)
    assert game.nonsense("swing own tdr") == "claw_punches"


def test_talons_in_a_death_from_above_round_down(tmp_path):
    game = total(custom(tmp_path, "tons = 55\njump = 4", LL=["Talons x2"], RL=["Talons x2"]), "tdr")
    game(MOVING, "move tdr stand; move own jump 3 dfa tdr; hold rest")
    assert blow(game, "dfa own tdr")[1] == 25


def test_only_a_kick_reaches_a_prone_mech_by_the_errata(tmp_path):
    unit = custom(tmp_path, RA=["Hatchet x4"], LA=["Sword x4"])
    game = total(unit, "tdr")("set tdr prone on", STRIKING)
    assert {game.breach(f"{verb} own tdr") for verb in ("swing", "hatchet", "club")} == {"impossible"}
    assert blow(game, "swing own tdr with RA level 1") == (2, 10)
    game = standard(unit, "tdr")("set tdr prone on", STRIKING)
    assert blow(game, "swing own tdr") == blow(game, "hatchet own tdr") == (2, 10)


def test_the_standard_rules_know_none_of_it(tmp_path):
    game = standard(custom(tmp_path, RA=["Sword x4"], LA=["Claw x4"], LL=["Talons x2"]), "tdr")(STRIKING)
    assert game.nonsense("swing own tdr") == "melee_needs_equipment"
    assert (blow(game, "punch own tdr with LA"), blow(game, "kick own tdr")) == ((5, 5), (3, 10))
    assert game["own"]["unrefereed"] == ["Claw", "Sword", "Talons"]


def test_a_mace_that_misses_is_a_piloting_roll(armed):
    assert armed(RA=["Mace x6"])(STRIKING, "swing own tdr; hold rest; roll miss").owed == ["own piloting 7"]


def test_a_lance_may_pierce_the_armor(armed):
    game = armed(RA=["Lance x3"])(STRIKING, "swing own tdr; hold rest; roll 9 CT")
    assert game.owed == ["own check 10"]
    assert game("roll 10").owed == ["own critical"] and lost(game, "tdr", "CT", "structure") == 1
    assert "nothing" in game("roll 9").story[0]
    assert played(notation_log(game.campaign.history)).battle.units == game.battle.units


def test_a_whip_may_entangle_a_leg(armed):
    game = armed(RA=["Chain Whip x2"])(STRIKING, "swing own tdr; hold rest; roll 9 LL")
    assert game.owed == ["own check 3"]
    assert game("roll pass").owed == ["tdr piloting 8"]
    assert game("undo; undo; roll 9 LA").notices == ["whip_may_grapple"]


def test_a_wrecking_ball_strikes_its_owner_on_a_2(armed):
    game = armed(RA=["Wrecking Ball x5"])(STRIKING, "swing own tdr mod -4 easy; hold rest; roll 2 7")
    assert (lost(game, "own", "CT"), lost(game, "tdr", "CT"), game.owed) == (4, 0, ["own piloting 5"])


def test_a_vibroblade_that_is_on(armed):
    game = armed(RA=["Large Vibroblade x4"], LA=["Small Vibroblade"])("switch own vibroblade RA on", STRIKING)
    assert blow(game, "swing own tdr") == (3, 14)
    assert game("swing own tdr").breach("switch own vibroblade off") == "already_declared"
    assert "+7 vibroblade" in " ".join(game("set own heat 5; hold rest; roll miss").story)
    assert game["own"]["heat"] == 2


def test_spikes_blunt_a_kick_and_hurt_the_foot(tmp_path):
    game = total("enf", custom(tmp_path, LL=["Spikes"]))(STRIKING, "kick enf own with RL; hold rest")
    assert game("roll hit LL").owed[0] == "enf check 9"
    game("roll 9")
    assert (lost(game, "own", "LL"), lost(game, "enf", "RL")) == (6, 2)
    assert unit_view(game.battle, game.battle.units["own"]).conditions == ("LL spikes broken",)
    game("roll pass", STRIKING, "kick enf own with RL; hold rest; roll hit LL")
    assert (lost(game, "own", "LL"), lost(game, "enf", "RL")) == (16, 2)


def test_spikes_in_a_push_and_a_charge(tmp_path):
    unit = custom(tmp_path, LT=["Spikes"], RT=["Spikes"], LA=["Spikes"])
    game = total("hbk", unit)(STRIKING, "push hbk own; hold rest; roll hit 2")
    assert (lost(game, "hbk", "LA"), lost(game, "hbk", "RA"), lost(game, "own", "LT")) == (1, 1, 0)
    game = total("hbk", unit)(MOVING, "move hbk stand; move own walk 3 charge hbk; hold rest")
    assert blow(game, "charge own hbk")[1] == 15 + 4


SHIELDED = {"LA": ["Medium Shield x5", "Small Laser"], "LT": ["Small Laser"], "RA": ["Small Laser"]}


def test_a_shield_absorbs_and_wears_out(tmp_path):
    game = total("aws", custom(tmp_path, **SHIELDED))

    def shield():
        (view,) = unit_view(game.battle, game.battle.units["own"]).mech.melee_weapons
        return view.damage, view.note

    game("switch own shield active", FIRING, "fire aws own range 6 with 1 2; hold rest; roll hit hit CT RL")
    assert (lost(game, "own", "CT"), lost(game, "own", "RL"), shield()) == (5, 10, (5, "capacity 17"))
    assert game("set own slot LA 5 hit") and shield() == (4, "capacity 12")
    assert game("set own slot LA 1 hit") and shield() == (2, "capacity 10")
    assert played(notation_log(game.campaign.history)).battle.units == game.battle.units
    game("hold rest; fall own; roll 1 LT")
    assert lost(game, "own", "LT") == 5


def test_a_shield_hampers_weapons_and_movement(tmp_path):
    game = total(custom(tmp_path, "jump = 3", **SHIELDED), "tdr")
    places = game.weapons("own", "location")

    def needs(mode):
        return dict(zip(places, game(f"switch own shield {mode}").needs("own tdr range 1"), strict=True))

    assert needs("inactive") == {"LA": 5, "LT": 4, "RA": 4}
    assert needs("passive") == {"LA": 6, "LT": 6, "RA": 4}
    assert needs("active") == {"LA": "shield", "LT": "shield", "RA": 4}
    assert game.mp("own") == (3, 5, 2)
    assert total(custom(tmp_path, "jump = 3", LA=["Large Shield x7"]), "tdr").mp("own") == (3, 5, 0)


def test_a_passive_shield_can_bash(armed):
    assert armed(**SHIELDED)(STRIKING).breach("swing own tdr") == "impossible"
    game = armed(**SHIELDED)("switch own shield passive", STRIKING, "swing own tdr; hold rest")
    assert game.owed == ["own to_hit 2"]
    assert lost(game("roll hit CT"), "tdr", "CT") == 5 and game.battle.units["own"].marked(
        "shield_wear", "LA"
    )


def test_the_hint_the_form_and_the_short_form(armed):
    game = armed(RA=["Sword x4"])(STRIKING)
    assert "o t swing" in next_action(game.battle)
    choices = physical_choices(game.battle, "own", "tdr")
    assert ("swing", "RA", "sword (right arm) · 3+ 97%") in choices.attacks
    assert game("o t s RA").story[0].endswith("sword (right arm) 3+.")


def test_myomer_doubles_a_sword_but_not_a_running_vibroblade(armed):
    game = armed(RA=["Sword x4"], LA=["Medium Vibroblade x2"], LT=["TSM x6"])
    game("set own heat 9; switch own vibroblade on", STRIKING)
    assert blow(game, "swing own tdr with LA") == (3, 10)
    assert blow(game, "swing own tdr with RA") == (3, 14)
    assert game("swing own tdr").notices == ["double_strength"]
