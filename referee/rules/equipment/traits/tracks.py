"""Tracks: a slow way of moving that damaged legs and gyros do not upset."""

from referee.rules.board import Ground
from referee.rules.equipment.traits.trait import ExtraMode, Trait
from referee.rules.ruleset import Rules
from referee.rules.tables import look_up
from referee.rules.unit import Unit

BARRED_TERRAINS = ("heavy", "jungle", "heavy_jungle", "ultra_rough", "water", "deep")
MOST_LEVELS = 1  # From one hex to the next.
MP_PER_LEVEL = 1  # Beyond what a level costs on foot.


def _mp(unit: Unit, rules: Rules, ground: Ground) -> int:
    """The design's walking MP, shared among its legs. Actuators do not count, but heat does."""
    mech, legs = unit.effective, unit.layout.legs
    working = sum(TRACKS.works_in(mech, leg, rules) for leg in legs)
    slowed = look_up(rules.edition.heat_movement, unit.heat) if rules.heat else 0
    return max(0, mech.design.walk * working // len(legs) - slowed)


def _step_mp(here: Ground, there: Ground, paved: bool) -> int | None:
    climb = abs(there.floor - here.floor)
    if climb > MOST_LEVELS or (not paved and set(there.terrains) & set(BARRED_TERRAINS)):
        return None
    return climb * MP_PER_LEVEL


TRACKS: Trait = Trait("tracks", extra_mode=ExtraMode("tracks", _mp, step_mp=_step_mp))
