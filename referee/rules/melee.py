"""A 'Mech's melee weapons: hatchets, swords, claws, tools and the like."""

from dataclasses import replace

from referee.frozen import frozen
from referee.rules.equipment.melee_table import melee_rows
from referee.rules.equipment.rows import figure
from referee.rules.equipment.traits.melee import BLADE_SWITCH
from referee.rules.equipment.traits.shield import SHIELD, Shield, shields
from referee.rules.locations import Location
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

_HATCHET = "Hatchet"


@frozen
class MeleeWeapon:
    """One weapon in its place on a 'Mech, with its figures as they now stand."""

    name: str  # In the equipment table.
    location: Location
    modifier: int
    damage: int
    rules: tuple[str, ...]  # Its words in that column of `melee.txt`.
    works: bool
    rear: bool = False
    shield: Shield | None = None  # If that is what it is.

    @property
    def code(self) -> str:
        """The word that starts the label of its attack."""
        return self.name.lower().replace(" ", "_").replace("-", "_")

    @property
    def label(self) -> str:
        return f"{self.code} {self.location}"


def melee_weapons(unit: Unit, rules: Rules) -> list[MeleeWeapon]:
    """Those that these rules know, working or not. Only the hatchet needs no equipment chapter."""
    design, mech = unit.design, unit.effective
    weapons = [hatchet(unit, arm) for arm in unit.layout.arms if design.has("hatchet", arm)]
    for number, item in enumerate(design.equipment if rules.equipment else ()):
        if item.id in melee_rows() and item.traits and SHIELD.name not in item.traits:
            weapon = _from_table(item.id, unit, item.locations[0], mech.item_works(number))
            weapons.append(replace(weapon, rear=item.rear))
    for shield in shields(unit, rules):
        weapon = _from_table(shield.name, unit, shield.arm, works=not shield.spent)
        weapons.append(replace(weapon, damage=shield.absorption, shield=shield))
    return weapons


def hatchet(unit: Unit, arm: Location) -> MeleeWeapon:
    """The hatchet in this arm. If there is none, one that does not work."""
    return _from_table(_HATCHET, unit, arm, unit.effective.works("hatchet", arm))


def swung_weapons(unit: Unit, rules: Rules) -> list[MeleeWeapon]:
    """All but claws, which punch."""
    return [weapon for weapon in melee_weapons(unit, rules) if "punch" not in weapon.rules]


def weapon_labelled(unit: Unit, rules: Rules, label: str) -> MeleeWeapon | None:
    """The weapon whose attack has this label, if it is one that is swung."""
    return next((weapon for weapon in swung_weapons(unit, rules) if weapon.label == label), None)


def claw(unit: Unit, rules: Rules, arm: Location) -> MeleeWeapon | None:
    """The claw on this arm, if it has one that works."""
    claws = (weapon for weapon in melee_weapons(unit, rules) if "punch" in weapon.rules)
    return next((weapon for weapon in claws if weapon.location == arm and weapon.works), None)


def can_wield(unit: Unit, weapon: MeleeWeapon) -> bool:
    """Whether the weapon works and, in an arm, has the shoulder and any hand that it needs."""
    mech, arm = unit.effective, weapon.location
    if not weapon.works or arm not in unit.layout.arms:
        return weapon.works
    return mech.works("shoulder", arm) and ("hand" not in weapon.rules or mech.works("hand", arm))


def _from_table(name: str, unit: Unit, location: Location, works: bool) -> MeleeWeapon:
    row = melee_rows()[name]
    weapon = MeleeWeapon(name, location, row.modifier, row.damage(unit.design.tons), row.rules, works)
    powered = figure("on", row.rules)
    if powered and BLADE_SWITCH.setting(unit, location) == "on":
        return replace(weapon, damage=powered, rules=tuple(word for word in row.rules if word != "myomer"))
    return weapon
