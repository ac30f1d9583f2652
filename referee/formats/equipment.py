"""What a name in a critical slot stands for: a weapon, ammunition, a part of the 'Mech, or something else."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from referee.formats.textfile import tidy
from referee.rules.design import Part, Weapon
from referee.text import squeeze


class Load(NamedTuple):
    """What a bin holds."""

    ammo: str
    shots: int
    damage: int
    cluster: bool = False


@dataclass(frozen=True)
class Item:
    part: Part
    name: str = ""
    size: int = 1  # In slots. 0 if unknown: then all the slots of that name in a location are one item.
    weapon: Weapon | None = None
    load: Load | None = None  # A bin's contents; for a weapon, a ton of its ammunition.
    one_shot: bool = False
    rear: bool = False
    unrefereed: tuple[str, ...] = ()
    shares_slot: Load | None = None  # A superheavy 'Mech's second bin in the slot.


EMPTY = Item("empty")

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
_PREFIXES = {"": None, "is": False, "clan": True, "cl": True}
_MARK = re.compile(r"\((r|t|omnipod|armored|split)\)|:size:[0-9.]*", re.IGNORECASE)
_AMMO = re.compile(r"ammo|\(clan\)|\b(?:full|half)\b|\([0-9]{1,3}\)|\((?:1/2|1)\)", re.IGNORECASE)
# Without the guidance that they are made for, these missiles fly as ordinary ones.
_GUIDED = re.compile(r"(artemis([- ]?i?v)?|narc)[- ]?capable", re.IGNORECASE)
_ONE_SHOT = re.compile(r"(is|clan|cl|)(?:(ios|improvedos|os)(.+)|(.+?)(ios|os))")


def _partly(part: Part, name: str, size: int = 1) -> Item:
    return Item(part, name, size, unrefereed=(name,))


def _weapon(cells: list[str]) -> Item:
    name, _, size, damage, heat, reach, modifier, shots, rules, _ = cells
    if damage == "-":
        return _partly("other", name, int(size))
    numbers = [int(number) for number in re.split("[x/]", damage)]
    missiles, points, group = numbers if len(numbers) == 3 else (0, numbers[0], 0)
    minimum, short, medium, long = map(int, reach.split("/"))
    per_ton, _, shared = shots.partition(" ")
    flags = rules.split()
    special: Any = next((flag for flag in flags if flag not in ("once", "inert", "partly")), "")
    ammo = (shared or name) if per_ton else ""
    ranges = (short, medium, long)
    weapon = Weapon(
        name, points, ranges, minimum, int(heat), int(modifier or 0), missiles, group, ammo, special
    )
    load = Load(ammo, int(per_ton), 0 if "inert" in flags else weapon.full_damage) if ammo else None
    unrefereed = (name,) if "partly" in flags else ()
    return Item("weapon", name, int(size), weapon, load, "once" in flags, unrefereed=unrefereed)


@cache
def _table() -> dict[str, dict[str, Item]]:
    """Everything known, by spelling and then by technology."""
    table: dict[str, dict[str, Item]] = {
        spelling: {"any": Item(part)} for part, spellings in _PARTS.items() for spelling in spellings.split()
    }
    for name in _FILLERS:
        for ending in ("", "prototype", "armor"):
            table[squeeze(name) + ending] = {"any": Item("empty", name)}
    table["hatchet"] = {"any": Item("hatchet", size=0)}
    table["doubleheatsink"] = {"IS": Item("heat_sink", size=3), "Clan": Item("heat_sink", size=2)}
    table["laserheatsink"] = {"any": _partly("heat_sink", "Laser Heat Sinks", 2)}
    table["2compactheatsinks"] = {"any": _partly("heat_sink", "Compact Heat Sinks")}
    table["improvedjumpjet"] = {"any": _partly("jump_jet", "Improved Jump Jet", 2)}
    table["caseii"] = {"any": _partly("case", "CASE II")}
    for line in (Path(__file__).parent / "data" / "weapons.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            cells = [cell.strip() for cell in line.split("|")]
            item = _weapon(cells)
            for spelling in (squeeze(item.name), *cells[-1].split()):
                table.setdefault(spelling, {})[cells[1]] = item
    return table


def weapon_names() -> list[str]:
    return sorted({item.name for kinds in _table().values() for item in kinds.values() if item.weapon})


def _look_up(key: str, clan: bool) -> Item | None:
    for prefix, says_clan in _PREFIXES.items():
        if key.startswith(prefix) and (kinds := _table().get(key[len(prefix) :])):
            if says_clan is None:
                order = ("any", "Clan", "IS") if clan else ("any", "IS", "Clan")
            else:
                order = ("Clan", "any", "IS") if says_clan else ("IS", "any", "Clan")
            return next(kinds[tech] for tech in order if tech in kinds)
    return None


def known(name: str, clan: bool = False) -> Item | None:
    """The item of this name, if the table has it. `clan` decides where the name does not."""
    key = squeeze(name)
    return _look_up(key, clan) or _ammunition(name, clan) or _one_shot(key, clan)


def _one_shot(key: str, clan: bool) -> Item | None:
    match = _ONE_SHOT.fullmatch(key)
    item = _look_up(match[1] + (match[3] or match[4]), clan) if match else None
    if not match or not item or not item.name:
        return None
    name = item.name + (" (OS)" if (match[2] or match[5]) == "os" else " (I-OS)")
    if not item.weapon:
        return _partly("other", name, item.size)
    weapon = replace(item.weapon, name=name, ammo="")
    unrefereed = (name,) if item.unrefereed else ()
    return replace(item, name=name, weapon=weapon, load=None, one_shot=True, unrefereed=unrefereed)


def _ammunition(name: str, clan: bool) -> Item | None:
    if "ammo" not in name.lower():
        return None
    key = squeeze(_AMMO.sub("", _GUIDED.sub("", name)))
    slugs = re.sub("(cluster|cl)$", "", key)
    gun = _look_up(slugs, clan)
    if not gun or not gun.weapon or not gun.load or (slugs != key and gun.weapon.special != "lbx"):
        return None
    shots = gun.load.shots
    if stated := re.search(r"\(([0-9]{2,3})\)", name):
        shots = int(stated[1])
    elif re.search(r"\bhalf\b|\(1/2\)", name, re.IGNORECASE):
        shots //= 2
    return Item("ammo", load=gun.load._replace(shots=shots, cluster=slugs != key))


@lru_cache(maxsize=4096)
def in_slot(line: str, clan: bool = False) -> Item:
    """What a slot's line names. What is not known is kept, by name, as `other`."""
    first, _, second = line.partition("|")
    item = _marked(first, clan)
    if not second:
        return item
    other = _marked(second.partition("|")[0], clan)
    if item.part != "ammo" and other.part == "ammo":
        item, other = other, item
    if item.load and other.load and other.part == "ammo":
        if item.load._replace(shots=0) == other.load._replace(shots=0):
            return replace(item, load=item.load._replace(shots=item.load.shots + other.load.shots))
        return replace(item, shares_slot=other.load)
    return replace(item, unrefereed=(*item.unrefereed, *filter(None, [other.name])))


def _marked(line: str, clan: bool) -> Item:
    marks = {mark.lower() for mark in _MARK.findall(line)}
    name = tidy(_MARK.sub("", line))
    if not squeeze(name):
        return EMPTY
    item = known(name, clan) or _partly("other", readable(name), 0)
    if "armored" in marks:
        item = replace(item, unrefereed=(*item.unrefereed, "Armored Components"))
    return replace(item, rear=True) if "r" in marks else item


def readable(name: str) -> str:
    """`ISGuardianECMSuite` as `Guardian ECM Suite`."""
    bare = re.sub(r"^(IS|CL|Clan) ?(?=[A-Z])", "", name)
    bare = re.sub(r"^Ammo (.+)", r"\1 Ammo", bare)
    return tidy(re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z]{2})", " ", bare))
