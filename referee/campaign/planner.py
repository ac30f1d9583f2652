"""Working out what a request would do. Nothing here writes."""

from dataclasses import replace
from pathlib import Path

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.addressed import addressed, due
from referee.battle.decide import Roller, decide
from referee.battle.phases.declaration import odds
from referee.battle.program_rolls import last_entered, left_to_program, programs_line, split_at_programs_turn
from referee.battle.state import Battle
from referee.campaign.campaign_log import given_orders
from referee.campaign.chapter_offer import with_chapter_offer
from referee.campaign.fielded import add_way_out, left_unrepaired, with_side_warning
from referee.campaign.lookup import Lookup
from referee.campaign.outcome import Outcome
from referee.campaign.plan import NewEntry, Plan
from referee.campaign.records import CampaignRecords
from referee.campaign.turn_checks import check_roster, check_turn
from referee.campaign.updates import OpenCatalogue, newer_design
from referee.campaign.whole_side import field_side
from referee.errors import Notice, Refusal, RuleError, notice
from referee.history.corrections import Revision, revise
from referee.history.history import Entry, Played, Undone, lines_of
from referee.history.suggestions import cheapest_move, correction_for, earlier_terrain, offer_for
from referee.notation.parse import Request
from referee.notation.write import write
from referee.records.codec import Body
from referee.roster import orders as o
from referee.roster.decide import decide_order
from referee.roster.state import OrderResult, Resumed
from referee.store.event_store import CAMPAIGN_LOG, Record
from referee.text import fold


class Planner:
    """Plans one request against the records as they were last read."""

    def __init__(
        self,
        records: CampaignRecords,
        catalogue: OpenCatalogue,
        roll_dice: Roller,
        request: Request | None,
        base: Path,
    ) -> None:
        self._records = records
        self._catalogue = catalogue
        self._roll_dice = roll_dice
        self._request = request
        self._base = base
        self._battle = records.history.battle

    def plan(self) -> Plan:
        """Raises InputError, FileError or StaleError if the request cannot be carried out."""
        request, battle, records = self._request, self._battle, self._records
        match request:
            case None:
                return self._plan(Outcome(battle, battle))
            case c.Odds(attack):
                answer = odds(records.history_of().battle, attack)
                return self._plan(Outcome(battle, battle, write(request), answer=answer))
            case c.Show(turn):
                shown = records.history_of().as_turn_ended(turn)
                return self._plan(Outcome(battle, battle, write(request), answer=shown))
            case c.ShowValue(name):
                valued, notices = self._lookup().valued(name), _value_in_force(battle, name)
                return self._plan(Outcome(battle, battle, write(request), answer=valued, notices=notices))
            case c.CheckTurn():
                check_turn(records.history_of(), request)
                return self._plan(Outcome(battle, battle, write(request)))
            case c.CheckRoster():
                check_roster(records.roster, request)
                return self._plan(Outcome(battle, battle, write(request)))
            case c.Correction():
                return self._correct(request)
            case c.Undo(redo=True):
                return self._redo()
            case c.Undo():
                return self._undo()
            case o.Resume():
                return self._resume(request)
            case o.Settle():
                return self._settle(request)
            case c.Begin():
                return self._begin(request)
            case c.FieldSide():
                return self._field_side(request)
            case c.RollAll():
                return self._play(c.Roll(ruling=request.ruling), whole_phase=True)
            case c.RollFor():
                return self._play(addressed(records.history_of().battle, request))
            case c.LoadBins(tag) if self._is_in_play(tag):
                return self._play(request)
        if isinstance(request, o.Order):
            return self._order(request)
        return self._play(self._lookup().command(request, records.history_of().next_number))

    def _is_in_play(self, tag: str) -> bool:
        """Whether the tag is to be looked for in the battle, and not in the roster."""
        battle = self._battle
        if not battle.in_progress:
            return False
        return fold(tag) in map(fold, battle.units) or self._records.roster.tagged(tag) is None

    def _plan(self, outcome: Outcome, *entries: NewEntry, once_written: tuple[Notice, ...] = ()) -> Plan:
        records = self._records
        return Plan(self._request, self._base, records.head, records.log, outcome, entries, once_written)

    def _lookup(self, before: int | None = None) -> Lookup:
        return Lookup(self._records, self._catalogue, self._base, before)

    def _battle_entry(self, outcome: Outcome, actor: str = "", follows: bool = False) -> NewEntry:
        assert self._records.log is not None
        if outcome.revision:
            return NewEntry(self._records.log, outcome.text, outcome.revision.body, actor)
        assert outcome.line is not None
        return NewEntry(self._records.log, outcome.text, Played(outcome.line, follows), actor)

    def _begin(self, command: c.Begin) -> Plan:
        last = self._battle
        line, battle = decide(Battle(), command, 1, self._roll_dice)
        outcome = Outcome(Battle(), battle, write(command), line)
        if last.name and not last.over:
            outcome = replace(
                outcome, notices=(notice("paused", name=last.name, number=self._records.number),)
            )
        house_rules = {
            name: on
            for name, on in last.rules.house_rules.items()
            if battle.rules.switches.get(name, on) != on
        }
        if house_rules:
            outcome = replace(outcome, offer=write(c.SetRules(house_rules)))
        return self._plan(outcome, NewEntry(self._records.head.id + 1, outcome.text, Played(line)))

    def _field_side(self, request: c.FieldSide) -> Plan:
        outcomes = field_side(request, self._lookup(), self._battle, self._records.history_of().next_number)
        outcomes = [with_chapter_offer(outcome) for outcome in outcomes]
        return self._plan(replace(outcomes[0], due=tuple(outcomes[1:])), *map(self._battle_entry, outcomes))

    def _play(self, command: c.Command, whole_phase: bool = False) -> Plan:
        before, history = self._battle, self._records.history
        later = None
        try:
            if isinstance(command, c.Roll):
                command, later = split_at_programs_turn(before, command)
            line, battle = decide(before, command, history.next_number, self._roll_dice)
        except Refusal as refusal:
            if correction := offer_for(history, command, refusal):
                refusal.offer = write(correction)
            elif refusal.code == "hexes_needed" and (move := cheapest_move(before, command)):
                refusal.remarking(notice("cheapest_way", hexes=move.hexes or 0)).offer = write(move)
            raise
        if not line.events and isinstance(command, c.Hold | c.RestStand | c.End):
            return self._plan(Outcome(before, before, write(command)))
        outcome = Outcome(before, battle, write(line.command), line)
        if isinstance(command, c.NameTerrain) and (earlier := earlier_terrain(history, command)):
            outcome = replace(outcome, offer=write(earlier))
        if isinstance(command, c.FieldUnit):
            outcome = with_side_warning(self._with_update_offer(outcome, command), command)
        if not outcome.offer:
            outcome = with_chapter_offer(outcome)
        plan = self._with_due_dice(outcome, line.number + 1)
        return self._with_further_rolls(plan, line.number + 1, later, whole_phase)

    def _with_update_offer(self, outcome: Outcome, command: c.FieldUnit) -> Outcome:
        recruit = command.recruit
        if not recruit or not recruit.veteran or command.copy:
            return outcome
        member = self._records.roster.members[recruit.serial]
        if not newer_design(member.mech, self._catalogue):
            return outcome
        offered = notice("update_offered", tag=member.tag, name=recruit.mech.design.name)
        return replace(outcome, notices=(offered,), offer=write(o.Update(member.tag)))

    def _with_due_dice(self, outcome: Outcome, number: int) -> Plan:
        """Plan a line or a correction, and after it a line for each waiting die whose turn comes."""
        entries = [self._battle_entry(outcome)]
        battle = outcome.after
        while command := due(battle):
            line, after = decide(battle, command, number, self._roll_dice)
            rolled = Outcome(battle, after, write(line.command), line)
            given = self._waiting_entry(line.rolled[0])
            entries.append(self._battle_entry(rolled, given.actor if given else "", follows=True))
            outcome = replace(outcome, due=(*outcome.due, rolled))
            battle, number = after, number + 1
        return self._plan(outcome, *entries)

    def _with_further_rolls(
        self, plan: Plan, number: int, later: c.Roll | None = None, whole_phase: bool = False
    ) -> Plan:
        """Add the lines that the program rolls, and among them the players' `later` dice.

        `number` is for the first line after the plan's own.
        """
        outcome, entries = plan.outcome, plan.entries
        while True:
            battle = (outcome, *outcome.due)[-1].after
            command = programs_line(battle, self._roll_dice)
            if not command and later:
                command, later = split_at_programs_turn(battle, later)
            if not command and whole_phase and battle.owed and battle.phase == outcome.before.phase:
                command = c.Roll()
            if not command:
                return replace(plan, outcome=outcome, entries=entries)
            line, after = decide(battle, command, number + len(outcome.due), self._roll_dice)
            rolled = Outcome(battle, after, write(line.command), line)
            waited = self._with_due_dice(rolled, line.number + 1)
            outcome = replace(outcome, due=(*outcome.due, rolled, *waited.outcome.due))
            entries += (self._battle_entry(rolled, follows=True), *waited.entries[1:])

    def _waiting_entry(self, rolled: ev.Rolled) -> Entry | None:
        """The entry that gave dice which waited, unless that is the one being planned."""
        for entry in reversed(self._records.history.not_undone):
            if any(kept.roll.id == rolled.roll.id for line in lines_of(entry) for kept in line.kept):
                return entry
        return None

    def _came_with_previous(self, body: Body) -> bool:
        """Whether the entry was written with the one before it, so that they are undone together."""
        if isinstance(body, Played) and isinstance(body.line.command, c.FieldUnit):
            return body.line.command.with_previous
        if isinstance(body, OrderResult):
            return body.with_previous
        return isinstance(body, Played) and body.follows

    def _correct(self, correction: c.Correction) -> Plan:
        history = self._records.history_of()
        self._request = correction = self._looked_up(self._numbered(correction))
        revision = revise(history, correction, self._roll_dice)
        while revision.needed and not revision.open and left_to_program(revision.after, revision.needed):
            # The die joins the request, so that planning it again does not roll again.
            then = (*correction.then, self._roll_dice(revision.needed.dice))
            self._request = correction = replace(correction, then=then)
            revision = revise(history, correction, self._roll_dice)
        outcome = Outcome(self._battle, revision.after, write(correction), revision=revision)
        if not revision.complete:
            return self._plan(outcome)
        last = max([history.next_number, *(line.number for line in revision.body.lines)])
        return self._with_further_rolls(self._with_due_dice(outcome, last + 1), last + 1)

    def _numbered(self, correction: c.Correction) -> c.Correction:
        """With the entry that it is meant for, if it names none."""
        if correction.number is not None:
            return correction
        history, command = self._records.history, correction.command
        last = history.lines[last_entered(history.lines, history.states)]
        if correction.action == "amend":
            if command and (found := correction_for(history, command)):
                return replace(correction, action=found.action, number=found.number, command=found.command)
            if type(command) is not type(last.command):
                raise RuleError("nothing_to_amend")
        return replace(correction, number=last.number)

    def _looked_up(self, correction: c.Correction) -> c.Correction:
        """With what its line names, found in the roster as that stood at the time."""
        assert correction.number is not None
        history, command = self._records.history, correction.command
        index = history.index(correction.number)
        if command is None:
            return correction
        if correction.action != "amend":
            lookup = self._lookup(before=history.entry_ids()[index - 1] + 1)
            return replace(correction, command=lookup.command(command, history.next_number))
        old = history.lines[index].command
        if isinstance(command, c.Roll) and isinstance(old, c.Initiative):
            command = c.Initiative(command.dice, ruling=command.ruling)
        lookup = self._lookup(before=history.entry_ids()[index])
        return replace(correction, command=lookup.command(command, correction.number, old))

    def _order(self, order: o.Order) -> Plan:
        records = self._records
        try:
            result = decide_order(records.roster, self._lookup().order(order), f"0.{records.head.id + 1}")
        except RuleError as refusal:
            if refusal.code == "in_battle":
                add_way_out(refusal, order, records.history, records.number)
            raise
        text, notices = write(result.order), result.notices + left_unrepaired(order, self._battle)
        outcome = Outcome(self._battle, self._battle, text, order_result=result, notices=notices)
        return self._plan(outcome, NewEntry(CAMPAIGN_LOG, text, result))

    def _settle(self, request: o.Settle) -> Plan:
        from referee.campaign.settling import settle  # Not needed to start.

        outcome = settle(self._records, request)
        orders = [(each.text, each.order_result) for each in outcome.due]
        return self._plan(
            outcome, *(NewEntry(CAMPAIGN_LOG, text, result) for text, result in orders if result)
        )

    def _resume(self, request: o.Resume) -> Plan:
        summary = self._records.summary(request.battle)
        text = write(o.Resume(str(summary.number)))
        outcome = Outcome(self._battle, self._battle, text, notices=(notice("resumed", name=summary.name),))
        if summary.log == self._records.log:
            return self._plan(outcome)
        return self._plan(outcome, NewEntry(CAMPAIGN_LOG, text, Resumed(summary.log)))

    def _undo(self) -> Plan:
        """Take back the later of the current battle's last entry and the last order."""
        records = self._records
        entries = records.history.not_undone
        last = entries[-1] if entries else None
        since = records.store.records(CAMPAIGN_LOG, after=last.id if last else 0)
        resumed = max((record.id for record in since if isinstance(record.body, Resumed)), default=0)
        orders = given_orders(since)
        if orders and orders[-1].entry > resumed:
            first = max(index for index, order in enumerate(orders) if not order.result.with_previous)
            return self._undo_entries([order.entry for order in reversed(orders[first:])])
        if last is None or (last.id == records.log and records.number < records.battle_count()):
            raise RuleError("nothing_to_undo")
        targets = []
        for entry in reversed(entries):
            targets.append(entry.id)
            if not self._came_with_previous(entry.body):
                break
        return self._undo_entries(targets)

    def _redo(self) -> Plan:
        targets: list[int] = []
        for record in self._records.store.last_undos():
            assert isinstance(record.body, Undone)
            if record.body.redo:
                del targets[-1:]  # A recovery may have lost its undo.
            else:
                targets.append(record.body.target)
        if not targets:
            raise RuleError("nothing_to_redo")
        redone = [targets.pop()]
        while targets and self._came_with_previous(self._record(targets[-1]).body):
            redone.append(targets.pop())
        return self._undo_entries(redone, redo=True)

    def _undo_entries(self, ids: list[int], redo: bool = False) -> Plan:
        """A line goes and comes back together with the lines of the waiting dice that it let through."""
        targets, text = [self._record(id) for id in ids], write(c.Undo(redo))
        entered = min(targets, key=lambda target: target.id)
        settles = entered.body.settles if isinstance(entered.body, OrderResult) else 0
        done = notice(
            "redone" if redo else "undone", said=write(o.Settle(settles)) if settles else entered.text
        )
        entries = (
            NewEntry(target.log, text, Undone(target.id, redo), more=target is not targets[-1])
            for target in targets
        )
        return self._plan(Outcome(self._battle, self._battle, text), *entries, once_written=(done,))

    def _record(self, id: int) -> Record:
        (record,) = self._records.store.records(after=id - 1, up_to=id)
        return record


def _value_in_force(battle: Battle, tag: str) -> tuple[Notice, ...]:
    """What a 'Mech of an unfinished battle counts for there, if that is not its own value."""
    from referee.rules.force_value import mech_value, value_force  # It loads the tables of values.

    if battle.over or fold(tag) not in map(fold, battle.units):
        return ()
    unit = battle.unit(tag)
    bv = value_force(battle.units_of(unit.side)).units[unit.tag].bv
    return () if bv == mech_value(unit.mech).bv else (notice("value_in_force", tag=unit.tag, total=bv),)


def require_complete(revision: Revision) -> None:
    """Raises RuleError, saying what is lacking, unless the correction may be written."""
    if revision.drift and not revision.drift_accepted:
        refusal = RuleError("drift_open")
        refusal.details = revision.drift.differences
        raise refusal
    if conflicts := revision.open:
        code = "conflicts_open" if any(conflict.keepable for conflict in conflicts) else "conflicts_to_strike"
        refusal = RuleError(code, numbers=" ".join(str(conflict.line.number) for conflict in conflicts))
        for conflict in conflicts:
            line = notice("conflict", number=conflict.line.number, said=write(conflict.line.command))
            refusal.details += (line, conflict.reason)
        raise refusal
    if roll := revision.needed:
        code = "then_needed" if roll.weapon else "then_needed_by"
        refusal = RuleError(code, kind=roll.name, tag=roll.unit, weapon=roll.weapon, turn=roll.turn)
        gone = (rolled for rolled in revision.impossible if rolled.roll.group == roll.group)
        refusal.details = tuple(notice("result_gone", result=rolled.dice.result) for rolled in gone)[-1:]
        raise refusal
