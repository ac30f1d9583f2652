"""Missiles that do less at or inside their minimum range."""

from dataclasses import replace

from referee.rules.design import FireMode
from referee.rules.equipment.traits.trait import Firing, Trait


def _half_the_missiles(firing: Firing) -> FireMode:
    mode = firing.mode
    return replace(mode, missiles=(mode.missiles + 1) // 2) if firing.within_minimum else mode


def _half_the_damage(firing: Firing) -> FireMode:
    mode = firing.mode
    return replace(mode, damage=mode.damage // 2) if firing.within_minimum else mode


EXTENDED_LRM = Trait("extended_lrm", changes_mode=_half_the_missiles)
THUNDERBOLT = Trait("thunderbolt", changes_mode=_half_the_damage)
