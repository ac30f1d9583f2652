"""All that a record sheet says, however it is drawn."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.equipment import lasting_marks
from referee.i18n.language import _
from referee.i18n.terms import abbreviation, capital, conditions, term
from referee.roster.state import Member
from referee.rules.board import CLEAR, Ground
from referee.rules.design import Design
from referee.rules.equipment.loading import with_sized_bins
from referee.rules.equipment.traits.structure import CASE_II
from referee.rules.heat import cooling, working_sinks
from referee.rules.mech import Mech
from referee.rules.mobility import boosted_mp, gyro_destroyed, unboosted_mp
from referee.rules.ruleset import RULE_SETS, Rules
from referee.rules.unit import MoveMode, Status, Unit
from referee.views.boosters import use_counts
from referee.views.equipment_notes import equipment_notes
from referee.views.force_value import (
    force_of,
    number_text,
    rules_show_values,
    shows_values,
    unknown_text,
    value_of,
)
from referee.views.mech import MechView, mech_view
from referee.views.play_aids import Columns, play_aids
from referee.views.tables import move_modes
from referee.views.tracks import (
    HeatScale,
    LocationSlots,
    SystemHits,
    WoundBox,
    heat_scale,
    slot_table,
    system_hits,
    wound_track,
)
from referee.views.unit import extra_mp, without_spent_marks
from referee.views.weapon_table import WeaponRow, weapon_notes, weapon_rows
from referee.views.weapons import AmmoView, ammunition

if TYPE_CHECKING:
    from referee.rules.force_value import Value


class Fact(NamedTuple):
    """An entry in the head of a sheet."""

    label: str
    value: str
    note: str = ""


class Sheet(NamedTuple):
    """What the rules do not use is empty, or None."""

    tag: str
    serial: str
    side: str
    status: Status
    destroyed: bool  # By its damage, even if that has yet to take effect.
    mech: MechView
    rule_set: str  # In words.
    house_rules: tuple[str, ...]  # A sentence for each.
    construction: tuple[str, ...]  # Its technology base, year, engine, CASE and built-in equipment.
    names: tuple[Fact, ...]  # The pilot, the side and the battle.
    numbers: tuple[Fact, ...]  # Tons, MP, skills, heat sinks and position.
    mp: tuple[int, ...]  # Walking, running and jumping.
    statements: tuple[str, ...]  # What a player must know before anything else.
    losses: tuple[str, ...]  # What there is to repair, reload or heal.
    brackets: tuple[str, ...]  # The names of the range brackets.
    uses_minimum_range: bool
    weapons: tuple[WeaponRow, ...]
    weapon_notes: tuple[str, ...]  # Then those on other equipment.
    ammunition: tuple[AmmoView, ...]
    slots: tuple[LocationSlots, ...]
    system_hits: tuple[SystemHits, ...]
    heat: HeatScale | None
    wounds: tuple[WoundBox, ...]
    play_aids: Columns
    value: "Value | None" = None  # Its Battle Value: in a battle, within its force.


def unit_sheet(battle: Battle, unit: Unit) -> Sheet:
    """The sheet of a 'Mech in a battle. On paper, every mark counts at once."""
    if not battle.turn:
        moment = _("set-up")
    elif battle.over or battle.phase == "initiative":
        moment = _("end of turn {turn}").format(turn=battle.turn)
    else:
        moment = _("turn {turn}, {phase}").format(turn=battle.turn, phase=terms.phase_name(battle))
    marked = replace(without_spent_marks(battle, unit), effective=unit.mech)
    when = " · ".join(filter(None, [battle.name, moment]))
    sheet = _sheet(marked, battle.rules, battle.ground(unit), when, terms.position(battle, unit))
    return _with_value(sheet, force_of(battle, unit.side).units[unit.tag]) if shows_values(battle) else sheet


def member_sheet(member: Member, rule_set: str | None = None) -> Sheet:
    """The sheet of a roster 'Mech, under the rule set named, or else that of its last battle."""
    status: Status = "destroyed" if member.fate == "destroyed" else "active"
    rules = RULE_SETS[rule_set or member.rules]
    mech = with_sized_bins(member.mech, rules)
    sheet = _sheet_alone(Unit(member.tag, member.side, member.serial, mech, mech, status), rules)
    if not member.away:
        return sheet
    unfinished = _("Shown as it began battle {number}, which is unfinished.").format(number=member.away)
    return sheet._replace(statements=(*sheet.statements, unfinished))


def design_sheet(design: Design, rule_set: str) -> Sheet:
    """A fresh sheet, with no tag, side or pilot."""
    rules = RULE_SETS[rule_set]
    return _sheet_alone(Unit.of(with_sized_bins(Mech.fresh(design), rules)), rules)


def _sheet_alone(unit: Unit, rules: Rules) -> Sheet:
    sheet = _sheet(unit, rules)
    return _with_value(sheet, value_of(unit.mech)) if rules_show_values(rules) else sheet


def _with_value(sheet: Sheet, value: "Value") -> Sheet:
    """The sheet with its Battle Value after its tons, and with why that is uncertain if it is."""
    tons, *others = sheet.numbers
    return sheet._replace(
        value=value,
        numbers=(tons, Fact(_("BV"), number_text(value)), *others),
        construction=tuple(filter(None, (*sheet.construction, unknown_text(value)))),
    )


def _sheet(unit: Unit, rules: Rules, ground: Ground = CLEAR, when: str = "", position: str = "") -> Sheet:
    mech, view = unit.mech, mech_view(unit.mech, rules, unit)
    destroyed = unit.status == "destroyed" or mech.wrecked(rules)
    modes = [mode for mode in move_modes(rules) if mode != "stand"]
    mp: dict[MoveMode, int] = {
        mode: 0 if destroyed else unboosted_mp(unit, rules, ground, mode) for mode in modes
    }
    has_slots = rules.structure and (rules.criticals or bool(mech.criticals))
    bins = ammunition(mech, rules)
    state = [_("This 'Mech is destroyed.")] if destroyed else _state(unit, rules, ground, mp)
    if view.crippled and not destroyed:
        state.append(_("Crippled: {why}.").format(why=view.crippled))
    return Sheet(
        tag=unit.tag,
        serial=unit.serial,
        side=unit.side,
        status=unit.status,
        destroyed=destroyed,
        mech=view,
        rule_set=term(terms.RULE_SETS, rules.name),
        house_rules=tuple(terms.house_rule(name, on) for name, on in rules.house_rules.items()),
        construction=_construction(mech.design) if rules.structure else (),
        names=(Fact(_("Pilot"), mech.pilot.name), Fact(_("Side"), unit.side), Fact(_("Battle"), when)),
        numbers=_numbers(unit, rules, mp, position),
        mp=tuple(mp.values()),
        statements=(*state, *_lost_locations(view)),
        losses=_losses(view, bins, has_slots),
        brackets=tuple(term(terms.BRACKETS, name) for name in rules.edition.range_modifiers),
        uses_minimum_range=rules.minimum_range,
        weapons=weapon_rows(mech.design, view, rules),
        weapon_notes=(*weapon_notes(mech.design, rules), *equipment_notes(unit, rules)),
        ammunition=bins,
        slots=slot_table(mech, rules) if has_slots else (),
        system_hits=system_hits(unit, rules) if has_slots else (),
        heat=heat_scale(unit, rules) if rules.heat else None,
        wounds=wound_track(mech, rules) if rules.wounds else (),
        play_aids=play_aids(mech, rules),
    )


def _construction(design: Design) -> tuple[str, ...]:
    """What its file did not say is left out."""
    vented = [place for item in design.equipment if CASE_II.name in item.traits for place in item.locations]
    case = ", ".join(abbreviation(place) for place in design.case if place not in vented)
    if len(design.case) >= len(design.layout.locations) - 1:
        case = _("throughout")
    facts = [
        design.tech and capital(term(terms.TECHS, design.tech)),
        design.year and str(design.year),
        design.engine and term(terms.ENGINES, design.engine),
        case and terms.labelled(term(terms.PARTS, "case"), case),
        terms.labelled("CASE II", ", ".join(map(abbreviation, vented))) if vented else "",
    ]
    built_in = (item.name for item in design.equipment if not item.locations and "Engine" not in item.name)
    return (*(fact for fact in facts if fact), *built_in)


def _numbers(unit: Unit, rules: Rules, mp: dict[MoveMode, int], position: str) -> tuple[Fact, ...]:
    mech, design, pilot = unit.mech, unit.design, unit.mech.pilot
    fresh = Unit.of(Mech.fresh(design))
    full = {mode: unboosted_mp(fresh, rules, CLEAR, mode) for mode in mp}
    running = _reduced(_("Running MP"), mp["run"], full["run"])
    if mp["run"] and (boosted := boosted_mp(unit, rules)):
        running = running._replace(value=f"{running.value} ({'/'.join(map(str, boosted))})")
    facts = [
        Fact(_("Tons"), str(design.tons)),
        _reduced(_("Walking MP"), mp["walk"], full["walk"]),
        running,
    ]
    if "jump" in mp:
        facts.append(_reduced(_("Jumping MP"), mp["jump"], full["jump"]))
    facts.append(Fact(_("Gunnery"), str(pilot.gunnery)))
    if rules.structure or rules.piloting or rules.physical:
        facts.append(Fact(_("Piloting"), str(pilot.piloting)))
    if rules.heat:
        sinks = _reduced(_("Heat sinks"), working_sinks(mech, rules), design.heat_sinks)
        if design.double_sinks or cooling(mech, rules) != working_sinks(mech, rules):
            sinks = sinks._replace(note=_("shed {heat}").format(heat=cooling(mech, rules)))
        facts.append(sinks)
    if position:
        facts.append(Fact(_("Position"), position))
    return tuple(facts)


def _reduced(label: str, now: int, full: int) -> Fact:
    return Fact(label, str(now), "" if now >= full else _("of {full}").format(full=full))


def _state(unit: Unit, rules: Rules, ground: Ground, mp: dict[MoveMode, int]) -> list[str]:
    sentences = []
    if unit.status == "withdrawn":
        sentences.append(_("This 'Mech has withdrawn."))
    extra = extra_mp(unit, rules, ground)
    if not extra and not any(mp.values()):
        sentences.append(_("This 'Mech cannot move or turn."))
    if rules.full_movement and gyro_destroyed(unit.mech, rules):
        sentences.append(_("Its gyro is destroyed: it cannot stand."))
    if words := extra + conditions(unit) + lasting_marks(unit) + use_counts(unit, rules):
        sentences.append(f"{capital(', '.join(words))}.")
    return sentences


def _lost_locations(mech: MechView) -> list[str]:
    sentences = []
    texts = {
        "destroyed": _("Destroyed: {places}."),
        "flooded": _("Flooded: {places}."),
        "unusable": _("Unusable: {places}."),
    }
    for state, text in texts.items():
        if names := [location.name for location in mech.locations if location.state == state]:
            sentences.append(text.format(places=", ".join(names)))
    return sentences


def _losses(mech: MechView, bins: tuple[AmmoView, ...], has_slots: bool) -> tuple[str, ...]:
    hits = [f"{hit.name} ({abbreviation(hit.location)})" for hit in mech.criticals]
    lists = [
        (_("Points lost: {list}."), _points_lost(mech)),
        (_("Weapons lost: {list}."), [weapon.name for weapon in mech.weapons if weapon.lost]),
        (_("Critical hits: {list}."), hits if has_slots else []),
        (_("Ammunition: {list}."), [f"{b.left}/{b.full} {b.name}" for b in bins if b.left < b.full]),
        (_("Wounds: {list}."), [str(mech.wounds)] if mech.wounds else []),
    ]
    return tuple(text.format(list=", ".join(items)) for text, items in lists if items)


def _points_lost(mech: MechView) -> list[str]:
    """Of armor, front and rear together as a repair counts them, and of structure."""
    lost = {"armor": 0, "structure": 0}
    for location in mech.locations:
        for layer in mech.layers:
            if points := location.points(layer):
                lost["structure" if layer == "structure" else "armor"] += max(0, points.full - points.left)
    return [f"{term(terms.WORKS, work)} {count}" for work, count in lost.items() if count]
