"""The notation shown in French means what the English means."""

import re
from pathlib import Path

import pytest

from referee.i18n.language import set_language
from referee.notation.write import write
from referee.views.help import topics
from referee.views.narration.next_action import next_action
from tests.play import DUEL, ask, played

PLACED = """battle Duel rules standard
side Davion
unit enf ENF-4R at 0808 S
side Kurita
unit hbk HBK-4G at 0809 NW
"""
TURN = PLACED + "initiative 8 5\n"
MOVED = TURN + "move rest stand\n"
FREE_TEXT = {"battle First Blood", "note TEXT", "earn Davion 5000 contract"}


def in_both(make):
    set_language("en")
    english = make()
    set_language("fr")
    return zip(english, make(), strict=True)


def test_the_examples_in_the_help_parse_like_the_english():
    turn = TURN.replace("rules standard", "rules total rule withdrawal on")
    moved = turn + "move rest stand\n"
    moving, declaring = played(turn + "note for amend 12\n" * 6), played(moved)
    striking = played(moved + "hold rest")

    def examples():
        return [example for topic in topics(moving.battle) for example, _meaning in topic.examples]

    compared = list(in_both(examples))
    assert len(compared) > 40
    for english, french in compared:
        campaign = striking if english == "e h s" else declaring if english.startswith("e ") else moving
        meant, said = (campaign.read(line, at_prompt=True) for line in (english, french))
        assert type(said) is type(meant) if english in FREE_TEXT else said == meant, french


@pytest.mark.parametrize(
    "script",
    [
        TURN,
        MOVED,
        TURN + "set hbk prone",
        TURN + "set hbk shutdown",
        MOVED + "hold rest",
        DUEL + "initiative 8 5",
        DUEL + "initiative 8 5\nmove rest stand",
    ],
    ids=["move", "fire", "prone", "stuck", "blow", "move-unplaced", "fire-unplaced"],
)
def test_what_is_needed_fits_a_line_and_its_examples_parse(script):
    campaign = played(script)
    text = next_action(campaign.battle)
    examples = re.findall("«([^»…]+)»", text)
    assert examples
    assert len(text) <= 79
    assert all(write(campaign.read(example, at_prompt=True)) for example in examples)


def test_the_examples_alone_lead_to_the_first_turn():
    campaign = played("")
    for _line in range(6):
        example = next_action(campaign.battle).partition("ex.\xa0: ")[2]
        campaign.enter(
            example.replace("enf", "bis").replace("0802", "0803") if campaign.battle.units else example
        )
    assert campaign.battle.phase == "movement"


def test_the_guide_plays_as_it_says():
    guide = (Path(__file__).parents[2] / "docs/premiere-bataille.md").read_text(encoding="utf-8")
    (script,) = re.findall(r"```referee\n(.*?)```", guide, re.DOTALL)
    campaign = played(script)
    assert (campaign.battle.winner, ask(campaign)["units"]["hbk"]["armor"]["CT"]) == ("Davion", 16)
