"""The tables that a record sheet carries, so that it is enough to play from."""

from dataclasses import replace
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import capital, signed, span, term
from referee.rules.board import CLEAR, Board, Ground
from referee.rules.design import BRACKETS, Design, Mount, Weapon
from referee.rules.equipment.traits.array import ARRAY, MOST_GUNS
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.layouts.layout import Layout
from referee.rules.mech import Mech
from referee.rules.physical import attacks_of, physical_shot
from referee.rules.routes import entry_cost
from referee.rules.ruleset import Rules
from referee.rules.tables import BLOCKING_WOODS, CLUSTERS
from referee.rules.tohit import weapon_shot
from referee.rules.unit import Attack, Move, Unit
from referee.views import tables
from referee.views.piloting_aids import falls, piloting_rolls
from referee.views.tables import Row, RuleTable
from referee.views.weapon_table import loaded_modes


class Column(NamedTuple):
    share: float  # Of the width, against the other columns.
    tables: tuple[RuleTable, ...]


Columns = tuple[Column, ...]


def play_aids(mech: Mech, rules: Rules) -> Columns:
    """Those that this 'Mech needs under these rules, in columns."""
    layout = mech.design.layout
    moving, target, piloting = [_movement_costs(rules, layout)], [_target_movement(rules)], []
    dice = [*_hit_locations(rules, layout), *_clusters(mech.design, rules)]
    if rules.piloting:
        piloting.append(piloting_rolls(mech, rules))
        dice.append(falls(mech, rules))
    if rules.criticals:
        piloting.append(_criticals(rules))
        moving += tables.explosion_limits(rules)
    if rules.physical:
        target += [_physical_attacks(mech, rules), _physical_locations(rules, layout)]
    columns = [
        (0.85, moving),
        (1.12, [_modifiers(mech, rules)]),
        (1.1, target),
        (1.05, piloting),
        (1.5, dice),
    ]
    if not rules.structure:
        columns = [(1.1, moving + target), columns[1], columns[-1]]
    return tuple(Column(share, tuple(held)) for share, held in columns if held)


def _movement_costs(rules: Rules, layout: Layout) -> RuleTable:
    by_cost: dict[int, list[str]] = {}
    for terrain, cost in tables.terrain_costs(rules).items():
        by_cost.setdefault(cost, []).append(term(terms.TERRAINS, terrain))
    rows: list[Row] = [
        (capital(", ".join(names[start : start + 2])), str(cost))
        for cost, names in sorted(by_cost.items())
        for start in range(0, len(names), 2)
    ]
    if rules.full_terrain:
        climb = entry_cost(rules, CLEAR, Ground(level=1)) - entry_cost(rules, CLEAR, CLEAR)
        rows.append((_("Each level up or down"), signed(climb)))
    rows.append((_("Turning one hexside"), str(rules.edition.turning_mp)))
    if layout.four_legged:
        rows.append((_("Lateral shift"), signed(rules.edition.shifting_mp)))
    if rules.full_movement:
        rows.append((capital(term(terms.REASONS, "rise")), str(rules.edition.standing_mp)))
    return RuleTable(tuple(rows), title=_("Movement costs"), label_share=0.85)


def _target_movement(rules: Rules) -> RuleTable:
    hexes, modifiers = tables.target_movement(rules)
    return RuleTable(
        ((_("To hit"), *modifiers),), (_("Hexes"), *hexes), _("Target's movement"), label_share=0.2
    )


def _modifiers(mech: Mech, rules: Rules) -> RuleTable:
    rows: list[Row] = [(_("Base: gunnery"), str(mech.pilot.gunnery))]
    for mode, modifier in tables.attacker_modifiers(rules).items():
        if mode != "stand" or modifier:
            rows.append((_("Attacker {moving}").format(moving=term(terms.MODES, mode)), signed(modifier)))
    ranges, woods = rules.edition.range_modifiers, rules.edition.woods_modifiers
    rows += [
        (_("Range: medium / long"), f"{signed(ranges['medium'])}/{signed(ranges['long'])}"),
        (_("Each woods hex: light / heavy"), f"{signed(woods['light'])}/{signed(woods['heavy'])}"),
        *_circumstances(mech.design, rules),
    ]
    note = _("No shot if the woods between add up to {total} or more.").format(total=BLOCKING_WOODS)
    return RuleTable(tuple(rows), title=_("To-hit modifiers"), note=note, label_share=0.76)


def _circumstances(design: Design, rules: Rules) -> list[Row]:
    """Each modifier is found by having the rules work out a shot in which it applies."""
    gun = Mount(Weapon("", 1, (9, 9, 9), minimum=2), design.layout.center)
    mech = Mech.fresh(replace(design, weapons=(gun,)))
    plain = Unit.of(mech)

    def modifier(name: str, attacker: Unit = plain, target: Unit = plain, hexes: int = 2) -> str:
        options = AttackOptions(range=hexes, cover=True)
        geometry = attack_geometry(Board(), rules, attacker, target, options)
        return signed(weapon_shot(rules, attacker, target, geometry, options, 0).modifiers.get(name, 0))

    rows: list[Row] = []
    if rules.minimum_range:
        rows.append((_("Minimum range, each hex within"), modifier("minimum_range")))
    if rules.full_fire:
        prone, busy = replace(plain, prone=True), replace(plain, attacks=(Attack("other", (), 1),))
        near, far = (modifier("target_prone", target=prone, hexes=hexes) for hexes in (1, 2))
        any_arc = len(set(rules.edition.secondary_target.values())) == 1
        rows += [
            (_("Partial cover"), modifier("cover")),
            (_("Target jumped"), modifier("target_jumped", target=replace(plain, move=Move("jump")))),
            (_("Target prone: adjacent / not"), f"{near}/{far}"),
            (_("Target immobile"), modifier("target_immobile", target=replace(plain, shutdown=True))),
            (
                _("Second target") if any_arc else _("Second target, in front"),
                modifier("secondary", attacker=busy),
            ),
        ]
        if design.layout.four_legged:
            lame = mech.without(design.layout.legs[0])
            leaning = replace(prone, mech=lame, effective=lame)
            rows.append((_("Prone, a leg or hip lost"), modifier("attacker_prone", attacker=leaning)))
        else:
            rows.append((_("Attacker prone"), modifier("attacker_prone", attacker=prone)))
    return rows


def _hit_locations(rules: Rules, layout: Layout) -> list[RuleTable]:
    """In two halves, if the abbreviations are too long for eleven columns."""
    front = _("Front, rear") if rules.structure else _("Any side")
    labels = {"front": front, "left": _("Left side"), "right": _("Right side")}
    rows = tuple(
        (labels[side], *tables.location_row(rules, layout, side)) for side in tables.hit_sides(rules)
    )
    head, title, note = (_("2D6"), *tables.dice_row(2)), _("Hit location"), tables.location_note(rules)
    if all(len(place.rstrip("*")) <= 2 for row in rows for place in row[1:]):
        return [RuleTable(rows, head, title, note, label_share=0.18)]
    low = [row[:7] for row in (head, *rows)]
    high = [(row[0], *row[7:], "") for row in (head, *rows)]
    return [
        RuleTable(tuple(low[1:]), low[0], title, label_share=0.26),
        RuleTable(tuple(high[1:]), high[0], note=note, label_share=0.26),
    ]


def _clusters(design: Design, rules: Rules) -> list[RuleTable]:
    """With a row for each size that the design fires; no table if it fires none."""
    weapons = (mount.weapon for mount in design.weapons_under(rules))
    modes = (mode for weapon in weapons for mode in loaded_modes(design, weapon, rules))
    sizes = {mode.in_bracket(bracket).missiles for mode in modes for bracket in BRACKETS}
    if rules.equipment and design.items_with(ARRAY.name):
        sizes |= set(range(2, MOST_GUNS + 1))
    rows = tuple(
        (_("Size {size}").format(size=size), *tables.cluster_row(size))
        for size in sorted(sizes & CLUSTERS.keys())
    )
    head = (_("2D6"), *tables.dice_row(2))
    return [RuleTable(rows, head, _("Cluster hits"), label_share=0.2)] if rows else []


def _criticals(rules: Rules) -> RuleTable:
    highest, steps = tables.totals(2)[-1], rules.edition.criticals
    firsts = [roll for roll, _count in steps]
    lasts = [first - 1 for first in firsts[1:]] + [highest]
    row = (_("Hits"), *(str(count) for _roll, count in steps))
    owed = _("Owed when structure is damaged, and for a location roll of 2.")
    note = f"{owed} {_('On {roll}, a head or a limb is blown off.').format(roll=highest)}"
    return RuleTable(
        (row,), (_("2D6"), *map(span, firsts, lasts)), _("Critical check"), note, label_share=0.28
    )


def _physical_attacks(mech: Mech, rules: Rules) -> RuleTable:
    """What this 'Mech's limbs can do as they are now."""
    unit, options = Unit.of(mech), AttackOptions(range=1)
    geometry = attack_geometry(Board(), rules, unit, unit, options)
    rows: list[Row] = []
    for kind, limb in attacks_of(unit, rules):
        if kind not in ("club", "push"):
            shot = physical_shot(rules, kind, limb, unit, unit, geometry, options)
            numbers = ("–", "–") if shot.impossible == "disabled" else (str(shot.need), str(shot.damage))
            rows.append((capital(terms.shot_name(shot.label, short=True)), *numbers))
    return RuleTable(tuple(rows), ("", _("Base"), _("Damage")), _("Physical attacks"), label_share=0.4)


def _physical_locations(rules: Rules, layout: Layout) -> RuleTable:
    rows = tuple(
        (capital(term(terms.PHYSICAL_ATTACKS, table)), *tables.location_row(rules, layout, "front", table))
        for table in tables.PHYSICAL_TABLES
    )
    head = (_("1D6"), *tables.dice_row(1))
    if layout.four_legged:
        note = _("From the rear, read the rear legs.")
        return RuleTable(rows, head, _("Location, from the front"), note, label_share=0.2)
    return RuleTable(rows, head, _("Location, front or rear"), label_share=0.24)
