"""Dice, and what they did, in words."""

from typing import assert_never

from referee.battle import events as ev
from referee.battle import pending as p
from referee.battle.decide import Line
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.keywords import translate_result
from referee.i18n.language import _, ngettext
from referee.i18n.special_rolls import SPECIAL_ROLLS, roll_term
from referee.i18n.terms import term, unit_name
from referee.views.narration.result_text import result_template


def turn_after_fall(rolled: ev.Rolled, battle: Battle) -> str:
    """How the players must turn the miniature; "" if it faces as it did."""
    texts = {
        0: "",
        1: _("Turn {name} one hexside right."),
        2: _("Turn {name} two hexsides right."),
        3: _("Turn {name} half round."),
        4: _("Turn {name} two hexsides left."),
        5: _("Turn {name} one hexside left."),
    }
    if rolled.dice.total is None:  # They gave the way that it lies.
        return ""
    hexsides = battle.rules.edition.fall_turns[rolled.dice.total - 1]
    return texts[hexsides % 6].format(name=unit_name(battle, rolled.roll.unit))


def all_by_program(line: Line) -> bool:
    """Whether the line has several dice, all rolled by the program. The story then says so only once."""
    return len(line.rolled) > 1 and all(rolled.dice.by == "program" for rolled in line.rolled)


def dice_text(rolled: ev.Rolled, credit: bool = True) -> str:
    """`8` or `3+5=8`. With `credit`, it says so if the program rolled."""
    return said_text(rolled.dice, credit)


def said_text(dice: Dice, credit: bool = True) -> str:
    """As `dice_text`, for dice apart from their roll."""
    text = f"{dice}={dice.total}" if dice.faces else translate_result(str(dice))
    if credit and dice.by == "program":
        return _("{dice} (the program's roll)").format(dice=text)
    return text


def result_text(rolled: ev.Rolled, battle: Battle, dice: str) -> str:
    """The sentence for a roll that was made; "" for initiative, where one sentence has all the sides."""
    roll, result = rolled.roll, rolled.result
    values: dict[str, object] = {
        "name": unit_name(battle, roll.unit),
        "dice": dice,
        "weapon": terms.shot_name(roll.weapon),
        "need": p.need_of(roll),
        "count": result,
    }
    match roll:
        case p.InitiativeRoll():
            text = ""
        case p.ToHitRoll():
            if result:
                text = _("{name}'s {weapon} needs {need}: rolled {dice}, a hit.")
            else:
                text = _("{name}'s {weapon} needs {need}: rolled {dice}, a miss.")
        case p.ClusterRoll():
            values["points"] = roll.missiles
            values["dice"] = f"{dice} {terms.sum_of(roll.modifiers)}".strip()
            text = _("{weapon} cluster: rolled {dice}, so {count} of {points} hit.")
        case p.AimRoll():
            values["place"] = term(terms.LOCATIONS, roll.location)
            text = _("{weapon} aim: {dice}, on the {place}.") if result else _("{weapon} aim: {dice}, wide.")
        case p.LocationRoll():
            values |= {"points": roll.points, "place": term(terms.LOCATIONS, result)}
            values["why"] = term(terms.REASONS, roll.why)
            text = _location_text(roll)
        case p.CriticalCheck():
            values["place"] = term(terms.LOCATIONS, roll.location)
            values["dice"] = f"{dice} {terms.sum_of(roll.modifiers)}".strip()
            text = _critical_text(result)
        case p.HalfRoll():
            if result == "lower":
                text = _("Slot: {dice}, the lower half.")
            else:
                text = _("Slot: {dice}, the upper half.")
        case p.SlotRoll():
            text = _("Slot: {dice}.") if result else _("Slot: {dice}, nothing to hit there. Roll again.")
        case p.FallRoll():
            values["side"] = term(terms.SIDES, result)
            text = _("{name} falls: {dice}, on its {side}.")
        case (
            p.PilotingRoll()
            | p.WoundRoll()
            | p.ConsciousnessRoll()
            | p.WakingRoll()
            | p.ShutdownRoll()
            | p.RestartRoll()
            | p.ExplosionRoll()
        ):
            values["roll"] = roll_name(roll)
            if result:
                text = _("{name}, {roll}, needing {need}: {dice} succeeds.")
            else:
                text = _("{name}, {roll}, needing {need}: {dice} fails.")
        case p.SpecialCheck() | p.SpecialRoll():
            words = SPECIAL_ROLLS[roll.why]
            effect = _(words.success if result else words.failure)
            values |= {
                "name": unit_name(battle, roll.target if words.of_target else roll.unit),
                "roll": roll_name(roll),
                "effect": effect.format(**special_values(battle, roll), count=result),
            }
            text = _("{name}, {roll}: {dice}, {effect}.")
        case _:
            assert_never(roll)
    if rolled.dice.result:
        text = result_template(rolled)
        if isinstance(roll, p.HalfRoll | p.SlotRoll) and rolled.dice.result in terms.PARTS:
            values["dice"] = term(terms.PARTS, rolled.dice.result)
    return text.format(**values)


def special_values(battle: Battle, roll: p.SpecialCheck | p.SpecialRoll) -> dict[str, object]:
    """What the words of a special roll may name."""
    return {
        "name": unit_name(battle, roll.unit),
        "target": unit_name(battle, roll.target),
        "weapon": terms.shot_name(roll.weapon),
        "place": term(terms.LOCATIONS, roll.place),
        "value": roll.value,
        "need": p.need_of(roll),
    }


def roll_name(roll: p.PendingRoll) -> str:
    """`piloting roll (kicked)`."""
    if isinstance(roll, p.Special):
        return _(SPECIAL_ROLLS[roll.why].name)
    name = term(terms.ROLLS, roll.kind)
    if isinstance(roll, p.PilotingRoll | p.FallRoll) and roll.why:
        return f"{name} ({term(terms.REASONS, roll.why)})"
    return name


def describe_roll(rolled: ev.Rolled) -> str:
    """`turn 1, enf, AC/10, location roll: 7`."""
    return describe_dice(rolled.roll.id, rolled.dice)


def unused_text(unused: ev.DiceUnused) -> str:
    """The sentence for dice that waited in vain."""
    return _("No longer used: {purpose}").format(purpose=describe_dice(unused.roll_id, unused.dice)) + "."


def describe_dice(roll: p.RollId, dice: Dice) -> str:
    """As `describe_roll`, for a roll that is known only by its id."""
    parts = [
        _("turn {turn}").format(turn=roll.turn),
        roll.unit,
        terms.shot_name(roll.weapon),
        roll_term(_name_in(roll)),
    ]
    return terms.labelled(", ".join(filter(None, parts)), said_text(dice))


def _name_in(roll: p.RollId) -> str:
    """As `Pending.name`. The cause of a special roll ends in its reason, followed by its place."""
    last = roll.cause.rpartition("/")[2] if roll.kind in (p.SpecialCheck.kind, p.SpecialRoll.kind) else ""
    return max(filter(last.startswith, SPECIAL_ROLLS), key=len, default=roll.kind)


def _location_text(roll: p.LocationRoll) -> str:
    if roll.check_only is not None:
        return _("{name}, location of its critical check: rolled {dice}, the {place}.")
    if roll.why:
        return _("Location ({why}): rolled {dice}, {points} damage to the {place}.")
    if not roll.weapon:
        return _("Fall location: rolled {dice}, {points} damage to the {place}.")
    if roll.heat_only or not roll.points:
        return _("{weapon} location: rolled {dice}, the {place}.")
    if roll.target == roll.unit:
        return _("{name}'s own damage: rolled {dice}, {points} damage to the {place}.")
    return _("{weapon} location: rolled {dice}, {points} damage to the {place}.")


def _critical_text(result: int | str) -> str:
    if result == "blown_off":
        return _("Critical check, {place}: {dice}, blown off.")
    if not result:
        return _("Critical check, {place}: {dice}, nothing.")
    return ngettext(
        "Critical check, {place}: {dice}, {count} critical hit.",
        "Critical check, {place}: {dice}, {count} critical hits.",
        int(result),
    )
