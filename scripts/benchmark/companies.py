"""Twelve against twelve under `total`: later-era 'Mechs on a map, firing what their heat allows."""

import random
from collections.abc import Iterator

from measures import BACKSPACE, Result, Sizes, baseline, check_played, p95, table_screen
from tree import Tree

from referee import Refused, Table

# By side: its facing, its first row, the step to its next one, and its designs.
SIDES = {
    "a": ("S", 3, 1, ("AWS-9M", "AXM-1N", "BLR-3M", "BSW-X1", "MAD-3M", "NSR-9J")),
    "b": (
        "N",
        14,
        -1,
        ("Timber Wolf Prime", "Dire Wolf C", "Summoner E", "Cougar F", "Warhawk E", "Kit Fox D"),
    ),
}
ENEMY = {"a": "b", "b": "a"}
TURNS = 2  # The last one is typed.


class Companies:
    """The battle, as lines of the notation. The dice are always the same."""

    def __init__(self, per_side: int) -> None:
        self._table, self._dice = Table(), random.Random(1)
        self._columns = range(1, per_side + 1)
        self.set_up = self._enter(self._set_up())
        self.turns = [self._enter(self._turn(number)) for number in range(1, TURNS + 1)]

    def _enter(self, choices: Iterator[list[str]]) -> list[str]:
        """Enter the first line of each choice that the rules allow, if any. Returns those entered."""
        entered = []
        for lines in choices:
            for line in lines:
                try:
                    self._table.enter(line)
                except Refused:
                    continue
                entered.append(line)
                break
        return entered

    def _set_up(self) -> Iterator[list[str]]:
        yield ["battle Companies rules total"]
        yield ["map blank beside blank"]
        yield ["terrain light 0208 0409 0608 0809 1008 1209"]
        yield ["terrain heavy 0509 1108"]
        for side, (facing, row, _, designs) in SIDES.items():
            yield [f"side {side.upper()}"]
            for column in self._columns:
                design = designs[column % len(designs)]
                yield [f'unit {side}{column} "{design}" at {column:02}{row:02} {facing}']

    def _turn(self, number: int) -> Iterator[list[str]]:
        """Everyone who can walks one hex on, and fires at the enemy opposite."""
        yield ["initiative 8 5"]
        for column in self._columns:
            for side, (facing, row, step, _) in SIDES.items():
                tag, hex = f"{side}{column}", f"{column:02}{row + step * number:02}"
                yield [f"move {tag} walk 1 to {hex} {facing}", f"move {tag} stand"]
                yield from self._rolls()
        for column in self._columns:
            for side in SIDES:
                yield [f"fire {side}{column} {ENEMY[side]}{column} under 10", f"hold {side}{column}"]
        yield from self._rolls()
        while self._table.ask()["phase"] != "initiative":
            yield ["hold rest"]
            yield from self._rolls()

    def _rolls(self) -> Iterator[list[str]]:
        while owed := self._table.ask()["owed"]:
            yield [f"roll {sum(self._dice.randint(1, 6) for _ in range(owed[0]['dice']))}"]


def company_results(tree: Tree, sizes: Sizes) -> Iterator[Result]:
    """Type the last turn at the table. It takes one tree, as 0.1.0 has no `total`."""
    battle = Companies(sizes.company)
    *earlier, typed = battle.turns
    tree.create("total", "\n".join(battle.set_up + [line for turn in earlier for line in turn]))
    bare_keys, entered = [], []
    with baseline() as bare, table_screen(tree, tree.path("total")) as table:
        for line in typed:
            bare_keys += [bare.press("a"), bare.press(BACKSPACE)]
            entered.append(table.type_line(line)[1])
        table.press("unit x Trial 1\t")  # Completion searches the whole catalogue.
        table.settle(1)
        peak = table.peak_megabytes()
    check_played(tree, tree.path("total"), TURNS)
    size = f"{sizes.company} against {sizes.company}"
    yield Result(f"Enter under total, {size}, 95th percentile", 2, {tree: p95(entered) / p95(bare_keys)})
    yield Result("Peak memory at that table, MB", 120, {tree: peak})
