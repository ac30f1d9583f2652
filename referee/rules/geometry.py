"""What lies between an attacker and its target: from positions and the map, or as the players say."""

from dataclasses import replace
from functools import partial
from typing import Literal

from referee.frozen import frozen
from referee.rules.arcs import Quarter, hit_side, quarter
from referee.rules.board import CLEAR, Board, Ground, Terrain
from referee.rules.hexes import Hex, Path, bearing, distance, lines_between, turned
from referee.rules.locations import Location
from referee.rules.ruleset import Rules
from referee.rules.sight import Sight, Stance, sight_along, worst_sight
from referee.rules.tables import HitSide
from referee.rules.unit import Unit, hex_contents

# Enemy ECM covers the target; only the line to it; the target, and it is Angel ECM; or nothing.
EcmOption = Literal["on", "between", "angel", "off"]


@frozen
class AttackOptions:
    """What the players say of an attack. It beats what positions and the map give."""

    range: int | None = None
    light: int | None = None
    heavy: int | None = None
    terrain: Terrain | None = None
    cover: bool | None = None
    line: Literal["left", "right"] | None = None  # The target's choice along a hexside.
    side: HitSide | None = None
    arc: Quarter | None = None
    level: int | None = None  # Of the target, above the attacker.
    twist: Literal["left", "right"] | None = None
    flip: bool = False
    lean: Location | None = None
    aim: Location | None = None
    mods: tuple[tuple[int, str], ...] = ()
    cluster_mods: tuple[tuple[int, str], ...] = ()  # To the cluster rolls, as `mods` are to hit.
    spotter: str | None = None  # The tag of the friend that spots for indirect fire.
    indirect: bool = False  # Indirect fire with no spotter, at a Narc pod.
    c3: int | None = None  # The range from the nearest linked friend that sees the target; 0 for none.
    ecm: EcmOption | None = None


@frozen
class Electronics:
    """What the other units on the board do for an attack, and against it."""

    jammed: bool = False  # Enemy ECM covers some hex of the line of fire.
    streaks_jammed: bool = False  # Angel ECM does.
    c3_range: int | None = None  # From the nearest linked friend that sees the target.
    jammed_c3_range: int | None = None  # Likewise over links that ECM has weakened, and not cut.
    pods: tuple[str, ...] = ()  # The kinds of pod on the target that the attacker's missiles can home on.
    designated: bool = False  # A friend's TAG has hit the target this turn.
    indirect: bool = False
    spotter: Unit | None = None
    in_sight: bool = False  # The map shows that the attacker sees the target, which bars indirect fire.


@frozen
class AttackGeometry:
    """How an attacker and its target stand to each other. What nobody knows is None."""

    range: int | None
    lines: tuple[Path, ...] | None
    sight: Sight
    visible: bool
    terrain: Terrain
    cover: bool
    legs_hidden: bool  # The attacker's leg weapons cannot fire.
    quarter: Quarter | None  # Of the torso, twisted or not.
    leg_quarter: Quarter | None
    side: HitSide
    level: int
    bearing: float | None = None  # Of the target from the torso's facing, in degrees to the right.
    own_depth: int = 0  # Of the water that the attacker stands in.
    own_submerged: bool = False
    target_submerged: bool = False
    through_water: bool = False  # There is a line of fire below the surface, and the rules allow its use.
    electronics: Electronics = Electronics()


def twist_of(attacker: Unit, options: AttackOptions) -> int:
    """The hexsides that the torso is turned to the right for this attack."""
    return {"left": -1, "right": 1}[options.twist] if options.twist else attacker.twist


def is_mapped(board: Board, attacker: Unit, target: Unit) -> bool:
    """Whether a map says what lies between the two. Otherwise the players do."""
    return bool(board.ground and attacker.hex and target.hex)


def hit_side_counts(rules: Rules, target: Unit) -> bool:
    """Whether it matters which side of the target is hit. A token's player is told under any rules."""
    return rules.structure or target.token


def attack_geometry(
    board: Board, rules: Rules, attacker: Unit, target: Unit, options: AttackOptions
) -> AttackGeometry:
    """Range, sight, arcs and cover for an attack. What is neither typed nor known from positions is None."""
    own = attacker.ground(board, rules)
    theirs = (replace(target, terrain=options.terrain) if options.terrain else target).ground(board, rules)
    if target.diving:  # In the air, it has no terrain to hide in.
        theirs = replace(CLEAR, level=theirs.level)
    wading = theirs.depth == 1 and not target.prone
    start, end = attacker.hex, target.hex
    reach, side = options.range, options.side
    lines, sight = None, Sight()
    torso = legs = options.arc
    angle = None
    below = submerged(attacker, own), submerged(target, theirs)
    through_water = rules.underwater and bool(own.depth and theirs.depth)
    clear_water = any(below) and rules.underwater and not rules.edition.water.blocks_sight
    if start and end:
        reach = distance(start, end) if reach is None else reach
        lines = lines_between(start, end)
        ends = _stance(attacker, start, own), _stance(target, end, theirs)
        floor = min(own.floor, theirs.floor, 0)
        ground = partial(_ground, board, rules, floor, clear_water)
        sights = [sight_along(path, *ends, ground) for path in lines]
        sight = _chosen_sight(sights, options, wading)
        if through_water:
            # Water that only the players have named is taken to reach all the way.
            mapped = board.at(start).depth and board.at(end).depth
            sights = [_sight_under_water(board, path, *ends) if mapped else Sight(path) for path in lines]
            wet_sight = _chosen_sight(sights, options, wading)
            through_water = wet_sight.visible
            if any(below):
                sight = wet_sight
        if attacker.facing and not options.arc:
            torso_facing = turned(attacker.facing, twist_of(attacker, options))
            torso = quarter(start, torso_facing, end)
            legs = quarter(start, attacker.facing, end)
            angle = bearing(start, torso_facing, end) if start != end else 0
        if target.facing:
            side = side or hit_side(start, end, target.facing)
    sight = replace(
        sight,
        light=sight.light if options.light is None else options.light,
        heavy=sight.heavy if options.heavy is None else options.heavy,
        ultra=sight.ultra if options.heavy is None else 0,
        cover=sight.cover and not target.diving,
    )
    return AttackGeometry(
        range=reach,
        lines=lines,
        sight=sight,
        visible=sight.visible and (through_water or clear_water or not any(below)),
        terrain=theirs.terrain,
        cover=(sight.cover or wading) if options.cover is None else options.cover,
        legs_hidden=sight.own_cover or (own.depth == 1 and not through_water),
        quarter=torso,
        leg_quarter=legs,
        side=side or "front",
        level=theirs.floor - own.floor if options.level is None else options.level,
        bearing=angle,
        own_depth=own.depth,
        own_submerged=below[0],
        target_submerged=below[1],
        through_water=through_water,
    )


def submerged(unit: Unit, ground: Ground) -> bool:
    """Whether the whole 'Mech is under water."""
    return ground.depth >= (1 if unit.prone else 2)


def _chosen_sight(sights: list[Sight], options: AttackOptions, wading: bool) -> Sight:
    """Along a hexside, the line that was named, or else the one that the target's player would choose."""
    if options.line:
        return sights[0] if options.line == "left" else sights[-1]
    return worst_sight(sights, wading)


def _sight_under_water(board: Board, path: Path, attacker: Stance, target: Stance) -> Sight:
    """The bed is the ground, and any hex without water blocks the line."""
    if not all(board.at(place).depth for place in path):
        return Sight(path, hill=True)
    return sight_along(path, attacker, target, lambda place: Ground(level=board.at(place).floor))


def _stance(unit: Unit, place: Hex, ground: Ground) -> Stance:
    return Stance(place, ground.floor + (unit.moved.climb + 1 if unit.diving else 0), unit.prone)


def _ground(board: Board, rules: Rules, floor: int, clear_water: bool, place: Hex) -> Ground:
    """A hex off the map is too low to be in anyone's way. In `clear_water`, only the bed is."""
    if not board.contains(place):
        return Ground(level=floor)
    ground = hex_contents(board, rules, place)
    return Ground(level=ground.floor) if clear_water and ground.depth else ground
