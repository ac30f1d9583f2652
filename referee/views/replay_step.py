"""What a replay shows of one line, besides its story."""

from referee.battle import events as ev
from referee.battle.decide import Line
from referee.battle.pending import Check
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.special_rolls import roll_term
from referee.rules.unit import Attack


def attacks_in(line: Line, after: Battle) -> list[tuple[str, Attack]]:
    """The attacks that a line declares, or else the one that it rolls for, each with its attacker's tag."""
    declared = [(event.tag, event.attack) for event in line.events if isinstance(event, ev.Declared)]
    roll = next((rolled.roll for rolled in line.rolled if rolled.roll.weapon), None)
    if declared or roll is None:
        return declared
    return [
        (roll.unit, attack)
        for attack in after.units[roll.unit].attacks
        if any(shot.label == roll.weapon for shot in attack.shots)
    ]


def target_number_sums(line: Line) -> list[str]:
    """Each target number of a line as its sum, once for the rolls that share it."""
    names: dict[str, list[str]] = {}
    for event in line.events:
        if isinstance(event, ev.Declared):
            for shot in event.attack.shots:
                total = f"{shot.need} = {terms.sum_of(shot.modifiers)}"
                names.setdefault(total, []).append(terms.shot_name(shot.label))
        elif isinstance(event, ev.Rolled) and isinstance(roll := event.roll, Check) and roll.modifiers:
            total = f"{roll.need} = {terms.sum_of(roll.modifiers)}"
            names.setdefault(total, []).append(terms.shot_name(roll.weapon) or roll_term(roll.name))
    return [terms.labelled(", ".join(sharing), total) for total, sharing in names.items()]
