"""The sentences in which a recovery says what it kept and what it lost."""

from referee.i18n.language import N_

MESSAGES = {
    "battle_cut": N_("“{name}” is kept only up to its line {number}. Later lines left out: {count}."),
    "battle_from_backup": N_("The damaged part of “{name}” was taken from the backup {backup}."),
    "battle_lost": N_("A battle of {date} has lost its first line, and is left out. Lines: {count}."),
    "end_unknown": N_(
        "The last entry found is “{said}”, of {date}. If anything was entered after it, that is lost."
    ),
    "entries_from_backup": N_("Missing entries were taken from the backup {backup}."),
    "left_out_listed": N_("The lines left out are listed in {file}, to be entered again."),
    "lost_after": N_("Entries lost after “{said}”, of {date}: {count}."),
    "lost_at_start": N_("Entries lost at the start of the campaign: {count}."),
    "lost_in_battle": N_("Entries lost after line {number} of “{name}” ({said}): {count}."),
    "nothing_lost": N_("Nothing was lost."),
    "nothing_to_recover": N_("No entry of a campaign was found in this file, or in a backup of it."),
    "recovered": N_("The campaign is saved in {file}. Battles: {battles}."),
}
