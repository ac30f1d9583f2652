"""Whatever is typed, it is taken or refused in words; and what is taken reads back the same."""

import random
from typing import get_args

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.errors import Refusal
from referee.i18n.explain import explain, message_for
from referee.notation.complete import complete
from referee.notation.keywords import SPELLINGS
from referee.notation.parse import Request, parse
from referee.notation.write import write
from referee.reports.listings import outcome_text
from tests.notation.samples import LONG_FORMS
from tests.random_battles import Table, random_battle

ODD = [
    *"\"'“”„«»‘’#!+-:,.\\/{}[]%\0\t\x1b\u0301\u200b\u2028\ud800²٣５ßİﬁ星é",
    *['""', '" "', "0", "-1", "13", "0000", "Z9999", "1+", "7+0", "1e3", "9" * 30, "a" * 90, "..", "~nobody"],
    *["h", "e", "w4", "l1", "th", "w²", "0811n", "ll:heat", ":", "{tag}", "copy " + "1" * 5000],
]
WORDS = [*SPELLINGS, *ODD, *ODD, *(word for line in LONG_FORMS for word in line.split())]


def mutated(line, chance):
    words = line.split()
    for _ in range(chance.choice([0, 1, 1, 2, 3])):
        at, other = chance.randrange(len(words)), chance.choice(WORDS)
        cut = chance.randint(0, len(words[at]))
        inside = words[at][:cut] + other + words[at][cut:]
        words[at : at + 1] = chance.choice([[other], [other, words[at]], [inside], [words[at][:cut]], [""]])
    return " ".join(words)


def test_the_samples_have_every_kind_of_line():
    assert {type(parse(line)) for line in LONG_FORMS} == set(get_args(Request))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_parses_prints_and_parses_back_to_itself(seed):
    chance, parsed = random.Random(seed), 0
    for _ in range(5000):
        line = mutated(chance.choice(LONG_FORMS), chance)
        try:
            request = parse(line)
        except Refusal:
            continue
        if request:
            parsed += 1
            assert parse(write(request)) == request, line
    assert parsed > 1000


@pytest.mark.parametrize("rules", ["quickstart", "standard"])
def test_every_recorded_command_prints_and_parses_back_to_itself(rules):
    campaign = Campaign()
    for _ in random_battle(campaign, 1, rules, turns=4):
        command = campaign.history.lines[-1].command
        assert parse(write(command)) == command


@pytest.mark.parametrize("rules", ["quickstart", "standard"])
@pytest.mark.parametrize("seed", range(3))
def test_no_line_raises_anything_but_a_refusal_which_changes_nothing(rules, seed, tmp_path):
    campaign, chance = Campaign(), random.Random(seed)
    table = Table(campaign, seed, rules)
    for line in table.setup():
        campaign.enter(line)
    for _ in range(500):
        tags = list(campaign.battle.units) or ["enf"]
        line = (
            chance.choice(LONG_FORMS[2:])
            .replace("enf", chance.choice(tags))
            .replace("hbk", chance.choice(tags))
        )
        if campaign.battle.active and not table.finished(None) and chance.random() < 0.6:
            line = table.whim()
            line = line.partition(" ")[2] or line if chance.random() < 0.2 else line  # A short form.
        line = mutated(line, chance)
        before = campaign.history, campaign.roster, campaign.store.head()
        complete(line, campaign.battle)
        try:
            outcome = campaign.enter(line, tmp_path, at_prompt=chance.random() < 0.5)
        except Refusal as refusal:
            assert explain(refusal)
            assert (campaign.history, campaign.roster, campaign.store.head()) == before
        else:
            "".join([*outcome_text(outcome), *map(message_for, outcome.notices)]).encode()
            if campaign.battle.over or campaign.number > 1:
                campaign.enter("undo")
    check(campaign)
