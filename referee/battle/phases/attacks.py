"""Rolling an attack: to-hit, cluster and location."""

from dataclasses import replace

from referee.battle import events as ev
from referee.battle.damage import land_hit, location_rolls
from referee.battle.dice import Dice, PendingRoll
from referee.battle.draft import Draft
from referee.battle.phases import physical
from referee.battle.state import Battle
from referee.battle.weapons import spend, spends_on_hit
from referee.rules import tables
from referee.rules.design import LEGS
from referee.rules.unit import Attack, Shot


def shot_of(battle: Battle, step: PendingRoll) -> tuple[Attack, Shot]:
    attacks = reversed(battle.units[step.unit].attacks)
    return next((attack, shot) for attack in attacks for shot in attack.shots if shot.label == step.weapon)


def to_hit(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    attack, shot = shot_of(draft.battle, step)
    hit = dice.total >= shot.need
    draft.emit(ev.Rolled(step, dice, int(hit)))
    if shot.mode == "double" and dice.total == 2 and shot.weapon is not None:
        draft.emit(ev.Jammed(step.unit, shot.weapon))
    steps = _hit(draft, step, attack, shot) if hit else []
    if attack.physical_kind:
        steps += physical.follow_through(draft, step, attack, hit)
    # A volley's other to-hit rolls, and its earlier hits, come first.
    own = [other.unit == step.unit and bool(other.weapon) for other in draft.battle.pending]
    draft.owe(steps, at=0 if draft.rules.weapon_by_weapon else [*own, False].index(False))


def cluster(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    attack, shot = shot_of(draft.battle, step)
    missiles = tables.cluster_hits(shot.missiles, dice.total)
    draft.emit(ev.Rolled(step, dice, missiles))
    draft.owe(_locations(step, attack, shot, missiles * shot.damage))


def aim(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    on_target = 6 <= dice.total <= 8
    draft.emit(ev.Rolled(step, dice, int(on_target)))
    if on_target:
        _land(draft, step, through_armor=False)
    else:
        draft.owe([replace(step, kind="location", location=None)])


def location(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    struck = tables.hit_location(dice.total, step.side, step.table)
    draft.emit(ev.Rolled(step, dice, struck))
    _land(draft, replace(step, location=struck), through_armor=step.table == "weapon" and dice.total == 2)


def _hit(draft: Draft, step: PendingRoll, attack: Attack, shot: Shot) -> list[PendingRoll]:
    if shot.mode == "heat":
        draft.change(step.target, "outside_heat", draft[step.target].outside_heat + shot.damage)
        return []
    if spends_on_hit(draft[step.unit], shot):
        spend(draft, step.unit, shot)
    elif shot.missiles > 1:
        return [PendingRoll("cluster", step.unit, step.target, step.weapon, points=shot.missiles)]
    steps = _locations(step, attack, shot, shot.damage * (shot.missiles or 1))
    return [replace(first, kind="aim", location=shot.aim) for first in steps] if shot.aim else steps


def _locations(step: PendingRoll, attack: Attack, shot: Shot, points: int) -> list[PendingRoll]:
    first = PendingRoll(
        "location",
        step.unit,
        step.target,
        step.weapon,
        side=attack.side,
        table=shot.table,
        cover=attack.cover,
    )
    return location_rolls(first, tables.in_groups(points, shot.group or max(points, 1)))


def _land(draft: Draft, step: PendingRoll, through_armor: bool) -> None:
    assert step.location
    if step.cover and step.location in LEGS:
        draft.emit(ev.HitLanded(step.target, step.location, step.points, step.by, "cover"))
    else:
        land_hit(draft, step, through_armor)
