"""The sentence for each refusal and notice of the roster and the list of battles."""

from referee.i18n.language import N_

MESSAGES = {
    "best_skill": N_("That skill of {tag} is already 0."),
    "changes_sides": N_(
        "{tag} belongs to {name}: this moves it and its pilot to {side} for good. To put that right: {said}"
    ),
    "end_first": N_("Orders must wait until “end” has closed it."),
    "fielded_unrepaired": N_("Already fielded, and so not repaired: {tags}. “repair {tag}” says what to do."),
    "resume_and_end": N_("Close it first: “resume {number}”, then “end”."),
    "still_damaged": N_("{name} is still damaged from an earlier battle."),
    "strike_first": N_("Take it out for the order: {typed_lines}."),
    "drift": N_("Battle {number} stays as it was played, but began from the old result for: {tags}."),
    "in_battle": N_("{tag} is still in battle {number}, which is unfinished."),
    "in_debt": N_("{name} is {amount} in debt."),
    "is_a_wreck": N_("{tag} was destroyed. Repair it first, with “repair {tag}”."),
    "left_out": N_("{tag} is left out:"),
    "nobody_to_field": N_("{name} has no further 'Mech that can be fielded."),
    "side_fielded": N_("From the roster, for {name}: {tags}."),
    "side_not_in_roster": N_("The roster has no side called {name}."),
    "side_to_field": N_("Say whose roster to field, as in: field Davion"),
    "needs_new_pilot": N_("The pilot of {tag} is dead. Name another first: pilot {tag} NAME"),
    "new_side": N_("{name} is a new side."),
    "no_such_battle": N_("The campaign has no battle “{name}”. Battles so far: {count}."),
    "no_update": N_("The catalogue has no newer import of the design of {tag}."),
    "no_updates": N_("The catalogue has no newer import of any design in the roster."),
    "not_a_wreck": N_("{tag} is not a wreck."),
    "not_in_roster": N_("The roster has no 'Mech with the tag {tag}. For a fresh one, add its design."),
    "nothing_to_repair": N_(
        "There was nothing to repair. Armor needs structure under it, and an arm its torso."
    ),
    "paused": N_("{name} is paused. To go back to it: resume {number}"),
    "pilot_dead": N_("The pilot of {tag} is dead. Name another: pilot {tag} NAME"),
    "pilot_is_dead": N_("{name} is dead. Name another pilot, or rule that {name} survived."),
    "pilot_lives": N_("{name} was taken for dead, and survived after all."),
    "resumed": N_("{name} is now the current battle."),
    "tag_passed_on": N_("The new 'Mech takes the tag {tag}. The roster's older {name} is now {new}."),
    "update_offered": N_(
        "{name} has been imported again. “update {tag}” gives {tag} the new design and keeps its damage. "
        "To use it in this battle too, undo this line first."
    ),
}
