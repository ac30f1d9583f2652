"""One hex of the board: what is there, and what it may be named."""

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.board import TERRAINS, Terrain
from referee.rules.hexes import Hex


def nameable_terrains(battle: Battle) -> tuple[Terrain, ...]:
    """The kinds of terrain that this battle's rules know."""
    return TERRAINS if battle.rules.full_terrain else TERRAINS[:3]


def describe_hex(battle: Battle, place: Hex) -> str:
    """Its number, terrain and level, and any 'Mech in it."""
    ground = battle.board.at(place)
    terrain = battle.named_terrain.get(place, "clear") if ground.terrain == "clear" else ground.terrain
    parts = [battle.board.label(place)]
    parts += [terms.term(terms.TERRAINS, name) for name in (terrain, *ground.other)]
    if ground.level:
        parts.append(_("level {level}").format(level=ground.level))
    parts += [f"{unit.tag} {unit.design.name} ({unit.side})" for unit in battle.active if unit.hex == place]
    return " · ".join(parts)
