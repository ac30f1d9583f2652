"""The tables needed to play. Their figures are read from the rules, or worked out by them."""

from dataclasses import replace
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import abbreviation, capital, term
from referee.reports.sheets.sheet import Sheet, signed, span
from referee.rules import tables
from referee.rules.board import CLEAR, Board, Ground
from referee.rules.design import Mount, Weapon
from referee.rules.editions.standard import STANDARD
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.heat import heat_parts
from referee.rules.layouts.biped import BIPED
from referee.rules.mech import Mech
from referee.rules.physical import limbs_for, physical_shot
from referee.rules.routes import entry_cost
from referee.rules.tables import HitSide, HitTable
from referee.rules.tohit import weapon_shot
from referee.rules.unit import Attack, Move, MoveMode, PhysicalKind, Unit

_TWO_DICE = range(2, 13)
_COMMON_LAUNCHERS = {2, 4, 5, 6, 10, 15, 20}

Row = tuple[str, ...]


class Table(NamedTuple):
    title: str
    rows: list[Row]
    head: Row = ()
    label_share: float = 0.7  # Of the width, for the first column.
    note: str = ""


def play_aids(sheet: Sheet) -> list[list[Table]]:
    """In columns. The last is the widest."""
    dice = [_hit_locations(sheet), _clusters(sheet)]
    if not sheet.rules.structure:
        return [[_movement_costs(sheet), _target_movement()], [_modifiers(sheet)], dice]
    physical_attacks = [_physical_attacks(sheet), _physical_locations()] if sheet.rules.physical else []
    criticals = [_criticals()] if sheet.rules.criticals else []
    return [
        [_movement_costs(sheet), *criticals],
        [_modifiers(sheet)],
        [_target_movement(), *physical_attacks],
        dice,
    ]


def _modes(sheet: Sheet) -> tuple[MoveMode, ...]:
    return ("stand", "walk", "run", "jump") if sheet.rules.full_movement else ("stand", "walk", "run")


def _movement_costs(sheet: Sheet) -> Table:
    full = sheet.rules.full_terrain
    by_cost: dict[int, list[str]] = {}
    for terrain, cost in STANDARD.terrain_costs.items():
        if full or terrain == "clear" or terrain in STANDARD.woods_modifiers:
            by_cost.setdefault(cost, []).append(term(terms.TERRAINS, terrain))
    rows: list[Row] = [
        (capital(", ".join(names[start : start + 2])), str(cost))
        for cost, names in sorted(by_cost.items())
        for start in range(0, len(names), 2)
    ]
    if full:
        climb = entry_cost(sheet.rules, CLEAR, Ground(level=1)) - entry_cost(sheet.rules, CLEAR, CLEAR)
        rows.append((_("Each level up or down"), signed(climb)))
    rows.append((_("Turning one hexside"), str(STANDARD.turning_mp)))
    if sheet.rules.full_movement:
        rows.append((capital(term(terms.REASONS, "rise")), str(STANDARD.standing_mp)))
    return Table(_("Movement costs"), rows, label_share=0.85)


def _target_movement() -> Table:
    steps = STANDARD.target_movement
    head = (_("Hexes"), *(f"{hexes}+" for hexes, _modifier in steps))
    row = (_("To hit"), *(signed(modifier) for _hexes, modifier in steps))
    return Table(_("Target's movement"), [row], head, label_share=0.2)


def _modifiers(sheet: Sheet) -> Table:
    rows: list[Row] = [(_("Base: gunnery"), str(sheet.mech.pilot.gunnery))]
    rows += [
        (
            _("Attacker {moving}").format(moving=term(terms.MODES, mode)),
            signed(STANDARD.attacker_movement[mode]),
        )
        for mode in _modes(sheet)[1:]
    ]
    ranges, woods = STANDARD.range_modifiers, STANDARD.woods_modifiers
    rows += [
        (_("Range: medium / long"), f"{signed(ranges['medium'])}/{signed(ranges['long'])}"),
        (_("Each woods hex: light / heavy"), f"{signed(woods['light'])}/{signed(woods['heavy'])}"),
        (_("Woods between that block sight"), signed(tables.BLOCKING_WOODS)),
    ]
    return Table(_("To-hit modifiers"), rows + _circumstances(sheet), label_share=0.76)


def _circumstances(sheet: Sheet) -> list[Row]:
    """Each modifier is found by having the rules work out a shot in which it applies."""
    rules, gun = sheet.rules, Mount(Weapon("", 1, (9, 9, 9), minimum=2), "CT")
    mech = Mech.fresh(replace(sheet.mech.design, weapons=(gun,)))
    plain = Unit("", "", "", mech, mech)

    def modifier(name: str, attacker: Unit = plain, target: Unit = plain, reach: int = 2) -> str:
        options = AttackOptions(range=reach)
        geometry = replace(attack_geometry(Board(), rules, attacker, target, options), cover=True)
        return signed(weapon_shot(rules, attacker, target, geometry, options, 0).modifiers[name])

    rows: list[Row] = []
    if rules.minimum_range:
        rows.append((_("Minimum range, each hex within"), modifier("minimum_range")))
    if rules.full_fire:
        prone, busy = replace(plain, prone=True), replace(plain, attacks=(Attack("other", (), 1),))
        near, far = (modifier("target_prone", target=prone, reach=reach) for reach in (1, 2))
        rows += [
            (_("Partial cover"), modifier("cover")),
            (_("Target jumped"), modifier("target_jumped", target=replace(plain, move=Move("jump")))),
            (_("Target prone: adjacent / not"), f"{near}/{far}"),
            (_("Target immobile"), modifier("target_immobile", target=replace(plain, shutdown=True))),
            (_("Second target, in front"), modifier("secondary", attacker=busy)),
            (_("Attacker prone"), modifier("attacker_prone", attacker=prone)),
        ]
    return rows


def movement_heat(sheet: Sheet) -> str:
    def heat(mode: MoveMode) -> int:
        return heat_parts(sheet.rules, replace(sheet.unit, move=Move(mode)), CLEAR)["movement"]

    text = _("Walking adds {walk}, running {run}, jumping one for each hex and at least {jump}.")
    text = text.format(walk=heat("walk"), run=heat("run"), jump=heat("jump"))
    if engine := heat_parts(sheet.rules, replace(sheet.unit, shutdown=False), CLEAR).get("engine"):
        text += " " + _("The damaged engine adds {heat}.").format(heat=engine)
    return text


def _locations(table: HitTable, side: HitSide) -> Row:
    rolls = _TWO_DICE if table == "weapon" else range(1, 7)
    return tuple(abbreviation(STANDARD.hit_location(BIPED, roll, side, table)) for roll in rolls)


def _hit_locations(sheet: Sheet) -> Table:
    sides: dict[HitSide, str] = {"front": _("Any side")}
    if sheet.rules.structure:
        sides = {"front": _("Front, rear"), "left": _("Left side"), "right": _("Right side")}
    rows = [(label, *_locations("weapon", side)) for side, label in sides.items()]
    return Table(_("Hit location"), rows, (_("2D6"), *map(str, _TWO_DICE)), label_share=0.2)


def _clusters(sheet: Sheet) -> Table:
    weapons = [mount.weapon for mount in sheet.mech.design.weapons]
    own = {mode.missiles for weapon in weapons for mode in (weapon.ordinary_mode, *weapon.modes)}
    rows = [
        (_("Size {size}").format(size=size), *(str(tables.cluster_hits(size, roll)) for roll in _TWO_DICE))
        for size in sorted((own | _COMMON_LAUNCHERS) & tables.CLUSTERS.keys())
    ]
    return Table(_("Cluster hits"), rows, (_("2D6"), *map(str, _TWO_DICE)), label_share=0.2)


def _criticals() -> Table:
    starts = [roll for roll, _count in STANDARD.criticals]
    lasts = [start - 1 for start in starts[1:]] + [_TWO_DICE[-1]]
    row = (_("Hits"), *(str(count) for _roll, count in STANDARD.criticals))
    note = _("On {roll}, a head or a limb is blown off.").format(roll=starts[-1])
    return Table(_("Critical check"), [row], (_("2D6"), *map(span, starts, lasts)), 0.28, note)


def _physical_attacks(sheet: Sheet) -> Table:
    """What this 'Mech's limbs can do as they are now."""
    unit, options = Unit("", "", "", sheet.mech, sheet.mech), AttackOptions(range=1)
    geometry = attack_geometry(Board(), sheet.rules, unit, unit, options)
    kinds: tuple[PhysicalKind, ...] = ("punch", "kick", "hatchet")
    rows: list[Row] = []
    for kind in kinds:
        for limb in limbs_for(kind, unit):
            if kind != "hatchet" or unit.design.has("hatchet", limb):
                shot = physical_shot(sheet.rules, kind, limb, unit, unit, geometry, options)
                figures = ("–", "–") if shot.impossible == "disabled" else (str(shot.need), str(shot.damage))
                rows.append((capital(terms.shot_name(shot.label, short=True)), *figures))
    return Table(_("Physical attacks"), rows, ("", _("Base"), _("Damage")), label_share=0.4)


def _physical_locations() -> Table:
    physical_attacks: tuple[HitTable, ...] = ("punch", "kick")
    rows = [
        (capital(term(terms.PHYSICAL_ATTACKS, physical_kind)), *_locations(physical_kind, "front"))
        for physical_kind in physical_attacks
    ]
    return Table(_("Blows from front or rear"), rows, (_("1D6"), *map(str, range(1, 7))), label_share=0.24)
