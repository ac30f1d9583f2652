"""Dice, and what they did, in words."""

from referee.battle import events as ev
from referee.battle import pending as p
from referee.battle.decide import Line
from referee.battle.pending import need_of, reason_of
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.i18n.terms import term, unit_name
from referee.notation.write import write_dice


def swing(rolled: ev.Rolled, battle: Battle) -> str:
    """The players must turn the miniature."""
    return {
        2: _("Turn {name} one hexside right."),
        3: _("Turn {name} two hexsides right."),
        4: _("Turn {name} half round."),
        5: _("Turn {name} two hexsides left."),
        6: _("Turn {name} one hexside left."),
    }[rolled.dice.total].format(name=unit_name(battle, rolled.roll.unit))


def all_by_program(line: Line) -> bool:
    """That is then said once, and not after each die."""
    return len(line.rolled) > 1 and all(rolled.dice.by == "program" for rolled in line.rolled)


def dice_said(rolled: ev.Rolled, credit: bool = True) -> str:
    dice = rolled.dice
    said = f"{write_dice([dice])}={dice.total}" if dice.faces else str(dice.total)
    return _("{dice} (the program's roll)").format(dice=said) if credit and dice.by == "program" else said


def roll_values(roll: p.PendingRoll) -> dict[str, object]:
    """What a sentence about this roll may name."""
    values: dict[str, object] = {"need": need_of(roll), "why": term(terms.REASONS, reason_of(roll))}
    if isinstance(roll, p.AimRoll | p.CriticalCheck | p.HalfRoll | p.SlotRoll):
        values["place"] = term(terms.LOCATIONS, roll.location)
    match roll:
        case p.Hit(points=points) | p.ClusterRoll(missiles=points) | p.ConsciousnessRoll(wounds=points):
            values["points"] = points
        case p.ShutdownRoll() | p.RestartRoll() | p.ExplosionRoll():
            values["points"] = roll.heat
    return values


def roll_said(rolled: ev.Rolled, battle: Battle, dice: str) -> str:
    step, result = rolled.roll, rolled.result
    values = {
        "name": unit_name(battle, step.unit),
        "dice": dice,
        "weapon": terms.shot_name(step.weapon),
        "count": result,
        **roll_values(step),
    }
    if step.kind == "location":
        values["place"] = term(terms.LOCATIONS, result)
    match step.kind:
        case "to_hit":
            text = (
                _("{name}'s {weapon} needs {need}: rolled {dice}, a hit.")
                if result
                else _("{name}'s {weapon} needs {need}: rolled {dice}, a miss.")
            )
        case "cluster":
            text = _("{weapon} cluster: rolled {dice}, so {count} of {points} strike.")
        case "aim":
            text = _("{weapon} aim: {dice}, on the {place}.") if result else _("{weapon} aim: {dice}, wide.")
        case "location" if step.weapon and step.target == step.unit:
            text = _("{name}'s own damage: rolled {dice}, {points} damage to the {place}.")
        case "location":
            text = (
                _("{weapon} location: rolled {dice}, {points} damage to the {place}.")
                if step.weapon
                else _("Fall location: rolled {dice}, {points} damage to the {place}.")
            )
        case "critical" if result == "blown_off":
            text = _("Critical check, {place}: {dice}, blown off.")
        case "critical":
            several = ngettext(
                "Critical check, {place}: {dice}, {count} critical hit.",
                "Critical check, {place}: {dice}, {count} critical hits.",
                int(result),
            )
            text = several if result else _("Critical check, {place}: {dice}, nothing.")
        case "half":
            text = (
                _("Slot: {dice}, the lower half.")
                if result == "lower"
                else _("Slot: {dice}, the upper half.")
            )
        case "slot":
            text = _("Slot: {dice}.") if result else _("Slot: {dice}, nothing to hit there. Roll again.")
        case "fall":
            values["side"] = term(terms.SIDES, result)
            text = _("{name} falls: {dice}, on its {side}.")
        case _:
            values["roll"] = term(terms.ROLLS, step.kind) + (
                f" ({term(terms.REASONS, reason_of(step))})" if reason_of(step) else ""
            )
            text = (
                _("{name}, {roll}, needing {need}: {dice} succeeds.")
                if result
                else _("{name}, {roll}, needing {need}: {dice} fails.")
            )
    return text.format(**values)


def describe_roll(rolled: ev.Rolled) -> str:
    """`turn 1, enf, AC/10, location roll: 7`."""
    step = rolled.roll
    parts = [
        _("turn {turn}").format(turn=step.turn),
        step.unit,
        terms.shot_name(step.weapon),
        term(terms.ROLLS, step.kind),
    ]
    return terms.labelled(", ".join(filter(None, parts)), dice_said(rolled))
