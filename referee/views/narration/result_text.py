"""Results that the players gave in place of dice, in words, and the hint of those that they may give."""

from referee.battle import events as ev
from referee.battle import pending as p
from referee.battle.dice import Dice
from referee.battle.outcomes import fits, results_for
from referee.battle.state import Battle
from referee.i18n import language, terms
from referee.i18n.keywords import translate_result
from referee.i18n.language import _, ngettext
from referee.notation.results import RESULT_WORDS
from referee.notation.short import is_tag
from referee.notation.short_results import KEYS


def result_template(rolled: ev.Rolled) -> str:
    """The sentence for a roll that came with no dice, for `roll_text` to fill in."""
    roll, result = rolled.roll, rolled.result
    match roll:
        case p.ToHitRoll() if result:
            return _("{name}'s {weapon} needs {need}: a hit.")
        case p.ToHitRoll():
            return _("{name}'s {weapon} needs {need}: a miss.")
        case p.ClusterRoll():
            return _("{weapon} cluster: {count} of {points} hit.")
        case p.AimRoll():
            return _("{weapon} aim: on the {place}.") if result else _("{weapon} aim: wide.")
        case p.LocationRoll():
            return _location_template(roll)
        case p.CriticalCheck():
            return _critical_template(result)
        case p.HalfRoll() if rolled.dice.result == "lower":
            return _("Slot: the lower half.")
        case p.HalfRoll() if rolled.dice.result == "upper":
            return _("Slot: the upper half.")
        case p.HalfRoll() | p.SlotRoll():
            return _("Struck: {dice}.")
        case p.FallRoll():
            return _("{name} falls on its {side}.")
        case p.SpecialCheck() | p.SpecialRoll():
            return _("{name}, {roll}: {effect}.")
    if result:
        return _("{name}, {roll}, needing {need}: succeeds.")
    return _("{name}, {roll}, needing {need}: fails.")


def results_hint(battle: Battle, roll: p.PendingRoll) -> str:
    """What may be typed in place of the roll's dice: `Or the result: h hit · m miss`."""
    results = list(results_for(battle, roll))
    if isinstance(roll, p.HalfRoll | p.SlotRoll):
        results = _slot_examples(battle, roll)
    keys = KEYS[language.current()]
    words = [
        f"{keys[result]} {translate_result(result)}"
        if result in keys and not is_tag(battle, keys[result])
        else translate_result(result)
        for result in results
    ]
    return terms.labelled(_("Or the result"), " · ".join(words)) if words else ""


def _slot_examples(battle: Battle, roll: p.HalfRoll | p.SlotRoll) -> list[str]:
    """The slots by number, and some of the parts that may be named."""
    mech = battle.units[roll.target].mech
    slots = mech.design.slots[roll.location]
    open_slots = {
        word: each.slot for word, each in results_for(battle, roll).items() if each.slot is not None
    }
    parts = dict.fromkeys(slots[index].part for index in open_slots.values())
    named = [part for part in parts if part in RESULT_WORDS and fits(battle, roll, Dice(None, result=part))]
    numbered = list(open_slots)
    if len(numbered) > 2:
        last = numbered[-1].removeprefix("slot ")
        numbered = [_("{first} to {last}").format(first=translate_result(numbered[0]), last=last)]
    return [*numbered, *named[:3]]


def _location_template(roll: p.LocationRoll) -> str:
    if roll.check_only is not None:
        return _("{name}, location of its critical check: the {place}.")
    if roll.why:
        return _("Location ({why}): {points} damage to the {place}.")
    if not roll.weapon:
        return _("Fall location: {points} damage to the {place}.")
    if roll.heat_only or not roll.points:
        return _("{weapon} location: the {place}.")
    if roll.target == roll.unit:
        return _("{name}'s own damage: {points} damage to the {place}.")
    return _("{weapon} location: {points} damage to the {place}.")


def _critical_template(result: int | str) -> str:
    if result == "blown_off":
        return _("Critical check, {place}: blown off.")
    if not result:
        return _("Critical check, {place}: nothing.")
    return ngettext(
        "Critical check, {place}: {count} critical hit.",
        "Critical check, {place}: {count} critical hits.",
        int(result),
    )
