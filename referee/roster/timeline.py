"""Everything that changes the roster, in the order of play."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import chain, count
from typing import NamedTuple, Protocol, TypeVar

from referee.frozen import frozen
from referee.roster.battle_results import BattleResult
from referee.roster.state import Job, OrderResult


@frozen
class GivenOrder:
    """An order that has not been undone."""

    entry: int  # The id of its entry.
    result: OrderResult
    redone: tuple[Job, ...] = ()  # Its jobs as they were done again since.


@frozen
class Fielding:
    """A 'Mech's result, with its place in its battle."""

    entry: int  # The id of the entry that fielded it.
    battle: int
    result: BattleResult
    earlier: frozenset[str]  # The serials of those fielded before it in that battle.


class BattleResults(NamedTuple):
    log: int
    number: int
    results: tuple[BattleResult, ...]


class _AtEntry(Protocol):
    @property
    def entry(self) -> int: ...


Item = TypeVar("Item", bound=_AtEntry)


def timeline(
    battles: Iterable[BattleResults], orders: Iterable[GivenOrder]
) -> Iterator[Fielding | GivenOrder]:
    """`battles` come oldest first, and each is asked for only when its turn nears."""
    fielded = ((battle.log, fieldings(battle.number, battle.results)) for battle in battles)
    batches: Iterable[tuple[int, Iterable[Fielding | GivenOrder]]] = chain([(0, orders)], fielded)
    return in_entry_order(batches)


def fieldings(number: int, results: tuple[BattleResult, ...]) -> Iterator[Fielding]:
    """Those of the battle with this number."""
    earlier: frozenset[str] = frozenset()
    for result in results:
        yield Fielding(result.entry, number, result, earlier)
        earlier |= {result.member.serial}


def in_entry_order(batches: Iterable[tuple[int, Iterable[Item]]]) -> Iterator[Item]:
    """The items of all the batches, sorted by `entry` without keeping them all. Equals keep their order.

    Each batch comes with an entry id that neither its items nor those of any later batch are below.
    """
    waiting: list[tuple[int, int, Item]] = []
    arrivals = count()
    for lowest, items in batches:
        while waiting and waiting[0][0] < lowest:
            yield heappop(waiting)[-1]
        for item in items:
            heappush(waiting, (item.entry, next(arrivals), item))
    while waiting:
        yield heappop(waiting)[-1]
