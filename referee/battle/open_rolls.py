"""Finding the rolls that dice out of order are meant for."""

from collections.abc import Sequence
from contextlib import suppress

from referee.battle import events as ev
from referee.battle import pending as p
from referee.battle.dice import Dice
from referee.battle.draft import Draft
from referee.battle.outcomes import fits
from referee.battle.resolve import resolve
from referee.battle.state import Battle
from referee.battle.weapons import weapons_named
from referee.errors import RuleError
from referee.rules.ruleset import Rules
from referee.rules.unit import Shot, Unit
from referee.text import fold, squeeze

# Whether these come up does not depend on the target's damage, which others may yet change.
_Foreseeable = p.ToHitRoll | p.ClusterRoll | p.AimRoll | p.LocationRoll


def rolls_ahead(battle: Battle, tag: str) -> list[p.PendingRoll]:
    """An attacker's rolls up to its hit locations, in order, with those that its waiting dice lead to."""
    draft = Draft(battle, 0)
    draft.release()
    draft.emit(ev.Promoted(tag))
    rolls: list[p.PendingRoll] = []
    while draft.battle.pending and (roll := draft.battle.pending[0]).unit == tag:
        draft.emit(ev.Done())
        if roll.weapon and isinstance(roll, _Foreseeable):
            rolls.append(roll)
            dice = battle.waiting_dice.get(roll.id)
            if dice and not isinstance(roll, p.LocationRoll):
                with suppress(RuleError):
                    resolve(draft, roll, dice)
    return rolls


def known_rolls(battle: Battle) -> list[p.PendingRoll]:
    """Every roll that dice may wait for: those owed or deferred, then those that waiting dice lead to."""
    rolls = {roll.id: roll for roll in battle.pending + battle.deferred if isinstance(roll, p.PendingRoll)}
    attackers = [roll.unit for roll in rolls.values() if roll.id in battle.waiting_dice and roll.weapon]
    for tag in dict.fromkeys(attackers):
        rolls |= {roll.id: roll for roll in rolls_ahead(battle, tag)}
    return list(rolls.values())


def waiting_rolls(battle: Battle) -> list[ev.DiceWaiting]:
    """The dice that wait, each with its roll."""
    if not battle.waiting_dice:
        return []
    waiting = battle.waiting_dice
    return [ev.DiceWaiting(roll, waiting[roll.id]) for roll in known_rolls(battle) if roll.id in waiting]


def without_dice(battle: Battle, rolls: Sequence[p.PendingRoll]) -> list[p.PendingRoll]:
    """Those of the rolls for which no dice wait."""
    return [roll for roll in rolls if roll.id not in battle.waiting_dice]


def location_rolls(battle: Battle, tag: str | None) -> list[p.PendingRoll]:
    """The location rolls that a 'Mech owes and has no dice for. With no tag, of the first that has any."""
    rolls = without_dice(battle, [roll for roll in battle.owed if isinstance(roll, p.LocationRoll)])
    return [roll for roll in rolls if roll.unit == (tag or rolls[0].unit)]


def is_handful(battle: Battle, tag: str | None, dice: Sequence[Dice]) -> bool:
    """Whether these are several dice that start on a location roll, and all fit the location rolls owed."""
    first = next((roll for roll in battle.owed if tag in (None, roll.unit)), None)
    if not isinstance(first, p.LocationRoll):
        return False
    rolls = location_rolls(battle, first.unit)
    return 1 < len(dice) <= len(rolls) and all(
        fits(battle, roll, die) for roll, die in zip(rolls, dice, strict=False)
    )


def shots_named(unit: Unit, word: str, rules: Rules) -> list[Shot]:
    """The declared shots that a weapon's number or name, or a limb, could mean. Raises RuleError."""
    shots = [shot for attack in unit.attacks for shot in attack.shots]
    if unit.token:  # Its attacks are numbered as they were declared.
        return [shot for n, shot in enumerate(shots, 1) if squeeze(word) in (str(n), squeeze(shot.label))]
    if physical := [shot for shot in shots if shot.weapon is None and fold(shot.location) == fold(word)]:
        return physical
    weapons = weapons_named(unit, word.partition(":")[0], rules)
    return [shot for shot in shots if shot.weapon in weapons]


def shot_meant(battle: Battle, tag: str, word: str, dice: Sequence[Dice]) -> str:
    """The label of the shot that `with WORD` gives these dice to. Raises RuleError if it has no roll left.

    Of several weapons with that name, it is the first whose roll the dice fit, and a to-hit roll if possible.
    """
    labels = [shot.label for shot in shots_named(battle.units[tag], word, battle.rules)]
    rolls = [roll for roll in known_rolls(battle) if roll.unit == tag and roll.weapon in labels]
    if not rolls:
        raise RuleError("nothing_owed_with", tag=tag, word=word)
    return min(
        without_dice(battle, rolls) or rolls,
        key=lambda roll: (bool(dice) and not fits(battle, roll, dice[0]), roll.kind != "to_hit"),
    ).weapon


def word_for(battle: Battle, roll: p.Pending) -> str:
    """What names the roll's shot, and no other, after `with`: the weapon's number, or the limb."""
    unit = battle.units[roll.unit]
    shots = [shot for attack in unit.attacks for shot in attack.shots]
    shot = next(shot for shot in shots if shot.label == roll.weapon)
    if unit.token:
        return str(shots.index(shot) + 1)
    return shot.location if shot.weapon is None else str(shot.weapon + 1)
