"""A 'Mech's melee weapons."""

from dataclasses import replace
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.equipment.rows import figure
from referee.rules.locations import Location
from referee.rules.mech import Mech
from referee.rules.melee import MeleeWeapon, melee_weapons
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit


class MeleeView(NamedTuple):
    name: str
    location: Location
    modifier: int  # To the Piloting skill.
    damage: int  # Before myomers and damaged actuators change it.
    note: str  # A shield's capacity, or a vibroblade's figures when it is on; else "".
    lost: bool

    @property
    def full_name(self) -> str:
        """With its note: `Medium shield (capacity 18)`."""
        return f"{self.name} ({self.note})" if self.note else self.name


def melee_views(mech: Mech, rules: Rules, unit: Unit | None = None) -> tuple[MeleeView, ...]:
    """None where the rules have no physical attacks. `unit` is the 'Mech on the board, if it is there."""
    if not rules.physical:
        return ()
    as_marked = replace(Unit.of(mech), marks=unit.marks if unit else ())
    return tuple(
        MeleeView(
            name=terms.capital(terms.term(terms.MELEE_WEAPONS, weapon.code)),
            location=weapon.location,
            modifier=weapon.modifier,
            damage=weapon.damage,
            note=_note(weapon),
            lost=not weapon.works,
        )
        for weapon in melee_weapons(as_marked, rules)
    )


def _note(weapon: MeleeWeapon) -> str:
    if weapon.shield:
        return _("capacity {points}").format(points=weapon.shield.capacity)
    if points := figure("on", weapon.rules):
        return _("on: {points}, heat {heat}").format(points=points, heat=figure("heat", weapon.rules))
    return ""
