"""A long campaign against a short one. Only the working tree is measured: another may need gigabytes."""

import json
import re
from collections.abc import Iterator
from statistics import median

from measures import Result, Sizes
from tree import Tree

LINES = {"fielding": "Fielding", "order": "An order", "ending": "Ending a battle"}
COMMANDS = ("check", "log --all", "log --all --format notation")


class LongCampaign:
    def __init__(self, tree: Tree, sizes: Sizes) -> None:
        """Make the two campaigns."""
        self.tree, self.sizes = tree, sizes
        self.few, self.many = sizes.many_battles, sizes.most_battles
        tree.run_script("build_campaigns.py", sizes.long_turns, tree.folder, self.few, self.many)

    def results(self) -> Iterator[Result]:
        yield from self.lines()
        yield from self.memory()
        yield self.pages()

    def result(self, name: str, goal: float, figure: float) -> Result:
        return Result(name, goal, {self.tree: figure})

    def lines(self) -> Iterator[Result]:
        files = [self.tree.copy(str(battles)) for battles in (self.few, self.many)]
        printed = self.tree.run_script(
            "time_battles.py", self.sizes.long_turns, self.sizes.long_rounds, *files
        )
        few, many = json.loads(printed).values()
        for when, remark in (("running", ""), ("first", ", first line")):
            ordinary = median(few[f"{when} ordinary"])
            for kind, name in LINES.items():
                short, long = median(few[f"{when} {kind}"]), median(many[f"{when} {kind}"])
                yield self.result(f"{name}{remark}, {self.many} against {self.few}", 1.5, long / short)
                yield self.result(f"{name}{remark}, in ordinary lines", 5, short / ordinary)

    def memory(self) -> Iterator[Result]:
        for command in COMMANDS:
            short, long = (
                self.tree.peak_megabytes(*command.split(), "-c", self.tree.path(str(battles)))
                for battles in (self.few, self.many)
            )
            name = command.replace(" --format", ",")
            yield self.result(f"Memory of {name}, {self.many} against {self.few}", 1.5, long / short)
            yield self.result(f"Memory of {name}, MB", 150, long)

    def pages(self) -> Result:
        """Four sheets and the force summary."""
        pdf = self.tree.folder / "side.pdf"
        self.tree.run("sheets", "--side", "A", "-c", self.tree.path(str(self.many)), "-o", pdf)
        pages = len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))
        return self.result(f"Pages of one side's sheets, {self.many} battles", 5, pages)
