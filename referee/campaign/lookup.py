"""Looking up what a line names: designs, roster 'Mechs, forces and maps. What is found goes into the log."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.campaign.outcome import Valued
from referee.campaign.records import CampaignRecords
from referee.campaign.token_lookup import token_or_mech, with_label
from referee.campaign.updates import OpenCatalogue, newer_design, newer_designs
from referee.errors import Breach, FileError, Notice, RuleError, notice
from referee.notation.keywords import can_start_short_form
from referee.roster import orders as o
from referee.roster.battle_results import after_battle
from referee.roster.decide import tag_notices
from referee.roster.pilots import crew_of, death_notice, with_crew
from referee.roster.state import Member, Roster
from referee.rules.board import Board, Mapsheet, lay_out
from referee.rules.design import Design
from referee.rules.equipment.refit import may_be_patchwork, same_sheet, with_current_rules
from referee.rules.mech import Mech
from referee.rules.ruleset import RULE_SETS
from referee.text import fold, squeeze


class Lookup:
    """Fills in what a line names. Its methods raise RuleError or FileError if that cannot be found.

    File names start from `base`. For a correction, the roster is as it stood `before` the entry with that id.
    """

    def __init__(
        self, records: CampaignRecords, catalogue: OpenCatalogue, base: Path, before: int | None = None
    ) -> None:
        self.records = records
        self.catalogue = catalogue
        self.base = base
        self.before = before

    @cached_property
    def roster(self) -> Roster:
        return self.records.roster if self.before is None else self.records.roster_before(self.before)

    def command(self, command: c.Command, number: int, old: c.Command | None = None) -> c.Command:
        """The command for line `number`. If it amends `old`, what that looked up is kept where it fits."""
        serial = f"{self.records.log}.{number}"
        match command:
            case c.FieldUnit():
                return self._field(command, serial, old if isinstance(old, c.FieldUnit) else None)
            case c.FieldToken():
                meant = token_or_mech(command, self.catalogue, self.base)
                return meant if isinstance(meant, c.FieldToken) else self.command(meant, number, old)
            case c.TokenAttack():
                return with_label(command, self.records.history, old, correcting=self.before is not None)
            case c.FieldForce(file):
                if isinstance(old, c.FieldForce) and old.file == file:
                    return replace(old, ruling=command.ruling)
                return self._force(command, serial)
            case c.LayMap(rows, None):
                board = old.board if isinstance(old, c.LayMap) and old.rows == rows else self._board(command)
                return replace(command, board=board)
        return command

    def order(self, order: o.Order) -> o.Order:
        """The order with the designs or the map that it names."""
        if isinstance(order, o.Add):
            mech = order.copy or Mech.fresh(self._design(order.design)).called(order.design)
            mech = with_crew(self.roster, mech, crew_of(order))
            return replace(order, design=mech.design.name, copy=mech)
        if isinstance(order, o.Update):
            return replace(order, designs=self._updates(order))
        if isinstance(order, o.Collect) and order.battle is None:
            return replace(order, battle=self.records.number)
        if isinstance(order, o.KeepMap) and order.board is None:
            if self.records.history.battle.board == Board():
                raise RuleError("no_map")
            return replace(order, board=self.records.history.battle.board)
        return order

    def valued(self, name: str) -> Valued:
        """The 'Mech with this tag in the battle or else in the roster; failing that, the design."""
        battle = self.records.history.battle
        unit = next((unit for tag, unit in battle.units.items() if fold(tag) == fold(name)), None)
        member = self.roster.tagged(name)
        if unit and unit.token:
            raise RuleError("token_no_value", tag=unit.tag)
        # Once the battle is over, the roster may have given the 'Mech another pilot.
        found = unit if unit and not (battle.over and member) else member
        return Valued(found.mech.design, found.mech.pilot) if found else Valued(self._design(name))

    def _updates(self, order: o.Update) -> dict[str, Design]:
        if order.tag is None:
            return newer_designs(self.roster, self.catalogue)
        member = self.roster.member(order.tag)
        design = order.copy.design if order.copy else newer_design(member.mech, self.catalogue)
        return {member.tag: design} if design else {}

    def _design(self, name: str) -> Design:
        return self.catalogue().design(name, self.base)

    def _field(self, command: c.FieldUnit, serial: str, old: c.FieldUnit | None) -> c.FieldUnit:
        kept = (
            old.recruit
            if old and (_names_same_mech(old, command) or self._finds_same(old, command))
            else None
        )
        if kept and command.design:
            kept = replace(kept, mech=kept.mech.called(command.design))
        if old and kept and (old.tag, crew_of(old)) == (command.tag, crew_of(command)):
            return replace(command, design=old.design, copy=old.copy, recruit=kept)
        if command.design:
            member = None
        elif kept:
            member = self.roster.members.get(kept.serial)
        elif command.copy and not command.roster_tag:
            member = self.roster.tagged(command.tag)
        else:
            member = self.roster.member(command.roster_tag or command.tag)
        if old and kept and kept.veteran:
            recruit = replace(kept, mech=_with_own_pilot(kept.mech, member), notices=())
            if command.roster_tag:
                recruit = replace(recruit, tag=command.tag)
            command = replace(command, copy=old.copy)
        elif member:
            recruit = self._veteran(member, command)
        else:
            if old and kept:  # Its file may be gone by now.
                command = replace(command, copy=old.copy)
            mech = command.copy or self._fresh(command, kept)
            recruit = c.Recruit(command.tag, serial, mech, notices=tag_notices(self.roster, command.tag))
            if not (command.copy or kept):
                recruit = self._refitted(recruit)
        recruit = self._crewed(recruit, member, command, amending=old is not None)
        design = None if recruit.veteran else recruit.mech.design.name
        return replace(command, tag=recruit.tag, design=design, recruit=recruit)

    def _finds_same(self, old: c.FieldUnit, new: c.FieldUnit) -> bool:
        """Whether `new` calls the design of `old` by another of its names, such as the model alone."""
        if new.copy or not (old.recruit and old.design and new.design):
            return False
        fielded, found = old.recruit.mech.design, self._design(new.design)
        # With the same crew, the only point of the amendment may be a design that was edited since.
        return found.name == fielded.name and (crew_of(old) != crew_of(new) or same_sheet(fielded, found))

    def _fresh(self, command: c.FieldUnit, kept: c.Recruit | None) -> Mech:
        if kept:
            return replace(Mech.fresh(kept.mech.design), by_clan_name=kept.mech.by_clan_name)
        said = command.design or ""
        return Mech.fresh(self._design(said)).called(said)

    def _refitted(self, recruit: c.Recruit) -> c.Recruit:
        """The recruit with the rules that its items have now, and a notice if its armor is in doubt."""
        notices = recruit.notices
        if self.records.history.battle.rules.equipment and may_be_patchwork(recruit.mech.design):
            notices += (notice("maybe_patchwork", tag=recruit.tag),)
        return replace(recruit, mech=with_current_rules(recruit.mech), notices=notices)

    def _veteran(self, member: Member, command: c.FieldUnit) -> c.Recruit:
        mech = member.mech
        if member.away:
            battle = self.records.history_of(member.away).battle
            unit = next(unit for unit in battle.units.values() if unit.serial == member.serial)
            mech = after_battle(unit.mech, battle.turn)
        tag = command.tag if command.roster_tag else member.tag
        recruit = c.Recruit(tag, member.serial, command.copy or mech, True, member.side)
        return recruit if command.copy else self._refitted(recruit)

    def _crewed(
        self, recruit: c.Recruit, member: Member | None, command: c.FieldUnit, amending: bool
    ) -> c.Recruit:
        """The recruit with the pilot whom the line names, and with what speaks against fielding it."""
        mech = with_crew(self.roster, recruit.mech, crew_of(command))
        death = death_notice(self.roster, recruit.tag, recruit.mech, command.pilot)
        breach = _breach_of(member, mech) if member else None
        if command.copy and not amending:  # An export says how it was played, whoever was dead by then.
            if command.copy.pilot_dead and death:
                mech = command.copy
            elif self.roster.is_dead(mech.pilot.name):
                recruit = replace(
                    recruit, notices=(*recruit.notices, notice("pilot_lives", name=mech.pilot.name))
                )
            death = None
        if death is None:
            return replace(recruit, mech=mech, breach=breach)
        if amending and not command.ruling:  # A change of name alone is not decided again.
            raise Breach(death.code, **death.values)
        notices = (*recruit.notices, breach) if breach else recruit.notices
        return replace(recruit, mech=mech, breach=death, notices=notices)

    def _force(self, command: c.FieldForce, serial: str) -> c.FieldForce:
        from referee.formats.mul import read_force
        from referee.formats.textfile import locate

        battle, path = self.records.history.battle, locate(command.file, self.base)
        force = read_force(path, self.catalogue(), battle.rules)
        taken = self.roster.tags
        recruits: list[c.Recruit] = []
        for index, mech in enumerate(force.mechs):
            tag = suggest_tag(mech.design.name, battle, [*taken, *(recruit.tag for recruit in recruits)])
            name = mech.pilot.name
            death = notice("pilot_is_dead", name=name) if self.roster.is_dead(name) else None
            recruits.append(self._refitted(c.Recruit(tag, f"{serial}.{index}", mech, breach=death)))
        if not recruits:
            refusal = FileError("empty_force").at(str(path))
            refusal.details = tuple(force.notices)
            raise refusal
        return replace(command, recruits=tuple(recruits), notices=tuple(force.notices))

    def _board(self, command: c.LayMap) -> Board:
        maps, named = self.records.roster.maps, {fold(name) for row in command.rows for name, _turned in row}
        kept = {fold(name): maps[name] for name in maps if fold(name) in named}
        (first, turned), *others = (sheet for row in command.rows for sheet in row)
        if not others and not turned and fold(first) in kept:
            return kept[fold(first)]
        return lay_out([[(self._sheet(name, kept), turned) for name, turned in row] for row in command.rows])

    def _sheet(self, name: str, kept: dict[str, Board]) -> Mapsheet:
        if name == "blank":
            return Mapsheet(name)
        if size := re.fullmatch(r"([1-9][0-9]?)[xX]([1-9][0-9]?)", name):
            return Mapsheet("blank", int(size[1]), int(size[2]))
        if board := kept.get(fold(name)):
            if not board.sheets:
                on_one_sheet = {
                    label: ground
                    for label, ground in board.ground.items()
                    if label[:2] <= "16" and label[2:] <= "17"
                }
                return Mapsheet(name, ground=on_one_sheet)
            return Mapsheet(name, board.last_hex.column, board.last_hex.row, board.ground)
        return self.catalogue().mapsheet(name, self.base)


def _names_same_mech(old: c.FieldUnit, new: c.FieldUnit) -> bool:
    if new.copy:
        return False
    if old.design and new.design:
        return fold(old.design) == fold(new.design)
    if old.design or new.design:
        return False
    if new.roster_tag:
        return fold(new.roster_tag) == fold(old.roster_tag or old.tag)
    return fold(old.tag) == fold(new.tag)


def _with_own_pilot(fielded: Mech, member: Member | None) -> Mech:
    """A roster 'Mech as a line stored it, with the pilot whom it had before that line named any."""
    if member is None:
        return fielded
    return replace(fielded, pilot=member.mech.pilot, wounds=member.mech.wounds)


def _breach_of(member: Member, crewed: Mech) -> Notice | None:
    """Why a roster 'Mech should not be fielded. One that only lost its pilot is no wreck with another."""
    if member.away:
        return notice("in_battle", tag=member.tag, number=member.away)
    if member.fate == "destroyed" and (crewed.wrecked(RULE_SETS[member.rules]) or not member.mech.pilot_dead):
        return notice("is_a_wreck", tag=member.tag)
    return None


def suggest_tag(design: str, battle: Battle, taken: list[str]) -> str:
    """Three letters of the name, and a number if they are taken."""
    stem = "".join(letter for letter in squeeze(design) if letter.isalpha())[:3] or "mech"
    used = {fold(tag) for tag in (*battle.units, *taken)}
    candidates = [stem, *(f"{stem}{number}" for number in range(2, len(used) + 3))]
    return next(tag for tag in candidates if tag not in used and can_start_short_form(tag))
