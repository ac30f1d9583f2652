"""What every panel of a page is drawn from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.i18n.terms import chassis
from referee.phones.pages.keys import Key, choosing
from referee.rules.unit import Unit


class Player(NamedTuple):
    name: str
    campaign: Campaign
    units: list[Unit]  # Those that the seat plays.
    chosen: Mapping[str, str]

    @property
    def battle(self) -> Battle:
        return self.campaign.battle

    @property
    def tags(self) -> list[str]:
        return [unit.tag for unit in self.units]

    def pick(self, tags: Sequence[str], name: str) -> tuple[str, list[Key]]:
        """The one of these 'Mechs that is chosen under this name, or else the first; and their keys."""
        picked = self.chosen[name] if self.chosen.get(name) in tags else tags[0]
        units = [unit for unit in self.battle.units.values() if unit.tag in tags]
        keys = [
            choosing(unit.tag, {name: unit.tag}, unit.tag == picked, chassis(unit.mech)) for unit in units
        ]
        return picked, keys if len(keys) > 1 else []
