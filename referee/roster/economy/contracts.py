"""Contracts, journeys, months, combat pay and pilots' shares. Each function raises RuleError."""

from dataclasses import replace
from typing import get_args

from referee.battle.objectives import Success
from referee.errors import Notice, RuleError, notice
from referee.roster import orders as o
from referee.roster.accounts import Contract
from referee.roster.economy.figures import figure, percent
from referee.roster.state import OrderResult, Payment, Roster
from referee.text import fold, nearest

_TERMS = ("pay", "command", "salvage", "support", "transport", "months", "battles")


def sign(roster: Roster, order: o.SignContract) -> OrderResult:
    """Sign a new contract, or change the given terms of the one in force."""
    order = replace(order, side=roster.side(order.side))
    account = roster.account(order.side)
    terms = {name: getattr(order, name) for name in _TERMS if getattr(order, name) is not None}
    if order.support is not None:
        terms["battle_support"] = order.battle_support
    signed = replace(
        account,
        scale=order.scale or account.scale,
        contract=replace(account.contract or Contract(), **terms),
        signed=account.signed + (account.contract is None),
    )
    notices = (notice("contract_changed", name=order.side),) if account.contract else ()
    return OrderResult(order, notices=notices, accounts={order.side: signed})


def end(roster: Roster, order: o.EndContract) -> OrderResult:
    """End the side's contract, and change its reputation."""
    order = replace(order, side=roster.known_side(order.side))
    account = roster.account(order.side)
    if account.contract is None:
        raise RuleError("no_contract", name=order.side)
    change = -figure(roster, "reputation_loss") if order.broken else figure(roster, "reputation_gain")
    ended = replace(account, contract=None, reputation=account.reputation + change)
    return OrderResult(order, accounts={order.side: ended})


def journey(roster: Roster, order: o.Journey) -> OrderResult:
    """Charge the side for a journey, less its employer's share."""
    side = roster.known_side(order.side)
    account = roster.account(side)
    cost = figure(roster, "journey_cost") * account.scale
    covered = percent(cost, account.contract.transport) if account.contract else 0
    payment = Payment(side, covered - cost, "", purpose="journey", covered=covered)
    return OrderResult(replace(order, side=side), payments=(payment,))


def new_month(roster: Roster, order: o.NewMonth) -> OrderResult:
    """Base pay and maintenance, for one side or for each that keeps funds."""
    sides = [roster.known_side(order.side)] if order.side else list(roster.accounts)
    if not sides:
        raise RuleError("no_accounts")
    payments, accounts = [], {}
    notices: list[Notice] = []
    for side in sides:
        account = roster.account(side)
        contract = account.contract
        if contract and contract.has_run_out:
            notices.append(notice("contract_ran_out", name=side))
        elif contract:
            contract = replace(contract, month=contract.month + 1)
            accounts[side] = replace(account, contract=contract)
            pay = percent(figure(roster, "base_pay") * account.scale, contract.pay)
            payments.append(Payment(side, pay, "", purpose="base_pay", subject=str(contract.month)))
            if contract.has_run_out:
                notices.append(notice("last_month", name=side))
        cost = figure(roster, "maintenance") * account.scale
        payments.append(Payment(side, -cost, "", purpose="maintenance"))
    return OrderResult(order, payments=tuple(payments), notices=tuple(notices), accounts=accounts)


def collect(roster: Roster, order: o.Collect) -> OrderResult:
    """Pay a side for a battle. The rate of every level is stored, as a correction may change the level."""
    side, standings = roster.side(order.side), roster.standings.get(order.battle or 0)
    if standings is None:
        raise RuleError("nothing_to_collect")
    if standings.success_of(side) is None:
        guess = nearest(side, standings.success)
        raise RuleError("side_not_in_battle", name=side, number=order.battle or 0, guess=guess)
    account = roster.account(side)
    rates = {level: figure(roster, f"pay_{level}") * account.scale for level in get_args(Success)}
    result = OrderResult(replace(order, side=side), rates=rates)
    payment = combat_pay(roster, result)
    if payment is None:
        raise RuleError("already_collected", name=side, number=order.battle or 0)
    last = account.contract and account.contract.battles == battles_fought(roster, side) + 1
    return replace(result, payments=(payment,), notices=(notice("last_battle", name=side),) if last else ())


def combat_pay(roster: Roster, result: OrderResult) -> Payment | None:
    """What a `collect` pays, by the corrected record. None if its side is paid already, or has no result."""
    order = result.order
    assert isinstance(order, o.Collect) and order.battle is not None
    side, standings = roster.side(order.side), roster.standings.get(order.battle)
    reached = standings.success_of(side) if standings else None
    if reached is None or order.battle in roster.collected.get(side, {}):
        return None
    level = order.success or reached
    return Payment(side, result.rates[level], "", purpose=f"pay_{level}", subject=str(order.battle))


def battles_fought(roster: Roster, side: str) -> int:
    """How many battles the side has been paid for under its present contract."""
    return list(roster.collected.get(side, {}).values()).count(roster.account(side).signed)


def give_share(roster: Roster, order: o.GiveShare) -> OrderResult:
    """Give a named pilot points from the side's funds. The order may name the pilot's 'Mech instead."""
    career = roster.careers.get(fold(order.pilot))
    if career is None and (member := roster.tagged(order.pilot)):
        if not member.mech.pilot.name:
            raise RuleError("share_unnamed", tag=member.tag)
        career = roster.careers[fold(member.mech.pilot.name)]
    if career is None:
        raise RuleError("no_such_pilot", name=order.pilot)
    order = replace(order, pilot=career.pilot.name)
    payment = share_payment(roster, order)
    if payment is None:
        raise RuleError("share_dead", name=order.pilot)
    return OrderResult(order, payments=(payment,))


def share_payment(roster: Roster, order: o.GiveShare) -> Payment | None:
    """What a `share` costs. None if, by the corrected record, there is no such pilot alive."""
    career = roster.careers.get(fold(order.pilot))
    if career is None or career.dead:
        return None
    return Payment(career.side, -order.amount, "", purpose="share", subject=career.pilot.name)
