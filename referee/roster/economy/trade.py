"""Buying, selling, scrapping and salvage under the economy."""

from referee.errors import Notice, notice
from referee.roster import orders as o
from referee.roster.economy.bills import damage_of, truly_destroyed
from referee.roster.economy.figures import figure, percent
from referee.roster.state import Member, Payment, Roster
from referee.rules.design import Design
from referee.text import fold


def breach_of(roster: Roster, member: Member, order: o.Order) -> Notice | None:
    """Why the order should not be carried out on this 'Mech; None if it may."""
    tag, wreck = member.tag, member.fate == "destroyed"
    if isinstance(order, o.Dispose) and order.how == "sell":
        if not damage_of(member.mech):
            return None
        if truly_destroyed(member):
            return notice("sell_truly_destroyed", tag=tag)
        return notice("sell_wreck" if wreck else "sell_damaged", tag=tag)
    if isinstance(order, o.Salvage | o.Dispose) and not wreck:
        return notice("not_a_wreck", tag=tag)
    if not roster.has_economy:
        return None
    match order:
        case o.Dispose(how="abandon") | o.Repair(work="wounds"):
            return None
        case o.Repair() | o.Salvage() | o.Dispose() if truly_destroyed(member):
            return notice("truly_destroyed", tag=tag)
        case o.Dispose(how="claim", side=str(side)) if _owns(side, member):
            return notice("own_wreck", tag=tag, name=member.side)
        case o.Salvage(side=side) if _exchanges(roster, side) and not _owns(side, member):
            return notice("salvage_exchanged", name=side)
    return None


def purchase(roster: Roster, order: o.Add) -> Payment:
    """What a `buy` costs its side."""
    assert order.copy is not None
    cost = _value(roster, order.copy.design, "buy_value")
    return Payment(order.side, -cost, "", purpose="purchase", subject=order.tag)


def proceeds(roster: Roster, member: Member, order: o.Salvage | o.Dispose) -> tuple[Payment, ...]:
    """What each side gains or pays as the 'Mech changes hands, or leaves the roster."""
    design, tag = member.mech.design, member.tag
    if isinstance(order, o.Dispose) and order.how == "sell":
        return (Payment(member.side, _value(roster, design, "sell_value"), "", purpose="sale", subject=tag),)
    if isinstance(order, o.Dispose) and order.how == "scrap":
        amount = _value(roster, design, "scrap_value")
        return (Payment(member.side, amount, "", purpose="scrap", subject=tag),)
    payments = []
    if order.side and not _owns(order.side, member):
        side, value = roster.side(order.side), _value(roster, design, "salvage_value")
        share = percent(value, _salvage_share(roster, side))
        if isinstance(order, o.Salvage):
            payments.append(Payment(side, share - value, "", purpose="salvage_kept", subject=tag))
        else:
            payments.append(Payment(side, share, "", purpose="salvage_share", subject=tag))
    contract = roster.account(member.side).contract
    if contract and contract.battle_support and not _owns(order.side or "", member):
        amount = percent(_value(roster, design, "loss_value"), contract.support)
        payments.append(Payment(member.side, amount, "", purpose="loss", subject=tag))
    return tuple(payment for payment in payments if payment.amount)


def _value(roster: Roster, design: Design, name: str) -> int:
    """The share of the design's Battle Value that the figure with this name gives."""
    from referee.rules.battle_value import design_value  # Its tables are not needed to start.

    return percent(design_value(design), figure(roster, name))


def _salvage_share(roster: Roster, side: str) -> int:
    """The side's percentage of a wreck. With no contract, no employer takes any of it."""
    contract = roster.account(side).contract
    if contract is None:
        return 100
    return figure(roster, "exchange_share") if contract.salvage == "exchange" else contract.salvage


def _exchanges(roster: Roster, side: str) -> bool:
    contract = roster.account(side).contract
    return contract is not None and contract.salvage == "exchange"


def _owns(side: str, member: Member) -> bool:
    return fold(side) == fold(member.side)
