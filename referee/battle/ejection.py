"""Ejection by choice: the 'Mech is out of the battle, and its pilot rolls to land unhurt."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.draft import Draft, decides
from referee.battle.outcomes import Outcome
from referee.battle.pending import EJECTION, SpecialCheck
from referee.battle.phases.movement import mover
from referee.battle.phases.setup import check_terrain
from referee.battle.state import Battle
from referee.errors import RuleError
from referee.rules.board import CLEAR, Ground, ground_of
from referee.rules.ejection import EJECTED, ejection_modifiers, landing_wounds, takes_head, why_not_eject
from referee.rules.hexes import ahead, turned
from referee.rules.unit import Unit, ground_at


@decides(c.Eject)
def eject(draft: Draft, command: c.Eject) -> None:
    """Destroy the cockpit and owe the pilot's roll. Raises RuleError or Breach."""
    draft.require(draft.rules.structure, "eject")
    check_terrain(draft, command.terrain)
    unit = draft[command.tag]
    if not unit.active:
        raise RuleError(f"is_{unit.status}", tag=unit.tag)
    unit = mover(draft, command.tag)
    tag, battle = unit.tag, draft.battle
    if reason := why_not_eject(unit):
        draft.breach(reason, tag=tag)
    if unit.move:  # It has tried to stand up.
        draft.breach("already_moved", tag=tag)
    landing = ground_of(command.terrain) if command.terrain else _ground_behind(battle, unit)
    modifiers = ejection_modifiers(unit, landing or CLEAR)
    draft.mark(tag, EJECTED)
    if landing is None:
        draft.notice("lands_in_the_clear")
    _destroy_cockpit(draft, unit)
    draft.emit(ev.Doomed(tag, ""))
    draft.emit(ev.StatusChanged(tag, "destroyed"))
    if draft.rules.wounds:
        draft.owe_last(
            [SpecialCheck(tag, tag, why=EJECTION, need=sum(modifiers.values()), modifiers=modifiers)]
        )


@hooks.resolves(EJECTION)
def _land(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.natural is not None:
        piloting.wound(draft, roll.unit, landing_wounds(roll.need, outcome.natural))
    elif outcome.result == ev.FAILURE:
        draft.notice("landing_wounds_unknown", tag=roll.unit)


def _ground_behind(battle: Battle, unit: Unit) -> Ground | None:
    """None if its hex or its facing is not known. Off the map is clear."""
    if not (unit.hex and unit.facing):
        return None
    behind = ahead(unit.hex, turned(unit.facing, 3))
    return ground_at(battle.board, battle.rules, behind) if battle.board.contains(behind) else CLEAR


def _destroy_cockpit(draft: Draft, unit: Unit) -> None:
    """The pilot is gone by then, so this kills nobody."""
    if takes_head(unit.design):
        draft.emit(ev.LocationLost(unit.tag, unit.layout.head))
        return
    for location, slots in unit.design.slots.items():
        for index, slot in enumerate(slots):
            if slot.part == "cockpit" and not unit.mech.is_hit(location, index):
                draft.emit(ev.SlotMarked(unit.tag, location, index))
