"""Underwater maneuvering units (UMUs): a submerged 'Mech swims a hex for each."""

from referee.rules.board import Ground
from referee.rules.equipment.traits.trait import ExtraMode, Trait
from referee.rules.geometry import submerged
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit


def _swimming_mp(unit: Unit, rules: Rules, ground: Ground) -> int:
    return len(UMU.working(unit.effective, rules)) if submerged(unit, ground) and not unit.prone else 0


UMU: Trait = Trait("umu", extra_mode=ExtraMode("umu", _swimming_mp, on_foot=False))
