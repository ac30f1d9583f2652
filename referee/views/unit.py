"""The 'Mechs of a battle: each in full, and all in brief."""

from dataclasses import replace
from typing import NamedTuple

from referee.battle.objectives import scores
from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.i18n import terms
from referee.i18n.equipment import lasting_marks
from referee.i18n.language import _
from referee.i18n.terms import conditions
from referee.rules.board import Ground, Terrain
from referee.rules.hexes import Facing
from referee.rules.mech import Layer, Mech, layers_of
from referee.rules.mobility import allowance, boosted_mp, can_move, extra_modes, unboosted_mp
from referee.rules.ruleset import Rules
from referee.rules.unit import MoveMode, Status, Unit
from referee.views.boosters import use_counts
from referee.views.force_value import bv_text, shown_values, total_text
from referee.views.mech import MechView, mech_view
from referee.views.tables import move_modes


class UnitView(NamedTuple):
    tag: str
    side: str
    status: Status
    mech: MechView
    hex: str | None  # As printed on the map.
    facing: Facing | None
    position: str  # Both of those, in words.
    terrain: Terrain
    mp: tuple[tuple[MoveMode, int], ...]  # For each way of moving that the rules have.
    boosted_mp: tuple[int, ...]  # Running, with one booster such as MASC and with two.
    can_move: bool
    moved: MoveMode | None  # None until it has moved this turn.
    hexes_moved: int
    prone: bool
    shutdown: bool
    conscious: bool
    conditions: tuple[str, ...]  # Those three, and what equipment has marked, in words.
    heat: int
    uses_heat: bool
    uses_piloting: bool
    token: bool  # It is kept on paper: its `mech` has no locations, and it has no `mp`.


class UnitBrief(NamedTuple):
    tag: str
    chassis: str
    active: bool
    wrecked: bool  # It will be destroyed when damage takes effect.
    due: bool  # It has yet to act in this phase.
    state: str  # Its status, its condition or its move, in a word or two.
    share_left: float  # Of its points, from 0 to 1.
    health: float  # For a bar, never a number: that share, or a vital location's if it is less.
    token: bool  # Its damage is not known.
    value: str  # Its Battle Value in its force. Only at set-up, and where values are shown.


class ForceView(NamedTuple):
    side: str
    has_initiative: bool
    units: tuple[UnitBrief, ...]
    points: int | None  # None if no score is kept.
    total: str  # Its size against its limit. Only at set-up.
    short_total: str  # The same, for a narrow place.


class FigureSize(NamedTuple):
    """What a figure needs room for."""

    rows: int
    has_structure: bool


def without_spent_marks(battle: Battle, unit: Unit) -> Unit:
    """Between turns, the 'Mech without the marks that ended with the last one."""
    if not unit.marks or not (battle.over or battle.phase == "initiative"):
        return unit
    return replace(unit, marks=tuple(m for m in unit.marks if m.until is None or m.until > battle.turn))


def unit_view(battle: Battle, unit: Unit) -> UnitView:
    unit = without_spent_marks(battle, unit)
    rules, ground = battle.rules, battle.ground(unit)
    modes = [mode for mode in move_modes(rules) if mode != "stand" and not unit.token]
    mech = mech_view(unit.mech, rules, unit)
    if unit.token:
        mech = mech._replace(figure=(), layers=(), locations=())
    return UnitView(
        tag=unit.tag,
        side=unit.side,
        status=unit.status,
        mech=mech,
        hex=battle.board.label(unit.hex) if unit.hex else None,
        facing=unit.facing,
        position=terms.position(battle, unit),
        terrain=ground.terrain,
        mp=tuple((mode, unboosted_mp(unit, rules, ground, mode)) for mode in modes),
        boosted_mp=boosted_mp(unit, rules),
        can_move=can_move(unit, rules, ground),
        moved=unit.move.mode if unit.move else None,
        hexes_moved=unit.moved.hexes,
        prone=unit.prone,
        shutdown=unit.shutdown,
        conscious=unit.blackout is None,
        conditions=_crippled(battle, unit, mech)
        + extra_mp(unit, rules, ground)
        + conditions(unit)
        + _jams(mech)
        + lasting_marks(unit)
        + use_counts(unit, rules),
        heat=unit.heat,
        uses_heat=rules.heat and not unit.token,
        uses_piloting=rules.piloting and not unit.token,
        token=unit.token,
    )


def forces(battle: Battle) -> tuple[ForceView, ...]:
    """Each side, in the order that they were added."""
    due = {unit.tag for unit in waiting(battle)}
    briefs: dict[str, list[UnitBrief]] = {side: [] for side in battle.sides}
    values = {} if battle.turn else shown_values(battle)
    for unit in battle.units.values():
        briefs[unit.side].append(
            UnitBrief(
                tag=unit.tag,
                chassis=terms.chassis(unit.mech),
                active=unit.active,
                wrecked=unit.doomed,
                due=unit.tag in due,
                state=_state(unit),
                share_left=unit.mech.share_left(battle.rules),
                health=0 if unit.doomed else _health(unit.mech, battle.rules),
                token=unit.token,
                value=bv_text(values[unit.tag]) if values else "",
            )
        )
    points = scores(battle)

    def totals(side: str) -> tuple[str, str]:
        return ("", "") if battle.turn else (total_text(battle, side), total_text(battle, side, short=True))

    return tuple(
        ForceView(side, side in battle.order[-1:], tuple(units), points.get(side), *totals(side))
        for side, units in briefs.items()
    )


def largest_figure(battle: Battle) -> FigureSize:
    """Enough for any 'Mech of the battle, so that a screen need not move when another is shown."""
    rows = max((len(unit.layout.figure) for unit in battle.units.values()), default=3)
    return FigureSize(rows, battle.rules.structure)


def extra_mp(unit: Unit, rules: Rules, ground: Ground) -> tuple[str, ...]:
    """The MP of each way of moving that its equipment gives it here."""
    mp = {mode: allowance(unit, rules, ground, mode) for mode in extra_modes(unit, rules)}
    text = _("{mode}: {points} MP")
    return tuple(
        text.format(points=points, mode=terms.term(terms.MODES, mode))
        for mode, points in mp.items()
        if points
    )


def _health(mech: Mech, rules: Rules) -> float:
    shares = [mech.share_left(rules)]
    for location in (mech.design.layout.center, mech.design.cockpit_under(rules)):
        inner: list[Layer] = ["structure"] if rules.structure else []
        for outer in layers_of(rules):
            if outer != "structure" and location in mech.points(outer):
                layers: list[Layer] = [outer, *inner]
                if full := sum(mech.full_points(layer)[location] for layer in layers):
                    shares.append(sum(mech.points(layer)[location] for layer in layers) / full)
    return min(shares)


def _jams(mech: MechView) -> tuple[str, ...]:
    text = _("weapon {number} jammed")
    return tuple(text.format(number=each.number) for each in mech.weapons if each.jammed and not each.lost)


def _crippled(battle: Battle, unit: Unit, mech: MechView) -> tuple[str, ...]:
    if not (mech.crippled and unit.active):
        return ()
    return (_("crippled, must withdraw") if battle.rules.withdrawal else _("crippled"),)


def _state(unit: Unit) -> str:
    if not unit.active:
        return terms.term(terms.STATUSES, unit.status)
    if unit.doomed:
        return _("wrecked")
    if unit.blackout is not None:
        return _("out cold")
    if words := conditions(unit):
        return words[-1]
    if not unit.move:
        return ""
    if unit.move.mode == "walk" and not unit.move.hexes:
        return _("in place")
    texts = {
        "stand": _("stood"),
        "walk": _("walked {hexes}"),
        "run": _("ran {hexes}"),
        "jump": _("jumped {hexes}"),
        "tracks": _("drove {hexes}"),
        "umu": _("swam {hexes}"),
    }
    return texts[unit.move.mode].format(hexes=unit.move.hexes)
