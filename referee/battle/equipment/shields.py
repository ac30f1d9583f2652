"""What a shield absorbs, and how it wears out."""

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, ToHitRoll
from referee.rules.equipment.traits.shield import WEAR, Shield, shields
from referee.rules.locations import Location
from referee.rules.materials import DamageTypes
from referee.rules.melee import weapon_labelled
from referee.rules.tables import HitSide
from referee.rules.unit import Attack, Shot


@hooks.BEFORE_ARMOR.add
def _absorb(
    draft: Draft, source: Pending, location: Location, side: HitSide, types: DamageTypes, points: int
) -> int:
    unit = draft[source.target]
    if "fall" in types:
        return points
    for shield in shields(unit, draft.rules):
        if points and shield.covers(unit.layout, location, side == "rear"):
            through = max(0, points - shield.absorption)
            draft.emit(ev.HitChanged(unit.tag, location, "shield", points, through))
            _wear(draft, unit.tag, shield)
            points = through
    return points


@hooks.TO_HIT_ROLLED.add
def _bashed(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    if attack.physical_kind == "swing" and outcome.result == ev.SUCCESS:
        weapon = weapon_labelled(draft[roll.unit], draft.rules, shot.label)
        if weapon and weapon.shield:
            _wear(draft, roll.unit, weapon.shield)
    return []


def _wear(draft: Draft, tag: str, shield: Shield) -> None:
    draft.mark(tag, WEAR, draft[tag].marked(WEAR, shield.arm) + 1, shield.arm)
    if shield.capacity == 1:
        draft.notice("shield_spent", tag=tag, location=shield.arm)
