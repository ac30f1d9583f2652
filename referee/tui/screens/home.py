"""The campaign between battles: its battles, roster, pilots and ledger."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text as RichText
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import DataTable, Tab, Tabs

from referee.campaign.places import default_campaign
from referee.errors import DamagedFile, Refusal, StorageError
from referee.i18n.language import N_, _
from referee.reports import listings
from referee.roster.state import Member, Roster, Summary
from referee.tui.panes.figure import figure
from referee.tui.panes.text import Text
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.selection import HomeSelection
from referee.tui.styles import Row, fit, paragraphs
from referee.views.mech import member_view

TABS = {"battles": N_("Battles"), "roster": N_("Roster"), "pilots": N_("Pilots"), "ledger": N_("Ledger")}
_TAB_STEPS = {"left": -1, "right": 1}
_ROW_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}
PAGE = 50  # Rows in the list at once. Textual measures every cell that it is given, in view or not.


class HomeScreen(PromptScreen):
    """The tabs and the list never take the focus: the arrows reach them from the empty prompt."""

    DEFAULT_CSS = """
    HomeScreen Tabs { dock: none; }
    HomeScreen Tabs Tab { color: $muted; }
    HomeScreen Tabs Tab.-active { color: $foreground; text-style: bold; }
    HomeScreen Tabs .underline--bar { color: $accent; background: $panel; }
    HomeScreen DataTable { height: 1fr; background: $background; scrollbar-size: 0 1; }
    HomeScreen DataTable > .datatable--header { color: $primary; background: $background; }
    HomeScreen DataTable > .datatable--cursor {
        color: $block-cursor-foreground; background: $block-cursor-background; text-style: bold;
    }
    HomeScreen #empty { height: 1fr; }
    HomeScreen #detail { height: 7; }
    """
    is_home = True

    def body(self) -> ComposeResult:
        self.tab = "battles"
        self.battles: list[Summary] = []
        self.roster = Roster()
        self.behind = False  # True while the file cannot be read: the lists are as they last were.
        self.rows: Sequence[Sequence[object]] = ()  # All those of the tab, without the header.
        self.header: Sequence[object] = ()
        self.first = 0  # The index in `rows` of the list's first row.
        self.tabs = Tabs(*(Tab(Content(_(label)), id=name) for name, label in TABS.items()))
        self.list: DataTable[RichText] = DataTable(cursor_type="row")
        self.tabs.can_focus = self.list.can_focus = False
        self.empty, self.detail = Text("empty"), Text("detail")
        yield from (self.tabs, self.list, self.empty, self.detail)

    @property
    def selection(self) -> HomeSelection:
        return HomeSelection(self.tab, self._summary(), self._member())

    @property
    def cursor(self) -> int:
        """The index in `rows` of the row that is pointed at."""
        return self.first + self.list.cursor_row

    def show(self) -> None:
        campaign = self.campaign
        try:
            self.battles, self.roster, self.behind = campaign.battles(), campaign.roster, False
        except StorageError as error:
            self.behind = not isinstance(error, DamagedFile)
            self.refuse(error)
        file_name = campaign.path.stem if campaign.path else ""
        if campaign.path == default_campaign():
            file_name = _("Your campaign")
        self.title_bar.show(self.roster.name or file_name, self.saved_note())
        self._fill(self.cursor if self.list.columns else campaign.number - 1)

    def show_read_error(self, error: Refusal | None) -> None:
        if self.ready.is_set() and self.behind and not error:
            self.message.say("")
            self.show()

    def browse(self, key: str) -> bool:
        if key in _TAB_STEPS:
            names = list(TABS)
            self.tabs.active = names[(names.index(self.tab) + _TAB_STEPS[key]) % len(names)]
            self.on_tabs_tab_activated()
        elif key in _ROW_STEPS:
            self._point(self.cursor + _ROW_STEPS[key])
        else:
            return False
        return True

    def on_resize(self) -> None:
        self._show_page(self.cursor)

    def on_tabs_tab_activated(self) -> None:
        if self.tabs.active != self.tab:
            self.tab = self.tabs.active
            self._fill(0)

    def on_data_table_row_highlighted(self) -> None:
        self._show_member()

    def on_data_table_row_selected(self) -> None:
        self.referee.perform("choose")

    def _summary(self) -> Summary | None:
        return self.battles[self.cursor] if self.tab == "battles" and self.battles else None

    def _member(self) -> Member | None:
        if self.tab == "pilots" and self.rows:
            return self.roster.tagged(self.pilot_tags[self.cursor] or "")
        if self.tab == "roster" and self.rows:
            return list(self.roster.members.values())[self.cursor]
        return None

    def _fill(self, cursor: int) -> None:
        (self.header, *self.rows), when_empty = self._contents()
        self.list.display, self.empty.display = bool(self.rows), not self.rows
        self.empty.say([(text, "plain") for text in ("", *when_empty)])
        self._show_page(cursor)

    def _show_page(self, cursor: int) -> None:
        """Put the page of rows that has this one into the list, and point at it."""
        cursor = max(0, min(cursor, len(self.rows) - 1))
        self.first = cursor - cursor % PAGE
        header, *body = _fitted(
            [self.header, *self.rows[self.first : self.first + PAGE]], self.app.size.width - 1
        )
        self.list.clear(columns=True)
        self.list.add_columns(*header)
        self.list.add_rows(body)
        self.list.move_cursor(row=cursor - self.first)
        self._show_member()
        self.need.say(self._advice(), "need")

    def _point(self, cursor: int) -> None:
        cursor = max(0, min(cursor, len(self.rows) - 1))
        if self.first <= cursor < self.first + PAGE:
            self.list.move_cursor(row=cursor - self.first)
            self._show_member()
        else:
            self._show_page(cursor)

    def _updates(self) -> list[str]:
        try:
            return self.campaign.updates()
        except StorageError:  # The roster on show is the last that could be read.
            return []

    def _advice(self) -> str:
        if len(self.rows) > PAGE:
            text = _("Rows {first} to {last} of {count}. Arrows, Home and End pick; Enter acts.")
            return text.format(
                first=self.first + 1, last=self.first + self.list.row_count, count=len(self.rows)
            )
        if self.battles:
            return _("Arrows pick, Enter acts. Or type a line, as in: battle Second Day")
        return _("Press Enter to set up a battle step by step. Or type: battle First Blood")

    def _show_member(self) -> None:
        member = self._member()
        if member is None or member.away:  # The damage of one that is away is in its battle.
            self.detail.display = False
            return
        self.detail.display = True
        self.detail.show(f"{member.tag} · {member.mech.name}", lambda width: _sheet(member, width))

    def _contents(self) -> tuple[Sequence[Sequence[object]], Sequence[str]]:
        """The tab's rows, the header first, and what to say if there are no others."""
        match self.tab:
            case "battles":
                return listings.battle_rows(self.battles, self.campaign.number), [
                    _(
                        "Welcome. You move the 'Mechs and roll the dice; "
                        "this works out the target numbers and keeps the sheets."
                    ),
                    "",
                    _("Every line is saved as it is entered, and any mistake can be put right later."),
                ]
            case "roster":
                rows = _with_updates(listings.roster_rows(self.roster, self.campaign.battle), self._updates())
                return rows, [_("Every 'Mech that is fielded joins the roster.")]
            case "pilots":
                self.pilot_tags = [tag for _career, tag in self.roster.pilots]
                return listings.pilot_rows(self.roster), [_("No pilots yet.")]
        if self.roster.has_economy:
            return listings.ledger_rows(self.roster), [
                _("No side keeps funds yet. Press Enter to add income.")
            ]
        return listings.ledger_rows(self.roster), [
            _("The ledger is off until you use it. Press Enter to add income or a price.")
        ]


def _with_updates(rows: Sequence[Sequence[object]], tags: Sequence[str]) -> Sequence[Sequence[object]]:
    """The roster's rows, with one more column if any of the 'Mechs is offered a newer design."""
    if not tags:
        return rows
    (header, *body), offered = rows, set(tags)
    return [(*header, _("Update")), *((*row, _("offered") if row[0] in offered else "") for row in body)]


def _fitted(rows: Sequence[Sequence[object]], width: int) -> list[list[RichText]]:
    """The cells as plain text, with the widest columns cut until all of them fit."""
    cells = [[str(cell) for cell in row] for row in rows] or [[""]]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    while sum(widths) + 2 * len(widths) > width and max(widths) > 4:
        widths[widths.index(max(widths))] -= 1
    return [[RichText(fit(cell, size)) for cell, size in zip(row, widths, strict=True)] for row in cells]


def _sheet(member: Member, width: int) -> list[Row]:
    mech = member_view(member)
    weapons = listings.weapons_text(mech)
    return [*figure(mech, width), *paragraphs([weapons], width, "dim")]
