"""What each step of a move costs one 'Mech, and what bars it."""

from functools import cache, partial

from referee.battle.state import Battle
from referee.errors import Notice, notice
from referee.rules.board import Ground
from referee.rules.hexes import Facing, Hex
from referee.rules.mobility import extra_modes, step_limits
from referee.rules.routes import entry_cost, find_steps, follow, ground_entered, ground_fault, is_paved
from referee.rules.unit import MoveMode, Unit, hex_contents

_BARRED = 1000  # A cost for a barred step that outweighs any detour.


class StepCosts:
    """For a move to `goal`. Only its last hex may hold an enemy or a building: with no goal, any may."""

    def __init__(self, battle: Battle, unit: Unit, mode: MoveMode, running: bool, goal: Hex | None) -> None:
        self._battle, self._unit, self._running, self._goal = battle, unit, running, goal
        self._enemies = {enemy.hex: enemy.tag for enemy in battle.enemies(unit)}
        self._limits = step_limits(unit.effective, battle.rules)
        self._extra = extra_modes(unit, battle.rules).get(mode)
        self._contents = cache(partial(hex_contents, battle.board, battle.rules))

    def cost(self, here: Ground, place: Hex, way: Facing, backward: bool) -> tuple[int, Ground] | None:
        """The MP for a step and the ground that it reaches; None if it is barred."""
        if not self._battle.board.contains(place):
            return None
        there, obstacle = self._step(here, place, way, backward)
        if obstacle:
            return None
        more = self._extra.step_mp(here, there, is_paved(here, there, way)) if self._extra else 0
        return None if more is None else (entry_cost(self._battle.rules, here, there, way) + more, there)

    def ends_move(self, place: Hex, ground: Ground) -> str | None:
        """The code of what keeps a move from going on through this hex, if anything does."""
        if place in self._enemies:
            return "enemy_hex"
        return "building_in_the_way" if ground.building else None

    def first_obstacle(self, start: Ground, hexes: int, backward: bool) -> list[Notice]:
        """What first bars the way that has the fewest obstacles; nothing if no way has that many hexes."""
        unit, board = self._unit, self._battle.board
        assert unit.hex and unit.facing and self._goal

        def cost(here: Ground, place: Hex, way: Facing, backward: bool) -> tuple[int, Ground] | None:
            if not board.contains(place):
                return None
            return self.cost(here, place, way, backward) or (
                _BARRED,
                self._step(here, place, way, backward)[0],
            )

        directions = ["B" if backward else "F"]
        steps = find_steps(unit.hex, unit.facing, self._goal, None, hexes, directions, start, cost, 1)
        here = start
        for step in follow(steps or "", unit.hex, unit.facing)[0]:
            assert step.hex and step.way
            here, obstacle = self._step(here, step.hex, step.way, backward)
            if obstacle:
                return [notice(obstacle, hex=board.label(step.hex), tag=self._enemies.get(step.hex, ""))]
        return []

    def _step(self, here: Ground, place: Hex, way: Facing, backward: bool) -> tuple[Ground, str | None]:
        """The ground that a step reaches, and the code of what bars it."""
        contents = self._contents(place)
        there = ground_entered(here, contents, way)
        if there is None:
            return contents.surface(), "bridge_side"
        if self._goal not in (None, place) and (obstacle := self.ends_move(place, there)):
            return there, obstacle
        fault = ground_fault(self._limits, here, there, backward, self._running, way)
        return there, "water_in_the_way" if fault == "run_in_water" else fault
