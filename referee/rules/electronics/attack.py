"""Completing an attack's geometry with the other units: a spotter, ECM, a C3 network, TAG and pods."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from referee.rules.board import Board
from referee.rules.electronics import c3
from referee.rules.electronics.ecm import Bubble, enemy_bubbles, kinds_along, kinds_over, own_jamming
from referee.rules.electronics.spotting import is_designated
from referee.rules.equipment.traits.ecm import ANGEL, ECM
from referee.rules.geometry import (
    AttackGeometry,
    AttackOptions,
    Electronics,
    attack_geometry,
    is_mapped,
    submerged,
)
from referee.rules.narc import HOMING, NARC, working_pods
from referee.rules.ruleset import Rules
from referee.rules.sight import Sight
from referee.rules.unit import Unit

_TYPED_ECM = {"on": {ECM.name}, "between": {ECM.name}, "angel": {ANGEL.name}}


def with_electronics(
    board: Board,
    rules: Rules,
    units: Mapping[str, Unit],
    attacker: Unit,
    target: Unit,
    geometry: AttackGeometry,
    options: AttackOptions,
) -> AttackGeometry:
    """The geometry with its `electronics`. For indirect fire, its sight becomes the spotter's.

    `units` are all those of the battle, by their tags. `options.spotter` must be one of those tags.
    """
    if rules.equipment:
        geometry = replace(
            geometry, electronics=_electronics(board, rules, units, attacker, target, geometry, options)
        )
    if not (options.spotter or options.indirect):
        return geometry
    spotter = units[options.spotter] if options.spotter else None
    if spotter:
        seen = attack_geometry(board, rules, spotter, target, options)
    else:
        seen = replace(geometry, sight=Sight(), visible=True, cover=bool(options.cover))
    # Without terrain on the map, only the players know what hides the target.
    mapped = is_mapped(board, attacker, target)
    in_sight = (
        mapped and attack_geometry(board, rules, attacker, target, AttackOptions(line=options.line)).visible
    )
    electronics = replace(
        geometry.electronics,
        c3_range=None,
        jammed_c3_range=None,
        indirect=True,
        spotter=spotter,
        in_sight=in_sight,
    )
    dry = not any(submerged(unit, unit.ground(board, rules)) for unit in (attacker, target))
    return replace(
        geometry,
        lines=seen.lines,
        sight=seen.sight,
        visible=seen.visible and dry,
        cover=seen.cover,
        electronics=electronics,
    )


def _electronics(
    board: Board,
    rules: Rules,
    units: Mapping[str, Unit],
    attacker: Unit,
    target: Unit,
    geometry: AttackGeometry,
    options: AttackOptions,
) -> Electronics:
    bubbles = [] if options.ecm == "off" else enemy_bubbles(rules, units.values(), attacker.side)
    edition = rules.edition.equipment
    ignored = options.ecm == "between" and not edition.ecm_jams_between
    typed = set() if ignored else _TYPED_ECM.get(options.ecm or "", set())
    on_line = kinds_along(rules, bubbles, attacker, target) | own_jamming(rules, attacker) | typed
    hidden = bool(kinds_over(bubbles, target)) or options.ecm in ("on", "angel")
    pods = [pod for pod in working_pods(target) if pod.name in (NARC, HOMING) and not hidden]
    if options.c3 is None:
        friends = c3.linked_friends(rules, units.values(), attacker, bubbles)
        c3_range = c3.nearest_range(board, rules, friends, target)
    else:
        nearest = min(options.c3, geometry.range or options.c3)
        c3_range = (
            options.c3 if options.c3 and not _is_cut(rules, bubbles, attacker, target, nearest) else None
        )
    jammed_range = None
    if not edition.ecm_cuts_c3 and options.c3 is None:
        friends = c3.linked_friends(rules, units.values(), attacker, bubbles, through_ecm=True)
        jammed_range = c3.nearest_range(board, rules, friends, target)
    elif not edition.ecm_cuts_c3:
        jammed_range = options.c3 or None
    return Electronics(
        jammed=bool(on_line),
        streaks_jammed=ANGEL.name in on_line,
        c3_range=c3_range,
        jammed_c3_range=jammed_range,
        pods=tuple(pod.name for pod in pods if units[pod.by].side == attacker.side),
        designated=is_designated(units, target, attacker.side),
    )


def _is_cut(rules: Rules, bubbles: Sequence[Bubble], attacker: Unit, target: Unit, nearest: int) -> bool:
    """Whether ECM is known to cut a link, one end of which is `nearest` hexes from the target."""
    kinds = {bubble.kind for bubble in bubbles if bubble.unit.tag == target.tag and nearest <= bubble.radius}
    return c3.is_cut_by(kinds | kinds_over(bubbles, attacker) | own_jamming(rules, attacker), attacker)
