"""The drawings of a 'Mech that sheets and reports share. Its left is on the left, as its pilot sees it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.rules.locations import Location
from referee.views.mech import MechView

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
    inside: Box  # The room for numbers and pips.
    small: bool = False  # On the report, it has no room for its name.


class Drawing(NamedTuple):
    plates: Mapping[Location, Plate]
    rear_plates: Mapping[Location, Plate]
    trim: tuple[Outline, ...] = ()  # Gray, behind the plates.
    details: tuple[Outline, ...] = ()  # Black, in front of them.
    arrows: tuple[Outline, ...] = ()  # Each from a location to the one that takes its excess damage.


def drawing_of(mech: MechView) -> Drawing:
    """The drawing of its layout. One that has none is drawn as plain boxes."""
    return _DRAWINGS.get(mech.layout) or _boxes(mech)


def _boxes(mech: MechView) -> Drawing:
    """A box for each location, in the rows of its figure, and below them those of its rear armor."""
    rear = [location.code for location in mech.locations if location.rear]
    width = WIDTH / max(len(rear), *map(len, mech.figure))
    rear_height = 62 if rear else 0
    height = (HEIGHT - rear_height) / len(mech.figure)

    def boxes(codes: Sequence[Location], top: float, height: float) -> dict[Location, Plate]:
        plates = {}
        for index, code in enumerate(codes):
            left = (WIDTH - width * len(codes)) / 2 + index * width
            edge = Box(left + 2, top, width - 4, height - 4)
            plates[code] = Plate(edge.corners, Box(left + 5, top + 2, width - 10, height - 8))
        return plates

    front: dict[Location, Plate] = {}
    for number, codes in enumerate(mech.figure):
        front |= boxes(codes, number * height, height)
    return Drawing(front, boxes(rear, HEIGHT - rear_height, rear_height))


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
_REAR = Plate(_outline("0,273 5,268 40,268 45,273 45,325 40,330 5,330 0,325"), Box(2, 270, 41, 58))

_PLATES: dict[Location, Plate] = {
    "HD": Plate(_whole("133,0 120,11 120,60 126,66"), Box(124, 12, 52, 51), small=True),
    "CT": Plate(_whole("122,71 117,76 117,200 123,208 138,214"), Box(120, 75, 60, 127)),
    "LT": _TORSO,
    "RT": _twin(_TORSO),
    "LA": _ARM,
    "RA": _twin(_ARM),
    "LL": _LEG,
    "RL": _twin(_LEG),
}
# The rear armor lies beside and between the legs.
_REAR_PLATES: dict[Location, Plate] = {
    "CT": Plate(_whole("130,268 125,273 125,325 130,330"), Box(127, 270, 46, 58)),
    "LT": _REAR,
    "RT": _twin(_REAR),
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
_VISOR = _whole("135,3 131,7 140,10")
_ARROWS = tuple(map(_outline, ("49,98 58,104 49,110", "110,118 119,124 110,130", "82,183 88,174 94,183")))

# A quad is seen from above, with a leg at each corner and its rear armor at the tail.
_FLANK = Plate(_outline("59,100 71,84 104,84 111,91 111,254 105,260 71,260 59,246"), Box(61, 98, 48, 150))
_FRONT_LEG = Plate(_outline("5,20 48,20 53,25 53,150 45,160 10,160 0,146 0,25"), Box(2, 23, 49, 126))
_REAR_LEG = Plate(_outline("10,170 45,170 53,180 53,305 48,310 5,310 0,305 0,184"), Box(2, 181, 49, 126))
_TAIL = Plate(_outline("66,271 71,266 106,266 111,271 111,323 106,328 71,328 66,323"), Box(68, 268, 41, 58))
_QUAD_PLATES: dict[Location, Plate] = {
    "HD": Plate(_whole("133,0 120,11 120,60 126,66"), Box(124, 12, 52, 51), small=True),
    "CT": Plate(_whole("126,76 117,85 117,254 123,260"), Box(120, 84, 60, 170)),
    "LT": _FLANK,
    "RT": _twin(_FLANK),
    "FLL": _FRONT_LEG,
    "FRL": _twin(_FRONT_LEG),
    "RLL": _REAR_LEG,
    "RRL": _twin(_REAR_LEG),
}
_QUAD_REAR_PLATES: dict[Location, Plate] = {
    "CT": Plate(_whole("127,266 122,271 122,323 129,330"), Box(127, 268, 46, 58)),
    "LT": _TAIL,
    "RT": _twin(_TAIL),
}
_QUAD_TRIM = tuple(
    map(
        _outline,
        (
            "8,17 3,8 7,0 15,8 21,8 26,0 32,8 38,8 46,0 50,8 45,17",  # Front foot
            "8,313 3,322 7,330 15,322 21,322 26,330 32,322 38,322 46,330 50,322 45,313",  # Rear foot
            "50,104 62,104 62,140 50,140",  # Hips
            "50,196 62,196 62,232 50,232",
            "76,81 81,68 98,68 103,81",  # Shoulder vent
        ),
    )
)
_NECK = _whole("134,62 134,80")
_QUAD_ARROWS = tuple(
    map(_outline, ("51,116 60,122 51,128", "51,208 60,214 51,220", "110,162 119,168 110,174"))
)

# By the name of the layout.
_DRAWINGS = {
    "biped": Drawing(
        _PLATES,
        _REAR_PLATES,
        trim=_TRIM + tuple(map(_mirrored, _TRIM)),
        details=(_VISOR,),
        arrows=_ARROWS + tuple(map(_mirrored, _ARROWS)),
    ),
    "quad": Drawing(
        _QUAD_PLATES,
        _QUAD_REAR_PLATES,
        trim=(_NECK, *_QUAD_TRIM, *map(_mirrored, _QUAD_TRIM)),
        details=(_VISOR,),
        arrows=_QUAD_ARROWS + tuple(map(_mirrored, _QUAD_ARROWS)),
    ),
}
