"""The settlement of a battle: its pay, salvage and bills, each with a tick."""

from typing import ClassVar

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change
from referee.errors import Refusal
from referee.i18n.language import _
from referee.roster.orders import ItemChoice, Settle
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.menu import Menu
from referee.tui.following import Follower
from referee.tui.panes.text import Text
from referee.tui.styles import Row, as_content, fit, row, styled
from referee.views.settlement import ItemView, item_views, salvage_notes, settlement_title

_WIDTH = 73  # Of a row, inside the frame, the padding and the scroll bar.
_MAX_SIDE = 10
_MAX_NOTES = 4
_ACTION = 33
_AMOUNT = 9


class SettlementDialog(Menu[Settle], Follower):
    """Its answer is the request for what is ticked. Raises RuleError if the battle cannot be settled."""

    DEFAULT_CSS = """
    SettlementDialog #balances { margin-bottom: 1; }
    SettlementDialog #detail { height: 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "change(-1)"),
        Binding("right", "change(1)"),
        Binding("tab,shift+tab", "next_side"),
    ]

    def __init__(self, campaign: Campaign, request: Settle) -> None:
        self.campaign, self.settlement = campaign, campaign.settlement(request)
        super().__init__("", ())
        self.choices = request.choices
        self.views: list[ItemView] = []
        self.balances, self.detail = Text("balances"), Text("detail")
        self.salvage, self.salvage_rows = Text("salvage"), 0

    def compose(self) -> ComposeResult:
        buttons = self.buttons(
            f"←→ {_('Change')}",
            KeyButton("space", _("Tick")),
            KeyButton("enter", _("Accept all")),
            KeyButton("escape", _("Later")),
        )
        self.box = self.frame("", self.balances, self.list, self.salvage, self.detail, buttons)
        yield self.box

    def on_mount(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._fit_list()

    def follow(self, change: Change) -> None:
        """Another window may have corrected the battle, or settled it."""
        if self.is_mounted:
            self._work_out()

    def on_key(self, event: events.Key) -> None:
        if event.key == "space":
            event.prevent_default()  # To a menu, it would be the start of a line.
            event.stop()
            self.action_tick()

    @on(OptionList.OptionSelected)
    def _clicked(self, event: OptionList.OptionSelected) -> None:
        event.prevent_default()  # A click ticks, and accepts nothing.
        self.action_tick()

    def on_option_list_option_highlighted(self) -> None:
        self._show_detail()

    def action_tick(self) -> None:
        if view := self._highlighted():
            self._choose(view, "off" if view.item.ticked else "on")

    def action_change(self, step: int) -> None:
        if (view := self._highlighted()) and len(options := view.item.options) > 1:
            self._choose(view, options[(options.index(view.item.option) + step) % len(options)])

    def action_next_side(self) -> None:
        if view := self._highlighted():
            later = range(self.list.highlighted or 0, len(self.views))
            self.list.highlighted = next((n for n in later if self.views[n].item.side != view.item.side), 0)

    def action_choose(self) -> None:
        choices: list[ItemChoice] = []
        for item in self.settlement.items:
            if not item.ticked:
                choices.append(ItemChoice(item.kind, item.subject, "off"))
            else:
                option = "on" if item.option == item.options[0] else item.option
                choices.append(ItemChoice(item.kind, item.subject, option))
        self.answer(Settle(self.settlement.battle, tuple(choices)))

    def _highlighted(self) -> ItemView | None:
        index = self.list.highlighted
        return None if index is None else self.views[index]

    def _choose(self, view: ItemView, option: str) -> None:
        self.choices += (ItemChoice(view.item.kind, view.item.subject, option),)
        self._work_out()

    def _work_out(self) -> None:
        try:
            self.settlement = self.campaign.settlement(Settle(self.settlement.battle, self.choices))
        except Refusal:  # The battle was reopened, or an option has gone.
            self.answer(None)
        else:
            self._draw()

    def _draw(self) -> None:
        was, top = self._highlighted(), self.list.scroll_y
        self.views = item_views(self.settlement)
        sides = list(self.settlement.before)
        side_width = min(_MAX_SIDE, max(map(cell_len, sides))) + 1 if len(sides) > 1 else 0
        self.list.set_options(as_content([_item_row(view, side_width)]) for view in self.views)
        self.list.scroll_to(y=top, animate=False, immediate=True)
        self.list.highlighted = next(
            (n for n, view in enumerate(self.views) if was and view.item.key == was.item.key), 0
        )
        self.balances.styles.height = len(sides)
        self.balances.show(None, lambda width: [self._balance_row(side, width) for side in sides])
        self._show_result()
        self._fit_list()
        self._show_detail()

    def _show_result(self) -> None:
        """Who won, and the salvage that there is not."""
        battle = self.campaign.history_of(self.settlement.battle).battle
        self.box.border_title = Content(settlement_title(battle))
        notes = salvage_notes(self.campaign.roster, battle, self.settlement)
        self.salvage.styles.height = self.salvage_rows = min(len(notes), _MAX_NOTES)
        if len(notes) > _MAX_NOTES:
            notes[_MAX_NOTES - 1 :] = [
                _("And {count} more like these.").format(count=len(notes) - _MAX_NOTES + 1)
            ]
        self.salvage.show(None, lambda width: [row(" ", styled(fit(note, _WIDTH), "dim")) for note in notes])

    def _fit_list(self) -> None:
        room = self.app.size.height - 7 - len(self.settlement.before) - self.salvage_rows
        self.list.styles.height = max(1, min(len(self.views), room))

    def _balance_row(self, side: str, width: int) -> Row:
        before, after = self.settlement.before[side], self.settlement.after[side]
        debt = f"{_('in debt')}  " if after < 0 else ""
        sums = f"{before:>{_AMOUNT}} → {after:>{_AMOUNT - 2}}{after - before:>+{_AMOUNT}}"
        name = fit(side, _WIDTH - cell_len(debt + sums))
        return row(" ", styled(name, "bold"), styled(debt + sums, "loss" if debt else "bold"))

    def _show_detail(self) -> None:
        view = self._highlighted()
        self.detail.say([(view.detail if view else _("Nothing is left to settle."), "dim")], "")


def _item_row(view: ItemView, side_width: int) -> Row:
    item = view.item
    action = f"‹ {view.action} ›" if len(item.options) > 1 else f"  {view.action}"
    side = fit(item.side, side_width - 1) + " " if side_width else ""
    subject = fit(view.subject, _WIDTH - 5 - side_width - _ACTION - _AMOUNT)
    amount = f"{item.amount:+}" if item.amount else "0"
    text = f"[{'x' if item.ticked else ' '}] {side}{subject} {fit(action, _ACTION)}"
    return row(text + (amount if item.ticked else f"({amount})").rjust(_AMOUNT))
