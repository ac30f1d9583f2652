"""What each step of a move costs one 'Mech, and what bars it."""

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.errors import Notice, notice
from referee.rules.board import Ground
from referee.rules.hexes import Facing, Hex
from referee.rules.mobility import extra_modes, step_limits
from referee.rules.routes import entry_cost, find_steps, follow, ground_entered, ground_fault, is_paved
from referee.rules.unit import Unit, hex_contents

_BARRED = 1000  # A cost for a barred step that outweighs any detour.


class Going:
    """The map as it is for this move to `goal`."""

    def __init__(self, battle: Battle, unit: Unit, command: c.MoveUnit, goal: Hex) -> None:
        self._battle = battle
        self._unit = unit
        self._command = command
        self._goal = goal
        # An enemy in the last hex has its own refusal.
        self._enemies = {enemy.hex: enemy.tag for enemy in battle.enemies(unit) if enemy.hex != goal}
        self._running = command.mode == "run" and (command.hexes or 0) > 1
        self._limits = step_limits(unit.effective, battle.rules)
        self._extra = extra_modes(unit, battle.rules).get(command.mode)

    def cost(self, here: Ground, place: Hex, way: Facing, backward: bool) -> tuple[int, Ground] | None:
        """The MP for a step and the ground that it reaches; None if it is barred."""
        if not self._battle.board.contains(place):
            return None
        there, obstacle = self._step(here, place, way, backward)
        if obstacle:
            return None
        more = self._extra.step_mp(here, there, is_paved(here, there, way)) if self._extra else 0
        return None if more is None else (entry_cost(self._battle.rules, here, there, way) + more, there)

    def first_obstacle(self, start: Ground) -> list[Notice]:
        """What first bars the way that has the fewest obstacles; nothing if no way has that many hexes."""
        unit, board, backward = self._unit, self._battle.board, self._command.back
        assert unit.hex and unit.facing

        def cost(here: Ground, place: Hex, way: Facing, backward: bool) -> tuple[int, Ground] | None:
            if not board.contains(place):
                return None
            return self.cost(here, place, way, backward) or (
                _BARRED,
                self._step(here, place, way, backward)[0],
            )

        hexes, directions = self._command.hexes or 0, ["B" if backward else "F"]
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
        contents = hex_contents(self._battle.board, self._battle.rules, place)
        there = ground_entered(here, contents, way)
        if there is None:
            return contents.surface(), "bridge_side"
        if place in self._enemies:
            return there, "enemy_hex"
        if there.building and place != self._goal:
            return there, "building_in_the_way"
        fault = ground_fault(self._limits, here, there, backward, self._running, way)
        return there, "water_in_the_way" if fault == "run_in_water" else fault
