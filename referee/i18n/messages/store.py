"""The sentence for each refusal and notice of the campaign file."""

from referee.i18n.language import N_

MESSAGES = {
    "battles_differ": N_("The list of battles does not agree with the log."),
    "cannot_create": N_("This cannot be written ({why})."),
    "cannot_open": N_("This cannot be opened. Check that it is a file, and that you may read it."),
    "cannot_write": N_("The disk refused the campaign file; it may be full. Nothing was recorded."),
    "damaged": N_("This campaign file is damaged. It has been left as it is."),
    "disk_full": N_("The disk is full. Nothing was recorded: free some space and try again."),
    "entries_missing": N_("Entries are missing from the log."),
    "exists": N_("This file already exists. Choose another name."),
    "failed_check": N_(
        "The campaign file fails the check: part of it is damaged. Its earlier backups are kept."
    ),
    "locked": N_("Another program has locked the campaign file. Nothing was recorded: try again."),
    "migration_failed": N_("This campaign could not be brought up to date. It has been left as it is."),
    "newer_format": N_(
        "This campaign is from a newer version (format {version}; this one reads up to {known})."
    ),
    "no_backup": N_("The automatic backup could not be written. The campaign itself is saved."),
    "no_campaign": N_("There is no such campaign file."),
    "no_terminal": N_("This screen needs a terminal. For scripts, see: referee run --help"),
    "not_a_campaign": N_("This is not a campaign file. It has been left as it is."),
    "output_failed": N_("The output could not be written ({why})."),
    "read_only": N_("The campaign file or its folder is read-only, so nothing can be recorded."),
    "roster_differs": N_("The roster does not agree with the log."),
    "sqlite_failed": N_("SQLite could not use this file ({why}). Nothing was recorded."),
    "play_moved_on": N_("Play moved on while that window was open. Nothing was recorded."),
    "stale": N_(
        "The campaign was changed elsewhere and has been read again. Check the line and enter it again."
    ),
}
