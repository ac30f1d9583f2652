"""Making no attack."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.draft import Draft, decides
from referee.battle.phases.declaration import turn_torso
from referee.battle.phases.physical import declare_charge
from referee.battle.state import ATTACK_PHASES
from referee.battle.turns import check_turn, waiting, wrong_phase
from referee.rules.geometry import AttackOptions
from referee.rules.unit import Unit


@decides(c.Hold)
def hold(draft: Draft, command: c.Hold) -> None:
    """Record that one 'Mech, or all who have not declared, make no attack. Raises Breach out of phase."""
    battle = draft.battle
    if command.tag is None:
        if battle.phase != "movement":
            for unit in waiting(battle):
                _pass(draft, unit)
        elif waiting(battle):
            wrong_phase(draft, "declaration")
        return
    unit = draft[command.tag]
    draft.require(draft.rules.full_fire or not command.twist, "twist")
    if battle.phase in ("declaration", "physical") and not unit.declared:
        check_turn(draft, unit, battle.phase)
        _pass(draft, unit)
    elif battle.phase in ATTACK_PHASES and unit.declared:
        draft.too_late("already_declared", tag=unit.tag)
    elif battle.phase == "movement" or not (draft.rules.physical or unit.helpless):
        # Otherwise the phase may have passed by itself, and holding is then what happened.
        wrong_phase(draft, "declaration")
    if command.twist:
        if battle.phase != "declaration":
            wrong_phase(draft, "declaration")
        turn_torso(draft, unit, AttackOptions(twist=command.twist))


def _pass(draft: Draft, unit: Unit) -> None:
    if unit.moved.charge_target and draft.battle.phase == "physical":
        declare_charge(draft, unit)  # It was declared with the move, and that is final.
    else:
        draft.emit(ev.Held(unit.tag))
