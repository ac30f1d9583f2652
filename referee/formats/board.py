"""MegaMek's map files."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from referee.errors import FileError
from referee.formats.textfile import tidy, whole_number
from referee.rules.board import ALL_EXITS, CLEAR, Bridge, Ground, Mapsheet, exit_toward, numbered, printed
from referee.rules.hexes import FACINGS, Hex, ahead

MAX_HEXES = 250_000
MAX_WIDTH_OR_HEIGHT = 999
_STRAY_HEXES = 2  # Real maps are sometimes a hex out. More than this is damage.
_UNMAPPED = Ground(other=("unmapped",))
_HEX = re.compile(r'hex\s+([0-9]{1,8})\s+(-?[0-9]{1,4})(?:\s+"([^"]{0,2000})"|\s+([^"\s]{1,2000})|$)', re.I)
_TERRAIN = re.compile(r"([a-z][a-z0-9_]{0,39}):(-?[0-9]{1,9})(?::(-?[0-9]{1,9}))?")
_QUOTES = str.maketrans("“”", '""')
# Decoration, and details of a terrain that is named already.
_UNNAMED = re.compile(r"(.*_)?fluff|(bldg|bridge|fuel_tank|incline)_.*|cliff_bottom|foliage_elev|none")
_REFEREED = ("woods", "water", "rough", "rubble")
# The level from which each terrain is of a worse kind, and that kind's name.
_WORSE = {
    "woods": (3, "ultra_woods"),
    "jungle": (3, "ultra_woods"),
    "rough": (2, "ultra_rough"),
    "rubble": (6, "ultra_rubble"),
    "snow": (2, "deep_snow"),
    "swamp": (2, "quicksand"),
}
_HEIGHTS = {"building": "bldg_elev", "fuel_tank": "fuel_tank_elev"}
_UNSTATED = -1  # The exits of a road or a bridge whose line gives none, until its neighbors are known.


class _ListedHex(NamedTuple):
    label: int  # The number printed on it, such as 0304.
    ground: Ground


def parse_board(text: str, name: str) -> Mapsheet:
    """The map in a .board file's text. Raises FileError, with the line at fault if there is one."""
    size: tuple[int, int] | None = None
    hexes: list[_ListedHex] = []
    ended, roads_join_pavement = False, True
    for number, line in enumerate(text.translate(_QUOTES).split("\n"), 1):
        words = line.lower().split(maxsplit=3)
        try:
            if words[:1] == ["size"] and not size:
                size = _read_size(words[1:3], line)
            elif words[:1] == ["hex"]:
                if not size:
                    raise FileError("map_not_board")
                hexes.append(_read_hex(line.strip()))
                if len(hexes) > size[0] * size[1] + _STRAY_HEXES:
                    raise FileError("map_too_many_hexes", width=size[0], height=size[1])
            elif words[:2] == ["option", "exit_roads_to_pavement"]:
                roads_join_pavement = words[2:3] != ["false"]
            elif words[:1] == ["end"]:
                ended = True
                break
        except FileError as error:
            raise error.at(line=number) from None
    if not size:
        raise FileError("map_not_board")
    width, height = size
    may_lack = _STRAY_HEXES if ended and hexes else 0  # With no `end`, the file was cut short.
    if width * height - len(hexes) > may_lack:
        raise FileError("map_too_few_hexes", width=width, height=height, count=len(hexes))
    ground = _lay_out(hexes, width, height)
    return Mapsheet(tidy(name) or "?", width, height, _with_exits(ground, roads_join_pavement))


def _read_size(words: list[str], line: str) -> tuple[int, int]:
    width, height, *_ = [whole_number(word) or 0 for word in (*words, "", "")]
    if min(width, height) < 1:
        raise FileError("map_bad_line", text=tidy(line))
    if max(width, height) > MAX_WIDTH_OR_HEIGHT or width * height > MAX_HEXES:
        raise FileError(
            "map_too_large", width=width, height=height, limit=MAX_HEXES, longest=MAX_WIDTH_OR_HEIGHT
        )
    return width, height


def _read_hex(line: str) -> _ListedHex:
    match = _HEX.match(line)
    if not match:
        raise FileError("map_bad_line", text=tidy(line))
    return _ListedHex(int(match[1]), _read_ground(int(match[2]), match[3] or match[4] or ""))


@lru_cache(maxsize=1024)
def _read_ground(level: int, terrains: str) -> Ground:
    found: dict[str, int] = {}
    exits: dict[str, int] = {}
    for terrain in filter(None, "".join(terrains.lower().split()).split(";")):
        match = _TERRAIN.fullmatch(terrain)
        if not match:
            raise FileError("map_bad_terrain", text=tidy(terrain))
        found[match[1]] = int(match[2])
        if match[3]:
            exits[match[1]] = int(match[3]) & ALL_EXITS
    other = {name for name in found if name not in _REFEREED and not _UNNAMED.fullmatch(name)}
    other |= {kind for name, (start, kind) in _WORSE.items() if found.get(name, 0) >= start}
    woods = max(found.get("woods", 0), found.get("jungle", 0), 0)
    trees = CLEAR.trees
    if woods:
        usual_height = 3 if "ultra_woods" in other else 2
        trees = max(found.get("foliage_elev", usual_height), 1)
    bridge = None
    if "bridge" in found:
        height, tons = found.get("bridge_elev", 0), max(found.get("bridge_cf", 0), 0)
        bridge = Bridge(height, exits.get("bridge", _UNSTATED), tons)
    heights = [max(found.get(key, 1), 1) for name, key in _HEIGHTS.items() if name in found]
    return Ground(
        level=level,
        woods=min(woods, 2),
        trees=trees,
        depth=max(found.get("water", 0), 0),
        rough=found.get("rough", 0) > 0,
        rubble=found.get("rubble", 0) > 0,
        other=tuple(sorted(other)),
        exits=exits.get("road", _UNSTATED) if "road" in found else ALL_EXITS,
        building=max(heights, default=0),
        bridge=bridge,
    )


def _with_exits(grounds: dict[str, Ground], roads_join_pavement: bool) -> dict[str, Ground]:
    """Give exits to the roads and bridges that state none.

    Such a road is open on every side, as it may meet a road of the next sheet. A bridge is open
    toward roads, pavement and other bridges.
    """

    def exits_to(label: str, names: set[str]) -> int:
        around = {way: grounds.get(printed(ahead(numbered(label), way)), CLEAR) for way in FACINGS}
        return sum(exit_toward(way) for way, ground in around.items() if names & set(ground.other))

    joined = {}
    for label, ground in grounds.items():
        if ground.exits == _UNSTATED:
            closed = 0 if roads_join_pavement else exits_to(label, {"pavement"}) & ~exits_to(label, {"road"})
            ground = replace(ground, exits=ALL_EXITS & ~closed)
        if ground.bridge and ground.bridge.exits == _UNSTATED:
            exits = exits_to(label, {"road", "pavement", "bridge"}) or ALL_EXITS
            ground = replace(ground, bridge=replace(ground.bridge, exits=exits))
        joined[label] = ground
    return joined


def _lay_out(hexes: list[_ListedHex], width: int, height: int) -> dict[str, Ground]:
    """The hexes that are not clear. They go by their labels if those fit the map, else row by row."""
    places = [Hex(column, row) for row in range(1, height + 1) for column in range(1, width + 1)]
    labels = [int(f"{place.column}{place.row:02}") for place in places]
    by_label = dict(hexes)
    unmatched = sum(label not in by_label for label in labels)
    distinct = len(set(labels)) == len(labels)  # Not so once width and height both pass 100.
    if distinct and unmatched <= (0 if len(hexes) == len(places) else _STRAY_HEXES):
        grounds = [by_label.get(label, _UNMAPPED) for label in labels]
    elif len(hexes) == len(places):
        grounds = [listed.ground for listed in hexes]
    elif len(hexes) < len(places):
        raise FileError("map_too_few_hexes", width=width, height=height, count=len(hexes))
    else:
        raise FileError("map_too_many_hexes", width=width, height=height)
    return {printed(place): ground for place, ground in zip(places, grounds, strict=True) if ground != CLEAR}
