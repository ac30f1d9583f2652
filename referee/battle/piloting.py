"""The warrior: piloting rolls, falls, wounds and consciousness."""

from collections.abc import Sequence
from dataclasses import replace

from referee.battle import events as ev
from referee.battle.dice import Dice, PendingRoll, StopPoint
from referee.battle.draft import Draft
from referee.rules import mobility, tables
from referee.rules.hexes import turned
from referee.rules.mech import FATAL_WOUNDS
from referee.rules.unit import Unit


def call_for_psr(draft: Draft, tag: str, why: str) -> None:
    """Something calls for a piloting roll when the damage takes effect."""
    if draft.rules.piloting:
        draft.emit(ev.PsrCalledFor(tag, why))


def rolls_for_psrs(draft: Draft, unit: Unit) -> list[PendingRoll]:
    draft.emit(ev.PsrCalledFor(unit.tag, None))
    if unit.prone or unit.doomed or not unit.active:
        return []
    certain = next((why for why in unit.pending_psrs if why in mobility.CERTAIN_FALLS), None)
    if certain:
        return [fall(draft, unit.tag, draft.battle.phase, why=certain)]
    return rolls_on_the_way(draft, unit, [(why, None) for why in unit.pending_psrs])


def rolls_on_the_way(
    draft: Draft, unit: Unit, hazards: Sequence[tuple[str, StopPoint | None]]
) -> list[PendingRoll]:
    """One piloting roll for each hazard, up to the first that cannot be made: that one is a fall."""
    steps: list[PendingRoll] = []
    for why, stop_point in hazards if draft.rules.piloting and not unit.prone else ():
        step = _piloting_roll(draft, unit, why, stop_point)
        if (step.need or 0) > 12 or _cannot_react(unit):
            if steps and not _cannot_react(unit):
                return [*steps, step]
            return [fall(draft, unit.tag, draft.battle.phase, why=why, stop_point=stop_point)]
        steps.append(step)
    return steps


def rolls_for_stopping(draft: Draft, unit: Unit) -> list[PendingRoll]:
    """A 'Mech that stood up as a run and goes no further has run all the same."""
    unsteady = unit.moved.mode == "run" and mobility.unsteady(unit.effective, "run")
    return rolls_on_the_way(draft, unit, [("unsteady_run", None)] * unsteady)


def try_to_rise(draft: Draft, unit: Unit, standing: StopPoint) -> None:
    if draft.rules.piloting:
        draft.owe_last([_piloting_roll(draft, unit, "rise", standing)])
    else:
        _stand_up(draft, unit.tag, standing)


def piloting_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    if passed(draft, step, dice):
        if step.why == "rise" and step.stop_point:
            _stand_up(draft, step.unit, step.stop_point)
    else:
        draft.owe(
            [
                fall(
                    draft,
                    step.unit,
                    draft.battle.phase,
                    stop_point=None if step.why == "rise" else step.stop_point,
                )
            ]
        )
        if draft.battle.phase == "movement" and not step.stop_point and step.why in mobility.HAZARDS:
            draft.notice("fell_on_the_way", tag=step.unit)


def fall(
    draft: Draft, tag: str, cause: str, levels: int = 0, why: str = "", stop_point: StopPoint | None = None
) -> PendingRoll:
    """Lay the 'Mech down, and give the roll for how it lands."""
    if stop_point:
        draft.place(tag, stop_point.hex, stop_point.facing)
    unit, phase = draft[tag], draft.battle.phase
    if unit.diving and phase in ("declaration", "fire") and why != "dfa":
        # Shot out of the air: it comes down as if it had missed, once its target has made room.
        return PendingRoll("displace", tag, unit.moved.charge_target, cause=cause, why="missed_dfa")
    if phase == "movement" and unit.move and not unit.prone:
        move = stop_point.move if stop_point else unit.move
        left = mobility.allowance(unit, draft.rules, draft.battle.ground(unit), move.mode) - move.mp
        done = move.mode == "jump" or left < mobility.STANDING_MP
        draft.emit(ev.Moved(tag, replace(move, done=done, charge_target="")))
    draft.change(tag, "prone", True)
    modifiers = mobility.piloting_modifiers(unit) | ({"levels": levels - 1} if levels > 1 else {})
    return PendingRoll("fall", tag, tag, cause=cause, why=why, modifiers=modifiers, points=levels)


def lie_down(draft: Draft, step: PendingRoll) -> None:
    draft.change(step.unit, "prone", True)


def fall_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    unit = draft[step.unit]
    side = "rear" if step.why == "dfa" else tables.FALL_SIDES[dice.total - 1]
    draft.emit(ev.Rolled(step, dice, side))
    draft.place(unit.tag, unit.hex, unit.facing and turned(unit.facing, dice.total - 1))
    points = mobility.fall_damage(unit.design.tons, step.points, draft.battle.ground(unit).depth)
    steps = [replace(step.then("location"), side=side, points=group) for group in tables.in_groups(points)]
    need = sum(step.modifiers.values())
    if need > 12 or _cannot_react(unit):
        wound(draft, unit.tag, 1)
    elif draft.rules.wounds:
        steps.append(replace(step.then("warrior"), need=need, modifiers=step.modifiers))
    draft.owe(steps)


def warrior_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    if not passed(draft, step, dice):
        wound(draft, step.unit, 1)


def wound(draft: Draft, tag: str, count: int) -> None:
    wounds = draft[tag].mech.wounds
    if draft.rules.wounds and count and wounds < FATAL_WOUNDS:
        draft.emit(ev.Wounded(tag, min(FATAL_WOUNDS, wounds + count)))


def rolls_for_wounds(draft: Draft, unit: Unit) -> list[PendingRoll]:
    draft.change(unit.tag, "wounds_checked", unit.mech.wounds)
    new = range(unit.wounds_checked + 1, min(unit.mech.wounds, FATAL_WOUNDS - 1) + 1)
    if unit.doomed or unit.blackout is not None:
        return []
    return [
        PendingRoll("consciousness", unit.tag, unit.tag, cause=str(n), need=tables.CONSCIOUSNESS[n], points=n)
        for n in new
    ]


def consciousness_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    if not passed(draft, step, dice):
        draft.change(step.unit, "blackout", draft.battle.turn)


def waking_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    if passed(draft, step, dice):
        draft.change(step.unit, "blackout", None)


def passed(draft: Draft, step: PendingRoll, dice: Dice) -> bool:
    success = dice.total >= (step.need or 0)
    draft.emit(ev.Rolled(step, dice, int(success)))
    return success


def _piloting_roll(draft: Draft, unit: Unit, why: str, stop_point: StopPoint | None) -> PendingRoll:
    modifiers = mobility.piloting_modifiers(unit) | (
        {why: mobility.HAZARDS[why]} if mobility.HAZARDS.get(why) else {}
    )
    cause = f"{draft.battle.phase}/{why}"
    need = sum(modifiers.values())
    return PendingRoll(
        "piloting",
        unit.tag,
        unit.tag,
        cause=cause,
        why=why,
        need=need,
        modifiers=modifiers,
        stop_point=stop_point,
    )


def _cannot_react(unit: Unit) -> bool:
    return unit.blackout is not None or (unit.shutdown and "shutdown" not in unit.psr_causes)


def _stand_up(draft: Draft, tag: str, standing: StopPoint) -> None:
    draft.change(tag, "prone", False)
    draft.place(tag, draft[tag].hex, standing.facing)
    if draft[tag].moved.done:
        draft.owe(rolls_for_stopping(draft, draft[tag]))
