"""The places on a 'Mech, and what a critical slot can hold."""

from typing import Literal, get_args

# Every location of any layout. A design has those of its own layout.
Location = Literal["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL", "FLL", "FRL", "RLL", "RRL"]
LOCATIONS: tuple[Location, ...] = get_args(Location)

# fmt: off
Part = Literal[
    "engine", "gyro", "cockpit", "sensors", "life_support",
    "shoulder", "upper_arm", "lower_arm", "hand", "hip", "upper_leg", "lower_leg", "foot",
    "weapon", "ammo", "heat_sink", "jump_jet", "hatchet", "other", "case", "empty",
]
# fmt: on
