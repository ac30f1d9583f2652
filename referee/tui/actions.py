"""What the screens can do besides entering a line. Each has a key or a word, and a place in the palette."""

from typing import NamedTuple

from referee.i18n.language import N_, _
from referee.text import fold
from referee.tui.panes.keys import Key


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


def available(at_home: bool) -> list[Action]:
    return [action for action in ACTIONS if ("home" if at_home else "table") in action.where]


def typed(at_home: bool, text: str) -> Action | None:
    word = fold(text.strip())
    return next((action for action in available(at_home) if word in action.words), None)


def footer(at_home: bool) -> list[Key]:
    return [
        (action.printed_key, _(action.short), f"do('{action.name}')")
        for action in available(at_home)
        if action.short
    ]
