"""What happens by itself: damage takes effect, phases pass, a side wins."""

from dataclasses import replace

from referee.battle import criticals, damage, piloting
from referee.battle import events as ev
from referee.battle.dice import PendingRoll
from referee.battle.draft import Draft
from referee.battle.phases import displacement, heat, physical
from referee.battle.state import ATTACK_PHASES, PHASES, Battle, Phase
from referee.battle.turns import waiting
from referee.rules.heat import worst_bin
from referee.rules.mobility import can_move, grounded
from referee.rules.tohit import cannot_fire
from referee.rules.unit import Move, Unit

_WITHOUT_DICE = {
    "transfer": damage.apply_damage,
    "displace": displacement.displace,
    "life_support": heat.life_support,
    "lie_down": piloting.lie_down,
}


def advance(draft: Draft) -> None:
    """Go on until the table must act or roll."""
    battle = draft.battle
    while True:
        if battle.phase not in ATTACK_PHASES:
            take_effect(draft)
        if _decided_at_once(battle) and _close(draft):
            return
        _drop_moot(draft)
        if battle.pending:
            step = battle.pending[0]
            if step.dice:
                return
            draft.emit(ev.Done())
            _WITHOUT_DICE[step.kind](draft, step)
            mark_doom(draft, step.target, step.by)
        elif battle.phase in ("declaration", "physical"):
            if waiting(battle):
                return
            begin_phase(draft, _following(battle))
        elif not _aftermath(draft):
            if battle.phase in ("initiative", "over") or waiting(battle):
                return
            if _following(battle) == "initiative" and _close(draft):
                return
            begin_phase(draft, _following(battle))


def begin_phase(draft: Draft, phase: Phase) -> None:
    battle = draft.battle
    draft.emit(ev.PhaseBegun(phase))
    if phase == "movement" and all(unit.helpless for unit in battle.active):
        for unit in battle.active:
            draft.emit(ev.Moved(unit.tag, Move()))
    elif phase in ("fire", "blows"):
        draft.release()
    elif phase == "physical":
        physical.declare_charges(draft)
    elif phase == "heat":
        heat.begin_heat(draft)
    elif phase == "end":
        heat.begin_end(draft)


def mark_doom(draft: Draft, tag: str, by: str = "") -> None:
    unit = draft[tag]
    if not unit.doomed and unit.mech.wrecked(draft.rules):
        draft.emit(ev.Doomed(tag, by))


def take_effect(draft: Draft) -> None:
    changed = [unit.tag for unit in draft.battle.units.values() if unit.effective is not unit.mech]
    for tag in changed:
        mark_doom(draft, tag)
    if changed:
        draft.emit(ev.TookEffect())
    for unit in list(draft.battle.units.values()):
        if unit.doomed and unit.status != "destroyed":  # Withdrawing is no escape from damage already done.
            draft.emit(ev.StatusChanged(unit.tag, "destroyed"))


def _following(battle: Battle) -> Phase:
    rules = battle.rules
    played = {"physical": rules.physical, "heat": rules.heat, "end": rules.full_turn}
    played["blows"] = battle.phase == "physical"
    return next(phase for phase in PHASES[PHASES.index(battle.phase) + 1 :] if played.get(phase, True))


def _aftermath(draft: Draft) -> bool:
    """Let damage take effect, and ask for the next rolls that it calls for. False when there is no more."""
    take_effect(draft)
    units = list(draft.battle.units.values())
    if wounded := [unit for unit in units if unit.mech.wounds > unit.wounds_checked]:
        draft.owe([step for unit in wounded for step in piloting.rolls_for_wounds(draft, unit)])
    elif unsteady := [unit for unit in units if unit.pending_psrs]:
        draft.owe([step for unit in unsteady for step in piloting.rolls_for_psrs(draft, unit)])
    else:
        return False
    return True


def _drop_moot(draft: Draft) -> None:
    pending = draft.battle.pending
    for at in reversed(range(len(pending))):
        if pending[at].kind != "to_hit" and _is_moot(draft.battle.units[pending[at].target], pending[at]):
            draft.emit(ev.Done(at))


def _is_moot(unit: Unit, step: PendingRoll) -> bool:
    if step.kind in ("critical", "half", "slot") and criticals.is_moot(unit.mech, step):
        return True
    if step.weapon or step.kind in ("transfer", "displace"):
        return False
    return (
        not unit.active
        or (step.kind == "piloting" and unit.prone != (step.why == "rise"))
        or (step.kind == "consciousness" and unit.blackout is not None)
        or (step.kind == "waking" and unit.blackout is None)
        or (step.kind == "explosion" and worst_bin(unit.mech) is None)
    )


def _decided_at_once(battle: Battle) -> bool:
    """Whether the last enemy's leaving ends the battle now, with no attack left to play out."""
    if battle.played_on and battle.phase != "initiative":
        return False
    if any(step.weapon or step.kind == "transfer" for step in battle.pending):
        return False
    return battle.phase in ("initiative", "movement") or (
        battle.phase == "declaration" and not any(unit.attacks or unit.doomed for unit in battle.active)
    )


def _close(draft: Draft) -> bool:
    battle = draft.battle
    standing = battle.standing_sides
    if len(standing) < 2 and len({unit.side for unit in battle.units.values()}) > 1:
        draft.emit(ev.Ended(standing[0], "victory") if standing else ev.Ended(None, "draw"))
    elif battle.phase == "end" and all(_harmless(battle, unit) for unit in battle.active):
        draft.emit(ev.Ended(None, "draw"))
    return battle.over


def _harmless(battle: Battle, unit: Unit) -> bool:
    """For good: heat and blackouts pass."""
    rules, mech = battle.rules, unit.mech
    armed = any(unit.usable(n) and mech.shots_for(n, rules) != 0 for n in range(len(unit.design.weapons)))
    fit = replace(unit, heat=0, shutdown=False, blackout=None)
    mobile = can_move(fit, rules, battle.ground(unit)) and not grounded(mech)
    return not mobile and (not armed or cannot_fire(fit, rules))
