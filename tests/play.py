"""Short ways to set up and play a battle in a test."""

import pytest

from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.i18n.explain import message_for
from referee.reports.answers import answer_of
from referee.reports.scripts import campaign_notation_parts
from referee.views.narration.story import narrate_in_play

DUEL = """
battle Duel
side Davion
unit enf ENF-4R
side Kurita
unit hbk HBK-4G
"""


def played(script, path=None):
    campaign = Campaign(path, create=True)
    campaign.run(script)
    return campaign


def ask(campaign, question="show"):
    outcome = campaign.enter(question)
    return answer_of(outcome.answer, outcome.after)


def refused(campaign, line):
    """The refusal of a line, which must have changed nothing."""
    before = campaign.history
    with pytest.raises(Refusal) as caught:
        campaign.enter(line)
    assert campaign.history is before
    return caught.value


def campaign_notation(campaign):
    """The whole campaign, exported as a script."""
    return "".join(campaign_notation_parts(campaign))


def told(campaign, line):
    """Enter the line, and return its story with its reminders and notices."""
    outcome = campaign.enter(line)
    story = narrate_in_play(outcome.line, outcome.before, outcome.after)
    return " ".join([*(sentence.text for sentence in story), *map(message_for, outcome.notices)])
