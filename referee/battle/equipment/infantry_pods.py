"""Setting off an A-pod or a B-pod. Infantry are tokens, so the damage is announced."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.battle.outcomes import Outcome
from referee.battle.pending import SpecialRoll
from referee.battle.phases.declaration import check_target
from referee.battle.state import ATTACK_PHASES
from referee.battle.turns import wrong_phase
from referee.errors import RuleError
from referee.rules.equipment.traits.infantry_pods import FIRED, pods_left
from referee.rules.unit import InfantryPodKind, Unit

_ON_BATTLE_ARMOR = (5, 5, 5, 5)


@decides(c.Detonate)
def detonate(draft: Draft, command: c.Detonate) -> None:
    """Raises RuleError if there is no such pod or no such target, and Breach if this is not the moment."""
    draft.require(draft.rules.equipment, "detonate")
    unit, target = draft[command.tag], draft[command.target]
    kind, number = _pod_meant(draft, unit, command)
    if not target.token:
        raise RuleError("pod_needs_infantry", target=target.tag)
    if draft.battle.phase not in ATTACK_PHASES:
        wrong_phase(draft, "declaration")
    if not unit.active:
        draft.too_late(f"is_{unit.status}", tag=unit.tag)
    if unit.helpless:
        draft.breach("pod_helpless", tag=unit.tag)
    check_target(draft, unit, target)
    location = unit.design.equipment[number].locations[0]
    draft.mark(unit.tag, FIRED, place=str(number))
    draft.mark(unit.tag, f"{kind}s_fired", unit.marked(f"{kind}s_fired", location) + 1, location)
    if command.battle_armor:
        draft.emit(ev.TokenHit(target.tag, _ON_BATTLE_ARMOR, "front", unit.tag))
    else:
        draft.owe([SpecialRoll(unit.tag, target.tag, why=kind, dice_count=1)])


def _pod_meant(draft: Draft, unit: Unit, command: c.Detonate) -> tuple[InfantryPodKind, int]:
    """Its kind, and its index in the equipment. B-pods are kept for last, unless one is asked for."""
    if command.battle_armor and command.pod == "apod":
        raise RuleError("pod_spares_battle_armor")
    kinds: tuple[InfantryPodKind, ...] = ("bpod",) if command.battle_armor else ("apod", "bpod")
    for kind in [command.pod] if command.pod else kinds:
        for number in pods_left(unit, draft.rules, kind):
            if command.location in (None, *unit.design.equipment[number].locations):
                return kind, number
    raise RuleError("no_pod_left", tag=unit.tag)


@hooks.resolves("apod")
@hooks.resolves("bpod")
def _shrapnel(draft: Draft, roll: SpecialRoll, outcome: Outcome) -> None:
    points = int(outcome.result) - (roll.why == "apod")
    draft.emit(ev.TokenHit(roll.target, (points,), "front", roll.unit))
