"""What the screens can do besides entering a line. Each has a key or a word, and a place in the palette."""

from typing import Literal, NamedTuple

from referee.battle.state import Battle
from referee.i18n.language import N_, _
from referee.notation.short import starts_a_tag
from referee.text import fold
from referee.tui.footer import Key, key_text

ActionName = Literal[
    "help",
    "choose",
    "log",
    "undo",
    "redo",
    "board",
    "replay",
    "sheets",
    "report",
    "export",
    "import",
    "home",
    "phones",
    "opponent",
    "values",
    "campaigns",
    "recover",
    "language",
    "theme",
    "palette",
    "quit",
]


class Action(NamedTuple):
    name: ActionName
    label: str
    key: str = ""
    words: tuple[str, ...] = ()  # To type at the prompt, in English and French.
    short: str = ""  # Its label in the footer, if it is there.
    at_home: bool = True  # False if it needs a battle on screen.
    takes: Literal["", "path", "language"] = ""  # What may follow its word at the prompt.

    @property
    def printed_key(self) -> str:
        return key_text(self.key)


ACTIONS = (
    Action("help", N_("Help and rule tables"), "f1", ("help", "aide", "?"), N_("Help")),
    Action("choose", N_("Choose what to do next"), "f2", ("choose", "choisir"), N_("Choose")),
    Action("log", N_("Pick a line of the log to correct"), "f3", ("log", "journal"), N_("Fix"), False),
    Action("undo", N_("Undo"), "ctrl+z", short=N_("Undo")),
    Action("redo", N_("Redo"), "ctrl+y"),
    Action("board", N_("Show the board, or name its woods"), "f4", ("board", "plateau"), N_("Board"), False),
    Action("replay", N_("Replay a battle"), "ctrl+r", ("replay", "revoir"), N_("Replay")),
    Action(
        "sheets",
        N_("Print the record sheets to PDF"),
        "ctrl+s",
        ("sheets", "fiches"),
        N_("Sheets"),
        takes="path",
    ),
    Action(
        "report", N_("Write the after-action report"), "", ("report", "rapport"), at_home=False, takes="path"
    ),
    Action("export", N_("Export a force for MegaMek (.mul)"), "", ("export", "exporter"), takes="path"),
    Action("import", N_("Import designs and maps"), "", ("import", "importer"), takes="path"),
    Action("home", N_("Go to the campaign's home screen"), "f9", ("home", "accueil"), N_("Home"), False),
    Action("phones", N_("Let the players join from their phones"), "f7", ("phones", "telephones")),
    Action("opponent", N_("Find an opponent, or have a force proposed"), "", ("opponent", "adversaire")),
    Action("values", N_("Show or hide Battle Values"), "", ("values", "valeurs")),
    Action("campaigns", N_("Open or create another campaign"), "", ("campaigns", "campagnes"), takes="path"),
    Action("recover", N_("Recover a damaged or missing campaign file"), "f8", ("recover", "recuperer")),
    Action("language", "Français / English", "", ("language", "langue"), takes="language"),
    Action("theme", N_("Switch between the light and dark themes"), "ctrl+t", ("theme",), N_("Theme")),
    Action("palette", N_("All commands"), "ctrl+p", ("commands", "commandes"), N_("More")),
    Action("quit", N_("Quit"), "ctrl+q", ("quit", "quitter", "exit"), N_("Quit")),
)


def available(at_home: bool) -> list[Action]:
    """The actions of the home screen, or of the table screen."""
    return [action for action in ACTIONS if action.at_home or not at_home]


def typed(at_home: bool, text: str, battle: Battle) -> tuple[Action, str] | None:
    """The action that this text names, if any, and what follows its word."""
    word = next(iter(text.split()), "")
    rest = text.strip().removeprefix(word).strip()
    action = next((action for action in available(at_home) if fold(word) in action.words), None)
    if action is None or (rest and (not action.takes or starts_a_tag(battle, word))):
        return None
    return action, rest


def footer_keys(at_home: bool) -> list[Key]:
    return [Key(action.key, _(action.short)) for action in available(at_home) if action.short]
