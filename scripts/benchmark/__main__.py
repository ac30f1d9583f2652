"""Speed as ratios, measured side by side in one run (Linux only)."""

import argparse
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from companies import company_results
from keys import RELEASE, count_keys
from long_campaign import LongCampaign
from measures import FULL, QUICK, Benchmark, Result, p95
from phones import phone_results
from tree import PROJECT, Tree

TOLERANCE = 0.2  # How much worse than the other commit's a figure may be.


def change(result: Result, ours: Tree, theirs: Tree) -> float:
    """How much worse our figure is, as a share of theirs."""
    return result.figures[ours] / result.figures[theirs] - 1


def print_row(name: str, cells: list[str], remarks: list[str]) -> None:
    print(f"{name:<50}" + "".join(f"{cell[:12]:>13}" for cell in cells), *remarks, sep="  ", flush=True)


def report(benchmark: Benchmark, ours: Tree, theirs: Tree | None) -> bool:
    """Print each result as it comes. Return whether none is worse than `theirs` beyond the tolerance."""
    headings = ["goal", *(tree.name for tree in benchmark.trees)]
    if theirs:
        headings.append("change")
    print_row("", headings, [])
    passed = True
    for result in benchmark.results():
        cells = [f"{result.goal:g}", *(f"{result.figures[tree]:.2f}" for tree in benchmark.trees)]
        remarks = []
        if result.figures[ours] > result.goal:
            remarks.append("MISSED")
        if theirs:
            cells.append(f"{change(result, ours, theirs):+.0%}")
            if change(result, ours, theirs) > TOLERANCE:
                remarks.append("WORSE")
                passed = False
        print_row(result.name, cells, remarks)
    start, key = median(benchmark.bare_starts), median(benchmark.bare_keys)
    print(f"\nThe baseline: first frame {start * 1000:.0f} ms, a key {key * 1000:.0f} ms.")
    return passed


def report_alone(tree: Tree, results: Iterable[Result]) -> None:
    """Print results that only one tree has."""
    print_row("", ["goal", tree.name], [])
    for result in results:
        figure = result.figures[tree]
        print_row(
            result.name, [f"{result.goal:g}", f"{figure:.2f}"], ["MISSED"] if figure > result.goal else []
        )


def report_keys(ours: Tree, release: Tree) -> bool:
    """Print the counts of keys. Return whether each meets its goal: they do not vary between runs."""
    print_row("", ["goal", "0.1.0", ours.name, "ratio"], [])
    passed = True
    for name, goal, keys, released_keys in count_keys(ours, release):
        missed = keys > goal * released_keys
        cells = [f"{goal:.2f}", str(released_keys), str(keys), f"{keys / released_keys:.2f}"]
        print_row(name, cells, ["MISSED"] if missed else [])
        passed = passed and not missed
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python scripts/benchmark", description=__doc__)
    parser.add_argument("--against", metavar="REF", help="also measure this git ref; fail if a fifth worse")
    parser.add_argument("--quick", action="store_true", help="a small run, only to see that it works")
    parser.add_argument(
        "--long", choices=["also", "skip", "only"], default="also", help="the measures of a long campaign"
    )
    parser.add_argument(
        "--keys", choices=["also", "skip", "only"], default="also", help="the keys of a recorded turn"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        ours = Tree("working tree", PROJECT, folder / "ours")
        with_keys = options.keys != "skip" and options.long != "only"
        try:
            theirs = Tree.of_commit(options.against, folder / "theirs") if options.against else None
            release = Tree.of_commit(RELEASE, folder / "release") if with_keys else None
        except ValueError as error:
            parser.error(str(error))
        passed = report_keys(ours, release) if release else True
        if options.keys == "only":
            return 0 if passed else 1
        trees = [theirs, ours] if theirs else [ours]
        sizes = QUICK if options.quick else FULL
        if options.long != "only":
            benchmark = Benchmark(trees, sizes, folder)
            passed = report(benchmark, ours, theirs) and passed
            report_alone(ours, company_results(ours, sizes))
            report_alone(ours, [benchmark.proposing(ours)])
            report_alone(ours, phone_results(ours, p95(benchmark.entered[ours])))
        if options.long != "skip":
            report_alone(ours, LongCampaign(ours, sizes).results())
        return 0 if passed else 1


sys.exit(main())
