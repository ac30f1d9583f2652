"""Drawing on a PDF page: y runs down from the top, and text never leaves the width that it is given.

Shapes are written as PDF operators, because reportlab is slow at formatting thousands of them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from referee.errors import FileError
from referee.reports.figure import Box, Outline, Point

Align = Literal["left", "center", "right"]
Panel = Callable[[Box], float]  # Draws from the top of a box down, and returns the height that it took.

BLACK, DARK, GRAY, PALE, WHITE = 0.0, 0.25, 0.72, 0.92, 1.0
SMALLEST = 6.0  # In points.
_NARROW = 0.75  # Letters are squeezed this far before they are made smaller.
_NARROWEST = 0.6  # The smallest letters are squeezed this far before the text is cut short.
_UNKNOWN = "\ufffd"
_FONTS = Path(__file__).parent / "fonts"
# Pips one unit across.
_SQUARE = "-.45 -.45 .9 .9 re"
_CIRCLE = (
    ".5 0 m .5 .276 .276 .5 0 .5 c -.276 .5 -.5 .276 -.5 0 c "
    "-.5 -.276 -.276 -.5 0 -.5 c .276 -.5 .5 -.276 .5 0 c h"
)

rl_config.useA85 = 0  # Slow, and only of use to a channel that cannot carry bytes.


@cache
def _font(path: Path) -> TTFont:
    try:
        font = TTFont(str(path), BytesIO(path.read_bytes()) if path.is_file() else BytesIO())
    except Exception:  # A file that is no font fails wherever its reader happens to be.
        raise FileError("export_bad_font").at(str(path)) from None
    registerFont(font)
    return font


@lru_cache(maxsize=4096)
def _width(font: TTFont, text: str) -> float:
    return font.stringWidth(text, 1)


class Pen:
    """Draws the pages of one PDF. `fallback` is a font for the letters that its own lack."""

    def __init__(self, size: Point, title: str, fallback: Path | None = None) -> None:
        self._height = size[1]
        self.missing: dict[str, None] = {}  # The letters that no font has, as they were met.
        self._fonts = _font(_FONTS / "DejaVuSans.ttf"), _font(_FONTS / "DejaVuSans-Bold.ttf")
        self._fallbacks = (self._fonts[0], _font(fallback)) if fallback else self._fonts[:1]
        self._file = BytesIO()
        # Without a first font of ours, every page would name one that is not embedded.
        options: dict[str, Any] = {"initialFontName": self._fonts[0].fontName}
        self._canvas = Canvas(self._file, size, **options)
        self._canvas.setTitle(title)
        self._canvas.setCreator("referee")
        self._measuring = False

    @contextmanager
    def page(self) -> Iterator[None]:
        self._canvas.translate(0, self._height)
        self._canvas.setLineJoin(1)
        yield
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def height_of(self, panel: Panel, width: float, scale: float = 1) -> float:
        """What a panel would take, with nothing drawn."""
        was, self._measuring = self._measuring, True
        height = panel(Box(0, 0, width / scale, 0))
        self._measuring = was
        return height * scale

    def fit(self, panel: Panel, box: Box, scale: float = 1) -> float:
        """Draw a panel at `scale`, or as much smaller as the box demands. Returns the height taken."""
        while self.height_of(panel, box.width, scale) > box.height + 0.01:
            scale *= 0.97
        self._canvas.saveState()
        self._canvas.translate(box.left, -box.top)
        self._canvas.scale(scale, scale)
        height = panel(Box(0, 0, box.width / scale, box.height / scale))
        self._canvas.restoreState()
        return height * scale

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        return size * sum(_width(font, run) for font, run in self._runs(text, bold))

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width_of(f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        bold: bool = False,
        align: Align = "left",
        shade: float = BLACK,
    ) -> float:
        """One line, halfway down the box, never under the `SMALLEST` size. Returns the width that it took."""
        if self._measuring or not text:
            return 0
        text = self._shortened(text, box.width / _NARROWEST, bold)
        length = self.width_of(text, 1, bold)
        if not length:
            return 0
        size = max(SMALLEST, min(size, box.width / (length * _NARROW)))
        width = min(length * size, box.width)
        squeeze = width / (length * size)
        left = box.left + (box.width - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        line = self._canvas.beginText(left, -(box.middle[1] + 0.36 * size))
        self._canvas.addLiteral(f"{shade} g {100 * squeeze:.2f} Tz")
        for font, run in self._runs(text, bold):
            line.setFont(font.fontName, size)
            line.textOut(run)
        self._canvas.drawText(line)
        return width

    def paragraph(self, box: Box, text: str, size: float, bold: bool = False, shade: float = BLACK) -> float:
        """Text wrapped to the box's width. Returns the height that it took."""
        lines, step = self.wrap(text, size, box.width, bold), 1.3 * size
        for row, line in enumerate(lines):
            self.text(Box(box.left, box.top + row * step, box.width, step), line, size, bold, shade=shade)
        return len(lines) * step

    def shape(
        self, outline: Outline, fill: float | None = None, line: float = 0, dashed: bool = False
    ) -> None:
        if self._measuring:
            return
        first, *others = (f"{x:.2f} {-y:.2f}" for x, y in outline)
        paint = "S"  # PDF's operators to stroke, to fill and stroke, and to fill.
        if fill is not None:
            paint = "B" if line else "f"
        self._set_line(line, BLACK, dashed)
        self._canvas.addLiteral(f"{fill or BLACK} g {first} m {' l '.join(others)} l h {paint}")

    def rule(self, left: float, y: float, width: float, line: float = 0.5, shade: float = BLACK) -> None:
        if not self._measuring:
            self._set_line(line, shade)
            self._canvas.addLiteral(f"{left:.2f} {-y:.2f} m {left + width:.2f} {-y:.2f} l S")

    def bracket(self, left: float, top: float, bottom: float, width: float) -> None:
        """A [ that opens to the right."""
        if not self._measuring:
            self._set_line(0.7, BLACK)
            corners = (left + width, top), (left, top), (left, bottom), (left + width, bottom)
            first, *others = (f"{x:.2f} {-y:.2f}" for x, y in corners)
            self._canvas.addLiteral(f"{first} m {' l '.join(others)} l S")

    def pip(self, middle: Point, size: float, marked: bool, square: bool = False) -> None:
        if not self._measuring:
            self._canvas.addLiteral(
                f"q {size:.3f} 0 0 {size:.3f} {middle[0]:.2f} {-middle[1]:.2f} cm [] 0 d 0 G "
                f"{min(0.55 / size, 0.12):.3f} w {DARK if marked else WHITE} g "
                f"{_SQUARE if square else _CIRCLE} B Q"
            )

    def _shortened(self, text: str, width: float, bold: bool) -> str:
        """As much of the text as fits in the smallest letters, ending in … if that is not all."""
        if self.width_of(text, SMALLEST, bold) <= width:
            return text
        while text and self.width_of(f"{text}…", SMALLEST, bold) > width:
            text = text[:-1]
        return f"{text}…"

    def _set_line(self, width: float, shade: float, dashed: bool = False) -> None:
        self._canvas.addLiteral(f"{width:.2f} w {shade} G {'[3 1.5]' if dashed else '[]'} 0 d")

    def _runs(self, text: str, bold: bool) -> list[tuple[TTFont, str]]:
        own = self._fonts[1] if bold else self._fonts[0]
        if text.isascii() and text.isprintable():
            return [(own, text)]
        letters = (self._letter(letter, own) for letter in text)
        runs = groupby(letters, key=lambda pair: pair[0])
        return [(font, "".join(letter for _font, letter in run)) for font, run in runs]

    def _letter(self, letter: str, own: TTFont) -> tuple[TTFont, str]:
        for font in (own, *self._fallbacks):
            if font.face.charToGlyph.get(ord(letter)):
                return font, letter
        self.missing[letter] = None
        return own, _UNKNOWN
