"""The sentence for each refusal and notice of the notation, corrections and the campaign."""

from referee.words.language import N_

NOTATION = {
    "ambiguous_tag": N_("“{word}” could be {tags}. Type more of the tag."),
    "amount_in_groups": N_("Write the amount without spaces or commas, or put the reason in quotes."),
    "bad_copy": N_("The word after “copy” is cut short or altered. Export the battle again."),
    "bad_tag": N_("“{word}” cannot be a tag: a tag is one word that starts with a letter, such as hbk."),
    "expected": N_("Expected {what}, not “{word}”."),
    "expected_one_of": N_("“{word}” does not fit here. Use one of: {choices}."),
    "extra_word": N_("“{word}” is one word too many."),
    "line_too_long": N_("That is too long: the limit is {limit} characters."),
    "missing": N_("The line needs {what} next."),
    "missing_one_of": N_("The line needs one of these next: {choices}."),
    "name_too_long": N_("That name is too long: the limit is {limit} characters."),
    "not_a_battle_line": N_("Only a line of the battle itself can go into a correction."),
    "not_a_question": N_("A question starts with “show” or “odds”."),
    "open_quote": N_("A quote is opened and not closed."),
    "out_of_bounds": N_("{word} does not fit here: use a number from {least} to {most}."),
    "said_twice": N_("“{word}” is said twice."),
    "script_too_long": N_("The script is too long: the limit is {limit} bytes."),
    "script_too_many_lines": N_("The script is too long: the limit is {limit} lines."),
    "short_attack": N_("Add a target for {tag}, or - to hold."),
    "short_move": N_("Add a move for {tag}: s stands, w4 walks 4 hexes, r6 runs 6."),
    "unknown_option": N_("“{word}” does not fit here. Use one of: {choices}."),
    "unknown_verb": N_("“{word}” is neither a command nor a tag."),
}
EXPECTED = {
    "battle": N_("a battle's number or name"),
    "copy": N_("the copy"),
    "design": N_("a design"),
    "dice": N_("a roll such as 8 or 3+5"),
    "file": N_("a file or a name"),
    "hex": N_("a hex such as 0507"),
    "hexes": N_("the number of hexes entered"),
    "line": N_("the corrected line"),
    "name": N_("a name"),
    "number": N_("a number"),
    "range": N_("the range"),
    "reason": N_("a reason"),
    "side": N_("a side"),
    "steps": N_("steps such as FFRF"),
    "tag": N_("a tag"),
    "text": N_("some text"),
    "weapon": N_("a weapon"),
}
CORRECTIONS = {
    "cannot_keep": N_("Entry {number} makes no sense after this change, so it can only be struck."),
    "conflict": N_("Entry {number}, “{said}”:"),
    "conflicts_open": N_("The change makes later lines illegal. Add “keep {numbers}” or “strike {numbers}”."),
    "conflicts_to_strike": N_("The change leaves later lines without sense. Add “strike {numbers}”."),
    "entry_not_in_force": N_(
        "Entry {number} is not a line in force: it was undone or struck, or is a correction."
    ),
    "first_entry": N_("The first entry begins the battle: only another “battle” line can replace it."),
    "no_such_entry": N_("There is no entry {number} in this battle."),
    "no_such_turn": N_("There is no turn {turn}: the last one begun is {last}."),
    "nothing_to_amend": N_("This turn has no line that this would replace. Give the entry's number."),
    "nothing_to_redo": N_("There is nothing to redo."),
    "nothing_to_undo": N_("There is nothing to undo."),
    "redone": N_("Put back: {said}"),
    "then_needed": N_(
        "The change makes a roll owed: {kind}, {tag}, {weapon}, turn {turn}. Add it after “then”."
    ),
    "then_needed_by": N_("The change makes a roll owed: {kind}, {tag}, turn {turn}. Add it after “then”."),
    "then_unused": N_("Too many rolls after “then”: {count} left over."),
    "undone": N_("Taken back: {said}"),
}
CAMPAIGN = {
    "best_skill": N_("That skill of {tag} is already 0."),
    "drift": N_("Battle {number} stays as it was played, but began from the old result for: {tags}."),
    "in_battle": N_("{tag} is still in battle {number}, which is unfinished."),
    "in_debt": N_("{name} is {amount} in debt."),
    "is_a_wreck": N_("{tag} was destroyed. Repair it first."),
    "new_side": N_("{name} is a new side."),
    "no_such_battle": N_("The campaign has no battle “{name}”. Battles so far: {count}."),
    "not_a_wreck": N_("{tag} is not a wreck."),
    "not_in_roster": N_("The roster has no 'Mech with the tag {tag}. For a fresh one, add its design."),
    "nothing_to_repair": N_(
        "There was nothing to repair. Armor needs structure under it, and an arm its torso."
    ),
    "paused": N_("{name} is paused. To go back to it: resume {number}"),
    "pilot_dead": N_("The pilot of {tag} is dead. Name another: pilot {tag} NAME"),
    "resumed": N_("{name} is on the table."),
    "tag_passed_on": N_("The roster's {name} had the tag {tag}; it is now {new}."),
}
STORE = {
    "battles_differ": N_("The list of battles does not agree with the log."),
    "cannot_create": N_("This cannot be written ({why})."),
    "cannot_open": N_("This cannot be opened. Check that it is a file, and that you may read it."),
    "cannot_write": N_("The disk refused the campaign file; it may be full. Nothing was recorded."),
    "damaged": N_("This campaign file is damaged. It has been left as it is."),
    "disk_full": N_("The disk is full. Nothing was recorded: free some space and try again."),
    "entries_missing": N_("Entries are missing from the log."),
    "exists": N_("This file already exists. Choose another name."),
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
    "stale": N_(
        "The campaign was changed elsewhere and has been read again. Check the line and enter it again."
    ),
}
MESSAGES = NOTATION | CORRECTIONS | CAMPAIGN | STORE
