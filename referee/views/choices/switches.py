"""The equipment that can be switched, and to what."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import equipment
from referee.i18n.terms import abbreviation, capital, term
from referee.rules.equipment.traits import ITEM_SWITCHES, switched_locations
from referee.rules.unit import Unit
from referee.views.choices.options import Option, options


class SwitchChoice(NamedTuple):
    words: str  # What follows the tag in `switch`, up to the setting.
    label: str
    settings: tuple[Option, ...]
    now: str


def switch_choices(battle: Battle, unit: Unit) -> list[SwitchChoice]:
    """One for each kind of item; for each location, if that kind is in several."""
    choices = []
    for word, locations in switched_locations(unit, battle.rules).items():
        switch, name = ITEM_SWITCHES[word], capital(term(equipment.ITEMS, word))
        settings, apart = (
            options(equipment.SETTINGS, switch.settings),
            switch.by_location and len(set(locations)) > 1,
        )
        for place in dict.fromkeys(locations) if apart else [""]:
            label = f"{name} {abbreviation(place)}".strip()
            choices.append(
                SwitchChoice(f"{word} {place}".strip(), label, settings, switch.setting(unit, place))
            )
    return choices
