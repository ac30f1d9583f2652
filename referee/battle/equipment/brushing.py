"""Brushing an iNarc pod off: the declaration, and its roll."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.battle.outcomes import Outcome
from referee.battle.pending import LocationRoll, SpecialCheck
from referee.battle.phases.attacks import shot_of
from referee.battle.phases.physical import check_may_declare
from referee.errors import RuleError
from referee.rules.brushing import brush_shots, brushable
from referee.rules.unit import Attack


@decides(c.Brush)
def brush(draft: Draft, command: c.Brush) -> None:
    """Declare a try with each arm named, or else with the better one. Raises RuleError or Breach."""
    draft.require(draft.rules.equipment and draft.rules.physical, "brush")
    battle, unit = draft.battle, draft[command.tag]
    kinds = [pod.name for pod in brushable(unit) if command.pod in (None, pod.name.removesuffix("_pod"))]
    if not kinds:
        raise RuleError("no_such_pod", tag=unit.tag)
    shots = [
        shot
        for shot in brush_shots(battle.board, draft.rules, unit)
        if shot.location in (command.limbs or unit.layout.arms)
    ]
    if not shots or len(shots) < len(command.limbs):
        raise RuleError("wrong_limb", attack="punch")
    check_may_declare(draft, unit)
    if unit.moved.charge_target:
        draft.breach("ramming", tag=unit.tag)
    if not command.limbs:
        shots = [min(shots, key=lambda shot: (shot.impossible is not None, shot.need))]
    for shot in shots:
        if shot.impossible:
            draft.breach("impossible", weapon=shot.label, reason=shot.impossible, need=shot.need)
    draft.emit(ev.Declared(unit.tag, Attack(unit.tag, tuple(shots), 0, "punch")))
    rolls = [
        SpecialCheck(
            unit.tag,
            unit.tag,
            shot.label,
            why="brush",
            place=kinds[0],
            need=shot.need,
            modifiers=shot.modifiers,
        )
        for shot in shots
    ]
    if battle.phase == "physical" and not draft.rules.fire_at_once:
        draft.defer(rolls)
    else:
        draft.owe_last(rolls)


@hooks.resolves("brush")
def _brushed(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    """Success removes a pod, of another kind if none of the one meant is left. Failure is a punch."""
    if outcome.result == ev.FAILURE:
        _attack, shot = shot_of(draft.battle, roll)
        draft.owe([LocationRoll(roll.unit, roll.unit, roll.weapon, points=shot.damage, table="punch")])
    elif pod := min(brushable(draft[roll.unit]), key=lambda pod: pod.name != roll.place, default=None):
        draft.unmark(roll.unit, pod.name, pod.place)
        if pod.value > 1:
            draft.mark(roll.unit, pod.name, pod.value - 1, pod.place, by=pod.by)
