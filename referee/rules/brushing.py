"""Brushing an iNarc pod off, in place of a physical attack."""

from dataclasses import replace

from referee.rules.board import Board
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.narc import INARC_PODS, pods_on
from referee.rules.physical import physical_shot
from referee.rules.ruleset import Rules
from referee.rules.unit import Mark, Shot, Unit

_MODIFIER = 4


def brushable(unit: Unit) -> list[Mark]:
    return [pod for pod in pods_on(unit) if pod.name in INARC_PODS]


def brush_shots(board: Board, rules: Rules, unit: Unit) -> list[Shot]:
    """The try of each arm. Its damage is what the 'Mech does to itself if it fails."""
    options = AttackOptions(range=1, arc="forward")
    geometry = attack_geometry(board, rules, unit, unit, options)
    shots = []
    for arm in unit.layout.arms:
        punch = physical_shot(rules, "punch", arm, unit, unit, geometry, options)
        modifiers = {"base": unit.mech.pilot.piloting, "brushing": _MODIFIER}
        if "actuators" in punch.modifiers:
            modifiers["actuators"] = punch.modifiers["actuators"]
        reason = "over_12" if sum(modifiers.values()) > 12 else None
        if punch.impossible in ("disabled", "fired"):
            reason = punch.impossible
        shots.append(replace(punch, modifiers=modifiers, impossible=reason))
    return shots


def can_brush(board: Board, rules: Rules, unit: Unit) -> bool:
    """Whether the 'Mech has a pod to brush off, and an arm to do it with."""
    if not (rules.equipment and brushable(unit)):
        return False
    return any(not shot.impossible for shot in brush_shots(board, rules, unit))
