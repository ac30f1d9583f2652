"""Giving dice to the rolls owed."""

from collections.abc import Callable

from referee.battle import commands as c
from referee.battle import criticals, flow, piloting
from referee.battle import events as ev
from referee.battle.dice import Dice, PendingRoll
from referee.battle.draft import Draft
from referee.battle.phases import attacks, heat
from referee.battle.turns import waiting
from referee.errors import RuleError

_RESOLVERS: dict[str, Callable[[Draft, PendingRoll, Dice], None]] = {
    "to_hit": attacks.to_hit,
    "cluster": attacks.cluster,
    "aim": attacks.aim,
    "location": attacks.location,
    "critical": criticals.check,
    "half": criticals.half,
    "slot": criticals.slot,
    "piloting": piloting.piloting_roll,
    "fall": piloting.fall_roll,
    "warrior": piloting.warrior_roll,
    "consciousness": piloting.consciousness_roll,
    "waking": piloting.waking_roll,
    "shutdown": heat.shutdown_roll,
    "restart": heat.restart_roll,
    "explosion": heat.explosion_roll,
}


def roll(draft: Draft, command: c.Roll, roll_dice: Callable[[int], Dice]) -> None:
    """With no dice given, the program rolls all that one unit owes."""
    battle = draft.battle
    tag = draft[command.tag].tag if command.tag else None
    if battle.deferred and not any(tag in (None, step.unit) for step in battle.pending):
        draft.breach("declarations_first", tags=", ".join(unit.tag for unit in waiting(battle)))
        draft.release()
    if tag:
        bring_first(draft, tag)
    if not battle.pending:
        raise RuleError("nothing_owed_yet" if battle.phase == "initiative" else "nothing_owed")
    first = battle.pending[0]
    for used, dice in enumerate(command.dice):
        if not battle.pending:
            raise RuleError("too_many_dice", count=used)
        if battle.pending[0].weapon and battle.pending[0].unit != first.unit:
            raise RuleError("next_attacker", count=used, tag=battle.pending[0].unit)
        resolve(draft, dice)
    phase = battle.phase
    while (
        not command.dice and battle.pending and (battle.pending[0].unit, battle.phase) == (first.unit, phase)
    ):
        resolve(draft, roll_dice(battle.pending[0].dice))


def bring_first(draft: Draft, tag: str) -> None:
    pending = draft.battle.pending
    if not any(step.unit == tag and step.dice for step in pending):
        raise RuleError("nothing_owed_by", tag=tag)
    if pending[0].unit != tag:
        draft.emit(ev.Promoted(tag))
        flow.advance(draft)


def resolve(draft: Draft, dice: Dice) -> None:
    """Give one roll to the head of the agenda."""
    step = draft.battle.pending[0]
    check_dice(step, dice)
    draft.emit(ev.Done())
    _RESOLVERS[step.kind](draft, step, dice)
    flow.mark_doom(draft, step.target, step.by)
    flow.advance(draft)


def fits(step: PendingRoll, dice: Dice) -> bool:
    faces_fit = len(dice.faces) in (0, step.dice) and all(1 <= face <= 6 for face in dice.faces)
    return faces_fit and step.dice <= dice.total <= 6 * step.dice


def check_dice(step: PendingRoll, dice: Dice) -> None:
    if not fits(step, dice):
        said = "+".join(map(str, dice.faces)) or str(dice.total)
        raise RuleError("bad_dice", said=said, count=step.dice, most=6 * step.dice)
