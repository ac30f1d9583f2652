"""The equipment table: what a name stands for."""

import re
from dataclasses import replace
from functools import cache

from referee.rules.design import Weapon
from referee.rules.equipment.items import Item, Load, unrefereed_item
from referee.rules.equipment.modes import rule_words, traits_among, with_rules
from referee.rules.equipment.rows import read_damage, read_ranges, rows_of
from referee.rules.locations import Part
from referee.text import squeeze

_PARTS: dict[Part, str] = {
    "empty": "empty",
    "engine": "engine fusionengine xlengine lightengine",
    "gyro": "gyro",
    "cockpit": "cockpit",
    "sensors": "sensors sensor",
    "life_support": "lifesupport",
    "shoulder": "shoulder shoulderactuator",
    "upper_arm": "upperarm upperarmactuator",
    "lower_arm": "lowerarm lowerarmactuator",
    "hand": "hand handactuator",
    "hip": "hip hipactuator",
    "upper_leg": "upperleg upperlegactuator",
    "lower_leg": "lowerleg lowerlegactuator",
    "foot": "foot footactuator",
    "heat_sink": "heatsink singleheatsink 1compactheatsink compactheatsink",
    "jump_jet": "jumpjet",
    "case": "case",
}
# These only save weight: criticals on their slots are rolled again.
_FILLERS = ("Endo Steel", "Endo-Composite", "Ferro-Fibrous", "Light Ferro-Fibrous", "Heavy Ferro-Fibrous")
# By a name's prefix, the technologies to try, in order.
_PREFIXES = {"is": ("IS", "any", "Clan"), "clan": ("Clan", "any", "IS"), "cl": ("Clan", "any", "IS")}
_AMMO = re.compile(r"ammo|- proto\b|\(clan\)|\b(?:full|half)\b|\([0-9]{1,3}\)|\((?:1/2|1)\)", re.IGNORECASE)
# Without the guidance that they are made for, these missiles fly as ordinary ones.
_GUIDED = re.compile(r"(artemis([- ]?i?v)?|narc)[- ]?capable", re.IGNORECASE)
_ONE_SHOT = re.compile(r"(is|clan|cl|)(?:(ios|improvedos|os)(.+)|(.+?)(ios|os))")


def known(name: str, clan: bool = False) -> Item | None:
    """The item of this name or id, if the table has it. `clan` decides where the name does not."""
    key = squeeze(name)
    return _look_up(key, clan) or _ammunition(name, clan) or _one_shot(key, clan)


def items_named(name: str) -> list[Item]:
    """Every item that a name with no IS or Clan prefix may stand for."""
    found = (known(f"{tech} {name}") for tech in ("IS", "Clan"))
    return list(dict.fromkeys(item for item in found if item))


def weapon_names() -> list[str]:
    return sorted({item.name for kinds in by_spelling().values() for item in kinds.values() if item.weapon})


@cache
def by_spelling() -> dict[str, dict[str, Item]]:
    """Everything known, by spelling and then by technology."""
    table: dict[str, dict[str, Item]] = {
        spelling: {"any": Item(part)} for part, spellings in _PARTS.items() for spelling in spellings.split()
    }
    for name in _FILLERS:
        for ending in ("", "prototype", "armor"):
            table[squeeze(name) + ending] = {"any": Item("empty", name)}
    table["hatchet"] = {"any": Item("hatchet", size=0)}
    table["doubleheatsink"] = {"IS": Item("heat_sink", size=3), "Clan": Item("heat_sink", size=2)}
    table["laserheatsink"] = {"any": unrefereed_item("heat_sink", "Laser Heat Sinks", 2)}
    table["2compactheatsinks"] = {"any": unrefereed_item("heat_sink", "Compact Heat Sinks")}
    table["improvedjumpjet"] = {"any": unrefereed_item("jump_jet", "Improved Jump Jet", 2)}
    table["caseii"] = {"any": unrefereed_item("case", "CASE II")}
    for cells in rows_of("weapons.txt"):
        item, tech = _item(cells), cells[1]
        for spelling in (squeeze(item.name), *cells[-1].split()):
            table.setdefault(spelling, {})[tech] = item
    return table


def _item(cells: list[str]) -> Item:
    name, tech, size, damage, heat, reach, modifier, shots, rules, _spellings = cells
    id, words = f"Clan {name}" if tech == "Clan" else f"IS {name}", tuple(rules.split())
    if words and (unknown := set(words) - {"once", "inert", "partly", *rule_words()}):
        raise ValueError(f"weapons.txt, {name}: no group of modes or trait is called {unknown}")
    unrefereed = (name,) if "partly" in words else ()
    if damage == "-":
        if traits := traits_among(words):
            return Item("other", name, int(size), unrefereed=unrefereed, id=id, traits=traits)
        return unrefereed_item("other", name, int(size), id)
    missiles, points, group = read_damage(damage)
    minimum, ranges = read_ranges(reach)
    per_ton, _, shared = shots.partition(" ")
    ammo = (shared or name) if per_ton else ""
    weapon = Weapon(
        name, points, ranges, minimum, int(heat), int(modifier or 0), missiles, group, ammo, id=id
    )
    if words:
        weapon = with_rules(weapon, words)
    load = None
    if ammo:
        load = Load(ammo, int(per_ton), 0 if "inert" in words else weapon.full_damage)
    return Item(
        "weapon", name, int(size), weapon, load, "once" in words, unrefereed=unrefereed, id=id, rules=words
    )


def _look_up(key: str, clan: bool) -> Item | None:
    unprefixed = ("any", "Clan", "IS") if clan else ("any", "IS", "Clan")
    for prefix, order in {"": unprefixed, **_PREFIXES}.items():
        if key.startswith(prefix) and (kinds := by_spelling().get(key[len(prefix) :])):
            return next(kinds[tech] for tech in order if tech in kinds)
    return None


def _one_shot(key: str, clan: bool) -> Item | None:
    match = _ONE_SHOT.fullmatch(key)
    item = _look_up(match[1] + (match[3] or match[4]), clan) if match else None
    if not match or not item or not item.name:
        return None
    suffix = " (OS)" if (match[2] or match[5]) == "os" else " (I-OS)"
    name, id = item.name + suffix, item.id and item.id + suffix
    if not item.weapon:
        return unrefereed_item("other", name, item.size, id)
    weapon = replace(item.weapon, name=name, ammo="", id=id)
    unrefereed = (name,) if item.unrefereed else ()
    return replace(item, name=name, weapon=weapon, load=None, one_shot=True, unrefereed=unrefereed, id=id)


def _ammunition(name: str, clan: bool) -> Item | None:
    if "ammo" not in name.lower():
        return None
    key = squeeze(_AMMO.sub("", _GUIDED.sub("", name)))
    load = _ton_of(re.sub("cl$", "cluster", key), clan)
    if load is None:
        return None
    if stated := re.search(r"\(([0-9]{2,3})\)", name):
        load = load._replace(shots=int(stated[1]))
    elif re.search(r"\bhalf\b|\(1/2\)", name, re.IGNORECASE):
        load = load._replace(shots=load.shots // 2)
    return Item("ammo", load=load)


def _ton_of(key: str, clan: bool) -> Load | None:
    """`key` is a weapon's spelling, perhaps followed by a kind of ammunition that one of its modes takes."""
    for kind in sorted({"", *(row[2] for row in rows_of("modes.txt"))}):
        gun = _look_up(key.removesuffix(kind), clan) if key.endswith(kind) else None
        if gun and gun.weapon and gun.load and kind in ("", *(mode.ammo_kind for mode in gun.weapon.modes)):
            return gun.load._replace(kind=kind)
    return None
