"""The board as a hex grid: positions, facings, lines of fire and terrain."""

from collections.abc import Sequence

from textual import events

from referee.battle.state import Battle
from referee.i18n.language import _
from referee.i18n.terms import TERRAINS, term
from referee.rules.board import STANDARD_TERRAINS
from referee.rules.hexes import Hex
from referee.rules.unit import Attack, Unit
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, Span, fit, row, styled
from referee.views.hexes import HexView, board_hex

_ARROWS = {"N": "↑", "NE": "↗", "SE": "↘", "S": "↓", "SW": "↙", "NW": "↖", None: "?"}
_MARKS = {
    "light": "♣_",
    "heavy": "♣♣",
    "water": "~_",
    "deep": "~~",
    "rough": "::",
    "rubble": "%%",
    "clear": "__",
    "pavement": "==",
    "road": "_=",
    "bridge": "_╪",
    "building": "██",
    "swamp": '""',
    "mud": ",,",
    "sand": "..",
    "snow": "'_",
    "deep_snow": "''",
    "ice": "◊◊",
    "jungle": "♠_",
    "heavy_jungle": "♠♠",
    "ultra_rough": ":!",
    "ultra_woods": "♣!",
}
_STYLES = {"light": "light", "jungle": "light", "water": "water", "deep": "water", "ice": "water"}
_STYLES |= dict.fromkeys(("heavy", "heavy_jungle", "ultra_woods"), "heavy")
_PITCH = 5  # Each hex is an edge and four cells wide, and two rows high.


def legend() -> str:
    return _("♣ light ♣♣ heavy ~ water :: rough %% rubble 2 level * line of fire X target")


def ground_legend(battle: Battle) -> str:
    """For the terrain of the chapter `ground` that this board has; "" if it has none."""
    if not battle.rules.ground:
        return ""
    found: set[str] = set(battle.named_terrain.values())
    for ground in set(battle.board.ground.values()):
        found |= {*ground.terrains, ground.surface().terrain}
    names = [name for name in _MARKS if name in found and name not in STANDARD_TERRAINS]
    return " ".join(f"{_MARKS[name].strip('_')} {term(TERRAINS, name)}" for name in names)


def _ground_style(ground: HexView) -> str:
    return _STYLES.get(ground.terrain, "hill" if ground.level > 0 else "rule")


def _marks(ground: HexView) -> str:
    """Two cells. A road or a bridge takes the second."""
    marks = _MARKS[ground.terrain]
    return marks[0] + _MARKS[ground.crossing][1] if ground.crossing else marks


def _level_mark(level: int) -> str:
    if level < 0:
        return "-"
    return str(min(level, 9)) if level else "_"


class BoardPane(Pane):
    battle = Battle()
    cursor: Hex | None = None

    def __init__(self) -> None:
        super().__init__()
        self._fire: dict[Hex, str] = {}
        self._focus: Sequence[Hex] = ()
        self._left = self._up = 0  # Columns and text rows panned past.
        self._placed = False

    def show(self, battle: Battle, attacks: Sequence[Attack], focus: Sequence[Hex] = ()) -> None:
        """It pans to `focus`, or at first to the 'Mechs, if they are out of view."""
        self.battle = battle
        self._fire = {place: "*" for attack in attacks for place in attack.between}
        self._fire |= {place: "X" for attack in attacks if (place := battle.units[attack.target].hex)}
        self._focus = focus
        if not focus and not self._placed:
            self._focus = [unit.hex for unit in battle.active if unit.hex]
        self.redraw()

    def pan(self, across: int, down: int) -> None:
        self._left, self._up, self._focus = self._left + across, self._up + 2 * down, ()
        self.redraw()

    def scroll_rows(self, rows: int) -> None:
        self.pan(0, rows // 2)

    def extent(self) -> Hex:
        """The last column and the last row that are drawn."""
        board = self.battle.board
        if board.sheets:
            return board.last_hex
        known = [
            *self.battle.named_terrain,
            *(unit.hex for unit in self.battle.units.values() if unit.hex),
            self.cursor or Hex(1, 1),
        ]
        known += [board.find(label) for label in board.ground]
        return Hex(max(16, *(place.column for place in known)), max(17, *(place.row for place in known)))

    def on_click(self, event: events.Click) -> None:
        column = self._left + event.x // _PITCH + 1
        place = Hex(column, (self._up + event.y - 2 - (1 - column % 2)) // 2 + 1)
        if event.y and self.battle.board.contains(place):
            self.post_message(self.Picked(self, self.battle.board.label(place)))

    def page(self, width: int, height: int) -> Page:
        columns, lines, extent = (width - 1) // _PITCH, height - 1, self.extent()
        self._bring_into_view(columns, lines)
        most = max(0, extent.column - columns), max(0, 2 * extent.row + 2 - lines)
        self._left, self._up = max(0, min(self._left, most[0])), max(0, min(self._up, most[1]))
        units = {
            unit.hex: unit
            for unit in sorted(self.battle.units.values(), key=lambda u: u.active)
            if unit.hex and unit.status != "withdrawn"
        }
        rows = [self._line(self._up + y, columns, extent, units) for y in range(lines)]
        beyond = [self._left > 0, self._up > 0, self._up < most[1], self._left < most[0]]
        arrows = "".join(arrow for arrow, more in zip("←↑↓→", beyond, strict=True) if more)
        return Page(f"{_('Board')} {arrows}".strip(), rows)

    def _bring_into_view(self, columns: int, lines: int) -> None:
        """Centre on all of the focus if it fits, else on its last hex."""
        focus = self._focus
        if not focus:
            return
        self._placed = True
        if all(0 < p.column - self._left <= columns and 1 < p.y - self._up <= lines - 1 for p in focus):
            return
        xs, ys = [place.column for place in focus], [place.y for place in focus]
        x = (min(xs) + max(xs)) // 2 if max(xs) - min(xs) < columns - 1 else xs[-1]
        y = (min(ys) + max(ys)) // 2 if max(ys) - min(ys) < lines - 2 else ys[-1]
        self._left, self._up = x - (columns + 1) // 2, y - (lines + 1) // 2

    def _line(self, y: int, columns: int, extent: Hex, units: dict[Hex, Unit]) -> Row:
        """A hex's upper row holds its number or its 'Mech, and its lower row its terrain."""

        def exists(place: Hex) -> bool:
            return (
                place.column <= extent.column
                and place.row <= extent.row
                and self.battle.board.contains(place)
            )

        parts: list[Span] = []
        previous = False
        for column in range(self._left + 1, self._left + columns + 2):
            half = y + column % 2
            place, lower = Hex(column, half // 2), bool(half % 2)
            here = exists(place)
            edge = "\\" if lower else "/"
            parts.append(styled(edge, "rule") if here or previous else styled(" "))
            if column <= self._left + columns:
                roof = lower and exists(Hex(column, place.row + 1))
                if here:
                    parts += self._cell(place, lower, units.get(place))
                else:
                    parts.append(styled("____" if roof else "    ", "rule"))
            previous = here
        return row(*parts)

    def _cell(self, place: Hex, lower: bool, unit: Unit | None) -> list[Span]:
        battle = self.battle
        ground = board_hex(battle, place)
        style = "cursor" if place == self.cursor else _ground_style(ground)
        if lower:
            fire = self._fire.get(place)
            return [
                styled(_level_mark(ground.level) + _marks(ground), style),
                styled(fire, "loss") if fire else styled("_", style),
            ]
        if unit is None:
            label = battle.board.label(place)
            return [
                styled(label[-4:] if label[0].isdigit() or place.row % 4 != 1 else f" {label[0]}  ", style)
            ]
        side = f"side{battle.sides.index(unit.side) % 4}" if unit.active else "gone"
        return [
            styled(
                fit(unit.tag[:2] + unit.tag[2:][-1:], 3) + (_ARROWS[unit.facing] if unit.active else "✗"),
                side,
            )
        ]
