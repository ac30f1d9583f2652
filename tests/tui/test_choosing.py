"""No notation is typed here: only arrows, Enter, names and numbers."""

from referee.campaign import places
from referee.campaign.campaign import Campaign
from tests.play import DUEL
from tests.tui.screen import opened

FOUGHT = DUEL + "damage enf RT 20\ndamage hbk HD 9\n"


async def test_a_whole_battle_from_an_empty_campaign():
    async with opened() as referee:
        await referee.press("enter", "enter")
        for side, design in (("Davion", "enfo"), ("Kurita", "hunch")):
            await referee.enter(side)
            await referee.pick("fresh")
            await referee.enter(design)
            await referee.press("enter")
            await referee.pick("Add a side" if side == "Davion" else "Roll initiative")
        await referee.press("right", "enter")
        assert referee.last == "initiative 8 7"
        await referee.press("enter", "enter", "down", "3", "enter")
        assert referee.last == "move hun walk 3"
        await referee.press("enter")
        await referee.pick("stand still")
        await referee.press("enter")
        await referee.pick("enf")
        await referee.press("enter", "enter", "right", "right", "right", "right", "enter")
        assert referee.last == "fire enf hun range 4 with 1 2"
        await referee.press("enter")
        await referee.pick("hold")
        for roll in (" 5 ", " 4 ", "12 "):  # 4 base, +1 for 3 hexes: a hit, a miss, and the head.
            await referee.press("enter")
            await referee.pick(roll + " ")
        assert referee.battle.winner == "Davion"
        assert "Davion wins" in referee.text


async def test_a_form_lets_the_referee_overrule():
    async with opened(DUEL + "initiative 8 5") as referee:
        await referee.press("enter", "enter", "down", "9", "enter")
        assert "F5 allows it" in referee.flowing
        await referee.press("f5")
        assert referee.last == "move hbk walk 9 !"


async def test_standard_moves_fire_and_blows():
    script = (
        DUEL.replace("Duel", "Duel rules standard") + "set enf at 0805 S\nset hbk at 0806 N\nset hbk prone\n"
    )
    async with opened(script + "initiative 8 5") as referee:
        await referee.press("enter", "enter", "enter")
        assert referee.last == "rise hbk walk N"
        await referee.press("enter")
        await referee.pick(" 9  ")
        await referee.press("enter")
        await referee.pick("stand still")
        await referee.press("enter", "enter", "enter")
        assert "Ends on heat" in referee.flowing
        await referee.press("escape")
        await referee.enter("hold rest")
        await referee.press("enter", "enter", "enter", "enter")
        assert referee.last == "kick hbk enf with LL"


async def test_home_repairs_and_starts_the_next_battle_from_the_roster():
    async with opened(FOUGHT) as referee:
        assert "Davion wins" in referee.text
        await referee.press("right")
        assert "RT lost" in referee.text
        await referee.press("enter")
        await referee.pick("Repair enf")
        await referee.press("enter")
        assert "RT 17/17" in referee.text
        await referee.press("down", "enter")
        await referee.pick("salvage")
        await referee.press("enter")
        assert referee.app.campaign.roster.member("hbk").side == "Davion"
        await referee.press("enter")
        await referee.pick("new battle")
        await referee.press("enter")
        await referee.pick("Davion")
        await referee.pick("from the roster")
        await referee.pick("enf")
        await referee.press("enter")
        assert (referee.battle.name, referee.last) == ("Battle 2", "unit enf")


async def test_home_keeps_the_ledger_and_the_pilots():
    async with opened(FOUGHT) as referee:
        await referee.press("left", "enter")
        await referee.pick("income")
        await referee.press("down", "down")
        await referee.enter("500")
        assert referee.app.campaign.roster.funds == {"Davion": 500}
        await referee.press("left", "enter")
        await referee.pick("pilot of enf")
        await referee.type("Zoé")
        await referee.press("down", "left", "enter")
        assert "Zoé enf 3 5 1" in referee.flowing


async def test_a_paused_battle_is_resumed_from_home():
    async with opened(DUEL + "battle Second\nend") as referee:
        assert "paused" in referee.text
        await referee.press("up", "enter", "enter")
        assert "Duel · set-up" in referee.text


async def test_sheets_are_laid_side_by_side():
    async with opened(DUEL) as referee:
        await referee.press("enter")
        await referee.pick("map")
        await referee.press("enter", "down", "right", "enter", "enter", "right", "enter")
        assert referee.last == "map blank beside blank turned"


async def test_campaigns_are_created_and_reopened_by_name():
    places.make_data_folder()
    async with opened(Campaign(places.default_campaign(), create=True)) as referee:
        for name in ("Border War", "Second War"):
            await referee.enter("campaigns")
            await referee.pick("A new campaign")
            await referee.enter(name)
            assert name in referee.lines[0]
        await referee.enter("campaigns")
        await referee.pick("Border War")
        assert "Border War" in referee.lines[0]


async def test_the_form_fires_last_turns_weapons_under_a_heat():
    turn = "initiative 8 5\nmove rest stand\n"
    last_turn = "fire hbk enf range 3\nhold rest\n2 2 2 2\nhold rest\n"  # It ends on heat 1.
    async with opened(DUEL.replace("Duel", "Duel rules standard") + turn + last_turn + turn) as referee:
        await referee.press("enter")
        await referee.pick("hbk")
        await referee.press("enter", "3", "down", "down", "down", "down", "right", "down", "2", "enter")
        assert referee.last == "fire hbk enf range 3 with 1 2 3"
