"""The settlement of a finished battle: the ordinary orders to propose for its pay, salvage and bills.

Each order is decided on the roster that those before it leave. What has been paid is not proposed again.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from referee.battle.objectives import Success
from referee.errors import RuleError
from referee.frozen import frozen
from referee.roster import orders as o
from referee.roster.battle_results import BattleResult
from referee.roster.build import apply_change
from referee.roster.decide import decide_order
from referee.roster.economy.bills import truly_destroyed
from referee.roster.economy.figures import figure
from referee.roster.economy.trade import breach_of
from referee.roster.state import Member, OrderResult, Roster
from referee.roster.timeline import GivenOrder
from referee.text import fold


@frozen
class Item:
    """One thing to settle, which may be done in several ways."""

    kind: o.ItemKind
    subject: str  # A side for `pay`, a pilot's name for `share`, and otherwise a tag.
    side: str
    member: Member | None  # As the item finds it.
    options: tuple[str, ...]  # The first is the one proposed.
    option: str
    ticked: bool
    result: OrderResult  # Of that option, whether it is ticked or not.

    @property
    def key(self) -> tuple[o.ItemKind, str]:
        return self.kind, fold(self.subject)

    @property
    def amount(self) -> int:
        """What it brings its own side. Spending is negative."""
        return sum(payment.amount for payment in self.result.payments if payment.side == self.side)


@frozen
class Settlement:
    """What is left to settle of a battle, and each side's funds before and after the ticked items."""

    battle: int
    items: tuple[Item, ...]
    before: dict[str, int]
    after: dict[str, int]


def settlement_of(
    roster: Roster, battle: int, results: Sequence[BattleResult], choices: Sequence[o.ItemChoice] = ()
) -> Settlement:
    """Propose the settlement of a finished battle, with the referee's choices. `roster` never changes.

    Raises RuleError for a choice that its item does not offer.
    """
    proposal = _Proposal(roster.copy(), battle, results, choices)
    sides = roster.billed_sides(battle)
    for side in sides:
        proposal.add_pay(side)
        proposal.add_salvage(side)
    for side in sides:
        for member in proposal.members():
            if member.side == side:
                proposal.add_mech(member)
                proposal.add_pilot(member.serial)
        proposal.add_shares(side)
    return Settlement(
        battle,
        tuple(proposal.items),
        {side: roster.funds.get(side, 0) for side in sides},
        {side: proposal.roster.funds.get(side, 0) for side in sides},
    )


class _Proposal:
    """The items so far, and the roster as the ticked ones leave it."""

    def __init__(
        self, roster: Roster, battle: int, results: Sequence[BattleResult], choices: Sequence[o.ItemChoice]
    ) -> None:
        self.roster, self.battle, self.results, self.choices = roster, battle, results, choices
        self.items: list[Item] = []

    def members(self) -> list[Member]:
        """The battle's 'Mechs that are still in the roster, and have not been fielded since."""
        members = (self.roster.members.get(result.member.serial) for result in self.results)
        return [member for member in members if member and member.battle == self.battle]

    def add_pay(self, side: str) -> None:
        if self.roster.has_economy and self.battle not in self.roster.collected.get(side, {}):
            reached = self.roster.standings[self.battle].success_of(side)
            assert reached is not None
            levels: tuple[Success, ...] = get_args(Success)
            start = levels.index(reached)
            orders: dict[str, o.Order] = {
                level: o.Collect(side, None if level == reached else level, self.battle)
                for level in levels[start:] + levels[:start]
            }
            self._add("pay", side, side, None, orders)

    def add_salvage(self, side: str) -> None:
        """Add each enemy wreck, if the side won. At flat prices a wreck has no value, and starts unticked."""
        if not self.roster.standings[self.battle].is_winner(side):
            return
        for member in self.members():
            orders: dict[str, o.Order] = (
                {"claim": o.Dispose(member.tag, "claim", side)} if self.roster.has_economy else {}
            )
            orders["keep"] = o.Salvage(member.tag, side)
            if member.side != side and (orders := self._allowed(member, orders)):
                self._add("salvage", member.tag, side, member, orders, ticked=self.roster.has_economy)

    def add_mech(self, member: Member) -> None:
        tag = member.tag
        orders: dict[str, o.Order] = {}
        if self.roster.has_economy and truly_destroyed(member):
            orders["abandon"] = o.Dispose(tag, "abandon")
        elif self._has_work(repair := o.Repair(tag, mech_only=True)):
            orders["repair"] = repair
            if self.roster.has_economy:
                orders["scrap"] = o.Dispose(tag, "scrap")
        if orders := self._allowed(member, orders):
            self._add("repair", tag, member.side, member, orders)

    def add_pilot(self, serial: str) -> None:
        member = self.roster.members.get(serial)
        if member is None:
            return
        tag = member.tag
        if not member.mech.pilot_dead and member.mech.wounds:
            self._add("wounds", tag, member.side, member, {"repair": o.Repair(tag, "wounds")})
        elif member.mech.pilot_dead and self.roster.has_economy and not truly_destroyed(member):
            self._add("hire", tag, member.side, member, {"hire": o.Assign(tag, hired=True)})

    def add_shares(self, side: str) -> None:
        """Equal shares for the named pilots who fought and lived."""
        if not self.roster.has_economy:
            return
        roster = self.roster
        names = dict.fromkeys(fold(result.member.mech.pilot.name) for result in self.results)
        careers = [roster.careers[name] for name in names if name in roster.careers]
        careers = [one for one in careers if (one.side, one.battle, one.dead) == (side, self.battle, False)]
        due = [career for career in careers if not career.share]
        left = figure(roster, "shares_total") * roster.account(side).scale - sum(one.share for one in careers)
        amount = min(figure(roster, "share_each"), left // len(due)) if due else 0
        for career in due if amount > 0 else ():
            name = career.pilot.name
            self._add("share", name, side, None, {"share": o.GiveShare(name, amount)})

    def _has_work(self, repair: o.Repair) -> bool:
        return any(job.done for job in decide_order(self.roster, repair, "").jobs)

    def _allowed(self, member: Member, orders: dict[str, o.Order]) -> dict[str, o.Order]:
        return {word: order for word, order in orders.items() if not breach_of(self.roster, member, order)}

    def _add(
        self,
        kind: o.ItemKind,
        subject: str,
        side: str,
        member: Member | None,
        orders: dict[str, o.Order],
        ticked: bool = True,
    ) -> None:
        """Add an item whose options are the keys of `orders`, and carry it out if it is ticked."""
        option = next(iter(orders))
        for choice in self.choices:
            if (choice.item, fold(choice.subject)) != (kind, fold(subject)):
                continue
            if choice.option not in (*orders, "on", "off"):
                raise RuleError("no_such_option", name=subject, results=", ".join([*orders, "off"]))
            ticked = choice.option != "off"
            option = choice.option if choice.option in orders else option
        result = replace(decide_order(self.roster, orders[option], ""), settles=self.battle)
        self.items.append(Item(kind, subject, side, member, tuple(orders), option, ticked, result))
        if ticked:
            apply_change(self.roster, GivenOrder(0, result))
