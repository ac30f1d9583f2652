"""Who may act now."""

from dataclasses import replace
from typing import NamedTuple

from referee.battle.objectives import scores
from referee.battle.phases.initiative import rolling_sides
from referee.battle.state import Battle
from referee.battle.turns import may_add_attack, next_side, waiting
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
        units += [unit for unit in battle.active if may_add_target(battle, unit.tag)]
    moving = battle.phase == "movement"
    return tuple(UnitOption(u.tag, u.side, unit_label(battle, u), moving and u.prone) for u in units)


def may_declare(battle: Battle, tag: str) -> bool:
    """Whether this is a phase for declaring attacks, and the 'Mech has yet to."""
    unit = battle.units[tag]
    phases = ("declaration",) if unit.token else ("declaration", "physical")
    return unit.active and not unit.declared and battle.phase in phases


def may_add_target(battle: Battle, tag: str) -> bool:
    """Whether the 'Mech has declared fire, and may declare more at another target."""
    return may_add_attack(battle, battle.units[tag])


def tags_waiting(battle: Battle) -> list[str]:
    """Of those that have yet to act in this phase."""
    return [unit.tag for unit in waiting(battle)]


def as_declaring(battle: Battle) -> Battle:
    """In the movement phase, the battle as if that were over, to prepare fire with; else as it is."""
    return replace(battle, phase="declaration", pending=()) if battle.phase == "movement" else battle


def declarers_to_come(battle: Battle) -> list[str]:
    """In the movement phase, the tags of those that will declare fire when it is over."""
    return tags_waiting(as_declaring(battle)) if battle.phase == "movement" else []


def is_winner_open(battle: Battle) -> bool:
    """Whether a bare `end` would name no winner: several sides are still fighting, and no score is kept."""
    return battle.in_progress and battle.turn > 0 and len(battle.active_sides) > 1 and not scores(battle)
