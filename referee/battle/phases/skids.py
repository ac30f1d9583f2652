"""A skid after its fall: how far the 'Mech slides, what it runs into, and the damage."""

from dataclasses import replace

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import BasePending, LocationRoll, Pending, Skid, SpecialCheck
from referee.battle.phases import soft_ground
from referee.battle.phases.tokens import announce_hits
from referee.rules import footing
from referee.rules.board import Ground
from referee.rules.footing import Slide
from referee.rules.geometry import AttackGeometry, AttackOptions, attack_geometry
from referee.rules.hexes import Hex, ahead, turned
from referee.rules.physical import physical_shot, recoil
from referee.rules.tables import HitSide, HitTable, in_groups
from referee.rules.unit import Unit, hex_contents, terrain_to_name


def slide(draft: Draft, skid: Skid) -> None:
    """Slide on, or owe the roll for the next unit in the way. Without positions, nothing is in the way."""
    unit = draft[skid.unit]
    if not (unit.hex and skid.heading):
        draft.notice("skids_by_hand", tag=unit.tag, count=skid.length)
        draft.place(unit.tag, None, unit.facing, unit.terrain)
        draft.owe(_scrapes(draft, skid, skid.length))
        return
    planned = _plan(draft, skid)
    for place, _ground in planned.route:
        other = draft.battle.occupant(place, besides=unit.tag)
        if other and other.tag not in skid.passed:
            may_dodge = not (other.move or other.prone or other.helpless or other.token)
            roll = _dodge if may_dodge and not footing.is_stuck(other, draft.rules) else _collision
            draft.owe([roll(draft, skid, other), replace(skid, passed=(*skid.passed, other.tag))])
            return
    _come_to_rest(draft, skid, planned)


@hooks.resolves("skid_dodge")
def _dodged(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.FAILURE and (skid := _waiting_skid(draft, roll.place)):
        draft.owe([_collision(draft, skid, draft[roll.unit])])


@hooks.resolves("collision")
def _collided(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    skid = _waiting_skid(draft, roll.unit)
    if outcome.result == ev.FAILURE or not skid:
        return
    draft.emit(ev.Done(draft.battle.pending.index(skid)))
    unit, target = draft[roll.unit], draft[roll.target]
    route = _plan(draft, skid).route
    short_of = next((n for n, (place, _ground) in enumerate(route) if place == target.hex), len(route))
    _come_to_rest(draft, skid, Slide(route[:short_of]))
    points = draft.rules.edition.charge_damage(unit.design.tons, unit.moved.hexes)
    dealt = collision_hits(roll, target.tag, points, _geometry(draft, skid, target).side)
    taken = collision_hits(roll, unit.tag, recoil("charge", unit, target), "front")
    if target.token:
        draft.notice("token_charged", tag=unit.tag)
    piloting.call_for_psr(draft, target.tag, "rammed")
    draft.owe(announce_hits(draft, dealt) + taken)


def collision_hits(
    source: BasePending, tag: str, points: int, side: HitSide, table: HitTable = "weapon"
) -> list[Pending]:
    """The location rolls for what a collision does to one of the two."""
    hit = LocationRoll(
        *source.origin(tag), points=0, hit_side=side, table=table, damage_types=("physical",), why="collision"
    )
    return [replace(hit, target=tag, points=group) for group in in_groups(points)]


def _plan(draft: Draft, skid: Skid) -> Slide:
    unit, board = draft[skid.unit], draft.battle.board
    if not (unit.hex and skid.heading):  # The referee has moved it meanwhile.
        return Slide([])

    def contents_of(place: Hex) -> Ground | None:
        return hex_contents(board, draft.rules, place) if board.contains(place) else None

    return footing.slide(
        draft.rules, unit.hex, draft.battle.ground(unit), skid.heading, skid.length, contents_of
    )


def _come_to_rest(draft: Draft, skid: Skid, planned: Slide) -> None:
    """Put the 'Mech where its slide ends: never in a hex that is taken, but in the last free one before."""
    battle, unit = draft.battle, draft[skid.unit]
    route, end = list(planned.route), planned.end
    if end == "edge":
        draft.notice("skids_off", tag=unit.tag)
        draft.emit(ev.Doomed(unit.tag, ""))
        draft.place(unit.tag, None, unit.facing)
        return
    while route and battle.occupant(route[-1][0], besides=unit.tag):
        route, end = route[:-1], ""
    if route:
        place, ground = route[-1]
        draft.place(unit.tag, place, unit.facing, terrain_to_name(battle.board, battle.rules, place, ground))
        draft.notice("skids_to", tag=unit.tag, hex=battle.board.label(place), count=len(route))
        soft_ground.note_hex(draft, unit, place, ground)
    rolls = _scrapes(draft, skid, len(route))
    if end == "wall":
        draft.notice("skids_into_wall", tag=unit.tag)
        rolls = collision_hits(skid, unit.tag, footing.wall_damage(unit.design.tons), skid.hit_side) + rolls
    elif end == "drop":
        above = route[-2][1] if len(route) > 1 else battle.ground(unit)
        rolls.insert(
            0, piloting.fall(draft, unit.tag, "skid", above.floor - route[-1][1].level, why="skid_drop")
        )
    draft.owe(rolls)


def _scrapes(draft: Draft, skid: Skid, hexes: int) -> list[Pending]:
    points = footing.skid_damage(draft.rules, draft[skid.unit].design.tons, hexes)
    # However many it has passed, these are the same rolls.
    origin = replace(skid, nth=0).origin()
    return [LocationRoll(*origin, points=n, hit_side=skid.hit_side, why="skid") for n in in_groups(points)]


def _dodge(draft: Draft, skid: Skid, other: Unit) -> Pending:
    modifiers = piloting.modifiers_on(draft, other)
    need = sum(modifiers.values())
    return SpecialCheck(
        other.tag, other.tag, why="skid_dodge", place=skid.unit, need=need, modifiers=modifiers
    )


def _collision(draft: Draft, skid: Skid, other: Unit) -> Pending:
    """A charge that nobody meant."""
    unit, geometry = draft[skid.unit], _geometry(draft, skid, other)
    shot = physical_shot(draft.rules, "charge", unit.layout.center, unit, other, geometry, AttackOptions())
    modifiers = shot.modifiers | {"attacker_skidded": footing.COLLISION_MODIFIER}
    need = sum(modifiers.values())
    return SpecialCheck(unit.tag, other.tag, why="collision", place=other.tag, need=need, modifiers=modifiers)


def _geometry(draft: Draft, skid: Skid, other: Unit) -> AttackGeometry:
    """As the 'Mech slides in from the hex before the other's."""
    before = ahead(other.hex, turned(skid.heading, 3)) if other.hex and skid.heading else None
    sliding = replace(draft[skid.unit], hex=before, terrain=None)
    return attack_geometry(draft.battle.board, draft.rules, sliding, other, AttackOptions())


def _waiting_skid(draft: Draft, tag: str) -> Skid | None:
    return next((each for each in draft.battle.pending if isinstance(each, Skid) and each.unit == tag), None)
