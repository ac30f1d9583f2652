"""What the rules leave to the referee, and the moments at which each such item could matter."""

import re
from typing import Literal

from referee.rules.design import Design, Slot
from referee.rules.equipment.ids import equipment_id
from referee.rules.equipment.table import known
from referee.rules.locations import Location
from referee.rules.ruleset import Rules
from referee.rules.unit import Attack, Unit

Moment = Literal["fires", "fires_missiles", "strikes", "fired_on", "missiles_at", "struck"]

_ATTACKED: tuple[Moment, ...] = ("fired_on", "struck")
# By a part of the item's name; the first row that fits counts. Any item also matters when its slot is hit.
_MOMENTS: tuple[tuple[str, tuple[Moment, ...]], ...] = (
    (r"ammo|narc pods|case|engine|gyro|cockpit|heat sink|jump|masc|supercharger|umu|wing|tracks", ()),
    (r"cargo|storage|hoist|dumper|salvage|searchlight|sealing|ejection|communications|sensor", ()),
    (r"personnel|battlearmor|sprayer|\bmass\b|armored components", ()),
    (r"anti-missile|\bams\b", ("missiles_at",)),
    (r"artemis|apollo", ("fires_missiles",)),
    (r"ecm|stealth|signature|chameleon", ("fired_on",)),
    (r"armor|structure|shield|superheavy", _ATTACKED),
    (r"tsm|myomer|sword|mace|blade|claw|talon|lance|flail|saw|drill|whip|spike|welder", ("strikes",)),
    (r"\baes\b", ("fires", "strikes")),
    (r"targeting|c3|probe|\btag\b|narc|capacitor|array|coolant", ("fires",)),
    (r"laser|ppc|gauss|cannon|mml|arrow|[ls]rt|taser|gun", ("fires",)),  # Weapons that are only listed.
)
_UNKNOWN: tuple[Moment, ...] = ("fires", "fired_on")


def in_attack(rules: Rules, attacker: Unit, attack: Attack) -> list[str]:
    """The attacker's unrefereed items that could bear on its attack."""
    moments: list[Moment] = ["strikes" if attack.physical_kind else "fires"]
    if _has_missiles(attacker, attack):
        moments.append("fires_missiles")
    mounts = attacker.design.weapons
    fired = {mounts[shot.weapon].weapon.name for shot in attack.shots if shot.weapon is not None}
    weapons = [name for name in attacker.design.unrefereed_under(rules) if name in fired]
    return weapons + _at_moments(rules, attacker, moments)


def in_defense(rules: Rules, attacker: Unit, attack: Attack, target: Unit) -> list[str]:
    """The target's unrefereed items that could bear on an attack against it."""
    moments: list[Moment] = ["struck" if attack.physical_kind else "fired_on"]
    if _has_missiles(attacker, attack):
        moments.append("missiles_at")
    return _at_moments(rules, target, moments)


def in_slot(rules: Rules, design: Design, location: Location, index: int) -> list[str]:
    """The unrefereed items that a critical hit on this slot bears on."""
    slot = design.slots[location][index]
    # The slots of an XXL engine or a small cockpit are plain `engine` and `cockpit` ones.
    kind = slot.part if slot.part in ("engine", "gyro", "cockpit") else None
    return [
        name
        for name in design.unrefereed_under(rules)
        if name == "Armored Components" or _fills(design, slot, name) or (kind and kind in name.lower())
    ]


def in_explosion(rules: Rules, design: Design, location: Location) -> list[str]:
    """The unrefereed items that could contain an explosion in this location."""
    fitted = {slot.name for slot in design.slots[location] if slot.part == "case"}
    return [name for name in design.unrefereed_under(rules) if name in fitted]


def _fills(design: Design, slot: Slot, name: str) -> bool:
    """Whether the slot holds the item that is listed under this name, which may be a file's own spelling."""
    if slot.part == "weapon":
        return name == design.weapons[slot.item].weapon.name
    item = known(name)
    if slot.part == "ammo" and item and item.part == "ammo" and item.load:
        bin = design.bins[slot.item]
        return (item.load.ammo, item.load.kind) == (bin.ammo, bin.kind)
    return bool(slot.name) and slot.name in (name, item and item.name)


def _has_missiles(attacker: Unit, attack: Attack) -> bool:
    """Shells that use the cluster table do so only in a fire mode, and a Thunderbolt is a single missile."""
    mounts = attacker.design.weapons
    fired = (mounts[shot.weapon].weapon for shot in attack.shots if shot.weapon is not None)
    return any(weapon.missiles or "thunderbolt" in weapon.name.lower() for weapon in fired)


def _at_moments(rules: Rules, unit: Unit, moments: list[Moment]) -> list[str]:
    """The items that matter at one of these moments and are not lost. Weapons that can be fired stay out."""
    weapons = {mount.weapon.name for mount in unit.design.weapons_under(rules)}
    return [
        name
        for name in unit.design.unrefereed_under(rules)
        if name not in weapons and set(_moments_of(name)) & set(moments) and not _all_lost(unit, name)
    ]


def _moments_of(name: str) -> tuple[Moment, ...]:
    return next((moments for pattern, moments in _MOMENTS if re.search(pattern, name.lower())), _UNKNOWN)


def _all_lost(unit: Unit, name: str) -> bool:
    """Whether every item of this name has been hit. Armor and structure outlast their slots."""
    equipment = unit.design.equipment
    fitted = {
        number for number, item in enumerate(equipment) if name == item.name or equipment_id(name) == item.id
    }
    if not fitted or "struck" in _moments_of(name):
        return False
    return fitted <= {slot.item for slot in unit.effective.broken("other")}
