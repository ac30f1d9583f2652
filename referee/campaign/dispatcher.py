"""The one writer of a campaign. Every front end submits its commands here, and hears here of all changes."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context, copy_context
from dataclasses import replace
from pathlib import Path

from referee.battle import commands as c
from referee.campaign.campaign import Campaign, Question
from referee.campaign.crashes import report_crash
from referee.campaign.outcome import Outcome
from referee.campaign.plan import REFEREE, Plan
from referee.campaign.receipts import LogPosition, keep_outcome, kept_outcome
from referee.errors import FileError, InputError, StaleError
from referee.frozen import frozen
from referee.history.corrections import Revision
from referee.notation.parse import Request
from referee.roster.state import Redone
from referee.store.event_store import Head, Record


@frozen
class Change:
    """What subscribers are told, once it is in the file and the campaign shows it."""

    entries: tuple[Record, ...] = ()  # Oldest first, each with its actor.
    outcome: Outcome | None = None  # Of the command, or a script's last; None if another program wrote.
    actor: str | None = None  # Who submitted it; None if another program wrote.
    replaced: bool = False  # The file is now another one, such as a restored backup.


Listener = Callable[[Change], object]


class Dispatcher:
    """Carries out commands one at a time, each on the latest state of the campaign.

    No method awaits anything, so the tasks of one event loop may share a dispatcher. Threads may not.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._subscriptions: dict[object, tuple[Listener, Context]] = {}
        self._announced = campaign.records.head  # The last entry that subscribers were told of.
        self._changes: deque[Change] = deque()  # Not yet delivered.
        self._delivering = False

    def subscribe(self, listener: Listener) -> Callable[[], object]:
        """Call `listener` after every change, in the language of this caller. Returns what unsubscribes."""
        key = object()
        self._subscriptions[key] = listener, copy_context()
        return lambda: self._subscriptions.pop(key, None)

    def poll(self) -> bool:
        """Tell subscribers what other programs have written. False if nothing. Raises StorageError."""
        self.campaign.refresh()
        changed = self._announced != self.campaign.records.head
        self._note_changes()
        self._deliver()
        return changed

    def submit(
        self,
        command: Request | Plan | None,
        actor: str = REFEREE,
        request_id: str | None = None,
        base: Path = Path(),
    ) -> Outcome:
        """Carry out a request, or a plan that was previewed. It is in the file when this returns.

        An actor who repeats the `request_id` of a command that was carried out gets the same outcome, and
        nothing is written. Questions and refused commands are not remembered.

        Raises Refusal. That is a StaleError only for a command that was aimed at something now gone: dice
        for a roll that is no longer owed, or an undo or a correction that would now do something else.
        """
        with self._delivering_changes():
            if request_id is None or isinstance(command, Question | None):
                return self._carry_out(command, actor, base)
            return self._carry_out_once(command, actor, request_id, base)

    def enter(self, text: str, actor: str = REFEREE, request_id: str | None = None) -> Outcome:
        """Read a line and `submit` it."""
        return self.submit(self.campaign.read(text), actor, request_id)

    def run(
        self, script: str, base: Path = Path(), name: str | None = None, actor: str = REFEREE
    ) -> list[Outcome]:
        """Carry out all of a script or none of it, as `Campaign.run` does."""
        with self._delivering_changes():
            self.campaign.refresh()
            self._note_changes()
            outcomes = self.campaign.run(script, base, name, actor)
            if outcomes:
                self._note_changes(outcomes[-1], actor)
            return outcomes

    def _carry_out(self, command: Request | Plan | None, actor: str, base: Path) -> Outcome:
        """The first plan is made without the lock, so that a slip or a question never waits for it."""
        campaign, records = self.campaign, self.campaign.records
        plan = self._first_plan(command, base)
        if not plan.entries:
            campaign.refresh()
            plan = self._up_to_date(plan)
        if not plan.entries:
            return campaign.commit(plan, actor)
        with campaign.transaction():
            self._note_changes()
            outcome = campaign.commit(self._up_to_date(plan), actor)
        outcome = replace(outcome, notices=outcome.notices + records.take_backup_notices())
        self._note_changes(outcome, actor)
        return outcome

    def _carry_out_once(self, command: Request | Plan, actor: str, request_id: str, base: Path) -> Outcome:
        campaign, records = self.campaign, self.campaign.records
        if outcome := kept_outcome(campaign.store, actor, request_id):
            return outcome
        plan = self._first_plan(command, base)
        with campaign.transaction():
            self._note_changes()
            if outcome := kept_outcome(campaign.store, actor, request_id):  # Another program was quicker.
                return outcome
            before = LogPosition(records.log, records.head.id)
            outcome = campaign.commit(self._up_to_date(plan), actor)
            after = LogPosition(records.log, records.head.id)
            keep_outcome(campaign.store, actor, request_id, outcome, before, after)
        outcome = replace(outcome, notices=outcome.notices + records.take_backup_notices())
        self._note_changes(outcome, actor)
        return outcome

    def _first_plan(self, command: Request | Plan | None, base: Path) -> Plan:
        if isinstance(command, Plan):
            return command
        try:
            return self.campaign.plan(command, base)
        except (InputError, FileError, StaleError):
            if not self.campaign.refresh():
                raise
        if isinstance(command, c.Undo | c.Correction):  # It was meant for a log that has since grown.
            raise StaleError("stale")
        return self.campaign.plan(command, base)

    def _up_to_date(self, plan: Plan) -> Plan:
        """The plan for the same request on the latest state. Raises StaleError if it would mean another."""
        campaign = self.campaign
        if plan.head == campaign.records.head:
            return plan
        request, revision = plan.request, plan.outcome.revision
        if not isinstance(request, c.Undo | c.Correction):
            return campaign.plan(request, plan.base)
        if plan.log != campaign.log or not campaign.store.has_entry(plan.head):
            raise StaleError("stale")
        if isinstance(request, c.Correction) and revision and request.roll_rest:
            # The program's dice stay as they were previewed.
            request = replace(request, then=tuple(rolled.dice for rolled in revision.fresh), roll_rest=False)
        try:
            new = campaign.plan(request, plan.base)
        except InputError:
            raise StaleError("stale") from None
        if revision and new.outcome.revision:
            same = _effects(revision) == _effects(new.outcome.revision)
        else:
            same = plan.entries == new.entries
        if not same:
            raise StaleError("stale")
        return new

    @contextmanager
    def _delivering_changes(self) -> Iterator[None]:
        """Even a refused command may have caught up with another program."""
        try:
            yield
        finally:
            self._note_changes()
            self._deliver()

    def _note_changes(self, outcome: Outcome | None = None, actor: str | None = None) -> None:
        """Queue a change for the entries that the campaign has read or written since the last one."""
        old, self._announced = self._announced, self.campaign.records.head
        if self._subscriptions and old != self._announced:
            self._changes.append(self._change_since(old, outcome, actor))

    def _change_since(self, old: Head, outcome: Outcome | None, actor: str | None) -> Change:
        records = self.campaign.records.entries_since(old)
        if records is None:
            return Change(replaced=True)
        entries = tuple(record for record in records if not isinstance(record.body, Redone))
        return Change(entries, outcome, actor)

    def _deliver(self) -> None:
        """Every listener hears of the changes in order, even if one of them submits a command."""
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._changes:
                change = self._changes.popleft()
                for listener, context in list(self._subscriptions.values()):
                    try:
                        context.copy().run(listener, change)
                    except Exception as error:  # The command is written: it must not seem to have failed.
                        report_crash(error)
        finally:
            self._delivering = False


def _effects(revision: Revision) -> list[object]:
    """What the referee is shown of a correction. The numbers of lines that it adds may differ."""
    return [
        revision.needed,
        revision.conflicts,
        revision.drift.differences if revision.drift else None,
        revision.unused,
        revision.fresh,
        [(old, new.command, new.events) for old, new in revision.changed],
    ]
