from referee.rules.editions.standard import STANDARD
from tests.play import DUEL, played
from tests.tui.screen import FIRED, MOVED, opened

# 13 hits and misses, 14 finds the center torso; then a second turn is played.
LATER = FIRED + "roll 9 2\nroll 7\ninitiative 8 5\nmove hbk walk 1\nmove rest stand\nhold rest\n"


def armor(referee, location):
    return referee.battle.units["hbk"].mech.armor[location]


async def test_an_old_die_is_picked_changed_previewed_and_confirmed():
    async with opened(LATER) as referee:
        await referee.press("f3")
        await referee.type("turn 1 location")
        await referee.press("enter", "backspace", "8", "enter")
        assert "hbk: CT armor 16 → 26, LT armor 20 → 10" in referee.text
        assert armor(referee, "CT") == 16
        await referee.press("enter")
        assert (armor(referee, "CT"), armor(referee, "LT")) == (26, 10)
        await referee.press("f3")
        assert "First recorded: roll 7" in referee.flowing
        await referee.press("escape", "ctrl+z")
        assert armor(referee, "CT") == 16


async def test_dice_newly_needed_are_asked_for_and_unused_ones_listed():
    async with opened(LATER) as referee:
        await referee.enter("amend 13 roll 2 9")
        assert "where the Large Laser's 8 damage lands" in referee.flowing
        await referee.enter("13")
        assert "13 cannot be rolled" in referee.flowing
        await referee.press("backspace", "2", "enter")
        assert "No longer used: turn 1, enf, AC/10, location roll: 7" in referee.text
        await referee.press("enter")
        assert (armor(referee, "CT"), armor(referee, "HD")) == (26, 1)


async def test_a_die_picked_in_the_log_is_replaced_by_the_one_typed():
    async with opened(FIRED + "roll 9 2\nroll 7") as referee:
        await referee.burst("f3", "enter", "8", "enter", "enter")
        assert referee.last == "amend 14 roll 8"


async def test_cancelling_writes_nothing_and_keeps_the_line():
    async with opened(LATER) as referee:
        await referee.enter("amend 14 roll 8")
        await referee.press("escape")
        assert referee.last == "hold rest"
        assert "> amend 14 roll 8" in referee.text


async def test_a_later_line_made_illegal_is_kept_or_struck():
    async with opened(LATER.replace("roll 7\n", "roll 7\ndamage hbk RL 10\n")) as referee:
        for key, kept in (("f7", True), ("f8", False)):
            await referee.enter("amend 14 roll 5")
            assert "“move hbk walk 1”: hbk can neither move nor turn" in referee.flowing
            await referee.press("enter", key, "enter")
            assert referee.battle.units["hbk"].moved.mode == ("walk" if kept else "stand")
            await referee.press("ctrl+z")


async def test_woods_noticed_after_the_roll_take_one_key():
    async with opened(FIRED + "roll 5 2\nroll 7") as referee:
        await referee.enter("e h l1")
        assert "F5 changes the record" in referee.flowing
        assert "CT armor 16 → 26" in referee.flowing
        await referee.press("f5")
        assert armor(referee, "CT") == 26


async def test_woods_named_after_the_roll_are_offered_to_the_attack():
    async with opened(FIRED + "roll 5 2\nroll 7") as referee:
        await referee.enter("terrain light 0101")
        assert "F5" not in referee.flowing
        await referee.enter("terrain light 0804")
        await referee.press("f5")
        assert armor(referee, "CT") == 26
        assert "Corrected: hbk: CT armor 16 → 26." in referee.flowing
        assert "AC/10 needs 6: rolled 5, a miss" in referee.flowing


async def test_a_later_battle_that_would_differ_is_named_before_anything_is_written():
    fought = DUEL + "damage enf CT 5\nunit cic CDA-2A\ndamage cic CT 2\ndamage hbk HD 9\nwithdraw cic\n"
    async with opened(fought + "battle Next\nunit enf\nunit cic\nresume 1") as referee:
        await referee.enter("amend 10 damage cic CT 1")
        assert "began from the old result for: cic." in referee.flowing
        assert referee.last == "withdraw cic"


async def test_a_move_taken_back_takes_one_key():
    async with opened(MOVED) as referee:
        await referee.enter("h w2 0807n")
        await referee.press("f5")
        assert "0807 N" in referee.text


async def test_a_line_is_struck_from_the_log():
    async with opened(MOVED + "note oops") as referee:
        await referee.press("f3", "f8", "enter", "f3")
        assert "Struck: note oops" in referee.text


async def test_what_newer_rules_would_change_is_shown_apart_and_needs_its_own_key(monkeypatch):
    battle = DUEL.replace("Duel", "Duel rules standard") + "initiative 5 8\nmove rest stand\n"
    campaign = played(battle + "fire enf hbk range 6 with ac10\nhold rest\nroll 6\nroll 7\n")
    monkeypatch.setitem(STANDARD.range_modifiers, "medium", 3)
    async with opened(campaign) as referee:
        await referee.enter("insert 7 damage enf LA 2")
        own, drift = referee.flowing.split("Also changed, by this version's rules")
        assert "enf: LA armor 14 → 12" in own
        assert "would now be a miss" in drift
        assert "CT armor 16 → 26" in drift
        assert "CT armor" not in own
        await referee.press("enter")
        assert referee.last == "roll 7"
        await referee.press("f5")
        assert referee.last == "insert 7 damage enf LA 2 accept changes"
        assert armor(referee, "CT") == 26
