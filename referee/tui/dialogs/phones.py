"""The code to scan, who has joined, and what the referee may do about them."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from referee.errors import Refusal
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.i18n.terms import chassis
from referee.phones.addresses import own_addresses, qr_rows
from referee.phones.seats import Seat
from referee.rules.unit import Unit
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.dialog import Dialog
from referee.tui.dialogs.menu import Choices
from referee.tui.phones import Phones

_REFRESH_S = 0.3
Entries = list[tuple[Callable[[], Awaitable[None] | None], str]]  # What each row does, and its label.


class PhonesDialog(Dialog[bool]):
    """Its answer is True if the referee closes the port."""

    DEFAULT_CSS = """
    PhonesDialog #body { height: auto; }
    PhonesDialog #code { width: auto; color: #000000; background: #ffffff; }
    PhonesDialog #seats { height: 17; margin-left: 1; }
    PhonesDialog #advice { height: 3; padding: 0 1; color: $muted; }
    PhonesDialog Choices { height: 1fr; }
    PhonesDialog #link { text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("enter", "choose"),
        Binding("escape,f7", "back"),
    ]

    def __init__(self, phones: Phones) -> None:
        super().__init__()
        self.phones, self.hub = phones, phones.hub
        self.code, self.link, self.advice = Static(id="code"), Static(id="link"), Static(id="advice")
        self.list = Choices()
        self._menu: Callable[[], Entries] = self._main_menu
        self._entries: Entries = []
        self._shown_link = self._refusal = ""

    def compose(self) -> ComposeResult:
        body = Horizontal(self.code, Vertical(self.advice, self.list, id="seats"), id="body")
        buttons = self.buttons(
            f"↑↓ {_('Pick')}", KeyButton("enter", _("Choose")), KeyButton("escape", _("Back"))
        )
        yield self.frame(_("Phones"), body, self.link, buttons)

    def on_mount(self) -> None:
        self._show()
        self.set_interval(_REFRESH_S, self._show)

    async def on_option_list_option_selected(self) -> None:
        await self.action_choose()

    def action_move(self, step: int) -> None:
        self.list.highlighted = (self.list.highlighted or 0) + step

    async def action_choose(self) -> None:
        self._refusal = ""
        try:
            if waiting := self._entries[self.list.highlighted or 0][0]():
                await waiting
        except Refusal as refusal:
            self._refusal = message_for(refusal)
        self._show()

    def action_back(self) -> None:
        if self._menu == self._main_menu:
            self.answer(None)
        else:
            self._open(self._main_menu)

    def _open(self, menu: Callable[[], Entries]) -> None:
        self._menu, self._entries = menu, []
        self._show()

    def _show(self) -> None:
        link = self.phones.server.link
        if link != self._shown_link:
            self._shown_link = link
            self.code.update(Content("\n".join(qr_rows(link))))
            self.link.update(Content(f" {link}"))
        self.advice.update(Content(self._refusal or self.phones.advice), layout=False)
        old, self._entries = self._entries, self._menu()
        labels, was = [label for _act, label in self._entries], [label for _act, label in old]
        if labels != was:
            # A player who joins must not move another row under the cursor.
            at = self.list.highlighted or 0 if was else 0
            self.list.set_options(map(Content, labels))
            self.list.highlighted = labels.index(was[at]) if was and was[at] in labels else at

    def _main_menu(self) -> Entries:
        hub, locked = self.hub, self.hub.seating.locked
        seats: Entries = [
            (partial(self._open, partial(self._seat_menu, seat)), self._seat_label(seat))
            for seat in hub.seating.seats
        ]
        return [
            (partial(self.answer, None), _("Back to the table")),
            *seats,
            (partial(hub.lock, not locked), _("Unlock the table") if locked else _("Lock the table")),
            (hub.change_token, _("Change the link")),
            (partial(self._open, self._address_menu), _("Pick another address")),
            (partial(self.answer, True), _("Close the port")),
        ]

    def _seat_label(self, seat: Seat) -> str:
        plays = " ".join(unit.tag for unit in self.hub.units_of(seat)) or _("watching")
        return (
            f"● {seat.name}: {plays}"
            if self.hub.is_connected(seat)
            else f"○ {seat.name} ({_('away')}): {plays}"
        )

    def _seat_menu(self, seat: Seat) -> Entries:
        def label(unit: Unit) -> str:
            player = self.hub.seating.player_of(unit)
            other = f" ({player.name})" if player and player is not seat else ""
            return f"[{'x' if player is seat else ' '}] {unit.tag} {chassis(unit.mech)}{other}"

        units = self.hub.campaign.battle.units.values()
        toggles: Entries = [(partial(self._toggle, seat, unit), label(unit)) for unit in units]
        return [*toggles, (partial(self._remove, seat), _("Remove {name}").format(name=seat.name))]

    def _toggle(self, seat: Seat, unit: Unit) -> None:
        seating = self.hub.seating
        seating.assign(None if seating.player_of(unit) is seat else seat, self.hub.campaign.battle, unit)
        self.hub.seats_changed()

    def _remove(self, seat: Seat) -> None:
        self.hub.remove(seat)
        self._open(self._main_menu)

    def _address_menu(self) -> Entries:
        return [(partial(self._move_to, ip), f"{ip}  {adapter}") for ip, adapter in own_addresses()]

    async def _move_to(self, address: str) -> None:
        await self.phones.move_to(address)
        self._open(self._main_menu)
