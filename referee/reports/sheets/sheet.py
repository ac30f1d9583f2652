"""What a record sheet says, whether it is printed or shown as text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from referee.battle.state import Battle
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import N_, _
from referee.i18n.terms import abbreviation, capital, term
from referee.roster.state import Member, Roster
from referee.rules import mobility
from referee.rules.board import CLEAR, Ground
from referee.rules.design import LOCATIONS, Design, Weapon
from referee.rules.heat import cooling, working_sinks
from referee.rules.mech import Layer, Mech
from referee.rules.ruleset import RULE_SETS, Rules
from referee.rules.unit import MoveMode, Unit
from referee.views.narration.changes import conditions

_SPECIALS = {
    "heat": N_("or heat"),
    "gauss": N_("explodes"),
    "cluster": N_("or cluster"),
    "streak": N_("all strike"),
    "double": N_("or double"),
}


class Figure(NamedTuple):
    label: str
    value: str
    note: str = ""


class WeaponRow(NamedTuple):
    number: int
    name: str
    location: str
    heat: int
    damage: str
    minimum: str
    brackets: tuple[str, ...]
    fault: str  # Why it cannot fire, if it cannot.


class AmmoRow(NamedTuple):
    name: str
    left: int
    full: int
    lost: bool


@dataclass(frozen=True)
class Sheet:
    unit: Unit
    rules: Rules
    battle: str = ""
    moment: str = ""
    position: str = ""
    ground: Ground = CLEAR
    away: int | None = None  # For a roster 'Mech, the unfinished battle that it is in.

    @property
    def mech(self) -> Mech:
        return self.unit.mech

    @property
    def layers(self) -> tuple[Layer, ...]:
        return ("armor", "rear", "structure") if self.rules.structure else ("armor",)

    @property
    def has_slots(self) -> bool:
        return self.rules.structure and (self.rules.criticals or bool(self.mech.criticals))

    @property
    def destroyed(self) -> bool:
        return self.unit.status == "destroyed" or self.mech.wrecked(self.rules)

    def mp(self, mode: MoveMode) -> int:
        return 0 if self.destroyed else mobility.allowance(self.unit, self.rules, self.ground, mode)

    def names(self) -> list[Figure]:
        return [
            Figure(_("Pilot"), self.mech.pilot.name),
            Figure(_("Side"), self.unit.side),
            Figure(_("Battle"), " · ".join(filter(None, [self.battle, self.moment]))),
        ]

    def figures(self) -> list[Figure]:
        design, pilot = self.mech.design, self.mech.pilot
        figures = [
            Figure(_("Tons"), str(design.tons)),
            _reduced(_("Walking MP"), self.mp("walk"), design.walk),
            _reduced(_("Running MP"), self.mp("run"), design.run),
        ]
        if self.rules.full_movement:
            figures.append(_reduced(_("Jumping MP"), self.mp("jump"), design.jump))
        figures += [Figure(_("Gunnery"), str(pilot.gunnery)), Figure(_("Piloting"), str(pilot.piloting))]
        if self.rules.heat:
            sinks = _reduced(_("Heat sinks"), working_sinks(self.mech), design.heat_sinks)
            double = _("shed {heat}").format(heat=cooling(self.mech))
            figures.append(sinks._replace(note=double) if design.double_sinks else sinks)
        return figures + ([Figure(_("Position"), self.position)] if self.position else [])

    def statements(self) -> list[str]:
        """What a player must know before anything else."""
        mech, said = self.mech, []
        if self.destroyed:
            said.append(_("This 'Mech is destroyed."))
        else:
            if self.unit.status == "withdrawn":
                said.append(_("This 'Mech has withdrawn."))
            if not (self.mp("walk") or self.mp("jump")):
                said.append(_("This 'Mech cannot move or turn."))
            if self.rules.full_movement and mobility.gyro_destroyed(mech):
                said.append(_("Its gyro is destroyed: it cannot stand."))
            if states := conditions(self.unit):
                said.append(f"{capital(', '.join(states))}.")
        lost = [place for place in LOCATIONS if mech.lost(place)]
        idle = [place for place in LOCATIONS if mech.out_of_use(place) and place not in lost]
        for text, places in ((_("Destroyed: {places}."), lost), (_("Unusable: {places}."), idle)):
            if places:
                said.append(text.format(places=", ".join(term(terms.LOCATIONS, place) for place in places)))
        if self.away:
            said.append(_("Shown as it began battle {number}, which is unfinished.").format(number=self.away))
        return said

    def losses(self) -> list[str]:
        """In sentences, what there is to repair, reload or heal besides points."""
        mech = self.mech
        weapons = [
            mount.weapon.name for n, mount in enumerate(mech.design.weapons) if not mech.weapon_works(n)
        ]
        hits = [
            f"{terms.slot_name(mech.design, mech.design.slots[place][slot])} ({abbreviation(place)})"
            for place, slot, _turn in mech.criticals
        ]
        bins = [f"{bin.left}/{bin.full} {bin.name}" for bin in self.ammunition() if bin.left < bin.full]
        lists = [
            (_("Weapons lost: {list}."), weapons),
            (_("Critical hits: {list}."), hits if self.has_slots else []),
            (_("Ammunition: {list}."), bins),
            (_("Wounds: {list}."), [str(mech.wounds)] if mech.wounds else []),
        ]
        return [text.format(list=", ".join(items)) for text, items in lists if items]

    def weapons(self) -> list[WeaponRow]:
        rows = []
        for index, mount in enumerate(self.mech.design.weapons):
            weapon = mount.weapon
            place = "/".join(abbreviation(place) for place in (mount.location, mount.also) if place)
            starts = (1, weapon.ranges[0] + 1, weapon.ranges[1] + 1)
            rows.append(
                WeaponRow(
                    index + 1,
                    self._weapon_name(weapon),
                    _("{place} rear").format(place=place) if mount.rear else place,
                    weapon.heat,
                    f"{weapon.missiles}×{weapon.damage}" if weapon.missiles else str(weapon.damage),
                    str(weapon.minimum or "–"),
                    tuple(map(span, starts, weapon.ranges)),
                    self._fault(index),
                )
            )
        return rows

    def missile_notes(self) -> list[str]:
        groups: dict[int, dict[str, None]] = {}
        for mount in self.mech.design.weapons:
            if mount.weapon.missiles and mount.weapon.group:
                groups.setdefault(mount.weapon.group, {})[mount.weapon.name] = None
        text = _("{weapons}: one location roll for every {points} points.")
        return [text.format(weapons=", ".join(names), points=points) for points, names in groups.items()]

    def ammunition(self) -> list[AmmoRow]:
        """Bin by bin where a bin can be hit; else all of one kind together."""
        rows: dict[int | str, AmmoRow] = {}
        for number, bin in enumerate(self.mech.design.bins):
            name = f"{bin.ammo} {term(terms.FIRE_MODES, bin.kind)}" if bin.kind else bin.ammo
            left = self.mech.shots[number]
            if self.rules.structure:
                lost = self.mech.bin_lost(number)
                name = f"{name} ({abbreviation(bin.location)})"
                rows[number] = AmmoRow(name, 0 if lost else left, bin.shots, lost)
            else:
                so_far = rows.get(name, AmmoRow(name, 0, 0, False))
                rows[name] = so_far._replace(left=so_far.left + left, full=so_far.full + bin.shots)
        return list(rows.values())

    def _weapon_name(self, weapon: Weapon) -> str:
        notes = [_("{modifier} to hit").format(modifier=signed(weapon.modifier))] if weapon.modifier else []
        matters = {"heat": self.rules.heat, "gauss": self.rules.criticals}
        names = [*(mode.name for mode in weapon.modes), *weapon.traits]
        notes += [term(_SPECIALS, name) for name in names if matters.get(name, True)]
        return f"{weapon.name} ({', '.join(notes)})" if notes else weapon.name

    def _fault(self, index: int) -> str:
        if not self.mech.weapon_works(index):
            return _("lost")
        if index in self.unit.jammed:
            return _("jammed")
        return term(terms.IMPOSSIBLE, "ammo") if self.mech.shots_for(index, self.rules) == 0 else ""


class Bundle(NamedTuple):
    """The sheets of one document, and the roster to sum up after them."""

    title: str
    sheets: list[Sheet]
    roster: Roster | None = None


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def span(first: int, last: int) -> str:
    return "–" if last < first else str(last) if last == first else f"{first}–{last}"


def _reduced(label: str, now: int, full: int) -> Figure:
    return Figure(label, str(now), "" if now == full else _("of {full}").format(full=full))


def unit_sheet(battle: Battle, unit: Unit) -> Sheet:
    if not battle.turn:
        moment = _("set-up")
    elif battle.over or battle.phase == "initiative":
        moment = _("end of turn {turn}").format(turn=battle.turn)
    else:
        moment = _("turn {turn}, {phase}").format(turn=battle.turn, phase=term(terms.PHASES, battle.phase))
    # On paper, every mark counts at once.
    marked = replace(unit, effective=unit.mech)
    return Sheet(marked, battle.rules, battle.name, moment, terms.position(battle, unit), battle.ground(unit))


def member_sheet(member: Member, rules: Rules | None = None) -> Sheet:
    unit = Unit(member.tag, member.side, member.serial, member.mech, member.mech)
    unit = replace(unit, status="destroyed") if member.fate == "destroyed" else unit
    return Sheet(unit, rules or RULE_SETS[member.rules], away=member.away)


def battle_sheets(battle: Battle, tags: Sequence[str] = ()) -> Bundle:
    units = [battle.unit(tag) for tag in tags]
    units = units or sorted(battle.units.values(), key=lambda unit: battle.sides.index(unit.side))
    if not units:
        raise Refusal("export_nothing")
    return Bundle(battle.name, [unit_sheet(battle, unit) for unit in units])


def roster_sheets(roster: Roster, tags: Sequence[str] = (), rules: Rules | None = None) -> Bundle:
    """Each 'Mech under the rules of its last battle, unless `rules` are given."""
    members, sides = [roster.member(tag) for tag in tags], roster.sides
    members = members or sorted(roster.members.values(), key=lambda member: sides.index(member.side))
    if not members:
        raise Refusal("export_nothing")
    return Bundle(roster.name, [member_sheet(member, rules) for member in members], None if tags else roster)


def fresh_sheets(designs: Sequence[Design], rules: Rules) -> Bundle:
    sheets = [Sheet(Unit("", "", "", mech, mech), rules) for mech in map(Mech.fresh, designs)]
    return Bundle(", ".join(design.name for design in designs), sheets)
