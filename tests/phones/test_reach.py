"""The hexes that the board leaves ungrayed, against the moves that the rules take."""

import pytest

from referee.battle.decide import decide
from referee.battle.dice import Dice
from referee.errors import Refusal
from referee.notation.parse import parse
from referee.rules.hexes import Hex, distance
from referee.views.choices.moves import move_choices
from referee.views.reach import within_reach
from tests.play import played

BATTLE = """
battle Hills rules total
map blank
terrain level 3 0706 0906
terrain level 1 0803 0703
terrain heavy 0805 0904
terrain water 0604 0605
side Davion
unit enf ENF-4R at 0804 S
side Kurita
unit hbk HBK-4G at 0705 N
initiative 5 8
"""
TOWN = "terrain building 0805 0904"


def is_legal(battle, line):
    try:
        decide(battle, parse(line, battle), 0, Dice)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(("code", "mp", "more"), [("walk", 4, ""), ("run", 6, ""), ("run", 6, TOWN)])
def test_a_hex_is_within_reach_if_some_move_ends_there(code, mp, more):
    battle = played(BATTLE + more).battle
    unit, mode = battle.units["enf"], next(m for m in move_choices(battle, "enf").modes if m.code == code)
    legal = {
        place
        for place in (Hex(column, row) for column in range(1, 16) for row in range(1, 12))
        for hexes in range(distance(unit.hex, place), mp + 1)
        if is_legal(battle, f"move enf {code} {hexes} to {battle.board.label(place)}")
    }
    assert within_reach(battle, unit, mode, mp) - {battle.units["hbk"].hex} == legal
