"""Giving dice to the rolls owed."""

from collections.abc import Callable

from referee.battle import attacks, criticals, flow, heat, piloting
from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.dice import Dice, Step
from referee.battle.draft import Draft
from referee.battle.turns import waiting
from referee.trouble import Refusal

_RESOLVERS: dict[str, Callable[[Draft, Step, Dice], None]] = {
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


def roll(draft: Draft, command: c.Roll, throw: Callable[[int], Dice]) -> None:
    """With no dice given, the program rolls all that one unit owes."""
    battle = draft.battle
    tag = draft[command.tag].tag if command.tag else None
    if battle.held_back and not any(tag in (None, step.unit) for step in battle.agenda):
        draft.breach("declarations_first", tags=", ".join(unit.tag for unit in waiting(battle)))
        draft.release()
    if tag:
        bring_first(draft, tag)
    if not battle.agenda:
        raise Refusal("nothing_owed_yet" if battle.phase == "initiative" else "nothing_owed")
    first = battle.agenda[0]
    for used, dice in enumerate(command.dice):
        if not battle.agenda:
            raise Refusal("too_many_dice", count=used)
        if battle.agenda[0].weapon and battle.agenda[0].unit != first.unit:
            raise Refusal("next_attacker", count=used, tag=battle.agenda[0].unit)
        resolve(draft, dice)
    phase = battle.phase
    while not command.dice and battle.agenda and (battle.agenda[0].unit, battle.phase) == (first.unit, phase):
        resolve(draft, throw(battle.agenda[0].dice))


def bring_first(draft: Draft, tag: str) -> None:
    agenda = draft.battle.agenda
    if not any(step.unit == tag and step.dice for step in agenda):
        raise Refusal("nothing_owed_by", tag=tag)
    if agenda[0].unit != tag:
        draft.emit(ev.Promoted(tag))
        flow.advance(draft)


def resolve(draft: Draft, dice: Dice) -> None:
    """Give one roll to the head of the agenda."""
    step = draft.battle.agenda[0]
    check_dice(step, dice)
    draft.emit(ev.Done())
    _RESOLVERS[step.kind](draft, step, dice)
    flow.mark_doom(draft, step.target, step.by)
    flow.advance(draft)


def fits(step: Step, dice: Dice) -> bool:
    faces_fit = len(dice.faces) in (0, step.dice) and all(1 <= face <= 6 for face in dice.faces)
    return faces_fit and step.dice <= dice.total <= 6 * step.dice


def check_dice(step: Step, dice: Dice) -> None:
    if not fits(step, dice):
        said = "+".join(map(str, dice.faces)) or str(dice.total)
        raise Refusal("bad_dice", said=said, count=step.dice, most=6 * step.dice)
