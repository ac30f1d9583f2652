"""What a sheet tracks besides points and ammunition: slots, heat and wounds."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import signed
from referee.rules.board import CLEAR
from referee.rules.heat import heat_parts, life_support_wounds
from referee.rules.locations import Location
from referee.rules.mech import FATAL_WOUNDS, Mech
from referee.rules.ruleset import Rules
from referee.rules.tables import Thresholds, chance
from referee.rules.unit import Unit


class SlotView(NamedTuple):
    name: str  # "" if it has none.
    empty: bool  # Though it may have a name, as endo steel does.
    can_be_hit: bool
    hit: bool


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


def slot_table(mech: Mech) -> tuple[LocationSlots, ...]:
    """In sheet order."""
    table = []
    for location in mech.design.layout.locations:
        slots = []
        for index, slot in enumerate(mech.design.slots[location]):
            empty = slot.part == "empty"
            name = slot.name if empty else terms.slot_name(mech.design, slot)
            slots.append(
                SlotView(name, empty, not empty and slot.part != "case", mech.is_hit(location, index))
            )
        table.append(LocationSlots(location, tuple(slots)))
    return tuple(table)


def heat_scale(unit: Unit, rules: Rules) -> HeatScale:
    edition = rules.edition
    scales: list[tuple[str, Thresholds, Callable[[int], str]]] = [
        (_("Walking MP"), edition.heat_movement, lambda mp: signed(-mp)),
        (_("To hit"), edition.heat_fire, signed),
        (_("Avoid shutdown on"), edition.heat_shutdown, _need),
        (_("Avoid explosion on"), edition.heat_explosion, _need),
    ]
    if unit.mech.broken("life_support"):
        scales.append((_("Wounds"), life_support_wounds(rules, unit), signed))
    top = max(first for _label, steps, _text in scales for first, _value in steps)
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


def _heat_sources(unit: Unit, rules: Rules) -> str:
    text = _("Walking adds {walk}, running {run}, jumping one for each hex and at least {jump}.")
    text = text.format(**rules.edition.movement_heat)
    if engine := heat_parts(rules, replace(unit, shutdown=False), CLEAR).get("engine"):
        text += " " + _("The damaged engine adds {heat}.").format(heat=engine)
    return text
