"""The sentence for each refusal and notice of printing and exporting."""

from referee.i18n.language import N_

MESSAGES: dict[str, str] = {
    "export_bad_font": N_("This cannot be used as a font. Name a TrueType file (.ttf) that may be embedded."),
    "export_bad_paper": N_("“{word}” is not a paper size. Use one of: {choices}."),
    "export_disk_full": N_("Nothing was written: there is no room for it on the disk."),
    "export_failed": N_("Nothing was written: {why}."),
    "export_missing_letters": N_(
        "The font lacks {letters}, printed as �. To name a font that has them: referee sheets --font FILE"
    ),
    "export_no_folder": N_("Nothing was written: there is no such folder."),
    "export_no_permission": N_("Nothing was written: you do not have permission to write there."),
    "export_not_a_file": N_("Nothing was written: this is a folder or a device. Name a file."),
    "export_nothing": N_("There is no 'Mech to print yet."),
    "export_refused": N_(
        "This line was accepted when turn {turn} was played, so the rules or the script have changed since. "
        "Nothing was recorded. To go on under today's rules, correct the line or add the dice that are "
        "owed, and remove the “check turn” lines."
    ),
    "export_roster_differs": N_(
        "The roster or the funds do not come out as they were exported: the rules for repairs or pilots, "
        "or the script, have changed since, or the campaign was not empty. Nothing was recorded. To accept "
        "the new result, remove the “check roster” line."
    ),
    "turn_differs": N_(
        "Turn {turn} does not come out as it was played: the rules or the script have changed since. "
        "Nothing was recorded. To accept the new result, remove the “check turn” lines."
    ),
    "export_over_campaign": N_(
        "Nothing was written: this names a campaign or another database. Choose another name."
    ),
}
