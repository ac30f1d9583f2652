"""Battle scripts and unit files to measure with."""

import random
from collections.abc import Iterator
from pathlib import Path

from referee import Table

BATTLE_NAME = "Benchmark"
AFTER_BATTLE = ["end winner A", "repair all"]
LOCATIONS = ("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL")
TO_HIT_ROLLS = range(2, 10)
LOCATION_ROLLS = range(3, 12)  # Never the head: every 'Mech lives to the last turn.
# Each side's facing, its row after an even and after an odd turn, and its enemy.
SIDES = {"a": ("S", (5, 6), "b"), "b": ("N", (9, 8), "a")}


class Battle:
    """A battle between two lines of Atlases, as lines of the notation. The dice are always the same."""

    def __init__(self, per_side: int, turns: int) -> None:
        self.per_side = per_side
        self.turns: list[list[str]] = []
        table, dice = Table(), random.Random(1)
        table.enter("\n".join(self.set_up("AS7-D", "AS7-D")))
        for number in range(1, turns + 1):
            self.turns.append([])
            for line in self._turn(number, table, dice):
                table.enter(line)
                self.turns[-1].append(line)

    def lines(self, first_turn: int, last_turn: int) -> list[str]:
        """The lines of these turns, both included."""
        return [line for turn in self.turns[first_turn - 1 : last_turn] for line in turn]

    def script(self, turns: int, battles: int = 1) -> str:
        """A campaign in which the same 'Mechs fight this many battles. The last is left unfinished."""
        lines = self.set_up("AS7-D", "AS7-D") + self.lines(1, turns)
        for _ in range(battles - 1):
            lines += [*AFTER_BATTLE, *self.set_up("", ""), *self.lines(1, turns)]
        return "\n".join(lines)

    def set_up(self, *designs: str) -> list[str]:
        """It takes a design for each side. With none, that side's 'Mechs come from the roster."""
        lines = [f"battle {BATTLE_NAME}"]
        for design, (side, (facing, rows, _)) in zip(designs, SIDES.items(), strict=True):
            lines.append(f"side {side.upper()}")
            for column in range(1, self.per_side + 1):
                lines.append(f"unit {side}{column} {design} at {column:02}{rows[0]:02} {facing}")
        return lines

    def _turn(self, number: int, table: Table, dice: random.Random) -> Iterator[str]:
        """Everyone walks and fires both arm lasers. The caller enters each line before taking the next."""
        columns = range(1, self.per_side + 1)
        yield "initiative 8 5"
        for side, (facing, rows, _) in SIDES.items():
            for column in columns:
                yield f"move {side}{column} walk 1 to {column:02}{rows[number % 2]:02} {facing}"
        for side, (_, _, enemy) in SIDES.items():
            for column in columns:
                yield f"fire {side}{column} {enemy}{column} with ml ml"
        while owed := table.ask()["owed"]:
            rolls = [roll for roll in owed if roll["unit"] == owed[0]["unit"]]
            choices = TO_HIT_ROLLS if owed[0]["kind"] == "to_hit" else LOCATION_ROLLS
            yield "roll " + " ".join(str(dice.choice(choices)) for _ in rolls)
        for tag, unit in table.ask()["units"].items():
            for location in LOCATIONS[1:]:
                if unit["armor"][location] <= 10:
                    yield f"set {tag} armor {location} 30"


def unit_files(folder: Path, count: int) -> Path:
    """Each of a real file's size, prose included, and each a different design."""
    arm = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator", "Medium Laser"]
    leg = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator", "Heat Sink", "Heat Sink"]
    slots = {
        "Left Arm": arm,
        "Right Arm": arm,
        "Left Torso": ["LRM 15"] * 3 + ["IS Ammo LRM-15"] * 2,
        "Right Torso": ["Autocannon/10"] * 7 + ["IS Ammo AC/10"],
        "Center Torso": ["Fusion Engine"] * 3 + ["Gyro"] * 4 + ["Fusion Engine"] * 3,
        "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
        "Left Leg": leg,
        "Right Leg": leg,
    }
    body = "config:Biped\ntechbase:Inner Sphere\nrules level:1\nheat sinks:14 Single\nwalk mp:4\njump mp:0\n"
    body += "".join(f"{place} armor:9\n" for place in (*LOCATIONS, "RTL", "RTR", "RTC"))
    body += "".join(
        f"\n{name}:\n" + "\n".join((held + ["-Empty-"] * 12)[:12]) + "\n" for name, held in slots.items()
    )
    body += "\noverview:" + "Some words about its history. " * 100
    folder.mkdir()
    for n in range(count):
        head = f"chassis:Trial {n // 8}\nmodel:TR-{n}\nmass:{50 + 5 * (n % 10)}\n"
        (folder / f"{n}.mtf").write_text(head + body)
    return folder
