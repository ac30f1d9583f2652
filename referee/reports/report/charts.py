"""Where the marks of the two charts go. The template draws them."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from referee.reports.figure import Box, Point
from referee.views.tally import fair_totals

DICE_AREA = Box(8, 16, 304, 104)
ARMOR_AREA = Box(42, 12, 376, 170)
_LABEL_HEIGHT = 13


class Bar(NamedTuple):
    total: int
    rolls: int
    box: Box
    curve: float  # The height of fair dice.


class Tick(NamedTuple):
    value: int
    at: float


class Series(NamedTuple):
    side: str
    values: list[int]
    points: list[Point]
    label: float  # The height of its last value's label.


class ArmorChart(NamedTuple):
    series: list[Series]
    turns: list[Tick]
    levels: list[Tick]


def dice_bars(counts: Counter[int]) -> list[Bar]:
    """A bar for each total of 2D6, from how often it was rolled."""
    area, expected = DICE_AREA, fair_totals(counts.total())
    unit = area.height / max(1, *counts.values(), *expected.values())
    step = area.width / len(expected)
    bars = []
    for index, total in enumerate(expected):
        height = counts[total] * unit
        box = Box(area.left + index * step + 3, area.bottom - height, step - 6, height)
        bars.append(Bar(total, counts[total], box, area.bottom - expected[total] * unit))
    return bars


def armor_chart(armor: dict[str, list[int]]) -> ArmorChart:
    """For a battle of one turn or more."""
    area, last = ARMOR_AREA, max(map(len, armor.values())) - 1
    most = max(1, *map(max, armor.values()))
    step = _round_step(most / 5)
    top = step * ceil(most / step)

    def x(turn: int) -> float:
        return area.left + area.width * turn / last

    def y(points: int) -> float:
        return area.bottom - area.height * points / top

    labels, lowest = {}, area.bottom
    for side in sorted(armor, key=lambda side: armor[side][-1]):
        labels[side] = min(y(armor[side][-1]), lowest)
        lowest = labels[side] - _LABEL_HEIGHT
    return ArmorChart(
        [
            Series(side, values, [(x(turn), y(points)) for turn, points in enumerate(values)], labels[side])
            for side, values in armor.items()
        ],
        [Tick(turn, x(turn)) for turn in range(0, last + 1, _round_step(last / 14))],
        [Tick(points, y(points)) for points in range(0, top + 1, step)],
    )


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is large enough."""
    steps: list[int] = [digit * 10**power for power in range(9) for digit in (1, 2, 5)]
    return next(step for step in steps if step >= least)
