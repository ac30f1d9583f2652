"""Anti-missile systems fire by themselves, at the first missile attack that hits from their arc."""

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.pending import ToHitRoll
from referee.battle.weapons import fire_mode_of, types_by_name
from referee.rules import anti_missile
from referee.rules.unit import Attack, Modifiers, Shot, Unit


@hooks.DEFENSES.add
def _engage(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot) -> Modifiers:
    """Fire the systems that engage a hit, and return what they add to its cluster roll."""
    battle, attacker = draft.battle, draft[roll.unit]
    if not draft.rules.equipment or attack.physical_kind:
        return {}
    types = _types_of(draft, attacker, shot)
    if not anti_missile.can_be_engaged(types) and (types or not (attacker.token and shot.missiles)):
        return {}
    systems = anti_missile.defenses(
        battle.board, draft.rules, battle.active, attacker, draft[roll.target], attack.side
    )
    if systems and not types:
        draft.notice("unknown_missiles", tag=systems[0].tag)
        return {}
    systems = systems if shot.missiles > 1 else systems[:1]
    for system in systems:
        _fire(draft, system, shot)
    return {system.name: system.modifier for system in systems}


def _types_of(draft: Draft, attacker: Unit, shot: Shot) -> tuple[str, ...]:
    mode = fire_mode_of(attacker, shot, draft.rules)
    if mode and shot.weapon is not None:
        return attacker.design.weapons[shot.weapon].weapon.types + mode.types
    return types_by_name(shot.label)


def _fire(draft: Draft, system: anti_missile.Defense, shot: Shot) -> None:
    unit, place = draft[system.tag], str(system.number)
    draft.mark(
        unit.tag, anti_missile.FIRED, unit.marked(anti_missile.FIRED, place) + 1, place, draft.battle.turn
    )
    if draft.rules.heat:
        draft.change(unit.tag, "weapon_heat", unit.weapon_heat + system.heat)
    if system.bin is not None:
        draft.emit(ev.ShotsSet(unit.tag, system.bin, unit.effective.shots[system.bin] - 1))
    draft.notice("ams_fires", tag=unit.tag, weapon=shot.label, heat=system.heat)
