"""The armor diagram: one pip for each point, on the figure of a 'Mech."""

from math import ceil
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import term, with_half
from referee.reports import figure
from referee.reports.figure import Box, Outline, Plate
from referee.reports.sheets.pen import BLACK, DARK, GRAY, PALE, WHITE, Pen
from referee.views.mech import LocationView, MechView

_WIDEST_PITCH = 12.0  # From one pip to the next, in points.
_FAIR_PITCH = 8.0  # A crowded location draws the others' pips down to this, and no further.
_LEAST_PITCH = 1.0
_PIP = 0.84  # Of the pitch.
_ROW = 5  # Pips are easiest to count in fives.
_CAPTION = 9.5
_KEY = 13
_MAX_STRETCH = 1.3


class Count(NamedTuple):
    """One layer of a location."""

    label: str
    left: int
    full: int
    square: bool
    half: bool  # One of the points left is half gone.

    @property
    def pips(self) -> int:
        return max(self.left, self.full)  # The referee may allow more than the design has.


class Patch(NamedTuple):
    """A plate as it lies on the page, with what is to be marked on it."""

    location: LocationView
    plate: Plate
    counts: list[Count]
    rear: bool = False


class Diagram:
    """One 'Mech's diagram, scaled to fill a box."""

    def __init__(self, pen: Pen, mech: MechView, box: Box) -> None:
        self.pen, self.mech, self.box, self.drawing = pen, mech, box, figure.drawing_of(mech)
        self.across = box.width / figure.WIDTH
        self.down = min((box.height - _KEY) / figure.HEIGHT, self.across * _MAX_STRETCH)
        self.caption = _CAPTION * min(1.15, self.down)

    def draw(self) -> None:
        patches = self._patches()
        pitches = [self._pitch(patch) for patch in patches]
        shared = max(min(pitches), _FAIR_PITCH)
        for outline in self.drawing.trim:
            self.pen.shape(self._placed(outline), GRAY, line=0.8)
        for patch, pitch in zip(patches, pitches, strict=True):
            self._patch(patch, min(pitch, shared))
        for outline in self.drawing.details + self.drawing.arrows:
            self.pen.shape(self._placed(outline), BLACK)
        self._key(self.box.top + figure.HEIGHT * self.down + 4)

    def _patches(self) -> list[Patch]:
        patches = []
        for code, plate in self.drawing.plates.items():
            location = self.mech.location(code)
            counts = [
                Count(location.abbreviation, *location.armor, square=False, half="armor" in location.halves)
            ]
            if location.structure:
                half = "structure" in location.halves
                counts.append(Count(_("struct."), *location.structure, square=True, half=half))
            patches.append(Patch(location, self._laid(plate), counts))
        for code, plate in self.drawing.rear_plates.items():
            location = self.mech.location(code)
            if location.rear:
                counts = [
                    Count(location.abbreviation, *location.rear, square=False, half="rear" in location.halves)
                ]
                patches.append(Patch(location, self._laid(plate), counts, rear=True))
        return patches

    def _placed(self, outline: Outline) -> Outline:
        return tuple((self.box.left + x * self.across, self.box.top + y * self.down) for x, y in outline)

    def _laid(self, plate: Plate) -> Plate:
        (left, top), _right, (right, bottom), _left = self._placed(plate.inside.corners)
        return Plate(self._placed(plate.outline), Box(left, top, right - left, bottom - top))

    def _spare(self, patch: Patch, pitch: float, columns: int) -> float:
        """The height left over with so many pips to a row."""
        rows = sum(ceil(count.pips / columns) for count in patch.counts)
        captions = len(patch.counts)
        if patch.rear or patch.location.state != "working":
            captions += 1
        return patch.plate.inside.height - rows * pitch - self.caption * captions

    def _pitch(self, patch: Patch) -> float:
        pitch = _WIDEST_PITCH
        while self._spare(patch, pitch, int(patch.plate.inside.width / pitch)) < 0 and pitch > _LEAST_PITCH:
            pitch *= 0.98
        return pitch

    def _patch(self, patch: Patch, pitch: float) -> None:
        pen, state, inside = self.pen, patch.location.state, patch.plate.inside
        fill = PALE if patch.rear else WHITE
        if state != "working":
            fill = GRAY
        pen.shape(patch.plate.outline, fill, line=0.8 if patch.rear else 1.3, dashed=patch.rear)
        columns = int(inside.width / pitch)
        if columns > _ROW and self._spare(patch, pitch, _ROW) >= 0:
            columns = _ROW
        gap = min(6, self._spare(patch, pitch, columns) / len(patch.counts))
        top = inside.top
        if patch.rear:
            pen.text(inside._replace(height=self.caption), term(terms.LAYERS, "rear"), 6, align="center")
            top += self.caption
        for count in patch.counts:
            self._caption(Box(inside.left, top, inside.width, self.caption), count)
            top += self.caption + gap / 3
            left = inside.middle[0] - (min(columns, count.pips) - 1) * pitch / 2
            for index in range(count.pips):
                row, column = divmod(index, columns)
                middle = left + column * pitch, top + (row + 0.5) * pitch
                pen.pip(middle, pitch * _PIP, index < count.pips - count.left, count.square)
            top += ceil(count.pips / columns) * pitch + 2 * gap / 3
        if state != "working" and not patch.rear:
            self._stamp(
                Box(inside.left, top + 1, inside.width, self.caption - 1),
                term(terms.LOCATION_STATES, state),
            )

    def _caption(self, box: Box, count: Count) -> None:
        pen, size = self.pen, self.caption * 0.82
        taken = pen.text(box._replace(left=box.right - 14, width=14), f"/{count.full}", 6, align="right")
        room = Box(box.right - taken - 17, box.top, 17, box.height)
        taken += pen.text(room, with_half(count.left, count.half), size, bold=True, align="right")
        label = box._replace(width=box.width - taken - 2)
        pen.text(label, count.label, 6 if count.square else size, bold=not count.square)

    def _stamp(self, box: Box, word: str) -> None:
        self.pen.shape(box.corners, BLACK)
        room = Box(box.left + 1.5, box.top, box.width - 3, box.height)
        self.pen.text(room, word.upper(), 0.75 * box.height, bold=True, align="center", shade=WHITE)

    def _key(self, top: float) -> None:
        keys = [f"○ {term(terms.LAYERS, 'armor')}"]
        if self.mech.has_structure:
            keys.append(f"□ {term(terms.LAYERS, 'structure')}")
        keys.append(f"● {_('lost')}")
        if self.drawing.arrows:
            keys.append(f"▶ {_('excess damage goes this way')}")
        box = Box(self.box.left, top, self.box.width, _KEY - 4)
        self.pen.text(box, "     ".join(keys), 6.5, align="center", shade=DARK)
