"""Entering lines: the one path from any front end to the rules."""

import random
import re
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from referee.battle import commands as c
from referee.battle.decide import decide
from referee.battle.dice import Dice
from referee.battle.phases.declaration import odds
from referee.battle.state import Battle
from referee.campaign.lookup import Lookup
from referee.campaign.outcome import Outcome
from referee.campaign.records import Records
from referee.errors import Notice, Refusal, StaleError, notice
from referee.history.corrections import Conflict, Revision, revise
from referee.history.history import Played
from referee.history.suggestions import correction_for, earlier_terrain, offer_for
from referee.notation.parse import Request, parse
from referee.notation.write import write
from referee.roster import orders as o
from referee.roster.decide import decide_order
from referee.roster.state import Resumed

if TYPE_CHECKING:
    from referee.formats.catalogue import Catalogue

MAX_SCRIPT_BYTES = 20_000_000  # Bytes.
MAX_LINES = 200_000


class _Rehearsed(Exception):
    pass


class Campaign(Records):
    @cached_property
    def catalogue(self) -> "Catalogue":
        from referee.formats.catalogue import Catalogue

        return Catalogue()

    @cached_property
    def dice(self) -> random.Random:
        return random.Random()

    def roll_dice(self, count: int) -> Dice:
        faces = tuple(self.dice.randint(1, 6) for _ in range(count))
        return Dice(sum(faces), faces if count > 1 else (), "program")

    def read(self, text: str, at_prompt: bool = False) -> Request | None:
        history = self.history
        return parse(text, self.battle, at_prompt, lambda number: history.states[history.index(number)])

    def enter(self, text: str, base: Path = Path(), at_prompt: bool = False) -> Outcome:
        """Carry out a line; it is committed when this returns. File names start from `base`."""
        try:
            outcome = self._carry_out(self.read(text, at_prompt), base, writing=True)
        except Refusal as refusal:
            # A line may only be wrong for the state that this program last saw.
            if refusal.file is None and refusal.code != "stale" and self.refresh():
                raise StaleError("stale") from None
            raise
        return self._with_notices(outcome)

    def run(self, script: str, base: Path = Path(), name: str | None = None) -> list[Outcome]:
        """All of a script, or none of it. Only a script that changes something needs to write."""
        if script.count("\n") > MAX_LINES:
            raise Refusal("script_too_many_lines", limit=MAX_LINES).at(name)
        outcomes: list[Outcome] = []
        with ExitStack() as stack:
            locked = False
            for number, text in enumerate(re.split("\r\n?|\n", script), 1):
                try:
                    request = self.read(text)
                    if not locked and not isinstance(request, c.Odds | c.Show | None):
                        # A script was not written from the screen, so it goes on from the latest state.
                        stack.enter_context(self.writing(catch_up=True))
                        locked, request = True, self.read(text)
                    if request:
                        outcome = self._with_notices(self._carry_out(request, base, writing=True))
                        outcomes.append(replace(outcome, script_line=number))
                except Refusal as refusal:
                    refusal.script = name, number
                    raise
        if self.notices:
            outcomes.append(self._with_notices(Outcome(self.battle, self.battle)))
        return outcomes

    def preview(self, request: Request | None, base: Path = Path()) -> Outcome:
        """What a line would do."""
        return self._carry_out(request, base, writing=False)

    def _carry_out(self, request: Request | None, base: Path, writing: bool) -> Outcome:
        before = self.battle
        match request:
            case None:
                return Outcome(before, before)
            case c.Odds(attack):
                return Outcome(before, before, write(request), answer=odds(self.history_of().battle, attack))
            case c.Show(turn):
                return Outcome(before, before, write(request), answer=self.history_of().as_turn_ended(turn))
            case c.CheckTurn() | c.RollFor():
                raise Refusal("unknown_verb", word=write(request))
            case c.Correction():
                correction, revision = self.revise(request, base)
                return (
                    self.correct(correction, revision)
                    if writing
                    else Outcome(before, revision.after, write(correction), revision=revision)
                )
            case c.Undo(redo):
                said = (self.redo() if redo else self.undo()) if writing else ""
                done = (notice("redone" if redo else "undone", said=said),) if writing else ()
                return Outcome(before, self.battle, write(request), notices=done)
            case o.Resume(which):
                summary = self.summary(which)
                said = write(o.Resume(str(summary.number)))
                if writing and summary.log != self.log:
                    self.add_to_campaign(said, Resumed(summary.log))
                return Outcome(before, self.battle, said, notices=(notice("resumed", name=summary.name),))
        if isinstance(request, o.Order):
            return self._order(Lookup(self, base).order(request), writing)
        if isinstance(request, c.Begin):
            return self._begin(request, writing)
        return self._play(Lookup(self, base).command(request, self.history_of().next_number), writing)

    def revise(self, correction: c.Correction, base: Path = Path()) -> tuple[c.Correction, Revision]:
        """Work out a correction without writing it. Gives it back with its entry number filled in."""
        history, command = self.history_of(), correction.command
        if correction.number is None:
            found = correction_for(history, command) if command and correction.action == "amend" else None
            last = history.lines[-1]
            if not found and correction.action == "amend" and type(command) is not type(last.command):
                raise Refusal("nothing_to_amend")
            found = found or replace(correction, number=last.number)
            correction = replace(correction, action=found.action, number=found.number, command=found.command)
        assert correction.number is not None
        index = history.index(correction.number)
        old, command = history.lines[index].command, correction.command
        if correction.action == "amend" and isinstance(command, c.Roll) and isinstance(old, c.Initiative):
            command = c.Initiative(command.dice, ruling=command.ruling)
        if command and correction.action == "amend":
            command = Lookup(self, base, history.said_at()[index]).command(command, correction.number, old)
        elif command:
            command = Lookup(self, base, history.said_at()[index - 1] + 1).command(
                command, history.next_number
            )
        correction = replace(correction, command=command)
        return correction, revise(history, correction, self.roll_dice)

    def correct(self, correction: c.Correction, revision: Revision) -> Outcome:
        """Write a correction that `revise` worked out."""
        if revision.before is not self.battle:
            raise StaleError("stale")
        if revision.open:
            raise _open_conflicts(revision.open)
        if step := revision.needed:
            code = "then_needed" if step.weapon else "then_needed_by"
            raise Refusal(code, kind=step.kind, tag=step.unit, weapon=step.weapon, turn=step.turn)
        self.add_to_battle(write(correction), revision.body)
        return self._with_notices(Outcome(revision.before, self.battle, write(correction), revision=revision))

    def consequences(self, correction: c.Correction, revision: Revision) -> tuple[Notice, ...]:
        """What `correct` would have to say of later battles. It is tried, and rolled back."""
        notices: tuple[Notice, ...] = ()
        if revision.complete and self.number < self.book.battle_count():
            with suppress(_Rehearsed), self.writing():
                notices = self.correct(correction, revision).notices
                raise _Rehearsed
        return notices

    def _with_notices(self, outcome: Outcome) -> Outcome:
        notices, self.notices = tuple(self.notices), []
        return replace(outcome, notices=outcome.notices + notices) if notices else outcome

    def _begin(self, command: c.Begin, writing: bool) -> Outcome:
        last = self.battle
        line, battle = decide(Battle(), command, 1, self.roll_dice)
        notices = (
            (notice("paused", name=last.name, number=self.number),) if last.name and not last.over else ()
        )
        if writing:
            self.begin_battle(write(command), Played(line))
        again = {
            name: on
            for name, on in last.rules.house_rules.items()
            if battle.rules.switches.get(name, on) != on
        }
        offer = write(c.SetRules(again)) if again else None
        return Outcome(Battle(), battle, write(command), line, notices=notices, offer=offer)

    def _play(self, command: c.Command, writing: bool) -> Outcome:
        before = self.battle
        try:
            line, battle = decide(before, command, self.history.next_number, self.roll_dice)
        except Refusal as refusal:
            if correction := offer_for(self.history, command, refusal):
                refusal.offer = write(correction)
            raise
        if not line.events and isinstance(command, c.Hold | c.RestStand | c.End):
            return Outcome(before, before, write(command))
        earlier = earlier_terrain(self.history, command) if isinstance(command, c.NameTerrain) else None
        if writing:
            self.add_to_battle(write(line.command), Played(line))
        after = self.battle if writing else battle
        return Outcome(before, after, write(line.command), line, offer=write(earlier) if earlier else None)

    def _order(self, order: o.Order, writing: bool) -> Outcome:
        order_result = decide_order(self.roster, order, serial=f"0.{self._head[0] + 1}")
        if writing:
            self.add_to_campaign(write(order_result.order), order_result)
        return Outcome(
            self.battle,
            self.battle,
            write(order_result.order),
            order_result=order_result,
            notices=order_result.notices,
        )


def _open_conflicts(conflicts: list[Conflict]) -> Refusal:
    code = "conflicts_open" if any(conflict.keepable for conflict in conflicts) else "conflicts_to_strike"
    refusal = Refusal(code, numbers=" ".join(str(conflict.line.number) for conflict in conflicts))
    for conflict in conflicts:
        line = notice("conflict", number=conflict.line.number, said=write(conflict.line.command))
        refusal.details += (line, conflict.reason)
    return refusal
