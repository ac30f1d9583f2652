"""Mapsheets laid side by side, end to end and turned."""

import pytest

from referee.errors import Refusal
from referee.rules.board import Board, Ground, Mapsheet, lay_out
from referee.rules.hexes import distance

BLANK = Mapsheet("blank")


def apart(board, one, other):
    return distance(board.find(one), board.find(other))


def test_sheets_join_along_their_edges():
    board = lay_out([[(BLANK, False), (BLANK, False)], [(BLANK, False)]])
    assert [apart(board, "A1605", f"B01{row:02}") for row in (4, 5, 6, 7)] == [2, 1, 1, 2]
    assert apart(board, "A0817", "C0801") == 1
    assert board.find("0507") == board.find("A0507")


def test_a_turned_sheet_keeps_its_shape_and_its_printed_numbers():
    sheet = Mapsheet("wood", ground={"0101": Ground(woods=2)})
    board = lay_out([[(BLANK, False), (sheet, True)]])
    labels = ["0101", "0201", "0809", "0910", "1617"]
    for one in labels:
        assert board.label(board.find(f"B{one}")) == f"B{one}"
        for other in labels:
            assert apart(board, f"B{one}", f"B{other}") == apart(Board(), one, other)
    assert apart(board, "A1601", "B1617") == 1
    assert board.at(board.find("B0101")).terrain == "heavy"


@pytest.mark.parametrize("label", ["A1701", "A0118", "B0001", "B1701", "C0101", "0100"])
def test_a_hex_must_be_on_its_sheet(label):
    with pytest.raises(Refusal, match="no_such_hex"):
        lay_out([[(BLANK, False), (BLANK, True)]]).find(label)


def test_limits_of_a_layout():
    odd = Mapsheet("odd", width=15)
    for rows in ([[(odd, True)]], [[(odd, False), (BLANK, False)]]):
        with pytest.raises(Refusal, match="odd_sheet"):
            lay_out(rows)
    with pytest.raises(Refusal, match="too_many_sheets"):
        lay_out([[(BLANK, False)]] * 27)
