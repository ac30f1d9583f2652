"""The printed tables that every edition shares. Cluster and structure figures are those of MegaMek."""

from collections.abc import Sequence
from typing import Literal

HitSide = Literal["front", "left", "right", "rear"]
HitTable = Literal["weapon", "punch", "kick"]
Thresholds = Sequence[tuple[int, int]]  # (from this much on, this value), rising.

HIT_TABLE_DICE: dict[HitTable, int] = {"weapon": 2, "punch": 1, "kick": 1}
BLOCKING_WOODS = 3

# Missiles that hit, by launcher size, for each roll from 2 to 12.
CLUSTERS = {
    2: (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2),
    3: (1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3),
    4: (1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4),
    5: (1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5),
    6: (2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6),
    7: (2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7),
    8: (2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8),
    9: (3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9),
    10: (3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10),
    11: (4, 4, 5, 7, 7, 7, 7, 9, 9, 11, 11),
    12: (4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12),
    13: (4, 4, 5, 8, 8, 8, 8, 11, 11, 13, 13),
    14: (5, 5, 6, 9, 9, 9, 9, 11, 11, 14, 14),
    15: (5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15),
    16: (5, 5, 7, 10, 10, 10, 10, 13, 13, 16, 16),
    17: (5, 5, 7, 10, 10, 10, 10, 14, 14, 17, 17),
    18: (6, 6, 8, 11, 11, 11, 11, 14, 14, 18, 18),
    19: (6, 6, 8, 11, 11, 11, 11, 15, 15, 19, 19),
    20: (6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20),
    21: (7, 7, 9, 13, 13, 13, 13, 17, 17, 21, 21),
    22: (7, 7, 9, 14, 14, 14, 14, 18, 18, 22, 22),
    23: (7, 7, 10, 15, 15, 15, 15, 19, 19, 23, 23),
    24: (8, 8, 10, 16, 16, 16, 16, 20, 20, 24, 24),
    25: (8, 8, 10, 16, 16, 16, 16, 21, 21, 25, 25),
    26: (9, 9, 11, 17, 17, 17, 17, 21, 21, 26, 26),
    27: (9, 9, 11, 17, 17, 17, 17, 22, 22, 27, 27),
    28: (9, 9, 11, 17, 17, 17, 17, 23, 23, 28, 28),
    29: (10, 10, 12, 18, 18, 18, 18, 23, 23, 29, 29),
    30: (10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30),
    40: (12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40),
}

# Center torso, side torso, arm and leg, by tons.
STRUCTURE = {
    10: (4, 3, 1, 2),
    15: (5, 4, 2, 3),
    20: (6, 5, 3, 4),
    25: (8, 6, 4, 6),
    30: (10, 7, 5, 7),
    35: (11, 8, 6, 8),
    40: (12, 10, 6, 10),
    45: (14, 11, 7, 11),
    50: (16, 12, 8, 12),
    55: (18, 13, 9, 13),
    60: (20, 14, 10, 14),
    65: (21, 15, 10, 15),
    70: (22, 15, 11, 15),
    75: (23, 16, 12, 16),
    80: (25, 17, 13, 17),
    85: (27, 18, 14, 18),
    90: (29, 19, 15, 19),
    95: (30, 20, 16, 20),
    100: (31, 21, 17, 21),
    105: (32, 22, 17, 22),
    110: (33, 23, 18, 23),
    115: (35, 24, 19, 24),
    120: (36, 25, 20, 25),
    125: (38, 26, 21, 26),
    130: (39, 27, 21, 27),
    135: (41, 28, 22, 28),
    140: (42, 29, 23, 29),
    145: (44, 31, 24, 31),
    150: (45, 32, 25, 32),
    155: (47, 33, 26, 33),
    160: (48, 34, 26, 34),
    165: (50, 35, 27, 35),
    170: (51, 36, 28, 36),
    175: (53, 37, 29, 37),
    180: (54, 38, 30, 38),
    185: (56, 39, 31, 39),
    190: (57, 40, 31, 40),
    195: (59, 41, 32, 41),
    200: (60, 42, 33, 42),
}


def look_up(table: Thresholds, amount: int) -> int:
    """The value of the highest threshold reached, or 0."""
    return next((value for start, value in reversed(table) if amount >= start), 0)


def cluster_hits(size: int, roll: int) -> int:
    """How many missiles of a salvo of this size hit. A modified roll is held to 2-12."""
    return CLUSTERS[size][min(max(roll, 2), 12) - 2] if size > 1 else 1


def chance(need: int, dice: int = 2) -> float:
    """The chance of rolling `need` or more on 2D6, or on one die."""
    if dice == 1:
        return len(range(max(need, 1), 7)) / 6
    return sum(6 - abs(7 - roll) for roll in range(max(need, 2), 13)) / 36


def chance_of_total(total: int) -> float:
    """The chance of rolling exactly this total on 2D6."""
    return chance(total) - chance(total + 1)


def average_hits(size: int, modifier: int = 0) -> float:
    """How many missiles of a salvo hit on average, with this modifier to the cluster roll."""
    if size < 2:
        return 1
    return sum(chance_of_total(roll) * cluster_hits(size, roll + modifier) for roll in range(2, 13))


def in_groups(points: int, size: int = 5) -> list[int]:
    """Damage split into groups of this size, and a smaller one for what is left."""
    return [min(size, points - dealt) for dealt in range(0, points, size)]
