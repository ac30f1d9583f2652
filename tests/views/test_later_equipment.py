"""What the figure, the attack pane, the log and the sheet say of later equipment."""

from referee.battle import commands as c
from referee.rules.geometry import AttackOptions
from referee.tui.panes.attack import attack_page
from referee.views.attack import fire_view
from referee.views.choices.electronics import has_unlinked, link_groups
from referee.views.sheet import unit_sheet
from referee.views.unit import unit_view
from tests.battle.game import FIRING, MOVING, custom, total


def sheet_of(game, tag="own"):
    return unit_sheet(game.battle, game.battle.units[tag])


def test_a_jam_is_on_the_figure_until_it_is_cleared(tmp_path):
    game = total(custom(tmp_path, RT=["Rotary AC/2 x3", "Rotary AC/2 Ammo"]), "hbk")

    def conditions():
        return unit_view(game.battle, game.battle.units["own"]).conditions

    game(FIRING, "fire own hbk range 3 with 1:6; hold rest; roll 2; hold rest")
    assert conditions() == ("weapon 1 jammed",)
    game(MOVING, "move own stand unjam")
    assert conditions() == ("weapon 1 jammed", "clearing a jam")
    game("move rest stand; hold rest; roll 12; hold rest")
    assert game.phase == "initiative"
    assert conditions() == sheet_of(game).statements == ()


def test_a_network_is_one_sentence_and_its_modifier_names_the_weapons(tmp_path):
    own = custom(tmp_path, RT=["Large Laser x2", "Medium Laser", "Medium Laser", "C3 Slave"])
    pal = custom(tmp_path, tag="pal", RT=["C3 Computer (Master) x5"])
    game = total(f"{own}, {pal}", "hbk")
    assert has_unlinked(*link_groups(game.battle))
    [sentence] = game("link pal own").story
    assert sentence.startswith("C3 network 1: ") and sentence.endswith(" (master: pal).")
    assert not has_unlinked(*link_groups(game.battle))
    game(FIRING)
    attack = fire_view(game.battle, c.Fire("own", "hbk", options=AttackOptions(range=5, c3=1)))
    rows = ["".join(span.text for span in row.spans) for row in attack_page(attack, 46).rows]
    assert rows[-1].strip() == "└ 2–3: -2 C3"


def test_the_sheet_tells_case_ii_from_case_and_has_myomer_on_its_heat_scale(tmp_path):
    sheet = sheet_of(total(custom(tmp_path, LT=["CASE", "Triple-Strength Myomer x6"], RT=["CASE II"]), "hbk"))
    assert {"CASE: LT", "CASE II: RT"} <= set(sheet.construction)
    [(first, last, text)] = sheet.heat.effects[-1].bands
    assert (first, last) == (9, 30) and text.startswith("+2 walking MP, and double damage")


def test_a_quads_hit_table_is_in_two_halves():
    sheet = sheet_of(total("own SCP-1N", "hbk"))
    low, high = sheet.play_aids[-1].tables[:2]
    assert [*low.head[1:], *high.head[1:-1]] == [str(roll) for roll in range(2, 13)]
    assert " ".join([*low.rows[0][1:], *high.rows[0][1:-1]]) == "CT* FRL FRL RRL RT CT LT RLL FLL FLL HD"
