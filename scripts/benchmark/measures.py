"""What is measured. Each measure takes its samples from the trees in turn, so that noise hits them alike."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

from material import BATTLE_NAME, Battle, unit_files
from terminal import Terminal
from tree import HERE, Tree

LEFT, RIGHT, BACKSPACE = "\x1b[D", "\x1b[C", "\x7f"
Samples = dict[Tree, list[float]]


@dataclass(frozen=True)
class Sizes:
    """How much is measured."""

    rounds: int
    starts: int  # A start varies most from one sample to the next.
    typed_turns: int
    replay_steps: int
    late_turn: int
    many_battles: int
    most_battles: int
    long_turns: int  # Of each battle in the long campaigns: 21 make some 650 lines.
    long_rounds: int  # Each of them waits for two backups of the longest campaign.
    company: int  # 'Mechs a side, and turns, in the battle that is amended.
    unit_files: int


FULL = Sizes(
    rounds=9,
    starts=25,
    typed_turns=3,
    replay_steps=70,
    late_turn=100,
    many_battles=30,
    most_battles=300,
    long_turns=21,
    long_rounds=5,
    company=12,
    unit_files=4000,
)
QUICK = Sizes(
    rounds=1,
    starts=1,
    typed_turns=1,
    replay_steps=5,
    late_turn=12,
    many_battles=4,
    most_battles=8,
    long_turns=2,
    long_rounds=1,
    company=2,
    unit_files=40,
)


@dataclass(frozen=True)
class Result:
    """One figure for each tree. Less is better."""

    name: str
    goal: float
    figures: dict[Tree, float]


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def baseline() -> Terminal:
    return Terminal([sys.executable, str(HERE / "baseline.py")])


def table_screen(tree: Tree, campaign: Path) -> Terminal:
    return tree.terminal("-c", campaign, ready="initiative")


def check_played(tree: Tree, campaign: Path, turn: int) -> None:
    """Raise unless the typed lines were recorded: the time of a refusal means nothing."""
    state = json.loads(tree.run("show", "--json", "-c", campaign))
    if (state["turn"], state["phase"]) != (turn, "initiative"):
        raise RuntimeError(f"{tree.name}: the typed lines did not reach the end of turn {turn}")


class Benchmark:
    def __init__(self, trees: list[Tree], sizes: Sizes, folder: Path) -> None:
        """Make the campaigns to measure with, in each tree."""
        self.trees, self.sizes, self.folder = trees, sizes, folder
        self.lances = Battle(per_side=4, turns=sizes.late_turn + sizes.typed_turns)
        self.bare_starts: list[float] = []
        self.bare_keys: list[float] = []
        self.entered: Samples = defaultdict(list)  # From Enter to its painted result.
        scripts = {
            "early": self.lances.script(turns=10),
            "late": self.lances.script(turns=sizes.late_turn),
            "few": self.lances.script(turns=10, battles=3),
            "many": self.lances.script(turns=10, battles=sizes.many_battles),
            "companies": Battle(per_side=sizes.company, turns=sizes.company).script(turns=sizes.company),
        }
        for tree in trees:
            for campaign, script in scripts.items():
                tree.create(campaign, script)

    def results(self) -> Iterator[Result]:
        """Take every measure. The first two also time the baseline, which the later ones use."""
        yield self.start()
        yield from self.typing()
        yield self.replay()
        yield self.growth()
        yield self.amend()
        yield self.sheets()
        yield self.importing()
        yield self.memory()

    def in_turn(self, round_number: int) -> list[Tree]:
        """The trees, with another going first in each round."""
        return self.trees[::-1] if round_number % 2 else self.trees

    def rounds(self, count: int | None = None) -> Iterator[Tree]:
        for number in range(count or self.sizes.rounds):
            yield from self.in_turn(number)

    def over_baseline(self, samples: Samples, bare: list[float]) -> dict[Tree, float]:
        return {tree: median(samples[tree]) / median(bare) for tree in self.trees}

    def over_own(self, samples: Samples, own: Samples) -> dict[Tree, float]:
        return {tree: median(samples[tree]) / median(own[tree]) for tree in self.trees}

    def start(self) -> Result:
        starts: Samples = defaultdict(list)
        for tree in self.rounds(self.sizes.starts):
            with baseline() as terminal:
                self.bare_starts.append(terminal.first_frame)
            with table_screen(tree, tree.path("early")) as terminal:
                starts[tree].append(terminal.first_frame)
        return Result("Start to the table, 4 against 4", 3, self.over_baseline(starts, self.bare_starts))

    def typing(self) -> Iterator[Result]:
        typed: Samples = defaultdict(list)
        entered = self.entered
        entered_late: Samples = defaultdict(list)
        turns, late_turn = self.sizes.typed_turns, self.sizes.late_turn
        early_lines = self.lances.lines(11, 10 + turns)
        late_lines = self.lances.lines(late_turn + 1, late_turn + turns)
        early_files = {tree: tree.copy("early") for tree in self.trees}
        late_files = {tree: tree.copy("late") for tree in self.trees}
        with ExitStack() as stack:
            bare = stack.enter_context(baseline())
            early = {tree: stack.enter_context(table_screen(tree, early_files[tree])) for tree in self.trees}
            late = {tree: stack.enter_context(table_screen(tree, late_files[tree])) for tree in self.trees}
            for index in range(max(len(early_lines), len(late_lines))):
                self.bare_keys += [bare.press("a"), bare.press(BACKSPACE)]
                for tree in self.in_turn(index):
                    if index < len(early_lines):
                        last_key, enter = early[tree].type_line(early_lines[index])
                        typed[tree].append(last_key)
                        entered[tree].append(enter)
                    if index < len(late_lines):
                        _, enter = late[tree].type_line(late_lines[index])
                        entered_late[tree].append(enter)
            for terminal in (*early.values(), *late.values()):
                terminal.settle(0.4)
        for tree in self.trees:
            check_played(tree, early_files[tree], 10 + turns)
            check_played(tree, late_files[tree], late_turn + turns)
        slowest = {tree: p95(entered[tree]) / p95(self.bare_keys) for tree in self.trees}
        yield Result("Enter to painted result, 95th percentile", 2, slowest)
        yield Result("A key with its preview", 4, self.over_baseline(typed, self.bare_keys))
        yield Result(
            f"A line in turn {late_turn}, against turn 10", 1.5, self.over_own(entered_late, entered)
        )

    def replay(self) -> Result:
        steps: Samples = defaultdict(list)
        keys = [RIGHT] * self.sizes.replay_steps + [LEFT] * self.sizes.replay_steps
        with ExitStack() as stack:
            screens = {
                tree: stack.enter_context(
                    tree.terminal("replay", "-c", tree.path("early"), ready=BATTLE_NAME)
                )
                for tree in self.trees
            }
            for index, key in enumerate(keys):
                for tree in self.in_turn(index):
                    steps[tree].append(screens[tree].press(key))
        return Result("A replay step", 4, self.over_baseline(steps, self.bare_keys))

    def growth(self) -> Result:
        few: Samples = defaultdict(list)
        many: Samples = defaultdict(list)
        for tree in self.rounds():
            for campaign, samples in (("few", few), ("many", many)):
                times = tree.time_line(campaign, "note timed", repeats=3)
                samples[tree] += [time["open"] + time["enter"] for time in times]
        name = f"Open and enter a line, {self.sizes.many_battles} battles against 3"
        return Result(name, 1.2, self.over_own(many, few))

    def amend(self) -> Result:
        amends: Samples = defaultdict(list)
        first = self.trees[0]
        log = map(
            json.loads, first.run("log", "--format", "jsonl", "-c", first.path("companies")).splitlines()
        )
        number = next(entry["number"] for entry in log if entry["line"].startswith("fire "))
        line = f"amend {number} fire a1 b1 with ml ml mod 6 smoke"
        for tree in self.rounds():
            amends[tree] += [time["enter"] for time in tree.time_line("companies", line, repeats=1)]
        size = self.sizes.company
        name = f"Amend turn 1 of {size}, {size} against {size}"
        return Result(name, 4, self.over_baseline(amends, self.bare_starts))

    def sheets(self) -> Result:
        times: Samples = defaultdict(list)
        for tree in self.rounds():
            pdf = tree.folder / "sheets.pdf"
            times[tree].append(tree.time_command("sheets", "-c", tree.path("early"), "-o", pdf))
        return Result("Eight sheets to PDF, whole command", 6, self.over_baseline(times, self.bare_starts))

    def importing(self) -> Result:
        """Each import starts from no catalogue. The last one is left for `memory`."""
        times: Samples = defaultdict(list)
        files = unit_files(self.folder / "units", self.sizes.unit_files)
        for tree in self.rounds():
            tree.delete_catalogue()
            times[tree].append(tree.time_command("import", files))
        name = f"Import {self.sizes.unit_files:,} unit files with their values, whole command"
        return Result(name, 12, self.over_baseline(times, self.bare_starts))

    def proposing(self, tree: Tree) -> Result:
        """From the catalogue that `importing` left. It takes one tree, as 0.1.0 proposes nothing."""
        times = [
            float(tree.run_script("time_opponent.py", tree.path("early"))) for _ in range(self.sizes.rounds)
        ]
        name = f"Propose a force from {self.sizes.unit_files:,} designs"
        return Result(name, 1, {tree: median(times) / median(self.bare_starts)})

    def memory(self) -> Result:
        peaks = {}
        for tree in self.trees:
            with table_screen(tree, tree.path("early")) as terminal:
                terminal.press("unit x Trial 1\t")  # Completion searches the whole catalogue.
                terminal.settle(1)
                peaks[tree] = terminal.peak_megabytes()
        return Result(f"Peak memory with {self.sizes.unit_files:,} designs, MB", 120, peaks)
