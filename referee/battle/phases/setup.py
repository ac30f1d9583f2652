"""Setting up: rules, map, sides and 'Mechs. All of it may also happen during play."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.errors import RuleError
from referee.rules.board import TERRAINS, Ground, Terrain, printed, with_terrain
from referee.rules.mech import Pilot
from referee.rules.mobility import cannot_stand
from referee.rules.ruleset import RULE_SETS
from referee.rules.tokens import blank_sheet
from referee.text import fold, nearest

MAX_UNITS = 200
MAX_SIDES = 20


@decides(c.Begin)
def begin(draft: Draft, command: c.Begin) -> None:
    if draft.battle.name:
        raise RuleError("begun_already")
    rules = RULE_SETS[command.rules]
    for name in command.switches:
        draft.require(name in rules.switches, name)
    switches: dict[str, Any] = command.switches
    draft.emit(ev.Begun(command.name, replace(rules, **switches)))


@decides(c.SetRules)
def set_rules(draft: Draft, command: c.SetRules) -> None:
    """Change switches, and make the battle fit them. Raises RuleError for one that the edition lacks."""
    for name in command.switches:
        draft.require(name in draft.rules.switches, name)
    switches: dict[str, Any] = command.switches
    before = draft.rules
    draft.emit(ev.RulesChanged(replace(before, **switches)))
    if draft.rules.ground and not before.ground:
        _name_ignored(draft, draft.battle.board.ground.values())
    if draft.rules.fire_at_once:
        draft.release()
    for unit in draft.battle.active:
        _drop_arms(draft, unit.tag)
        if before.heat and not draft.rules.heat:  # No heat phase would ever restart it.
            draft.change(unit.tag, "shutdown", False)


@decides(c.LayMap)
def lay_map(draft: Draft, command: c.LayMap) -> None:
    """Lay a new map under the 'Mechs."""
    assert command.board is not None, "The campaign looks up the map."
    old, board = draft.battle.board, command.board
    draft.emit(ev.MapLaid(board))
    for unit in draft.battle.active:
        if unit.hex:  # It stays on the hex of that printed number, wherever the sheet now lies.
            try:
                draft.place(unit.tag, board.find(old.label(unit.hex)), unit.facing, unit.terrain)
            except RuleError:
                draft.place(unit.tag, None, unit.facing, unit.terrain)
                draft.notice("off_new_map", tag=unit.tag)
    _name_ignored(draft, board.ground.values())


@decides(c.NameTerrain)
def name_terrain(draft: Draft, command: c.NameTerrain) -> None:
    board = draft.battle.board
    places = [board.find(label) for label in command.hexes]
    changes = {}
    for place in places:
        old = board.at(place)
        ground = old if command.level is None else replace(old, level=command.level)
        changes[printed(place)] = (
            with_terrain(ground, command.terrain, command.height) if command.terrain else ground
        )
    draft.emit(ev.GroundChanged(changes))
    _name_ignored(draft, changes.values())
    for unit in draft.battle.active:
        if command.terrain and unit.terrain and unit.hex and unit.hex in places:
            draft.place(unit.tag, unit.hex, unit.facing, changes[printed(unit.hex)].surface().terrain)


@decides(c.ChooseSide)
def choose_side(draft: Draft, command: c.ChooseSide) -> None:
    known = draft.battle.side(command.name)
    if not known and len(draft.battle.sides) >= MAX_SIDES:
        raise RuleError("too_many_sides", limit=MAX_SIDES)
    draft.emit(ev.SideChosen(known or command.name))


@decides(c.FieldUnit)
def field_unit(draft: Draft, command: c.FieldUnit) -> None:
    """Bring a 'Mech that the campaign has looked up into the battle. Raises RuleError or Breach."""
    assert command.recruit is not None, "The campaign looks up the 'Mech."
    _field(draft, command.recruit)
    set_place(draft, c.SetPlace(command.recruit.tag, command.at, command.terrain))


@decides(c.FieldToken)
def field_token(draft: Draft, command: c.FieldToken) -> None:
    """Bring a token into the battle. Raises RuleError or Breach."""
    pilot = Pilot(
        command.pilot or "",
        Pilot.gunnery if command.gunnery is None else command.gunnery,
        Pilot.piloting if command.piloting is None else command.piloting,
    )
    _field(draft, c.Recruit(command.tag, "", blank_sheet(command.name, pilot)), token=True)
    set_place(draft, c.SetPlace(command.tag, command.at, command.terrain))


@decides(c.FieldForce)
def field_force(draft: Draft, command: c.FieldForce) -> None:
    for recruit in command.recruits:
        _field(draft, recruit)
    for notice in command.notices:
        draft.emit(ev.Noticed(notice))


@decides(c.SetPlace)
def set_place(draft: Draft, command: c.SetPlace) -> None:
    unit = draft[command.tag]
    check_terrain(draft, command.terrain)
    place, facing = unit.hex, unit.facing
    if command.at:
        place, facing = draft.battle.board.find(command.at.hex), command.at.facing or facing
        if other := draft.battle.occupant(place, besides=unit.tag):
            draft.breach("hex_taken", hex=command.at.hex, tag=other.tag)
    draft.place(unit.tag, place, facing, command.terrain)


def check_terrain(draft: Draft, terrain: Terrain | None) -> None:
    """Raises RuleError for terrain that the battle's rules do not have."""
    draft.require(terrain in (None, *draft.rules.terrains), terrain or "")


def side_named(draft: Draft, name: str) -> str:
    """A side's name as first spelled. Raises RuleError if there is no such side."""
    side = draft.battle.side(name)
    if side is None:
        raise RuleError("unknown_side", name=name, guess=nearest(name, draft.battle.sides))
    return side


def _drop_arms(draft: Draft, tag: str) -> None:
    mech = draft[tag].mech
    for torso, arm in mech.design.layout.attached.items():
        if draft.rules.arm_falls_off and mech.lost(torso) and not mech.lost(arm):
            draft.emit(ev.LocationLost(tag, arm))


def _name_ignored(draft: Draft, grounds: Collection[Ground]) -> None:
    ignored = {name for ground in grounds for name in ground.other}
    if draft.rules.ground:
        ignored -= {*TERRAINS, "fuel_tank"}
        # A map that an earlier version read has only the names of these.
        if any(
            ("bridge" in ground.other and not ground.bridge)
            or ("building" in ground.other and not ground.building)
            for ground in grounds
        ):
            draft.notice("map_lacks_heights")
    if not draft.rules.full_terrain:
        ignored |= {"hills" for ground in grounds if ground.level}
        ignored |= {"water" for ground in grounds if ground.depth}
        ignored |= {ground.plain().terrain for ground in grounds} & {"rough", "rubble"}
    if ignored:
        draft.notice("terrain_ignored", features=", ".join(sorted(ignored)))


def _field(draft: Draft, recruit: c.Recruit, token: bool = False) -> None:
    battle, mech = draft.battle, recruit.mech
    if battle.over:
        draft.too_late("battle_over")
    if any(fold(tag) == fold(recruit.tag) for tag in battle.units):
        raise RuleError("tag_taken", tag=recruit.tag)
    if len(battle.units) >= MAX_UNITS:
        raise RuleError("too_many_units", limit=MAX_UNITS)
    if not battle.current_side and recruit.side:
        draft.emit(ev.SideChosen(recruit.side))
    if not battle.current_side:
        raise RuleError("side_first")
    if recruit.breach:
        draft.breach(recruit.breach.code, **recruit.breach.values)
    draft.emit(
        ev.Fielded(recruit.tag, battle.current_side, recruit.serial, mech, recruit.veteran, token=token)
    )
    _drop_arms(draft, recruit.tag)
    if draft.rules.piloting and cannot_stand(mech, draft.rules):
        draft.change(recruit.tag, "prone", True)
    for notice in recruit.notices:
        draft.emit(ev.Noticed(notice))
    if names := mech.design.unrefereed_under(draft.rules):
        draft.notice("unrefereed", tag=recruit.tag, names=", ".join(names))
    hooks.FIELDED(draft, recruit.tag)
