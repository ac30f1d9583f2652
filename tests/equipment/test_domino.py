"""The chapter `domino`: a 'Mech that is displaced into another."""

from tests.battle.game import MOVING, standard, total


def pushed(third, first="", moves="", rules=total):
    """enf pushes hbk north, into the third 'Mech."""
    game = rules("enf at 0806 N", f"hbk at 0805 S, {third}", first=first)
    return game(MOVING, moves, "move rest stand; hold rest; push enf hbk; hold rest; 12")


def test_each_advances_a_hex_and_rolls():
    game = pushed("cn9 at 0804 N")
    assert [game.place(tag) for tag in ("enf", "hbk", "cn9")] == ["0805 N", "0804 S", "0803 N"]
    assert game.owed == ["hbk piloting 5", "cn9 piloting 5"]
    game = pushed("cn9 at 0804 N", rules=standard)
    assert "not_displaced" in game.notices and game.place("cn9") == "0804 N"


def test_one_struck_from_the_side_may_dodge():
    game = pushed("cn9 at 0804 SW", moves="move cn9 walk steps RRR")
    assert game.owed == ["cn9 check 5"]
    assert (game("5").place("cn9"), game.owed) == ("0904 NE", ["hbk piloting 5"])
    assert (game("undo; 4").place("cn9"), game.owed) == ("0803 NE", ["cn9 fall"])
    assert game("1").battle.owed[0].points == 5
    assert pushed("cn9 at 0804 S", moves="move cn9 walk steps RRRR").place("cn9") == "0803 NE"  # No MP left.


def test_the_whole_chain_must_have_room():
    game = pushed("cn9 at 0804 N, jen at 0803 N", "terrain level 3 0802")
    assert "no_room" in game.notices and game.place("hbk") == "0805 S"
    game = pushed("cn9 at 0804 N, jen at 0803 N, lct at 0802 N, cic at 0801 N", "map blank")
    assert (game.place("lct"), game["cic"]["hex"]) == ("0801 N", None)


def test_falling_onto_a_mech():
    game = pushed("cn9 at 0804 N", "terrain level 2 0805 0806")
    assert game.owed == ["hbk check 7"]
    assert [(roll.target, roll.points, roll.table) for roll in game("7").battle.owed[:2]] == [
        ("cn9", 5, "punch")
    ] * 2
    assert (game("3 3 1").battle.owed[0].hit_side, game.place("cn9")) == ("rear", "0803 N")
    game("undo; undo; 6")
    assert (game["hbk"]["hex"], game["cn9"]["hex"], game.owed) == ("0803", "0804", ["hbk fall"])
