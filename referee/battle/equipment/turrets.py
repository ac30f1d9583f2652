"""A turret turns by itself to the targets that its weapons fire at."""

from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.pending import Pending
from referee.rules.geometry import AttackGeometry
from referee.rules.turrets import facings_that_bear, turret_of
from referee.rules.unit import Attack


@hooks.FIRE_DECLARED.add
def _turn_turrets(draft: Draft, tag: str, attack: Attack, geometry: AttackGeometry) -> list[Pending]:
    """For the rest of the turn, each keeps to the facings that bear on this target too."""
    unit = draft[tag]
    mounts = (unit.design.weapons[shot.weapon] for shot in attack.shots if shot.weapon is not None)
    for turret in dict.fromkeys(turret_of(unit, draft.rules, mount) for mount in mounts):
        if not turret or not (facings := facings_that_bear(turret, geometry)):
            continue
        for facing in turret.facings:
            if facing not in facings:
                draft.mark(tag, "turret_cannot", place=f"{turret.place}{facing}", until=draft.battle.turn)
        for name, hexsides in (("turret_right", facings[0]), ("turret_left", -facings[0])):
            if hexsides > 0:
                draft.mark(tag, name, hexsides, turret.place)
            else:
                draft.unmark(tag, name, turret.place)
    return []
