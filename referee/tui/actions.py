"""What the screens can do besides entering a line. Each has a key or a word, and a place in the palette."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from referee.i18n import language
from referee.i18n.language import N_, _
from referee.text import fold
from referee.tui.panes.keys import Key
from referee.tui.styles import Row, paragraph, row

if TYPE_CHECKING:
    from referee.tui.screens.prompt_screen import PromptScreen


class Action(NamedTuple):
    name: str
    label: str
    key: str = ""
    words: tuple[str, ...] = ()  # To type at the prompt, in English and French.
    short: str = ""  # In the row of keys.
    where: str = "table home"

    @property
    def printed_key(self) -> str:
        return self.key.upper().replace("CTRL+", "^")


ACTIONS = (
    Action("help", N_("Help and rule tables"), "f1", ("help", "aide", "?"), N_("Help")),
    Action("choose", N_("Choose what to do next"), "f2", ("choose", "choisir"), N_("Choose")),
    Action("log", N_("Pick a line of the log to correct"), "f3", ("log", "journal"), N_("Fix"), "table"),
    Action("undo", N_("Undo"), "ctrl+z", short=N_("Undo")),
    Action("redo", N_("Redo"), "ctrl+y"),
    Action(
        "board", N_("Show the board, or name its woods"), "f4", ("board", "plateau"), N_("Board"), "table"
    ),
    Action("replay", N_("Replay a battle"), "ctrl+r", ("replay", "revoir"), N_("Replay")),
    Action("sheets", N_("Print the record sheets to PDF"), "ctrl+s", ("sheets", "fiches"), N_("Sheets")),
    Action("report", N_("Write the after-action report"), "", ("report", "rapport"), where="table"),
    Action("home", N_("Go to the campaign's home screen"), "f9", ("home", "accueil"), N_("Home"), "table"),
    Action("campaigns", N_("Open or create another campaign"), "", ("campaigns", "campagnes")),
    Action("language", "Français / English", "", ("language", "langue")),
    Action("palette", N_("All commands"), "ctrl+p", ("commands", "commandes"), N_("More")),
    Action("quit", N_("Quit"), "ctrl+q", ("quit", "quitter", "exit"), N_("Quit")),
)


def available(desk: "PromptScreen") -> list[Action]:
    return [action for action in ACTIONS if ("home" if desk.is_home else "table") in action.where]


def typed(desk: "PromptScreen", text: str) -> Action | None:
    word = fold(text.strip())
    return next((action for action in available(desk) if word in action.words), None)


def footer(desk: "PromptScreen") -> list[Key]:
    return [
        (action.printed_key, _(action.short), f"do('{action.name}')")
        for action in available(desk)
        if action.short
    ]


def read(desk: "PromptScreen", title: str, lines: Sequence[str]) -> None:
    from referee.tui.screens.reader import ReaderScreen

    def rows(width: int) -> list[Row]:
        return [
            part
            for line in lines
            for part in ([row(f" {line}")] if len(line) < width else paragraph(line, width))
        ]

    desk.referee.push_screen(ReaderScreen(title, rows))


def perform(desk: "PromptScreen", name: str) -> None:
    """Screens other than the table are imported when first opened, to keep start-up short."""
    from referee.tui import documents
    from referee.tui.guides import campaign, choose
    from referee.tui.screens.board import BoardScreen
    from referee.tui.screens.help import help_screen
    from referee.tui.screens.replay import ReplayScreen

    app = desk.referee
    match name if any(action.name == name for action in available(desk)) else "":
        case "help":
            app.push_screen(help_screen(None if desk.is_home else desk.campaign.battle))
        case "choose":
            desk.guide(choose.choose)
        case "palette":
            desk.guide(choose.palette)
        case "log":
            desk.guide(choose.pick_line)
        case "campaigns":
            desk.guide(campaign.campaigns)
        case "undo" | "redo":
            typed_line = desk.prompt.value
            desk.submit(name)
            desk.hold(typed_line)
        case "board":
            app.push_screen(BoardScreen(desk.campaign.battle, desk))
        case "replay":
            app.push_screen(ReplayScreen(desk.campaign))
        case "sheets":
            said = (
                documents.roster_sheets(desk.campaign)
                if desk.is_home
                else documents.sheets(desk.campaign.battle)
            )
            desk.message.say(said, "notice")
        case "report":
            desk.message.say(documents.report(desk.campaign.history), "notice")
        case "home":
            desk.go(home=True)
        case "language":
            from referee.campaign.places import save_language

            language.set_language("fr" if language.current() == "en" else "en")
            save_language(language.current())
            desk.go(desk.is_home)
        case "quit":
            app.exit()
