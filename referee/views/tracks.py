"""What a sheet tracks besides points and ammunition: slots, heat and wounds."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import signed
from referee.rules.board import CLEAR
from referee.rules.explosions import INFERNO, hittable, worst_bin
from referee.rules.heat import explosion_rolls, heat_parts, life_support_wounds, movement_heat
from referee.rules.locations import Location, Part
from referee.rules.mech import FATAL_ENGINE_HITS, FATAL_WOUNDS, Mech
from referee.rules.mobility import gyro_modifiers, jumping_mp, mp_change
from referee.rules.physical import has_double_strength
from referee.rules.ruleset import Rules
from referee.rules.tables import Thresholds, chance
from referee.rules.tohit import sensor_modifiers
from referee.rules.unit import Move, MoveMode, Unit

# Moves whose heat shows whether a 'Mech's equipment changes it.
_SAMPLE_MOVES: tuple[tuple[MoveMode, int], ...] = (("stand", 0), ("walk", 0), ("run", 0), ("jump", 12))

_OF_SEVERAL_SLOTS = ("weapon", "other", "heat_sink", "jump_jet", "hatchet")


class SlotView(NamedTuple):
    name: str  # "" if it has none.
    empty: bool  # Though it may have a name, as endo steel does.
    can_be_hit: bool
    hit: bool
    continues: bool  # It holds more of the item in the slot above.


class SystemHits(NamedTuple):
    """The hits on the engine, the gyro or the sensors."""

    name: str
    taken: int
    most: int  # So many destroy it.


class LocationSlots(NamedTuple):
    location: Location
    slots: tuple[SlotView, ...]


class HeatBand(NamedTuple):
    first: int
    last: int
    text: str


class HeatEffect(NamedTuple):
    label: str
    bands: tuple[HeatBand, ...]


class HeatScale(NamedTuple):
    now: int
    top: int  # The last level on the scale. Heat can go higher.
    effects: tuple[HeatEffect, ...]
    note: str  # What adds heat, weapons aside.


class WoundBox(NamedTuple):
    marked: bool
    roll: str  # What keeps the pilot conscious.


def slot_table(mech: Mech, rules: Rules) -> tuple[LocationSlots, ...]:
    """In sheet order."""
    table = []
    for location in mech.design.layout.locations:
        held, views = mech.design.slots[location], []
        targets = hittable(Mech.fresh(mech.design), location, rules)
        for index, slot in enumerate(held):
            empty = mech.design.part_under(rules, slot) == "empty"
            name = slot.name if empty else terms.slot_name(mech.design, slot)
            if rules.equipment and (location, index) in mech.design.armored:
                name = _("{part} (armored)").format(part=name)
            views.append(
                SlotView(
                    name=name,
                    empty=empty,
                    can_be_hit=index in targets,
                    hit=mech.is_hit(location, index),
                    continues=index in targets
                    and held[index - 1 : index] == (slot,)
                    and slot.part in _OF_SEVERAL_SLOTS,
                )
            )
        table.append(LocationSlots(location, tuple(views)))
    return tuple(table)


def system_hits(unit: Unit, rules: Rules) -> tuple[SystemHits, ...]:
    mech = unit.mech
    limits: dict[Part, int] = {
        "engine": FATAL_ENGINE_HITS,
        "gyro": len(gyro_modifiers(mech, rules)),
        "sensors": len(sensor_modifiers(unit, rules)) + 1,
    }
    return tuple(
        SystemHits(terms.term(terms.PARTS, part), min(most, len(mech.broken(part))), most)
        for part, most in limits.items()
        if any(mech.design.has(part, location) for location in unit.layout.locations)
    )


def heat_scale(unit: Unit, rules: Rules) -> HeatScale:
    edition = rules.edition
    scales: list[tuple[str, Thresholds, Callable[[int], str]]] = [
        (_("Walking MP"), edition.heat_movement, lambda mp: signed(-mp)),
        (_("To hit"), edition.heat_fire, signed),
        (_("Avoid shutdown on"), edition.heat_shutdown, _need),
        (_("Avoid explosion on"), explosion_rolls(unit.mech, rules), _need),
    ]
    if worst_bin(unit.mech, rules, INFERNO) is not None:
        scales.append((_("Avoid inferno explosion on"), edition.heat_inferno, _need))
    if unit.mech.broken("life_support"):
        scales.append((_("Wounds"), life_support_wounds(rules, unit), signed))
    top = max(first for _label, steps, _text in scales for first, _value in steps)
    strong = [heat for heat in range(top + 1) if has_double_strength(replace(unit, heat=heat), rules)]
    if strong and strong[0]:
        scales.append((_("Myomer"), ((strong[0], 0),), lambda _value: _myomer(unit, rules, strong[0])))
    effects = tuple(HeatEffect(label, _bands(steps, top, text)) for label, steps, text in scales)
    return HeatScale(unit.heat, top, effects, _heat_sources(unit, rules))


def wound_track(mech: Mech, rules: Rules) -> tuple[WoundBox, ...]:
    rolls = [f"{rules.edition.consciousness[count]}+" for count in range(1, FATAL_WOUNDS)] + [_("dead")]
    wounds = FATAL_WOUNDS if mech.pilot_dead else mech.wounds
    return tuple(WoundBox(count <= wounds, roll) for count, roll in enumerate(rolls, 1))


def _need(need: int) -> str:
    return f"{need}+" if chance(need) else "✕"


def _bands(steps: Thresholds, top: int, text: Callable[[int], str]) -> tuple[HeatBand, ...]:
    lasts = [first - 1 for first, _value in steps[1:]] + [top]
    return tuple(
        HeatBand(first, last, text(value)) for (first, value), last in zip(steps, lasts, strict=False)
    )


def _myomer(unit: Unit, rules: Rules, heat: int) -> str:
    """What myomer that works from this heat gives."""
    more = mp_change(replace(unit, heat=heat), rules, "walk") - mp_change(
        replace(unit, heat=0), rules, "walk"
    )
    return _("{mp} walking MP, and double damage for punches, kicks and blows").format(mp=signed(more))


def _heat_sources(unit: Unit, rules: Rules) -> str:
    text = _("Walking adds {walk}, running {run}, jumping one for each hex and at least {jump}.")
    text = text.format(**rules.edition.movement_heat)
    fresh = replace(unit, shutdown=False)
    moves = [Move(mode, mp, mp) for mode, mp in _SAMPLE_MOVES]
    heats = [movement_heat(rules, replace(fresh, move=move)) for move in moves]
    if heats != [max(rules.edition.movement_heat[move.mode], move.mp) for move in moves]:
        text = _own_movement_heat(fresh, rules)
    if engine := heat_parts(rules, replace(unit, shutdown=False), CLEAR).get("engine"):
        text += " " + _("The damaged engine adds {heat}.").format(heat=engine)
    return text


def _own_movement_heat(unit: Unit, rules: Rules) -> str:
    """For a 'Mech whose engine, jets or wing change the heat of moving."""

    def heat(mode: MoveMode, mp: int = 0) -> int:
        return movement_heat(rules, replace(unit, move=Move(mode, mp, mp)))

    text = _("Standing adds {stand}, walking {walk}, running {run}.")
    text = text.format(stand=heat("stand"), walk=heat("walk"), run=heat("run"))
    if most := jumping_mp(replace(unit, prone=False, blackout=None), rules, CLEAR):
        heats = "/".join(str(heat("jump", hexes)) for hexes in range(1, most + 1))
        text += " " + _("A jump of 1 to {most} adds {heats}.").format(most=most, heats=heats)
    return text
