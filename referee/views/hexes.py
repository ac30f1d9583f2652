"""One hex of the board."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.board import Terrain
from referee.rules.hexes import Hex
from referee.rules.unit import ground_at


class HexView(NamedTuple):
    label: str
    terrain: Terrain
    level: int


def hex_view(battle: Battle, place: Hex) -> HexView:
    """The hex as the battle's rules see it. Terrain that the players named beats the map's."""
    ground = ground_at(battle.board, battle.rules, place)
    return HexView(battle.board.label(place), battle.named_terrain.get(place, ground.terrain), ground.level)


def describe_hex(battle: Battle, place: Hex) -> str:
    """Its number, terrain and level, and any 'Mech in it."""
    ground = battle.board.at(place)
    terrain = (
        battle.named_terrain.get(place, "clear") if ground.terrain == "clear" else ground.plain().terrain
    )
    parts = [battle.board.label(place)]
    parts += [terms.term(terms.TERRAINS, name) for name in (terrain, *ground.other)]
    if ground.level:
        parts.append(_("level {level}").format(level=ground.level))
    parts += [f"{unit.tag} {unit.mech.name} ({unit.side})" for unit in battle.active if unit.hex == place]
    return " · ".join(parts)
