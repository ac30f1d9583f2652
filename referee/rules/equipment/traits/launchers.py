"""Missiles that do less at or inside their minimum range."""

from dataclasses import replace

from referee.rules.design import FireMode
from referee.rules.equipment.traits.trait import Firing, Trait


def _too_close(firing: Firing) -> bool:
    return (firing.geometry.range or 0) <= firing.mode.minimum


def _half_the_missiles(firing: Firing) -> FireMode:
    mode = firing.mode
    return replace(mode, missiles=(mode.missiles + 1) // 2) if _too_close(firing) else mode


def _half_the_damage(firing: Firing) -> FireMode:
    mode = firing.mode
    return replace(mode, damage=mode.damage // 2) if _too_close(firing) else mode


EXTENDED_LRM = Trait("extended_lrm", changes_mode=_half_the_missiles)
THUNDERBOLT = Trait("thunderbolt", changes_mode=_half_the_damage)
