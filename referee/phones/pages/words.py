"""The fixed words of the templates."""

from functools import cache

from referee.i18n import language
from referee.i18n.language import N_, _, pgettext

_WORDS = {
    "join": N_("Join the battle"),
    "about_joining": N_("Enter your own moves and dice here. The referee's screen keeps the record."),
    "your_name": N_("Your name"),
    "enter": N_("Join"),
    "watch": N_("Just watch"),
    "unreachable": N_("The referee's computer does not answer. Are you on the same network?"),
    "no_script": N_("This page needs JavaScript."),
    "stale": N_("Out of date: reconnecting…"),
    "unsent": N_("Not delivered yet. It is kept, and counts once."),
    "replaced": N_("This seat is open in another window. Tap to go on here."),
    "setting_up": N_("The referee is setting up."),
    "tabs": N_("Pages"),
    "mechs": N_("'Mechs"),
    "dice": N_("Dice"),
    "movement": N_("Movement"),
    "facing": N_("Facing"),
    "board": N_("Board"),
    "scroll": N_("Show more of the board"),
    "last": N_("Your last entry"),
    "marks": N_("On your 'Mechs"),
    "newest_first": N_("newest first"),
    "more_marks": N_("Earlier damage is in the log."),
    "results": N_("Last results"),
    "has_initiative": N_("has the initiative"),
    "score": N_("Score"),
    "objectives": N_("Objectives"),
    "due": N_("to act"),
    "heat": N_("Heat"),
    "wounds": N_("Wounds"),
    "weapons": N_("Weapons"),
    "weapon": N_("Weapon"),
    "damage": N_("Dmg"),
    "range": N_("Range"),
    "ammunition": N_("ammunition"),
    "criticals": N_("Critical hits"),
    "lost": N_("lost"),
    "structure": N_("structure"),
    "token": N_("a token"),
    "unrefereed": N_("Equipment left to the referee"),
    "about_figure": N_("Each location shows the armor that it has left."),
    "about_structure": N_("The smaller figure is its structure."),
    "log": N_("Log"),
    "sheets": N_("Record sheets"),
    "report": N_("After-action report"),
    "take": N_("Take a side, or some 'Mechs"),
    "left_out": N_("None of your 'Mechs is in this battle."),
    "locked": N_("The referee has locked the table."),
    "language": N_("Language"),
}


def words() -> dict[str, str]:
    """In the speaker's language."""
    return _words_in(language.current())


@cache
def _words_in(_language: str) -> dict[str, str]:
    narrow = {"rear": pgettext("narrow column", "rear"), "narrow_heat": pgettext("narrow column", "Heat")}
    return {key: _(text) for key, text in _WORDS.items()} | narrow
