"""What each die of a line is for, in few words."""

from collections.abc import Sequence
from itertools import groupby

from referee.battle import events as ev
from referee.battle import pending as p
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.views.narration.roll_text import dice_text, roll_name, said_text


def dice_purposes(dice: Sequence[ev.Rolled]) -> str:
    """`To-hit roll: 9 AC/10 → hit · Location roll, waiting: 7 AC/10`. Dice with no result wait."""
    groups = []
    for (name, waits), alike in groupby(dice, lambda given: (roll_name(given.roll), given.result == "")):
        label = _("{roll}, waiting").format(roll=name) if waits else name
        groups.append(terms.labelled(terms.capital(label), ", ".join(map(_purpose, alike))))
    return " · ".join(groups)


def waiting_dice_text(battle: Battle) -> str:
    """`Dice waiting: enf 9 4, hbk 7`; "" if none wait."""
    by_tag: dict[str, list[str]] = {}
    for roll, dice in battle.waiting_dice.items():
        by_tag.setdefault(roll.unit, []).append(said_text(dice, credit=False))
    dice_of_each = ", ".join(" ".join([tag, *said]) for tag, said in by_tag.items())
    return _("Dice waiting: {dice}").format(dice=dice_of_each) if by_tag else ""


def _purpose(given: ev.Rolled) -> str:
    roll, dice = given.roll, dice_text(given)
    if isinstance(roll, p.CriticalCheck | p.HalfRoll | p.SlotRoll):
        return f"{dice} ({terms.abbreviation(roll.location)})"
    text = f"{dice} {terms.shot_name(roll.weapon, short=True) or roll.unit}"
    if given.result == "" or given.dice.result:
        return text
    if isinstance(roll, p.ToHitRoll):
        return f"{text} → {_('hit') if given.result else _('miss')}"
    return f"{text} → {terms.abbreviation(str(given.result))}" if isinstance(roll, p.LocationRoll) else text
