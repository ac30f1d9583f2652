"""What must hold after any mix of battles, orders, corrections, undo and redo."""

import random
from contextlib import suppress

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.errors import Refusal
from referee.reports.answers import roster_answer, show_answer
from referee.reports.logs import campaign_story_parts
from referee.reports.scripts import notation_log
from tests.formats.samples import EXAMPLE, FORCE
from tests.play import campaign_notation, played

TAGS = ["a", "b", "c", "d", "a2"]
DESIGNS = ["ENF-4R", "LCT-1V", f'"{EXAMPLE}"']


def evening(campaign, chance):
    """Lines of all kinds, many of which will be refused."""
    pick = chance.choice

    def crew():
        return pick(["", "", "pilot Ann", "pilot Bo gunnery 2", "piloting 3"])

    def unit():
        return f"unit {pick(TAGS)} {pick(['', '', pick(DESIGNS)])} {crew()} {pick(['', '', '!'])}"

    def harm():
        tag = pick(list(campaign.battle.units) or TAGS)
        place = pick(["HD", "RT", "LL", "CT"])
        return pick(
            [f"damage {tag} {place} {pick([2, 5, 30])}"] * 4 + [f"withdraw {tag}", f"set {tag} wounds 2"]
        )

    def correction():
        number = pick([line.number for line in campaign.history.lines] or [1])
        change = pick(
            [f"amend {number} {harm()}", f"insert {number} {pick([harm(), unit()])}", f"strike {number}"]
        )
        return f"{change} then roll keep all strike all"

    def order():
        tag = pick(TAGS)
        return pick(
            [
                *[f"repair {tag}", "repair all", f"repair {tag} armor 3", f"reload {tag}", f"retire {tag}"],
                *[f"salvage {tag} Red", f"pilot {tag} {pick(['Ann', 'Cy'])}", f"improve {tag} gunnery"],
                *[f"add {tag} {pick(DESIGNS)} side blue {crew()}", "earn Red 50 Loot", "price armor 2"],
                *["keep map Home", "campaign Saga"],
            ]
        )

    yield f"battle Evening rules {pick(['quickstart', 'standard', 'core'])}"
    yield pick(["map Home", "terrain light 0304", "map 20x20"])
    for side in ("Red", "Blue"):
        yield from (
            pick([f"side {side}"] * 5 + ["note No side"]),
            unit(),
            pick([unit(), order(), "force lance.mul"]),
        )
    for _ in range(4):
        yield pick([harm, harm, harm, unit, correction])()
        yield "roll"
    yield pick(["end", "end", "end winner Red", "note Paused"])
    for _ in range(7):
        yield pick(
            [order(), order(), order(), correction(), "undo", "redo", f"resume {chance.randint(1, 3)}"]
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_campaign_reopens_checks_and_runs_again_to_the_same_roster(seed, tmp_path):
    (tmp_path / "lance.mul").write_text(FORCE, encoding="utf-8")
    campaign, chance = Campaign(tmp_path / "c.db", create=True), random.Random(seed)
    campaign.dice.seed(seed)
    for _ in range(4):
        with campaign.transaction():
            for line in evening(campaign, chance):
                with suppress(Refusal):
                    campaign.enter(line, tmp_path)
        check(campaign)
    reopened = Campaign(tmp_path / "c.db")
    assert (reopened.roster, reopened.history, reopened.number) == (
        campaign.roster,
        campaign.history,
        campaign.number,
    )
    assert "".join(campaign_story_parts(campaign))
    again = played(campaign_notation(campaign))
    assert roster_answer(again.roster) == roster_answer(campaign.roster)
    assert (again.number, len(again.battles())) == (campaign.number, len(campaign.battles()))
    for battle in campaign.battles():
        history = campaign.history_of(battle.number)
        assert show_answer(again.history_of(battle.number).battle) == show_answer(history.battle)
        assert show_answer(played(notation_log(history)).battle) == show_answer(history.battle)
