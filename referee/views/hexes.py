"""One hex of the board."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.board import CLEAR, Ground, Terrain, exit_toward, ground_of
from referee.rules.hexes import FACINGS, Facing, Hex, ahead
from referee.rules.routes import is_paved
from referee.rules.unit import ground_at, ground_named, hex_contents


class HexView(NamedTuple):
    label: str
    terrain: Terrain  # Under a bridge, what lies beneath.
    level: int  # Of a building, its roof.
    crossing: Terrain | None = None  # Its "road" or "bridge".
    exits: tuple[Facing, ...] = ()  # The ways that the road or the bridge leads.


def hex_view(battle: Battle, place: Hex) -> HexView:
    """The hex as the battle's rules see it. Terrain that the players named beats the map's."""
    contents = hex_contents(battle.board, battle.rules, place)
    named = battle.named_terrain.get(place)
    ground = contents if contents.surface() is not contents else ground_named(battle.rules, contents, named)
    return _view(battle, place, ground)


def board_hex(battle: Battle, place: Hex) -> HexView:
    """The hex as the map has it, with the hills and water that the rules may ignore."""
    ground = battle.board.at(place)
    if ground == CLEAR and place in battle.named_terrain:
        ground = ground_of(battle.named_terrain[place])
    return _view(battle, place, ground if battle.rules.ground else ground.plain())


def describe_hex(battle: Battle, place: Hex) -> str:
    """Its number, terrain and level, and any 'Mech in it."""
    ground = battle.board.at(place)
    names: list[str] = list(ground.terrains if battle.rules.ground else [ground.plain().terrain])
    if names == ["clear"]:
        names = [battle.named_terrain.get(place, "clear")]
    told = {"jungle", "snow"} if {"heavy_jungle", "deep_snow"} & set(names) else set()
    names += [name for name in ground.other if name not in names and name not in told]
    parts = [battle.board.label(place), *(_terrain_text(battle, ground, name) for name in names)]
    if exits := board_hex(battle, place).exits:
        parts.append(_("leads {ways}").format(ways=" ".join(map(terms.abbreviation, exits))))
    if ground.level:
        parts.append(_("level {level}").format(level=ground.level))
    parts += [f"{unit.tag} {unit.mech.name} ({unit.side})" for unit in battle.active if unit.hex == place]
    return " · ".join(parts)


def _view(battle: Battle, place: Hex, ground: Ground) -> HexView:
    label = battle.board.label(place)
    if ground.bridge:
        return HexView(label, ground.beneath().terrain, ground.level, "bridge", _exits(battle, place))
    if "road" in ground.other:
        return HexView(label, ground.surface().terrain, ground.top, "road", _exits(battle, place))
    return HexView(label, ground.surface().terrain, ground.top)


def _exits(battle: Battle, place: Hex) -> tuple[Facing, ...]:
    """Those that the map states; of a road or bridge that is open all round, those that meet another."""
    here = battle.board.at(place).surface()
    ways = tuple(way for way in FACINGS if here.exits & exit_toward(way))
    if len(ways) < len(FACINGS) - 1:
        return ways
    return tuple(
        way for way in ways if is_paved(here, ground_at(battle.board, battle.rules, ahead(place, way)), way)
    )


def _terrain_text(battle: Battle, ground: Ground, name: str) -> str:
    details = [terms.term(terms.TERRAINS, name)]
    if battle.rules.ground and name == "building" and ground.building:
        details.append(_("height {height}").format(height=ground.building))
    if battle.rules.ground and name == "bridge" and ground.bridge:
        details.append(_("height {height}").format(height=ground.bridge.height))
        if ground.bridge.tons:
            details.append(_("bears {tons} tons").format(tons=ground.bridge.tons))
    return ", ".join(details)
