"""What dice may be given for now, in any order."""

from typing import NamedTuple

from referee.battle.open_rolls import known_rolls, without_dice, word_for
from referee.battle.pending import LocationRoll
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _


class DiceTarget(NamedTuple):
    words: str  # What comes between `roll` and the dice.
    label: str


def dice_targets(battle: Battle) -> list[DiceTarget]:
    """For each 'Mech that has rolls without dice: all of them, its locations, and each of its shots."""
    rolls, targets = without_dice(battle, known_rolls(battle)), []
    for tag in dict.fromkeys(roll.unit for roll in rolls):
        own = [roll for roll in rolls if roll.unit == tag]
        targets.append(DiceTarget(tag, terms.labelled(tag, _("its next rolls"))))
        if any(isinstance(roll, LocationRoll) for roll in own):
            targets.append(DiceTarget(f"{tag} locations", terms.labelled(tag, _("its locations"))))
        targets += [
            DiceTarget(f"{tag} with {word_for(battle, roll)}", terms.labelled(tag, terms.shot_name(weapon)))
            for weapon, roll in {roll.weapon: roll for roll in own if roll.weapon}.items()
        ]
    return targets
