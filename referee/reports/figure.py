"""The drawing of a 'Mech that sheets and reports share. Its left is on the left, as its pilot sees it."""

from typing import NamedTuple

from referee.rules.design import Location

WIDTH, HEIGHT = 300, 330

Point = tuple[float, float]
Outline = tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def corners(self) -> Outline:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return (left, top), (right, top), (right, bottom), (left, bottom)


class Plate(NamedTuple):
    outline: Outline
    inside: Box  # The room for figures and pips.


def _outline(points: str) -> Outline:
    return tuple((float(x), float(y)) for x, y in (point.split(",") for point in points.split()))


def _mirrored(outline: Outline) -> Outline:
    return tuple((WIDTH - x, y) for x, y in reversed(outline))


def _whole(left_half: str) -> Outline:
    return _outline(left_half) + _mirrored(_outline(left_half))


def _twin(plate: Plate) -> Plate:
    return Plate(_mirrored(plate.outline), plate.inside._replace(left=WIDTH - plate.inside.right))


_TORSO = Plate(_outline("56,48 66,36 102,36 111,48 111,176 70,176 56,166"), Box(59, 46, 49, 119))
_ARM = Plate(_outline("0,56 14,42 50,42 50,186 44,194 8,194 2,186 2,84 0,80"), Box(5, 54, 42, 132))
_LEG = Plate(_outline("66,182 109,182 113,186 113,310 109,314 58,314 54,310 54,194"), Box(57, 191, 53, 121))
_BACK = Plate(_outline("0,273 5,268 40,268 45,273 45,325 40,330 5,330 0,325"), Box(2, 270, 41, 58))

PLATES: dict[Location, Plate] = {
    "HD": Plate(_whole("133,0 120,11 120,60 126,66"), Box(124, 12, 52, 51)),
    "CT": Plate(_whole("122,71 117,76 117,200 123,208 138,214"), Box(120, 75, 60, 127)),
    "LT": _TORSO,
    "RT": _twin(_TORSO),
    "LA": _ARM,
    "RA": _twin(_ARM),
    "LL": _LEG,
    "RL": _twin(_LEG),
}
# The rear armor lies beside and between the legs.
BACKS: dict[Location, Plate] = {
    "CT": Plate(_whole("130,268 125,273 125,325 130,330"), Box(127, 270, 46, 58)),
    "LT": _BACK,
    "RT": _twin(_BACK),
}

_TRIM = tuple(
    map(
        _outline,
        (
            "10,197 42,197 46,203 46,213 40,220 33,220 33,211 28,211 28,222 12,222 6,214 6,203",  # Claw
            "58,317 109,317 118,324 118,330 95,330 92,325 75,325 72,330 49,330 49,324",  # Foot
            "51,232 46,238 46,252 51,258",  # Knee
            "116,232 121,238 121,252 116,258",
            "70,33 74,22 96,22 100,33",  # Shoulder vent
            "17,39 21,33 44,33 47,39",
        ),
    )
)
TRIM = _TRIM + tuple(map(_mirrored, _TRIM))
VISOR = _whole("135,3 131,7 140,10")

# Each arrow points from a location to the one that takes its excess damage.
_ARROWS = tuple(map(_outline, ("49,98 58,104 49,110", "110,118 119,124 110,130", "82,183 88,174 94,183")))
ARROWS = _ARROWS + tuple(map(_mirrored, _ARROWS))
