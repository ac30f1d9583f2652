"""The sentence for each refusal and notice of corrections and undo."""

from referee.i18n.language import N_

MESSAGES = {
    "cannot_keep": N_("Entry {number} cannot be carried out after this change, so it can only be struck."),
    "conflict": N_("Entry {number}, “{said}”:"),
    "conflicts_open": N_("The change makes later lines illegal. Add “keep {numbers}” or “strike {numbers}”."),
    "conflicts_to_strike": N_(
        "After this change, some later lines cannot be carried out. Add “strike {numbers}”."
    ),
    "drift_open": N_(
        "This battle was played with an earlier version, whose rules differ. Apart from your correction, "
        "the following would change too. To write it all, add “accept changes”."
    ),
    "drift_death": N_("Entry {number} would now kill the pilot of {tag}."),
    "drift_hit": N_("Entry {number}: {tag}'s {total} with the {weapon} would now be a hit."),
    "drift_miss": N_("Entry {number}: {tag}'s {total} with the {weapon} would now be a miss."),
    "drift_need": N_("Entry {number}: {tag}'s {weapon} would now need {new}, not {old}."),
    "drift_other": N_("Entry {number} would now have another result."),
    "drift_refused": N_("Entry {number} would now be refused:"),
    "drift_roll_owed": N_("Turn {turn} would now have one more roll: {kind}, {tag}."),
    "entry_not_in_force": N_(
        "Entry {number} cannot be changed: it was undone or struck, or is itself a correction."
    ),
    "first_entry": N_("The first entry begins the battle: only another “battle” line can replace it."),
    "no_such_entry": N_("There is no entry {number} in this battle."),
    "no_such_turn": N_("There is no turn {turn}: the last one begun is {last}."),
    "nothing_to_amend": N_("This turn has no line that this would replace. Give the entry's number."),
    "nothing_to_redo": N_("There is nothing to redo."),
    "nothing_to_undo": N_("There is nothing to undo."),
    "redone": N_("Put back: {said}"),
    "result_gone": N_("Its recorded result, “{result}”, is no longer possible."),
    "then_needed": N_(
        "The change makes a roll owed: {kind}, {tag}, {weapon}, turn {turn}. Add it after “then”."
    ),
    "then_needed_by": N_("The change makes a roll owed: {kind}, {tag}, turn {turn}. Add it after “then”."),
    "then_unused": N_("Too many rolls after “then”: {count} left over."),
    "undone": N_("Taken back: {said}"),
}
