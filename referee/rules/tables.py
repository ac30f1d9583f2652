"""The game's printed tables. Cluster and structure figures are those of MegaMek."""

from collections.abc import Sequence
from typing import Literal, cast

from referee.rules.design import Location

HitSide = Literal["front", "left", "right", "rear"]
HitTable = Literal["weapon", "punch", "kick"]
Thresholds = Sequence[tuple[int, int]]  # (from this much on, this value), rising.

ATTACKER_MOVEMENT = {"stand": 0, "walk": 1, "run": 2, "jump": 3}
RANGE_MODIFIERS = {"short": 0, "medium": 2, "long": 4}
TARGET_MOVEMENT: Thresholds = ((3, 1), (5, 2), (7, 3), (10, 4), (18, 5), (25, 6))
TERRAIN_COSTS = {"clear": 1, "light": 2, "heavy": 3, "rough": 2, "rubble": 2, "water": 2, "deep": 4}
TURNING_MP = 1
WOODS_MODIFIERS = {"light": 1, "heavy": 2}
BLOCKING_WOODS = 3
CRITICALS: Thresholds = ((8, 1), (10, 2), (12, 3))
CONSCIOUSNESS = {1: 3, 2: 5, 3: 7, 4: 10, 5: 11}
HEAT_MOVEMENT: Thresholds = ((5, 1), (10, 2), (15, 3), (20, 4), (25, 5))
HEAT_FIRE: Thresholds = ((8, 1), (13, 2), (17, 3), (24, 4))
HEAT_SHUTDOWN: Thresholds = ((14, 4), (18, 6), (22, 8), (26, 10), (30, 13))
HEAT_EXPLOSION: Thresholds = ((19, 4), (23, 6), (28, 8))
HEAT_LIFE_SUPPORT: Thresholds = ((15, 1), (26, 2))
FALL_SIDES: tuple[HitSide, ...] = ("front", "right", "right", "rear", "left", "left")

# The rear is struck as the front is. Weapons roll 2D6, punches and kicks 1D6.
_HIT_LOCATIONS = {
    ("weapon", "front"): "CT RA RA RL RT CT LT LL LA LA HD",
    ("weapon", "left"): "LT LL LA LA LL LT CT RT RA RL HD",
    ("weapon", "right"): "RT RL RA RA RL RT CT LT LA LL HD",
    ("punch", "front"): "LA LT CT RT RA HD",
    ("punch", "left"): "LT LT CT LA LA HD",
    ("punch", "right"): "RT RT CT RA RA HD",
    ("kick", "front"): "RL RL RL LL LL LL",
    ("kick", "left"): "LL LL LL LL LL LL",
    ("kick", "right"): "RL RL RL RL RL RL",
}

# Missiles that strike, by launcher size, for each roll from 2 to 12.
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
_STRUCTURE = {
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


def hit_location(roll: int, side: HitSide = "front", table: HitTable = "weapon") -> Location:
    row = _HIT_LOCATIONS[table, "front" if side == "rear" else side].split()
    return cast(Location, row[roll - (2 if table == "weapon" else 1)])


def cluster_hits(size: int, roll: int) -> int:
    return CLUSTERS[size][roll - 2] if size > 1 else 1


def structure_for(tons: int) -> dict[Location, int]:
    """Raises KeyError for a weight that no 'Mech has."""
    center, torso, arm, leg = _STRUCTURE[tons]
    head = 3 if tons <= 100 else 4
    return {"HD": head, "CT": center, "LT": torso, "RT": torso, "LA": arm, "RA": arm, "LL": leg, "RL": leg}


def chance(need: int) -> float:
    """Of rolling `need` or more on 2D6."""
    return sum(6 - abs(7 - roll) for roll in range(max(need, 2), 13)) / 36


def in_groups(points: int, size: int = 5) -> list[int]:
    return [size] * (points // size) + [points % size] * bool(points % size)
