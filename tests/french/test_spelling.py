import pytest

from referee.campaign.campaign import Campaign
from referee.i18n.keywords import translate_keyword, translate_line
from referee.notation.complete import complete
from referee.notation.parse import parse
from referee.notation.write import write
from tests.play import DUEL, played
from tests.random_battles import random_battle


@pytest.mark.parametrize(
    ("english", "french"),
    [
        (
            "move hbk walk steps FFRL to 0507 SW in heavy",
            "mouvement hbk marche pas AADG vers 0507 SO dans dense",
        ),
        ("fire enf hbk range 3 side rear with ll", "tir enf hbk portée 3 côté arrière avec ll"),
        ("set hbk armor LL 3", "fixer hbk blindage JG 3"),
        ("note hold the line", "note hold the line"),
        ("hold end", "hold end"),
    ],
)
def test_lines_are_shown_in_french_unless_that_would_change_them(english, french):
    assert translate_line(english) == french


def test_every_line_of_a_battle_means_the_same_in_french():
    campaign = Campaign()
    list(random_battle(campaign, 1, "standard"))
    lines = [write(line.command) for line in campaign.history.lines]
    assert [parse(translate_line(line)) for line in lines] == list(map(parse, lines))
    assert not any(translate_line(line).startswith(("move", "fire", "roll")) for line in lines)


def test_completion_offers_french_first():
    battle = played(DUEL).battle
    assert complete("répa", battle, spell=translate_keyword) == ["réparer"]
    assert complete("withd", battle, spell=translate_keyword) == ["withdraw"]
