"""A battle's settlement in words."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import economy as words
from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.roster.economy.bills import truly_destroyed
from referee.roster.settlement import Item, Settlement
from referee.roster.state import Roster
from referee.views.narration.changes import payment_reason


class ItemView(NamedTuple):
    item: Item
    subject: str
    action: str  # What its present option does.
    detail: str  # The lines that it adds to the ledger.


def item_views(settlement: Settlement) -> list[ItemView]:
    """One side after another. A 'Mech's items stay together, so a kept wreck's repair follows its salvage."""
    sides, subjects = list(settlement.before), [(item.side, item.subject) for item in settlement.items]
    items = sorted(
        settlement.items, key=lambda item: (sides.index(item.side), subjects.index((item.side, item.subject)))
    )
    return [ItemView(item, _subject(item), _action(item), _detail(item)) for item in items]


def settlement_title(battle: Battle) -> str:
    """The result comes before the name, which may be cut."""
    result = terms.result(battle.winner, battle.ending)
    return _("Settlement ({result}): {name}").format(result=result, name=battle.name)


def salvage_notes(roster: Roster, battle: Battle, settlement: Settlement) -> list[str]:
    """Why enemy wrecks that are still in the roster are not offered as salvage."""
    members = (roster.members.get(unit.serial) for unit in battle.units.values() if not unit.token)
    wrecks = [m for m in members if m and m.fate == "destroyed" and m.battle == settlement.battle]
    winner = roster.side(battle.winner) if battle.winner else None
    if winner not in settlement.before:
        wanted = any(wreck.side != side for wreck in wrecks for side in settlement.before)
        return [_("No salvage: only the winner takes any.")] if wanted else []
    text = _("{mech}: nothing to salvage, center torso destroyed.")
    return [
        text.format(mech=f"{wreck.tag} {terms.chassis(wreck.mech)}")
        for wreck in wrecks
        if wreck.side != winner and roster.has_economy and truly_destroyed(wreck)
    ]


def _subject(item: Item) -> str:
    if item.member is None:
        return _("Combat pay") if item.kind == "pay" else item.subject
    mech = item.member.mech
    if item.kind in ("wounds", "hire"):
        return f"{item.subject} {mech.pilot.name or _('the pilot')}"
    return f"{item.subject} {terms.chassis(mech)}"


def _action(item: Item) -> str:
    if item.kind == "pay":
        return terms.term(words.LEVELS, item.option)
    if item.kind == "wounds":
        count = item.result.jobs[0].done["wounds"]
        return ngettext("heal {count} wound", "heal {count} wounds", count).format(count=count)
    if item.option == "repair":
        return _repair_text(item)
    return terms.term(words.ACTIONS, item.option)


def _repair_text(item: Item) -> str:
    (job,) = item.result.jobs
    if job.done.keys() == {"ammo"}:
        return _("rearm")
    row = next((paid.purpose for paid in job.payments if paid.purpose in words.REPAIRS), None)
    text = terms.term(words.REPAIRS, row) if row else _("repair")
    return _("{repair} + ammo").format(repair=text) if job.done.get("ammo") else text


def _detail(item: Item) -> str:
    done = (work for job in item.result.jobs if job.cost for work in job.done.items())
    texts = [", ".join(f"{terms.term(terms.WORKS, work)} {count}" for work, count in done)]
    for payment in item.result.payments:
        side = "" if payment.side == item.side else f"{payment.side} "
        texts.append(f"{side}{payment.amount:+} {payment_reason(payment)}")
    return " · ".join(filter(None, texts))
