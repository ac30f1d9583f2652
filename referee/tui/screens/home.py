"""The campaign between battles: its battles, roster, pilots and ledger."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult

from referee.i18n.language import N_, _
from referee.reports import listings
from referee.roster.state import Member, Summary
from referee.rules.ruleset import RULE_SETS
from referee.tui.panes.figure import figure
from referee.tui.panes.pane import Page, Pane
from referee.tui.panes.text import Text
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.selection import HomeSelection
from referee.tui.styles import Row, fit, paragraphs, row, styled

TABS = {"battles": N_("Battles"), "roster": N_("Roster"), "pilots": N_("Pilots"), "ledger": N_("Ledger")}


class _Tabs(Pane):
    chosen = "battles"

    def page(self, width: int, height: int) -> Page:
        tabs = [
            styled(f"[{_(label)}]", "cursor") if name == self.chosen else styled(f" {_(label)} ")
            for name, label in TABS.items()
        ]
        return Page(
            None, [row(" ", *(part for tab in tabs for part in (tab, styled(" "))), styled(" ← →", "dim"))]
        )

    def on_click(self, event: events.Click) -> None:
        end = 1
        for name, label in TABS.items():
            end += cell_len(_(label)) + 3
            if event.x < end:
                self.post_message(self.Picked(self, name))
                return


class _List(Pane):
    table: Sequence[Sequence[object]] = ()
    empty: Sequence[str] = ()
    cursor = 0

    def page(self, width: int, height: int) -> Page:
        if len(self.table) < 2:
            return Page("", [row(), *paragraphs(self.empty, width)])
        cells = [[str(cell) for cell in line] for line in self.table]
        widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        while sum(widths) + 2 * len(widths) > width and max(widths) > 4:
            widths[widths.index(max(widths))] -= 1
        lines = [
            "  ".join(fit(cell, size) for cell, size in zip(line, widths, strict=True)) for line in cells
        ]
        rows = [row(styled(f"  {lines[0]}", "title"))]
        for index, line in enumerate(lines[1:]):
            here = index == self.cursor
            rows.append(
                row(
                    styled("> " if here else "  ", "key"),
                    styled(line, "cursor" if here else "plain"),
                    key=index,
                )
            )
        return Page("", rows, self.cursor + 1, pinned=1)


class HomeScreen(PromptScreen):
    DEFAULT_CSS = """
    HomeScreen _Tabs { height: 1; }
    HomeScreen _List { height: 1fr; }
    HomeScreen #detail { height: 7; }
    """
    is_home = True

    def body(self) -> ComposeResult:
        self.tabs, self.list, self.detail = _Tabs(), _List(), Text("detail")
        self.list.cursor = max(0, self.campaign.number - 1)
        yield self.tabs
        yield self.list
        yield self.detail

    @property
    def summary(self) -> Summary | None:
        """The battle under the cursor."""
        return self._battles[self.list.cursor] if self.tabs.chosen == "battles" and self._battles else None

    @property
    def member(self) -> Member | None:
        """The 'Mech under the cursor."""
        roster = self.campaign.roster
        if self.tabs.chosen == "pilots" and roster.pilots:
            return roster.tagged(roster.pilots[self.list.cursor][1] or "")
        return (
            list(roster.members.values())[self.list.cursor]
            if self.tabs.chosen == "roster" and roster.members
            else None
        )

    @property
    def selection(self) -> HomeSelection:
        return HomeSelection(self.tabs.chosen, self.summary, self.member)

    def show(self) -> None:
        campaign, roster = self.campaign, self.campaign.roster
        self._battles = campaign.battles()
        self.title_bar.show(roster.name or (campaign.path.stem if campaign.path else ""), self.saved_note())
        self.list.table, self.list.empty = self._contents()
        self._point(self.list.cursor)
        self.tabs.redraw()
        if self._battles:
            self.need.say(_("Arrows pick, Enter acts. Or type a line, as in: battle Second Day"), "need")
        else:
            self.need.say(
                _("Press Enter to set up a battle step by step. Or type: battle First Blood"), "need"
            )

    def browse(self, key: str) -> bool:
        if key in ("left", "right"):
            names = list(TABS)
            self._open_tab(
                names[(names.index(self.tabs.chosen) + (1 if key == "right" else -1)) % len(names)]
            )
        elif key in ("up", "down", "pageup", "pagedown"):
            self._point(self.list.cursor + {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}[key])
        else:
            return False
        return True

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if event.pane is self.tabs:
            self._open_tab(str(event.key))
        elif event.key == self.list.cursor:
            self.action_do("choose")
        else:
            self._point(int(event.key))

    def _open_tab(self, name: str) -> None:
        self.tabs.chosen, self.list.cursor = name, 0
        self.show()

    def _point(self, index: int) -> None:
        self.list.cursor = max(0, min(len(self.list.table) - 2, index))
        self.list.redraw()
        member = None if self.member and self.member.away else self.member  # Its battle has its damage.
        self.detail.display = member is not None
        if member:
            self.detail.show(f"{member.tag} · {member.mech.design.name}", lambda width: _sheet(member, width))

    def _contents(self) -> tuple[Sequence[Sequence[object]], list[str]]:
        roster = self.campaign.roster
        match self.tabs.chosen:
            case "battles":
                return listings.battle_rows(self._battles, self.campaign.number), [
                    _(
                        "Welcome. You move the 'Mechs and roll the dice; "
                        "this works out the target numbers and keeps the sheets."
                    ),
                    "",
                    _("Every line is saved as it is entered, and any mistake can be put right later."),
                ]
            case "roster":
                return listings.roster_rows(roster), [_("Every 'Mech that is fielded joins the roster.")]
            case "pilots":
                return listings.pilot_rows(roster), [_("No pilots yet.")]
        return listings.ledger_rows(roster), [
            _("The ledger is off until you use it. Press Enter to add income or a price.")
        ]


def _sheet(member: Member, width: int) -> list[Row]:
    mech, rules = member.mech, RULE_SETS[member.rules]
    weapons = listings.weapons_text(mech, rules)
    return [*figure(mech, rules, [""] * 4, [], width, tall=False), *paragraphs([weapons], width, "dim")]
