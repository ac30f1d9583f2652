"""What a row of a unit file's critical hit table names."""

import re
from dataclasses import replace
from functools import lru_cache

from referee.formats.textfile import tidy
from referee.rules.equipment.items import EMPTY, Item, unrefereed_item
from referee.rules.equipment.table import known
from referee.rules.locations import Location
from referee.text import squeeze

LOCATION_NAMES: dict[str, Location] = {
    "head": "HD",
    "centertorso": "CT",
    "centretorso": "CT",
    "lefttorso": "LT",
    "righttorso": "RT",
    "leftarm": "LA",
    "rightarm": "RA",
    "leftleg": "LL",
    "rightleg": "RL",
    "frontleftleg": "FLL",
    "frontrightleg": "FRL",
    "rearleftleg": "RLL",
    "rearrightleg": "RRL",
}
_MARK = re.compile(r"\((r|t|omnipod|armored|split)\)|:size:[0-9.]*", re.IGNORECASE)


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
    return replace(item, unrefereed=(*item.unrefereed, *(other.needs_chapter or filter(None, [other.name]))))


def _marked(line: str, clan: bool) -> Item:
    marks = {mark.lower() for mark in _MARK.findall(line)}
    name = tidy(_MARK.sub("", line))
    if not squeeze(name):
        return EMPTY
    item = known(name, clan) or unrefereed_item("other", readable(name), 0, id=name)
    if item.part == "ammo" or (item.part == "other" and item.id == item.name):
        item = item.listed_as(readable(name))  # Scripts know it there by the file's spelling.
    if "armored" in marks:
        item = replace(item, armored=True, needs_chapter=(*item.needs_chapter, "Armored Components"))
    if "t" in marks:
        item = replace(item, turret=True)
    return replace(item, rear=True) if "r" in marks else item


def readable(name: str) -> str:
    """`ISGuardianECMSuite` as `Guardian ECM Suite`."""
    bare = re.sub(r"^(IS|CL|Clan) ?(?=[A-Z])", "", name)
    bare = re.sub(r"^Ammo (.+)", r"\1 Ammo", bare)
    return tidy(re.sub(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z]{2})", " ", bare))
