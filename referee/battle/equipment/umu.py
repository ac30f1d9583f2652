"""Working out a move by UMU. Like a jump, it costs 1 MP a hex and ends with any facing."""

from referee.battle import commands as c
from referee.battle.draft import Draft
from referee.battle.phases.movement import PLANNERS
from referee.battle.phases.paths import MovePath
from referee.errors import RuleError
from referee.rules.board import Board, ground_of
from referee.rules.geometry import submerged
from referee.rules.hexes import FACINGS, Hex, ahead, distance
from referee.rules.unit import Unit


def plan_swim(draft: Draft, unit: Unit, command: c.MoveUnit, _allowed: int) -> MovePath:
    """Raises RuleError if the line says too little, and Breach for a way that leaves the water."""
    board, start = draft.battle.board, unit.hex
    if command.steps or command.charge_target:
        raise RuleError("swim_words")
    if not submerged(unit, draft.battle.ground(unit)):
        draft.breach("not_submerged", tag=unit.tag)
    goal = board.find(command.to.hex) if command.to else None
    mapped = bool(start and board.at(start).depth)
    hexes = command.hexes
    if start and goal:
        least = _hexes_by_water(board, start, goal) if mapped else distance(start, goal)
        if least is None:
            draft.breach("no_water_way", hex=board.label(goal))
            least = distance(start, goal)
        if hexes is None:
            hexes = least
        elif hexes < least:
            draft.breach("too_far", hex=board.label(goal), apart=least, hexes=hexes)
    if hexes is None:
        raise RuleError("hexes_needed", tag=unit.tag)
    if command.terrain and not ground_of(command.terrain).depth:
        draft.breach("swims_ashore", tag=unit.tag)
    end = goal or (None if hexes else start)
    move_path = MovePath(end, command.to.facing if command.to else None, hexes, hexes, hexes)
    move_path.path = (start, end) if start and end and hexes else ()
    if not (end and (mapped or board.at(end).depth)):
        move_path.terrain = "deep"
    elif board.at(end).depth:  # It stays beneath any ice or bridge.
        beneath = board.at(end).beneath()
        move_path.terrain = None if beneath == board.at(end) else beneath.terrain
    return move_path


def _hexes_by_water(board: Board, start: Hex, goal: Hex) -> int | None:
    """The length of the shortest way that stays in water; None if there is none."""
    seen, reached, hexes = {start}, {start}, 0
    while reached and goal not in reached:
        around = {ahead(place, facing) for place in reached for facing in FACINGS} - seen
        reached = {place for place in around if board.contains(place) and board.at(place).depth}
        seen |= around
        hexes += 1
    return hexes if reached else None


PLANNERS["umu"] = plan_swim
