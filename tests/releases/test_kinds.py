"""Between them, the frozen campaigns have everything that can be stored."""

from typing import get_args

from referee.battle.commands import Command
from referee.battle.events import Event
from referee.campaign.campaign import Campaign
from referee.history.history import Corrected
from referee.records.codec import Body
from referee.roster.orders import Order
from referee.rules.ruleset import RULE_SETS
from tests.releases.frozen import released
from tests.store.format_1 import FROZEN

FILES = [FROZEN, *(released(f"{name}/{name}.db") for name in ("standard", "club", "upgraded", "recovered"))]


def records_in(campaign):
    """Its entries, with their orders, commands and events."""
    bodies = [record.body for record in campaign.store.records()]
    lines = [line for battle in campaign.battles() for line in campaign.history_of(battle.number).lines]
    found = [*bodies, *(getattr(body, "order", None) for body in bodies)]
    return found + [item for line in lines for item in (line.command, *line.events)]


def test_every_kind_of_entry_is_frozen():
    """For a new kind, freeze a further campaign that has it, and count it here."""
    campaigns = [Campaign(path, read_only=True) for path in FILES]
    records = [record for campaign in campaigns for record in records_in(campaign)]
    kinds = {kind for union in (Body, Order, Command, Event) for kind in get_args(union)}
    assert kinds - set(map(type, records)) == set()
    assert {each.action for each in records if isinstance(each, Corrected)} == {"amend", "insert", "strike"}
    assert {battle.rules for campaign in campaigns for battle in campaign.battles()} == set(RULE_SETS)
