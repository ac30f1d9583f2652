"""Two arms and two legs."""

from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location, Part
from referee.rules.tables import STRUCTURE

_ARM: tuple[Part, ...] = ("shoulder", "upper_arm", "lower_arm", "hand")
_LEG: tuple[Part, ...] = ("hip", "upper_leg", "lower_leg", "foot")


def _structure(tons: int) -> dict[Location, int]:
    center, torso, arm, leg = STRUCTURE[tons]
    head = 3 if tons <= 100 else 4
    return {"HD": head, "CT": center, "LT": torso, "RT": torso, "LA": arm, "RA": arm, "LL": leg, "RL": leg}


BIPED = Layout(
    name="biped",
    locations=("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"),
    head="HD",
    center="CT",
    torsos=("CT", "LT", "RT"),
    arms=("LA", "RA"),
    legs=("LL", "RL"),
    front_legs=(),
    inward={"LA": "LT", "LL": "LT", "RA": "RT", "RL": "RT", "LT": "CT", "RT": "CT"},
    attached={"LT": "LA", "RT": "RA"},
    slot_count={"HD": 6, "CT": 12, "LT": 12, "RT": 12, "LA": 12, "RA": 12, "LL": 6, "RL": 6},
    fixed_parts={
        "HD": ("life_support", "sensors", "cockpit", "sensors", "life_support"),
        "CT": ("engine", "engine", "engine", "gyro", "gyro", "gyro", "gyro", "engine", "engine", "engine"),
        "LT": (),
        "RT": (),
        "LA": _ARM,
        "RA": _ARM,
        "LL": _LEG,
        "RL": _LEG,
    },
    structure=_structure,
    # A hit on the rear uses the row for the front.
    hit_tables={
        ("weapon", "front"): "CT RA RA RL RT CT LT LL LA LA HD",
        ("weapon", "left"): "LT LL LA LA LL LT CT RT RA RL HD",
        ("weapon", "right"): "RT RL RA RA RL RT CT LT LA LL HD",
        ("punch", "front"): "LA LT CT RT RA HD",
        ("punch", "left"): "LT LT CT LA LA HD",
        ("punch", "right"): "RT RT CT RA RA HD",
        ("kick", "front"): "RL RL RL LL LL LL",
        ("kick", "left"): "LL LL LL LL LL LL",
        ("kick", "right"): "RL RL RL RL RL RL",
    },
    figure=(("HD",), ("LA", "LT", "CT", "RT", "RA"), ("LL", "RL")),
)
