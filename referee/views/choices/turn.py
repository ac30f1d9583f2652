"""Who may act now."""

from typing import NamedTuple

from referee.battle.phases.initiative import rolling_sides
from referee.battle.state import Battle
from referee.battle.turns import next_side, waiting
from referee.views.choices.options import unit_label


class UnitOption(NamedTuple):
    tag: str
    side: str
    label: str
    may_rise: bool  # It may try to stand up.


def side_due(battle: Battle) -> str | None:
    """The side whose turn it is, if any has yet to act in this phase."""
    return next_side(battle)


def initiative_sides(battle: Battle) -> tuple[str, ...]:
    """The sides that roll for initiative next: all, or those that tied."""
    return tuple(rolling_sides(battle))


def units_to_act(battle: Battle) -> tuple[UnitOption, ...]:
    """Those yet to act in this phase, the due side's first; then those that may add a target."""
    due = next_side(battle)
    units = sorted(waiting(battle), key=lambda unit: unit.side != due)
    if battle.phase == "declaration":
        units += [u for u in battle.active if u.volleys and (battle.rules.several_targets or u.token)]
    moving = battle.phase == "movement"
    return tuple(UnitOption(u.tag, u.side, unit_label(battle, u), moving and u.prone) for u in units)


def may_declare(battle: Battle, tag: str) -> bool:
    """Whether this is a phase for declaring attacks, and the 'Mech has yet to."""
    unit = battle.units[tag]
    phases = ("declaration",) if unit.token else ("declaration", "physical")
    return unit.active and not unit.declared and battle.phase in phases
