"""A campaign: what can be read of it, and the two steps by which it changes, `plan` and `commit`."""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.campaign.caches import Progress
from referee.campaign.numbered_names import with_numbered_names
from referee.campaign.outcome import Outcome
from referee.campaign.plan import REFEREE, Plan
from referee.campaign.planner import Planner, require_complete
from referee.campaign.records import CampaignRecords
from referee.campaign.updates import newer_designs
from referee.errors import FileError, InputError, Notice, Refusal, RuleError, StaleError, notice
from referee.history.added_rolls import added_rolls
from referee.history.corrections import Revision
from referee.history.history import Entry, History
from referee.notation.parse import Request, parse
from referee.notation.write import write
from referee.roster.orders import Settle
from referee.roster.state import Roster, Summary
from referee.roster.timeline import GivenOrder
from referee.rules.unit import Unit
from referee.store.event_store import EventStore

if TYPE_CHECKING:
    from referee.campaign.funds_snapshot import FundsSnapshot
    from referee.formats.catalogue import Catalogue
    from referee.roster.settlement import Item, Settlement

MAX_SCRIPT_BYTES = 20_000_000
MAX_LINES = 200_000

Question = c.Odds | c.Show | c.ShowValue | c.CheckTurn | c.CheckRoster  # The requests that never write.


class Campaign:
    """The campaign in the file at `path`, or else in memory. Raises StorageError if that cannot be opened.

    A front end reads it, and changes it only through a `Dispatcher`.
    """

    def __init__(self, path: Path | None = None, create: bool = False, read_only: bool = False) -> None:
        self.path = path
        self.store = EventStore(path, create, read_only)
        self.records = CampaignRecords(self.store)
        self.dice = random.Random()
        self.has_phone: Callable[[Unit], bool] | None = None  # While players enter their own dice.

    @cached_property
    def catalogue(self) -> "Catalogue":
        from referee.formats.catalogue import Catalogue  # Most lines name no design, and start without it.

        return Catalogue()

    @property
    def writable(self) -> bool:
        return self.store.file.writable

    @property
    def log(self) -> int | None:
        """The log of the current battle, if there is one."""
        return self.records.log

    @property
    def number(self) -> int:
        """The number of the current battle; 0 if there is none."""
        return self.records.number

    @property
    def history(self) -> History:
        """That of the current battle; empty if there is none."""
        return self.records.history

    @property
    def battle(self) -> Battle:
        return self.records.history.battle

    @property
    def battle_at_prompt(self) -> Battle:
        """The battle with the rolls of the 'Mechs on paper first, since the referee types those."""
        battle, has_phone = self.battle, self.has_phone
        if has_phone is None:
            return battle
        pending = tuple(sorted(battle.pending, key=lambda roll: has_phone(battle.units[roll.unit])))
        return battle if pending == battle.pending else replace(battle, pending=pending)

    @property
    def roster(self) -> Roster:
        """The whole roster. Reading it the first time takes longer in a long campaign."""
        return self.records.whole_roster()

    @property
    def roster_tags(self) -> list[str]:
        """The tag of every 'Mech of the roster. This reads none of them."""
        return self.records.roster.tags

    def battles(self) -> list[Summary]:
        return self.records.battles()

    def history_of(self, which: int | str | None = None) -> History:
        """That of the battle with this number or name, or else of the current one. Raises RuleError."""
        return self.records.history_of(which)

    def histories(self, progress: Progress | None = None) -> Iterator[tuple[Summary, History]]:
        """Every battle, oldest first, each read when its turn comes and as it stood at `records.head`."""
        head, battles = self.records.head.id, self.battles()
        for done, summary in enumerate(battles, 1):
            if summary.log <= head:  # Else another program has just begun it.
                yield summary, self.store.history(summary.log, up_to=head)
            if progress:
                progress(done, len(battles))

    def orders(self) -> list[GivenOrder]:
        """Every order that has not been undone, oldest first."""
        return self.records.orders()

    def updates(self) -> list[str]:
        """The tags of the roster 'Mechs that `update all` would give a newer design."""
        return list(newer_designs(self.roster, lambda: self.catalogue))

    def settlement(self, request: Settle) -> "Settlement":
        """What the request would settle. Raises RuleError if the battle cannot be settled."""
        from referee.campaign.settling import settlement  # Not needed to start.

        return self.records.read_roster(lambda: settlement(self.records, request))

    def unsettled(self, number: int | None = None) -> tuple["Item", ...]:
        """What is left to settle of a battle, by default the current one. Nothing, if none can be."""
        if not self.records.read_roster(lambda: self.records.roster.has_prices):
            return ()
        return self.settlement(Settle(number)).items if self.history_of(number).battle.over else ()

    def refresh(self) -> bool:
        """Catch up with what other programs have written. False if there was nothing."""
        return self.records.refresh()

    def transaction(self) -> AbstractContextManager[None]:
        """Lock the file and catch up. What is committed inside is written together, or not at all."""
        return self.records.transaction()

    def roll_dice(self, count: int) -> Dice:
        faces = tuple(self.dice.randint(1, 6) for _ in range(count))
        return Dice(sum(faces), faces if count > 1 else (), "program")

    def read(self, text: str, at_prompt: bool = False) -> Request | None:
        """What a line asks for; None if it is blank. Raises InputError."""
        history, battle = self.history, self.battle_at_prompt if at_prompt else self.battle

        def before(number: int) -> Battle:
            return history.states[history.index(number)]

        return with_numbered_names(
            text,
            lambda numbers: parse(text, battle, at_prompt, before, numbers),
            designs=lambda name: [listing.name for listing in self.catalogue.search(name)],
            maps=lambda: [*self.records.roster.maps, *self.catalogue.maps()],
        )

    def plan(self, request: Request | None, base: Path = Path()) -> Plan:
        """Work out what a request would do, and write nothing. File names start from `base`.

        Raises Refusal. A correction that still needs dice or answers is planned, and refused by `commit`.
        """
        records = self.records
        return records.read_roster(
            lambda: Planner(records, lambda: self.catalogue, self.roll_dice, request, base).plan()
        )

    def preview(self, request: Request | None, base: Path = Path()) -> Outcome:
        """The outcome of `plan`."""
        return self.plan(request, base).outcome

    def revise(self, correction: c.Correction, base: Path = Path()) -> tuple[c.Correction, Revision]:
        """Plan a correction. Returns it with its entry number filled in, and what it would do."""
        plan = self.plan(correction, base)
        assert isinstance(plan.request, c.Correction) and plan.outcome.revision
        return plan.request, plan.outcome.revision

    def consequences(self, plan: Plan) -> tuple[Notice, ...]:
        """What committing a correction would say of later battles. It is too slow for every preview."""
        revision, history = plan.outcome.revision, self.history
        if not revision or not revision.complete or plan.head != self.records.head:
            return ()
        if self.number == self.records.battle_count():
            return ()
        entry = Entry(plan.head.id + 1, history.next_number, datetime.now(UTC), "", revision.body)
        return self.records.drift_notices(history.plus(entry))

    def commit(self, plan: Plan, actor: str = REFEREE) -> Outcome:
        """Write a plan. Raises StaleError if the log has changed since, and StorageError."""
        outcome = plan.outcome
        if outcome.revision:
            require_complete(outcome.revision)
        if not plan.entries:
            return outcome
        notices = outcome.notices + plan.once_written
        with self.transaction():
            if plan.head != self.records.head:
                raise StaleError("stale")
            before = self._funds_before(outcome)
            for entry in plan.entries:
                notices += self.records.append(replace(entry, actor=entry.actor or actor))
            if before:
                notices += before.changes(self.records)
        if notice("more_to_settle") in notices:
            outcome = replace(outcome, offer=write(Settle()))
        if not outcome.due:
            outcome = replace(outcome, after=self.battle)
        return replace(outcome, notices=notices + self.records.take_backup_notices())

    def _funds_before(self, outcome: Outcome) -> "FundsSnapshot | None":
        """None unless the campaign has an economy, and the outcome may change a battle's result."""
        if not (outcome.line or outcome.revision) or not (outcome.before.over or outcome.after.over):
            return None
        if not self.records.read_roster(lambda: self.records.roster.has_economy):
            return None
        from referee.campaign.funds_snapshot import FundsSnapshot  # Not needed to start.

        return FundsSnapshot.of(self.records)

    def enter(self, text: str, base: Path = Path(), at_prompt: bool = False) -> Outcome:
        """Read, plan and commit one line, for a campaign that nobody else is writing to."""
        return self.commit(self.plan(self.read(text, at_prompt), base))

    def run(
        self, script: str, base: Path = Path(), name: str | None = None, actor: str = REFEREE
    ) -> list[Outcome]:
        """Commit all of a script or none of it, going on from the latest state. Raises Refusal.

        The lines that waiting dice bring about have outcomes of their own. `name` is for messages.
        """
        if script.count("\n") > MAX_LINES:
            raise FileError("script_too_many_lines", limit=MAX_LINES).at(name)
        lines = re.split("\r\n?|\n", script)
        outcomes: list[Outcome] = []
        with ExitStack() as stack:
            locked = False  # A script of questions also runs on a read-only file.
            for number, text in enumerate(lines, 1):
                try:
                    request = self.read(text)
                    if request is None:
                        continue
                    if not locked and not isinstance(request, Question):
                        stack.enter_context(self.transaction())
                        locked, request = True, self.read(text)
                    outcome = self.commit(self.plan(request, base), actor)
                except Refusal as refusal:
                    refusal.script = name, number
                    if isinstance(refusal, RuleError | StaleError):
                        refusal.details += added_rolls(self.history)
                        refusal.details += self._export_notices(lines[number - 1 :])
                    raise
                for each in (outcome, *outcome.due):
                    outcomes.append(replace(each, script_line=number, due=()))
        if notices := self.records.take_backup_notices():
            outcomes.append(Outcome(self.battle, self.battle, notices=notices))
        return outcomes

    def _export_notices(self, remaining: list[str]) -> tuple[Notice, ...]:
        """If the first of these lines is refused in a turn that has a check, say what that means."""
        for index, text in enumerate(remaining):
            with suppress(InputError):
                request = self.read(text)
                if isinstance(request, c.CheckTurn) and index > 0:
                    return (notice("export_refused", turn=request.turn),)
                if isinstance(request, c.CheckTurn | c.Begin):
                    break
        return ()
