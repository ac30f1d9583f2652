"""What a sheet tells a paper player about the equipment that changes his numbers and dice."""

import pytest

from referee.views.narration.story import narrate
from referee.views.sheet import design_sheet, unit_sheet
from tests.battle.game import custom, total
from tests.play import played

LBX = ["LB 10-X AC x6", "LB 10-X AC Ammo", "LB 10-X AC Cluster Ammo"]
ARRAY = ["Machine Gun", "Machine Gun", "Machine Gun Array"]


def sheet_of(game):
    return unit_sheet(game.battle, game.battle.units["own"])


def notes_of(game):
    return " ".join(sheet_of(game).weapon_notes)


@pytest.mark.parametrize(
    ("slots", "note"),
    [
        (
            {"LT": [*LBX, "Targeting Computer"], "RT": ["Medium Laser", "SRM 2"]},
            "Targeting Computer: a further −1 to hit (weapons 1–2, but not cluster).",
        ),
        (
            {"LT": ARRAY, "RT": [*ARRAY, "Machine Gun Ammo"]},
            "one to-hit, one cluster and one location roll for each array (weapons 1–2) (weapons 3–4).",
        ),
        ({"LA": ["AES", "Small Laser"], "RA": ["Medium Laser"]}, "AES: a further −1 to hit (weapon 2)."),
        ({"LT": ["CASE II"]}, "CASE II (LT): an explosion does 1 to the structure, 8+ cancels"),
        ({"LT": ["PPC x3", "PPC Capacitor"]}, "then +5 damage and +5 heat (weapon 1)."),
        ({"LT": ["Null Signature System"]}, "while on, +0/+1/+2 to be hit, by range, +10 heat."),
        ({"LT": ["Laser AMS"]}, "−4 on the cluster roll of 1 missile attack a turn"),
        ({"LT": ["Reactive Armor"]}, "missile damage ×1/2, rounded down."),
        ({"LT": ["Reinforced Structure"]}, "each point stops 2 damage, critical checks −1."),
        ({"LT": ["AC/10 x7", "AC/10 Precision Ammo"]}, "up to −2 off the target's movement."),
        ({"LT": ["AC/10 x7", "AC/10 AP Ammo"]}, "a critical check at −2 if the armor holds."),
        ({"LT": ["AC/10 x7", "AC/10 Flechette Ammo"]}, "5 damage to a 'Mech."),
        ({"LT": LBX}, "LB 10-X AC cluster: one location roll for each point."),
    ],
)
def test_an_item_has_its_note(tmp_path, slots, note):
    assert note in notes_of(total(custom(tmp_path, **slots), "hbk"))


def test_an_item_that_is_hit_or_not_refereed_has_none(tmp_path):
    game = total(custom(tmp_path, LT=["Targeting Computer", "Medium Laser"]), "hbk")
    assert design_sheet(game.battle.units["own"].design, "standard").weapon_notes == ()
    game("set own slot LT 1 hit")
    assert notes_of(game) == ""


def test_a_modes_row_is_lost_with_the_last_weapon_that_it_serves(tmp_path):
    game = total(custom(tmp_path, LT=LBX, RT=LBX), "hbk")
    game("set own slot RT 1 hit")
    assert [row.fault for row in sheet_of(game).weapons] == ["", "lost", ""]
    game("set own slot LT 1 hit")
    assert [row.fault for row in sheet_of(game).weapons] == ["lost"] * 3


def test_the_log_gives_an_arrays_guns_their_numbers_on_the_sheet(tmp_path):
    unit = custom(tmp_path, LT=["Medium Laser", *ARRAY], RT=[*ARRAY, "Machine Gun Ammo"])
    script = f"battle B rules total\nside A\nunit {unit}\nside B\nunit hbk HBK-4G\n"
    script += "initiative 8 5\nmove rest stand\nhold hbk\nfire own hbk range 1 with 4"
    history = played(script).history
    sentences = narrate(history.lines[-1], *history.states[-2:])
    assert "(weapons 4–5, damage 2×2)" in sentences[0].text
