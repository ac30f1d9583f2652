"""The panes of a battle, laid out for the room there is. The table and the players' display both show it."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.history.history import History
from referee.rules.unit import Attack, Unit
from referee.tui.panes.attack import AttackPane, PageMaker, attack_page, idle_page
from referee.tui.panes.board import BoardPane
from referee.tui.panes.figure import Figure, figure_height
from referee.tui.panes.forces import Forces
from referee.tui.panes.log import Log
from referee.tui.panes.pane import Pane
from referee.views.attack import AttackView
from referee.views.choices.turn import tags_waiting
from referee.views.narration.next_action import due_unit
from referee.views.unit import largest_figure

WIDE = 116  # Columns from which the board fits beside the rest.


class BattleView(Horizontal):
    DEFAULT_CSS = """
    BattleView { height: 1fr; }
    BattleView #sheets { width: 1fr; }
    BattleView #top { height: 12; }
    BattleView Forces { width: 33; height: 100%; margin-right: 1; }
    BattleView #middle { width: 1fr; }
    BattleView Figure { height: 5; }
    BattleView AttackPane, BattleView Log { height: 1fr; }
    BattleView BoardPane { width: 1fr; height: 100%; margin-left: 1; display: none; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.history = History()
        self.chosen: str | None = None
        self._on_phones: frozenset[str] = frozenset()
        self.forces, self.figure, self.attack = Forces(), Figure(), AttackPane()
        self.board, self.story = BoardPane(), Log()
        self._top = Horizontal(self.forces, Vertical(self.figure, self.attack, id="middle"), id="top")
        self._sheets = Vertical(self._top, self.story, id="sheets")
        self._sizes: tuple[int, ...] = ()
        self._idle_pages: dict[str | None, PageMaker | None] = {}  # By tag. Each key typed asks for one.

    def compose(self) -> ComposeResult:
        yield self._sheets
        yield self.board

    def show(self, history: History, has_phone: Callable[[Unit], bool] | None = None) -> None:
        units = history.battle.units.values()
        self._on_phones = frozenset(unit.tag for unit in units if has_phone and has_phone(unit))
        self.history, self.chosen = history, _of_interest(history, self._on_phones)
        self._idle_pages.clear()
        self._lay_out()
        self.story.show(history)
        self.look()

    def look(
        self, tag: str | None = None, view: AttackView | None = None, attack: Attack | None = None
    ) -> None:
        """Show a 'Mech and a typed attack for now; with no arguments, go back to the chosen 'Mech.

        `attack` is what the typed line would declare, for the board.
        """
        battle, tag = self.history.battle, tag or self.chosen
        self.forces.show(battle, tag, self._on_phones)
        self.figure.show(battle, tag)
        # While an attack is typed, its weapons matter more than the target's armor.
        top, figure = self._sizes[:2] if self._sizes else (0, 0)
        if view:
            self.figure.display = len(attack_page(view, self.attack.size.width or 46).rows) < top - figure
            self.attack.show(partial(attack_page, view))
        else:
            self.figure.display = True
            if tag not in self._idle_pages:
                self._idle_pages[tag] = idle_page(self.history, tag)
            self.attack.show(self._idle_pages[tag])
        if self.board.display:
            unit = battle.units.get(tag or "")
            focus = [unit.hex] if unit and unit.hex else []
            self.board.show(battle, [attack] if attack else attacks_of(battle), focus)

    def choose_next(self, step: int) -> None:
        battle = self.history.battle
        tags = [unit.tag for side in battle.sides for unit in battle.units_of(side)]
        if self.chosen in tags:
            self.chosen = tags[(tags.index(self.chosen) + step) % len(tags)]
            self.look()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if event.pane is self.forces:
            self.chosen = str(event.key)
            self.look()

    def on_resize(self) -> None:
        if self._lay_out():
            self.look()

    def _lay_out(self) -> bool:
        """Size the panes, and say whether that changed anything.

        It goes by the terminal's size, so that a longer message below takes its row from the log alone.
        """
        battle, (width, height) = self.history.battle, self.app.size
        rows, size = len(battle.sides) + len(battle.units), largest_figure(battle)
        rows += 0 if battle.turn else len(battle.sides)  # Their totals.
        figure = figure_height(size, tall=height >= 23 + figure_height(size, tall=True))
        top = max(6, min(max(rows, figure + (8 if height < 27 else 12)), height - 10))
        wide = width >= WIDE and battle.uses_board
        forces = 33 if width < 100 or (wide and width < 180) else 42
        if (top, figure, wide, forces) == self._sizes:
            return False
        self._sizes = top, figure, wide, forces
        self._top.styles.height, self.figure.styles.height, self.forces.styles.width = top, figure, forces
        self._sheets.styles.width = forces + 47 if wide else "1fr"
        self.board.display = wide
        return True


def attacks_of(battle: Battle) -> list[Attack]:
    """The attack being rolled, or else all those of the turn."""
    units = [battle.units[battle.first_roll.unit]] if battle.owed else battle.units.values()
    return [attack for unit in units for attack in unit.attacks]


def _of_interest(history: History, on_phones: frozenset[str]) -> str | None:
    """The 'Mech just hit, or about to be, or due to act. Of those yet to act, any on paper comes first."""
    battle = history.battle
    events = history.lines[-1].events if history.lines else ()
    hit = [
        event.tag
        for event in events
        if isinstance(event, ev.HitLanded | ev.TokenHit | ev.PointsSet | ev.Fielded)
    ]
    if hit:
        return hit[-1]
    if battle.owed:
        return battle.first_roll.target
    unit = due_unit(battle)
    if unit and unit.tag in on_phones:
        on_paper = [battle.units[tag] for tag in tags_waiting(battle) if tag not in on_phones]
        side = unit.side
        unit = min(on_paper, key=lambda other: other.side != side, default=unit)
    return unit.tag if unit else next(iter(battle.units), None)
