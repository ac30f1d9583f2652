"""The roster as it stood when the latest battle began, with a cached row for each 'Mech, pilot and map.

A line reads only the rows that it needs, so it costs the same however long the campaign is.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from referee.frozen import frozen
from referee.roster.accounts import Account, Standings
from referee.roster.orders import Economy, Work
from referee.roster.state import Career, Directory, Member, Payment, Roster
from referee.rules.board import Board
from referee.store.cache_store import CacheStore

Value = TypeVar("Value")
ReadRows = Callable[[type[Any], str, Iterable[object]], list[Any]]  # As `CacheStore.get_many`.

_ROWS_AT_ONCE = 100


@frozen
class _RosterIndex:
    """All of the roster that has no rows of its own, and the keys of what has."""

    name: str
    directory: Directory
    careers: list[str]
    maps: list[str]
    payments: int
    funds: dict[str, int]
    prices: dict[Work, int]
    drift: list[tuple[int, str]]
    economy: Economy
    figures: dict[str, int]
    accounts: dict[str, Account]
    standings: dict[int, Standings]
    collected: dict[str, dict[int, int]]


class _Rows(MutableMapping[str, Value]):
    """Cached rows, each read when it is first asked for, with the changes made to them since."""

    def __init__(
        self,
        changes: dict[str, Value | None],
        read: Callable[[list[str]], list[Value]],
        stored: dict[str, Value],
    ) -> None:
        self._changes = changes  # Every key, in order. None stands for the stored value.
        self._read = read
        self._stored = stored  # What has been read. Copies share it.

    def __getitem__(self, key: str) -> Value:
        if (value := self._changes[key]) is not None:
            return value
        if key not in self._stored:
            (self._stored[key],) = self._read([key])
        return self._stored[key]

    def __setitem__(self, key: str, value: Value) -> None:
        self._changes[key] = value

    def __delitem__(self, key: str) -> None:
        del self._changes[key]

    def __contains__(self, key: object) -> bool:
        return key in self._changes

    def __iter__(self) -> Iterator[str]:
        return iter(self._changes)

    def __len__(self) -> int:
        return len(self._changes)

    def __copy__(self) -> "_Rows[Value]":
        return _Rows(self._changes.copy(), self._read, self._stored)

    def changed(self) -> dict[str, Value]:
        return {key: value for key, value in self._changes.items() if value is not None}

    def known(self) -> dict[str, Value]:
        """The values that need no reading."""
        return self._stored | self.changed()

    def whole(self) -> dict[str, Value]:
        """Every value, with those that are still unread taken in one query."""
        unread = [key for key, value in self._changes.items() if value is None and key not in self._stored]
        if unread:
            self._stored.update(zip(unread, self._read(unread), strict=True))
        return {key: self[key] for key in self._changes}


class Checkpoint:
    """The cached roster with this `stamp`. Whatever reads a row of it may raise BadCache.

    The ledger of its `roster`, and of any built on that, lacks the payments before the checkpoint.
    """

    def __init__(self, stamp: str, read: ReadRows, listed: _RosterIndex, known: Roster | None = None) -> None:
        """The values that `known` has read or changed need not be read again."""
        self.stamp = stamp
        self._read = read
        self._payments = listed.payments
        self._ledger: list[Payment] = []  # As far as it has been read.

        def rows(kind: type[Value], prefix: str, keys: Iterable[str], old: object) -> _Rows[Value]:
            stored = old.known() if isinstance(old, _Rows) else {}
            return _Rows(dict.fromkeys(keys), partial(read, kind, prefix), stored)

        known = known or Roster()
        self.roster = Roster(
            listed.name,
            rows(Member, "roster/member", listed.directory.tags, known.members),
            rows(Career, "roster/career", listed.careers, known.careers),
            rows(Board, "roster/map", listed.maps, known.maps),
            listed.directory,
            [],
            listed.funds,
            listed.prices,
            listed.drift,
            listed.economy,
            listed.figures,
            listed.accounts,
            listed.standings,
            listed.collected,
        )

    @staticmethod
    def open(stamp: str, read: ReadRows) -> "Checkpoint":
        """Read its index. With no stamp, no roster has been cached yet, and it is empty."""
        if not stamp:
            return Checkpoint(stamp, read, _index_of(Roster()))
        return Checkpoint(stamp, read, read(_RosterIndex, "roster", ["index"])[0])

    def whole(self, roster: Roster) -> Roster:
        """A roster that was built on this checkpoint, with all of it read."""
        if len(self._ledger) < self._payments:
            self._ledger += self._read(Payment, "roster/payment", range(len(self._ledger), self._payments))
        return replace(
            roster,
            members=_rows(roster.members).whole(),
            careers=_rows(roster.careers).whole(),
            maps=_rows(roster.maps).whole(),
            ledger=self._ledger + roster.ledger,
        )

    def matches(self, roster: Roster) -> bool:
        """Whether it holds this whole roster. Its 'Mechs are read one at a time, and not kept."""
        cached = self.roster
        if _index_of(cached, self._payments) != _index_of(roster) or list(cached.members) != list(
            roster.members
        ):
            return False
        for serial, member in roster.members.items():
            if self._read(Member, "roster/member", [serial]) != [member]:
                return False
        without_members = replace(cached, members=_Rows({}, lambda keys: [], {}))
        return self.whole(without_members) == replace(roster, members={})

    def move_to(self, roster: Roster, store: CacheStore, stamp: str, read: ReadRows) -> "Checkpoint":
        """Cache a roster that was built on this checkpoint in its place, writing only what has changed."""
        listed = _index_of(roster, self._payments)
        values: dict[str, object] = {"roster/index": listed}
        old_tables = _tables(self.roster)
        for prefix, table in _tables(roster).items():
            store.remove(f"{prefix}/{key}" for key in set(old_tables[prefix]) - set(table))
            values |= {f"{prefix}/{key}": value for key, value in _rows(table).changed().items()}
        for number, payment in enumerate(roster.ledger, self._payments):
            values[f"roster/payment/{number}"] = payment
        store.put(values)
        moved = Checkpoint(stamp, read, listed, known=roster)
        moved._ledger = list(self._ledger)
        return moved


def store_roster(store: CacheStore, roster: Roster) -> None:
    """Cache a whole roster in place of the one that is there."""
    store.clear("roster/")
    store.put({"roster/index": _index_of(roster)})
    tables = _tables(roster) | {"roster/payment": {str(n): paid for n, paid in enumerate(roster.ledger)}}
    rows = ((f"{prefix}/{key}", value) for prefix, table in tables.items() for key, value in table.items())
    while batch := dict(islice(rows, _ROWS_AT_ONCE)):
        store.put(batch)


def _tables(roster: Roster) -> dict[str, Mapping[str, object]]:
    return {"roster/member": roster.members, "roster/career": roster.careers, "roster/map": roster.maps}


def _rows(table: Mapping[str, Value]) -> _Rows[Value]:
    assert isinstance(table, _Rows), "The roster was not built on a checkpoint."
    return table


def _index_of(roster: Roster, earlier_payments: int = 0) -> _RosterIndex:
    return _RosterIndex(
        roster.name,
        roster.directory,
        list(roster.careers),
        list(roster.maps),
        earlier_payments + len(roster.ledger),
        roster.funds,
        roster.prices,
        roster.drift,
        roster.economy,
        roster.figures,
        roster.accounts,
        roster.standings,
        roster.collected,
    )
