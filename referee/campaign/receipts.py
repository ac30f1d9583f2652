"""The answer to a request, kept so that the same request gets it again, even after a restart."""

from dataclasses import replace

from referee.battle.decide import Line
from referee.battle.events import Rolled
from referee.battle.state import Battle
from referee.campaign.outcome import Outcome
from referee.errors import Notice
from referee.frozen import frozen
from referee.history.corrections import Conflict, Revision
from referee.history.drift import Drift
from referee.history.history import Corrected, History, Played
from referee.records.codec import decode, encode
from referee.roster.state import OrderResult, Redone
from referee.store.event_store import EventStore


@frozen
class LogPosition:
    """A moment of the campaign: the current battle's log, and the id of the last entry."""

    log: int | None
    entry: int


@frozen
class Receipt:
    """The part of an outcome that the log does not hold."""

    before: LogPosition
    after: LogPosition
    text: str
    notices: tuple[Notice, ...]
    offer: str | None
    # For a correction, as in its Revision.
    conflicts: tuple[Conflict, ...] = ()
    unused: tuple[Rolled, ...] = ()
    fresh: tuple[Rolled, ...] = ()
    kept_results: tuple[tuple[Rolled, Rolled], ...] = ()
    impossible: tuple[Rolled, ...] = ()
    changed: tuple[tuple[Line, Line], ...] = ()
    drift: tuple[Notice, ...] | None = None  # The differences that were accepted.


def keep_outcome(
    store: EventStore, actor: str, request_id: str, outcome: Outcome, before: LogPosition, after: LogPosition
) -> None:
    receipt = Receipt(before, after, outcome.text, outcome.notices, outcome.offer)
    if revision := outcome.revision:
        receipt = replace(
            receipt,
            conflicts=tuple(revision.conflicts),
            unused=tuple(revision.unused),
            fresh=tuple(revision.fresh),
            kept_results=tuple(revision.kept_results),
            impossible=tuple(revision.impossible),
            changed=tuple(revision.changed),
            drift=revision.drift.differences if revision.drift else None,
        )
    store.keep_answer(actor, request_id, encode(receipt))


def kept_outcome(store: EventStore, actor: str, request_id: str) -> Outcome | None:
    """The outcome that this actor's request had, if it was carried out before."""
    answer = store.answer(actor, request_id)
    if answer is None:
        return None
    with store.decoding():
        receipt = decode(Receipt, answer)
    history = _history_at(store, receipt.before)
    after = _history_at(store, receipt.after).battle
    outcome = Outcome(history.battle, after, receipt.text, notices=receipt.notices, offer=receipt.offer)
    written = store.records(after=receipt.before.entry, up_to=receipt.after.entry)
    if not written:
        return outcome
    first, *others = (record for record in written if not isinstance(record.body, Redone))
    if isinstance(first.body, OrderResult):
        return replace(outcome, order_result=first.body)
    if isinstance(first.body, Played) and first.id == first.log:
        return replace(outcome, before=Battle(), line=first.body.line)
    if isinstance(first.body, Played):
        history = history.plus(first.as_entry())
        outcome = replace(outcome, after=history.battle, line=first.body.line)
    elif isinstance(first.body, Corrected):
        old, history = history, history.plus(first.as_entry())
        outcome = replace(
            outcome, after=history.battle, revision=_revision(old, history, first.body, receipt)
        )
    for record in others:
        assert isinstance(record.body, Played)
        before, history = history.battle, history.plus(record.as_entry())
        due = Outcome(before, history.battle, record.text, record.body.line)
        outcome = replace(outcome, due=(*outcome.due, due))
    return outcome


def _history_at(store: EventStore, position: LogPosition) -> History:
    return History() if position.log is None else store.history(position.log, up_to=position.entry)


def _revision(old: History, new: History, body: Corrected, receipt: Receipt) -> Revision:
    revision = Revision(
        old.battle,
        new.battle,
        body,
        conflicts=list(receipt.conflicts),
        unused=list(receipt.unused),
        fresh=list(receipt.fresh),
        kept_results=list(receipt.kept_results),
        impossible=list(receipt.impossible),
        changed=list(receipt.changed),
    )
    if receipt.drift is None:
        return revision
    return replace(revision, drift=Drift(receipt.drift, (), None), drift_accepted=True)
