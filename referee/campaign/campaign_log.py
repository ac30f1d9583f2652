"""Reading the entries that belong to no battle."""

from collections.abc import Collection
from dataclasses import replace

from referee.history.history import Undone
from referee.roster.state import OrderResult, Redone, Resumed
from referee.roster.timeline import GivenOrder
from referee.store.event_store import CAMPAIGN_LOG, EventStore, Record


def given_orders(records: list[Record]) -> list[GivenOrder]:
    """The orders among these entries of the campaign's log that have not been undone."""
    orders: dict[int, GivenOrder] = {}
    undone: set[int] = set()
    for record in records:
        match record.body:
            case OrderResult():
                orders[record.id] = GivenOrder(record.id, record.body)
            case Redone(target, jobs) if target in orders:
                orders[target] = replace(orders[target], redone=orders[target].redone + jobs)
            case Undone(target, redo=True):
                undone.discard(target)
            case Undone(target):
                undone.add(target)
    return [order for order in orders.values() if order.entry not in undone]


def last_played(store: EventStore, logs: Collection[int], before: int) -> int | None:
    """Of the battles with these logs, the one last played or resumed before the entry with that id."""
    last = store.last_entry(logs, before)
    if last is None:
        return None
    entry, log = last
    for record in store.records(CAMPAIGN_LOG, after=entry, up_to=before - 1):
        if isinstance(record.body, Resumed) and record.body.log in logs:
            log = record.body.log
    return log
