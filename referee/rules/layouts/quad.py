"""Four legs, the front two in the place of arms."""

from referee.rules.layouts.biped import BIPED
from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location

_LEGS: tuple[Location, ...] = ("FLL", "FRL", "RLL", "RRL")
_BODY: tuple[Location, ...] = (BIPED.head, *BIPED.torsos)


def _structure(tons: int) -> dict[Location, int]:
    biped = BIPED.structure(tons)
    return {place: biped[place] for place in _BODY} | dict.fromkeys(_LEGS, biped["LL"])


QUAD = Layout(
    name="quad",
    locations=(*_BODY, *_LEGS),
    head=BIPED.head,
    center=BIPED.center,
    torsos=BIPED.torsos,
    arms=(),
    legs=_LEGS,
    front_legs=("FLL", "FRL"),
    inward={"FLL": "LT", "RLL": "LT", "FRL": "RT", "RRL": "RT", "LT": "CT", "RT": "CT"},
    attached={"LT": "FLL", "RT": "FRL"},
    slot_count={place: BIPED.slot_count[place] for place in _BODY} | dict.fromkeys(_LEGS, 6),
    fixed_parts={place: BIPED.fixed_parts[place] for place in _BODY}
    | dict.fromkeys(_LEGS, BIPED.fixed_parts["LL"]),
    structure=_structure,
    # A weapon's hit on the rear uses the row for the front.
    hit_tables={
        ("weapon", "front"): "CT FRL FRL RRL RT CT LT RLL FLL FLL HD",
        ("weapon", "left"): "LT RLL FLL FLL RLL LT CT RT FRL RRL HD",
        ("weapon", "right"): "RT RRL FRL FRL RRL RT CT LT FLL RLL HD",
        ("punch", "front"): "FLL LT CT RT FRL HD",
        ("punch", "rear"): "RLL LT CT RT RRL HD",
        ("punch", "left"): "LT LT CT FLL RLL HD",
        ("punch", "right"): "RT RT CT FRL RRL HD",
        ("kick", "front"): "FRL FRL FRL FLL FLL FLL",
        ("kick", "rear"): "RRL RRL RRL RLL RLL RLL",
        ("kick", "left"): "FLL FLL FLL RLL RLL RLL",
        ("kick", "right"): "FRL FRL FRL RRL RRL RRL",
    },
    figure=(("FLL", "HD", "FRL"), ("LT", "CT", "RT"), ("RLL", "RRL")),  # From above.
)
