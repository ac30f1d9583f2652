"""Where an artillery shell lands, and whom its blast reaches."""

from dataclasses import replace
from itertools import count, takewhile

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import LocationRoll, Pending, SpecialRoll, ToHitRoll
from referee.battle.phases.attacks import shot_of
from referee.battle.phases.tokens import announce_hits
from referee.battle.weapons import traits_of
from referee.rules.arcs import hit_side
from referee.rules.equipment.traits.artillery import FROM_ABOVE, blast_damage
from referee.rules.hexes import FACINGS, Hex, ahead, distance
from referee.rules.tables import HitSide, HitTable, in_groups
from referee.rules.unit import Attack, Shot, Unit


@hooks.TO_HIT_ROLLED.add
def _fired(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    scatter = next((t.scatter for t in traits_of(draft[roll.unit], shot, draft.rules) if t.scatter), None)
    if scatter is None:
        return []
    if outcome.result == ev.SUCCESS:
        return _blast(draft, roll, draft[roll.target].hex, strayed=0)
    if outcome.natural is None:
        draft.notice("scatter_unknown", weapon=shot.label, amounts=_amounts(shot))
        return []
    return [
        SpecialRoll(*roll.origin(), why="scatter", value=scatter(roll.need - outcome.natural), dice_count=1)
    ]


@hooks.resolves("scatter", after_hit=True)
def _scatter(draft: Draft, roll: SpecialRoll, outcome: Outcome) -> None:
    facing, impact = FACINGS[int(outcome.result) - 1], draft[roll.target].hex
    for _hex in range(roll.value):
        impact = impact and ahead(impact, facing)
    if impact and draft.battle.board.contains(impact):
        draft.notice("lands_in", weapon=roll.weapon, hex=draft.battle.board.label(impact))
    else:
        draft.notice("lands_off", weapon=roll.weapon, target=roll.target, hexes=roll.value, facing=facing)
    draft.owe(_blast(draft, roll, impact, strayed=roll.value))


def _blast(draft: Draft, source: Pending, impact: Hex | None, strayed: int) -> list[Pending]:
    """The hits on the target, `strayed` hexes from the impact, and on each other unit with a position."""
    attack, shot = shot_of(draft.battle, source)
    target = draft[source.target]
    others = [unit for unit in draft.battle.active if unit.tag != target.tag]
    caught = [(target, strayed)]
    caught += [(unit, distance(impact, unit.hex)) for unit in others if impact and unit.hex]
    rolls: list[Pending] = []
    for unit, hexes in caught:
        if points := blast_damage(shot.damage, hexes):
            draft.notice("caught_in_blast", tag=unit.tag, points=points)
            side = attack.side if unit is target and not hexes else _side_toward(unit, impact)
            from_above = not hexes and FROM_ABOVE in traits_of(draft[source.unit], shot, draft.rules)
            table: HitTable = "punch" if from_above else "weapon"
            hit = LocationRoll(*source.origin(unit.tag), points=0, hit_side=side, table=table)
            hits: list[Pending] = [replace(hit, target=unit.tag, points=group) for group in in_groups(points)]
            rolls += announce_hits(draft, hits)
    if any(not (impact and unit.hex) for unit in others if unit.tag != source.unit):
        draft.notice("blast_by_hand", amounts=_amounts(shot))
    return rolls


def _side_toward(unit: Unit, impact: Hex | None) -> HitSide:
    """The side that faces the impact; the front if that is not known."""
    if impact and unit.hex and unit.facing and impact != unit.hex:
        return hit_side(impact, unit.hex, unit.facing)
    return "front"


def _amounts(shot: Shot) -> str:
    """The damage in the hex of impact and in each ring around it: `20/10`."""
    return "/".join(map(str, takewhile(bool, (blast_damage(shot.damage, hexes) for hexes in count()))))
