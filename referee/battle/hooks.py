"""Where the rules of single items and of the later chapters join in a battle.

The ordinary rules call these hooks and name no item. Each item's module adds its own rules to them.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, ParamSpec, TypeVar

from referee.battle.commands import MoveUnit
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import FallRoll, Hit, Pending, SpecialCheck, SpecialRoll, SpecialWork, ToHitRoll
from referee.rules.design import Bin
from referee.rules.geometry import AttackGeometry
from referee.rules.locations import Location
from referee.rules.materials import DamageTypes
from referee.rules.tables import HitSide
from referee.rules.unit import Attack, Modifiers, Shot, Unit

Arguments = ParamSpec("Arguments")
Rule = TypeVar("Rule")


class RuleList(Generic[Rule]):
    """Functions that items add, in the order of their modules' names: play must not depend on imports."""

    def __init__(self) -> None:
        self._rules: list[Rule] = []

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def add(self, rule: Rule) -> Rule:
        """Mark a function as one of its rules."""
        self._rules.append(rule)
        self._rules.sort(key=lambda added: added.__module__)
        return rule


class Hook(RuleList[Callable[Arguments, Sequence[Pending]]], Generic[Arguments]):
    """A moment of play. Each of its rules may emit events, and returns the rolls that it calls for."""

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Pending]:
        return [pending for rule in self._rules for pending in rule(*args, **kwargs)]


FIELDED: Hook[[Draft, str]] = Hook()  # With the tag of a unit that has joined the battle. It owes no roll.
# Each of these is called for every active 'Mech, with its tag.
MOVEMENT_BEGINS: Hook[[Draft, str]] = Hook()
MOVEMENT_ENDS: Hook[[Draft, str]] = Hook()  # Before any attack is declared.
FIRE_BEGINS: Hook[[Draft, str]] = Hook()  # All have declared. These rolls follow those of the attacks.
HEAT_PHASE_BEGINS: Hook[[Draft, str]] = Hook()  # Before its heat is added up.
HEAT_ADDED: Hook[[Draft, str]] = Hook()  # These rolls come before the one against shutdown.
END_PHASE_BEGINS: Hook[[Draft, str]] = Hook()

MOVE_DECLARED: Hook[[Draft, Unit, MoveUnit]] = Hook()  # Before it is made.
FIRE_DECLARED: Hook[[Draft, str, Attack, AttackGeometry]] = Hook()  # With the attacker's tag.
# After what an ordinary hit or miss does. These rolls follow its own.
TO_HIT_ROLLED: Hook[[Draft, ToHitRoll, Attack, Shot, Outcome]] = Hook()
# A shot has got past any defenses. These rolls take the place of its location rolls.
SHOT_STRIKES: Hook[[Draft, Pending, Attack, Shot]] = Hook()
# A hit, which may have no points, has found its location and no cover stops it. These rolls follow its own.
HIT_LOCATED: Hook[[Draft, Hit, Location]] = Hook()
# A location of the pending's target has taken so many points. These rolls come before its critical checks.
LOCATION_DAMAGED: Hook[[Draft, Pending, Location, int]] = Hook()
BIN_EXPLODES: Hook[[Draft, Pending, Bin, int]] = Hook()  # With its points.
SLOT_HIT: Hook[[Draft, Pending, Location, int]] = Hook()  # With the slot's index.
# A slot's roll has fallen on one that cannot be hit. These rolls take the place of rolling again.
SLOT_PASSED: Hook[[Draft, Pending, Location, int]] = Hook()
FELL: Hook[[Draft, FallRoll]] = Hook()  # These rolls follow the fall's own.

# What stands before the armor. As a hit lands on a location of the pending's target, from a side, each rule
# is given its points and returns those that get through. It tells of a change with a `HitChanged` event.
BEFORE_ARMOR: RuleList[Callable[[Draft, Pending, Location, HitSide, DamageTypes, int], int]] = RuleList()
# Each rule may shoot at what has hit, and returns what that adds to its cluster roll.
DEFENSES: RuleList[Callable[[Draft, ToHitRoll, Attack, Shot], Modifiers]] = RuleList()
# Each rule is given weapon fire as it is declared, and returns it, split up if some is drawn off its target.
DIVERSIONS: RuleList[Callable[[Draft, Unit, Attack], list[Attack]]] = RuleList()

ROLL_RULES: dict[str, Callable[[Draft, Any, Outcome], None]] = {}
AFTER_HIT: set[str] = set()  # See `resolves`.
WORK_RULES: dict[str, Callable[[Draft, SpecialWork], None]] = {}
Special = TypeVar("Special", SpecialCheck, SpecialRoll)
RollRule = Callable[[Draft, Special, Outcome], None]
WorkRule = Callable[[Draft, SpecialWork], None]


def resolves(why: str, after_hit: bool = False) -> Callable[[RollRule[Special]], RollRule[Special]]:
    """Mark a function as what follows from a `SpecialCheck` or a `SpecialRoll` with this reason.

    A roll `after_hit` is part of marking a hit, so the house rule `program_rolls` covers it.
    """
    if after_hit:
        AFTER_HIT.add(why)

    def register(rule: RollRule[Special]) -> RollRule[Special]:
        ROLL_RULES[why] = rule
        return rule

    return register


def does(why: str) -> Callable[[WorkRule], WorkRule]:
    """Mark a function as the `SpecialWork` with this reason."""

    def register(rule: WorkRule) -> WorkRule:
        WORK_RULES[why] = rule
        return rule

    return register
