"""Stepping through a battle. It shows what was stored, and never writes."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.errors import DamagedFile, Refusal
from referee.i18n import terms
from referee.i18n.explain import explain
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.i18n.recovery import recovery_hint
from referee.notation.write import write
from referee.reports.columns import columns
from referee.reports.listings import battle_rows, turn_and_phase
from referee.reports.logs import correction_notes
from referee.tui import documents
from referee.tui.dialogs.menu import Menu
from referee.tui.file_watch import DamageFound
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.battle_view import WIDE
from referee.tui.panes.board import BoardPane
from referee.tui.panes.figure import Figure
from referee.tui.panes.forces import Forces
from referee.tui.panes.pane import Pane
from referee.tui.panes.text import Text, TitleBar
from referee.tui.screens.board import BoardScreen
from referee.tui.screens.help import replay_help_screen
from referee.tui.screens.log import LogScreen, PickedEntry
from referee.views.narration.changes import sheet_changes
from referee.views.narration.story import narrate
from referee.views.replay_step import attacks_in, target_number_sums

PACES = (4.0, 2.0, 1.0, 0.5, 0.2)  # Seconds a step.


class ReplayScreen(FooterScreen[None]):
    DEFAULT_CSS = """
    ReplayScreen Horizontal { height: 2fr; }
    ReplayScreen Forces { width: 33; height: 100%; margin-right: 1; }
    ReplayScreen Figure { width: 46; height: 100%; display: none; }
    ReplayScreen BoardPane { width: 1fr; height: 100%; }
    ReplayScreen #entry { height: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "leave"),
        Binding("right", "step(1)"),
        Binding("left", "step(-1)"),
        Binding("down", "skip('phase', 1)"),
        Binding("up", "skip('phase', -1)"),
        Binding("pagedown", "skip('turn', 1)"),
        Binding("pageup", "skip('turn', -1)"),
        Binding("home", "step(-1000000)"),
        Binding("end", "step(1000000)"),
        Binding("space", "play"),
        Binding("plus,equals_sign", "pace(1)"),
        Binding("minus", "pace(-1)"),
        Binding("t", "turns"),
        Binding("b", "battles"),
        Binding("slash,f3", "search"),
        Binding("d", "find('destruction')"),
        Binding("n", "find('note')"),
        Binding("tab", "swap"),
        Binding("f4", "board"),
        Binding("f6", "more"),
        Binding("f1,question_mark", "help"),
        Binding("ctrl+s", "sheets"),
        Binding("j,shift+left", "pan(-2, 0)"),
        Binding("l,shift+right", "pan(2, 0)"),
        Binding("i,shift+up", "pan(0, -2)"),
        Binding("k,shift+down", "pan(0, 2)"),
    ]

    def __init__(self, campaign: Campaign, battle: str | None = None, alone: bool = False) -> None:
        """With no `battle`, and several to choose from, it asks."""
        super().__init__()
        self.campaign, self._alone, self._named = campaign, alone, battle is not None
        self._sheet_first = False
        self._open(battle)
        self.title_bar, self.forces, self.figure, self.board = TitleBar(), Forces(), Figure(), BoardPane()
        self.entry = Text("entry")
        self.entry.scroll_key = "F6"
        self.pace = PACES.index(1.0)
        self.play_timer: Timer | None = None

    @property
    def battle(self) -> Battle:
        return self.history.states[self.index + 1]

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Horizontal(self.forces, self.figure, self.board)
        yield self.entry
        yield footer()

    def footer_keys(self) -> list[Key]:
        return [
            Key("left right", _("Entry")),
            Key("up down", _("Phase")),
            Key("tab", _("Board") if self._sheet_first else _("Sheet")),
            Key("t", _("Turn")),
            Key("space", _("Play")),
            Key("slash", _("Search")),
            Key("b", _("Battle")),
            Key("ctrl+s", _("Sheets")),
            Key("ctrl+t", _("Theme")),
            Key("f1", _("Help")),
            Key("escape", _("Back")),
        ]

    def on_mount(self) -> None:
        self._go(0)
        if not self._named:
            self._try(lambda: self._ask_which_battle(if_several=True))

    def on_resize(self) -> None:
        wide = self.size.width >= WIDE
        self.figure.display, self.board.display = wide or self._sheet_first, wide or not self._sheet_first
        self.refresh_bindings()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if event.pane is self.forces:
            self.forces.show(self.battle, str(event.key))
            self.figure.show(self.battle, str(event.key))

    def action_leave(self) -> None:
        if self._alone:
            self.app.exit()
        elif self.is_active:
            self.dismiss()

    def action_step(self, by: int) -> None:
        self._go(self.index + by)

    def action_skip(self, span: str, way: int) -> None:
        """To the first line of the next phase or turn, or back to the first of this one or the last."""
        states = self.history.states

        def moment(index: int) -> tuple[int, str]:
            return states[index + 1].turn, states[index].phase if span == "phase" else ""

        self._seek(lambda index: index == 0 or moment(index) != moment(index - 1), way, or_end=True)

    def action_find(self, what: str) -> None:
        def fits(event: ev.Event) -> bool:
            destroyed = isinstance(event, ev.StatusChanged) and event.status == "destroyed"
            return isinstance(event, ev.Noted) if what == "note" else destroyed

        if not self._seek(lambda index: any(map(fits, self.history.lines[index].events)), 1):
            self._go(self.index, _("There is none after this."))

    def action_play(self) -> None:
        if self.play_timer:
            self.play_timer.stop()
        self.play_timer = None if self.play_timer else self.set_interval(PACES[self.pace], self._tick)
        self._go(self.index)

    def action_pace(self, by: int) -> None:
        self.pace = max(0, min(len(PACES) - 1, self.pace + by))
        if self.play_timer:
            self.action_play()
        self.action_play()

    def action_turns(self) -> None:
        starts = {state.turn: index for index, state in reversed(list(enumerate(self.history.states[1:])))}
        options = [
            (index, _("turn {turn}").format(turn=turn) if turn else _("set-up"))
            for turn, index in sorted(starts.items())
        ]
        self.app.push_screen(
            Menu(_("Go to"), options, self.battle.turn),
            lambda index: self._go(self.index if index is None else index),
        )

    def action_battles(self) -> None:
        self._try(self._ask_which_battle)

    def _ask_which_battle(self, if_several: bool = False) -> None:
        def chosen(number: int | None) -> None:
            self._try(lambda: self._open(str(number)) if number else None)
            self.on_resize()

        battles = self.campaign.battles()
        if if_several and len(battles) < 2:
            return
        labels = columns(battle_rows(battles, self.campaign.number)[1:])
        options = [(battle.number, label) for battle, label in zip(battles, labels, strict=True)]
        self.app.push_screen(Menu(_("Replay which battle?"), options, self.campaign.number - 1), chosen)

    def action_search(self) -> None:
        def chosen(picked: PickedEntry | None) -> None:
            self._go(self.history.index(picked.number) if picked else self.index)

        self.app.push_screen(LogScreen(self.history, editing=False), chosen)

    def action_swap(self) -> None:
        self._sheet_first = not self._sheet_first
        self.on_resize()

    def action_board(self) -> None:
        self.app.push_screen(BoardScreen(self.battle))

    def action_pan(self, across: int, down: int) -> None:
        self.board.pan(across, down)

    def action_more(self) -> None:
        self.entry.scroll_round()
        self.figure.scroll_round()

    def action_help(self) -> None:
        self.app.push_screen(replay_help_screen())

    def action_sheets(self) -> None:
        self._try(self._ask_where_to_print)

    def _ask_where_to_print(self) -> None:
        document = documents.sheets(self.battle)

        def save(path: Path | None) -> None:
            if path:
                self._try(lambda: document.save(path))

        self.app.push_screen(document.picker(), save)

    def _try(self, work: Callable[[], str | None]) -> None:
        """Do the work, and show what it returns, or why it is refused."""
        try:
            remark = work() or ""
        except Refusal as refusal:
            remark = explain(refusal)
            if isinstance(refusal, DamagedFile) and refusal.file:
                remark += " " + recovery_hint(refusal.file)
                self.post_message(DamageFound(refusal))
        self._go(self.index, remark)

    def _open(self, battle: str | None) -> None:
        self.history, self.index = self.campaign.history_of(battle), 0
        self._versions = self.history.versions()
        last = self.history.battle
        self._sheet_first = not last.uses_board

    def _tick(self) -> None:
        if self.index + 1 >= len(self.history.lines):
            self.action_play()
        elif self.is_active:
            self.action_step(1)

    def _seek(self, wanted: Callable[[int], bool], way: int, or_end: bool = False) -> bool:
        """Go to the nearest `wanted` index, forward (1) or back (-1), and say whether it went anywhere."""
        end = len(self.history.lines) if way > 0 else -1
        found = next(filter(wanted, range(self.index + way, end, way)), end if or_end else None)
        if found is not None:
            self._go(found)
        return found is not None

    def _go(self, index: int, remark: str = "") -> None:
        """Show the battle just after the line at this index, or the nearest that there is."""
        history = self.history
        self.index = index = max(0, min(len(history.lines) - 1, index))
        line, before, battle = history.lines[index], history.states[index], self.battle
        playing = _("replay")
        if self.play_timer:
            playing = "▶ " + _("{steps} steps a minute").format(steps=round(60 / PACES[self.pace]))
        self.title_bar.show(
            turn_and_phase(battle), f"{playing} · {index + 1}/{len(history.lines)}", battle.name
        )
        attacks = attacks_in(line, battle)
        tags = [tag for event in line.events if (tag := getattr(event, "tag", None))]
        tags = [attacks[0][0], attacks[0][1].target] if attacks else tags[:1]
        self.forces.show(battle, tags[-1] if tags else None)
        self.figure.show(battle, tags[-1] if tags else next(iter(battle.units), None))
        hexes = [place for tag in tags if (place := battle.units[tag].hex)]
        self.board.show(battle, [attack for _tag, attack in attacks], hexes)
        texts = [(remark, "need")] if remark else []
        texts += [*narrate(line, before, battle), *correction_notes(self._versions[line.number])]
        texts += [(sum_text, "dim") for sum_text in target_number_sums(line)]
        texts += [(change, "good") for change in sheet_changes(before, battle)]
        self.entry.say(texts, terms.labelled(line.number, translate_line(write(line.command))))
