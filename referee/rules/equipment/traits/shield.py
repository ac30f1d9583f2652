"""Shields: they absorb hits on what they cover, and hamper the weapons there."""

from typing import NamedTuple

from referee.rules.equipment.melee_table import melee_rows
from referee.rules.equipment.rows import figure
from referee.rules.equipment.traits.trait import Firing, Switch, Trait, phases_through
from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location, Part
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

WEAR = "shield_wear"  # The mark that counts the capacity which hits and bashes have cost.
_SWITCH = Switch(
    "shield",
    ("inactive", "passive", "active"),
    phases=phases_through("declaration"),
    by_location=True,
)
_ACTUATOR_LOSSES: dict[Part, int] = {"shoulder": 2, "upper_arm": 1, "lower_arm": 1, "hand": 1}
_CAPACITY_PER_SLOT = 5
_FIRE_MODIFIERS = {"inactive": 1, "passive": 2}


class Shield(NamedTuple):
    """One shield as it now stands."""

    name: str
    arm: Location
    mode: str
    absorption: int
    capacity: int  # What is left.

    @property
    def spent(self) -> bool:
        return not (self.absorption and self.capacity)

    def covers(self, layout: Layout, location: Location, rear: bool) -> bool:
        """Whether it is in the way of a hit on this location, or of a weapon there."""
        if self.spent:
            return False
        torso = layout.inward.get(self.arm)
        if self.mode == "active":
            in_front = not rear and location in (layout.head, layout.center)
            return in_front or torso in (location, layout.inward.get(location))
        if self.mode == "passive":
            return not rear and location in (self.arm, torso)
        return location == self.arm


def shields(unit: Unit, rules: Rules) -> list[Shield]:
    """All that it carries, spent or not."""
    return [_shield(unit, number) for number in SHIELD.working(unit.effective, rules)]


def _shield(unit: Unit, number: int) -> Shield:
    mech, item = unit.effective, unit.design.equipment[number]
    row, arm = melee_rows()[item.id], item.locations[0]
    mode = "inactive" if unit.helpless else _SWITCH.setting(unit, arm)
    if not _still_carried(unit, number):
        return Shield(item.id, arm, mode, 0, 0)
    slots_hit = sum(slot.item == number for slot in mech.broken("other", arm))
    weakness = sum(loss for part, loss in _ACTUATOR_LOSSES.items() if not mech.works(part, arm))
    absorption = row.damage(unit.design.tons) - weakness - slots_hit
    capacity = (figure("capacity", row.rules) or 0) - weakness - _CAPACITY_PER_SLOT * slots_hit
    return Shield(item.id, arm, mode, max(0, absorption), max(0, capacity - unit.marked(WEAR, arm)))


def _still_carried(unit: Unit, number: int) -> bool:
    """Whether the arm is there, with a slot of the shield that is not hit."""
    mech, arm = unit.effective, unit.design.equipment[number].locations[0]
    intact = (unit.design.slots[arm][index] for index in mech.intact_slots(arm))
    return not mech.out_of_use(arm) and any((slot.part, slot.item) == ("other", number) for slot in intact)


def _count_carried(unit: Unit, rules: Rules, word: str) -> int:
    """Of the shields with this word among their rules. One that is spent weighs as much as ever."""
    carried = (number for number in SHIELD.working(unit.effective, rules) if _still_carried(unit, number))
    return sum(word in melee_rows()[unit.design.equipment[number].id].rules for number in carried)


def _modes_in_the_way(firing: Firing) -> list[str]:
    mount, layout = firing.mount, firing.attacker.layout
    return [
        shield.mode
        for shield in shields(firing.attacker, firing.rules)
        if any(place and shield.covers(layout, place, mount.rear) for place in (mount.location, mount.also))
    ]


def _hampered(firing: Firing) -> Modifiers:
    return {"shield": max((_FIRE_MODIFIERS.get(mode, 0) for mode in _modes_in_the_way(firing)), default=0)}


SHIELD = Trait(
    "shield",
    switch=_SWITCH,
    outlasts_damage=True,
    attack_modifiers=_hampered,
    why_not=lambda firing: "shield" if "active" in _modes_in_the_way(firing) else None,
    mp_changes=lambda unit, rules: dict.fromkeys(("walk", "jump"), -_count_carried(unit, rules, "slows")),
    barred_modes=lambda unit, rules: ("jump", "umu") if _count_carried(unit, rules, "bulky") else (),
)
