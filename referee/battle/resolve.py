"""From a roll and its dice to the rule that acts on them."""

from typing import assert_never

from referee.battle import criticals, hooks, piloting
from referee.battle import events as ev
from referee.battle import pending as p
from referee.battle.dice import Dice
from referee.battle.draft import Draft
from referee.battle.outcomes import outcome_of
from referee.battle.phases import attacks, heat


def resolve(draft: Draft, roll: p.PendingRoll, dice: Dice) -> None:
    """Record the roll, and do what follows from it. Raises RuleError if the dice do not fit."""
    outcome = outcome_of(draft.battle, roll, dice)
    draft.emit(ev.Rolled(roll, dice, outcome.result))
    match roll:
        case p.ToHitRoll():
            attacks.to_hit_roll(draft, roll, outcome)
        case p.LocationRoll():
            attacks.location_roll(draft, roll, outcome)
        case p.ClusterRoll():
            attacks.cluster_roll(draft, roll, outcome)
        case p.AimRoll():
            attacks.aim_roll(draft, roll, outcome)
        case p.CriticalCheck():
            criticals.critical_check(draft, roll, outcome)
        case p.HalfRoll():
            criticals.half_roll(draft, roll, outcome)
        case p.SlotRoll():
            criticals.slot_roll(draft, roll, outcome)
        case p.PilotingRoll():
            piloting.piloting_roll(draft, roll, outcome)
        case p.FallRoll():
            piloting.fall_roll(draft, roll, outcome)
        case p.WoundRoll():
            piloting.wound_roll(draft, roll, outcome)
        case p.ConsciousnessRoll():
            piloting.consciousness_roll(draft, roll, outcome)
        case p.WakingRoll():
            piloting.waking_roll(draft, roll, outcome)
        case p.ShutdownRoll():
            heat.shutdown_roll(draft, roll, outcome)
        case p.RestartRoll():
            heat.restart_roll(draft, roll, outcome)
        case p.ExplosionRoll():
            heat.explosion_roll(draft, roll, outcome)
        case p.SpecialCheck() | p.SpecialRoll():
            hooks.ROLL_RULES[roll.why](draft, roll, outcome)
        case p.InitiativeRoll():
            raise AssertionError("Initiative is rolled by a command of its own, and is never pending.")
        case _:
            assert_never(roll)
