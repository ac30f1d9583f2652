"""What the rules of ejection, clubs and forced withdrawal refuse, and point out."""

from referee.i18n.language import N_

MESSAGES = {
    # Ejection.
    "landing_wounds_unknown": N_("With no dice, mark a wound for each full 2 short: set {tag} wounds +1"),
    "lands_in_the_clear": N_("With no position and no “in TERRAIN”, the pilot lands on clear ground."),
    "no_ejection_seat": N_("{tag} is an IndustrialMech with no ejection seat that works."),
    "nobody_aboard": N_("{tag} is a drone: nobody is aboard."),
    "torso_cockpit_no_ejection": N_("Nobody can eject from the torso-mounted cockpit of {tag}."),
    "unconscious_no_ejection": N_("The pilot of {tag} is unconscious, and cannot eject."),
    # Clubs.
    "cannot_hold_club": N_("{tag} cannot pick up a club: that takes both shoulders and both hands."),
    "medium_building": N_("The rubble is taken for a medium building's; “girder heavy” names another."),
    "name_the_club": N_("{tag} is in neither woods nor rubble. If a limb lies there: pickup {tag} limb"),
    "no_club": N_("{tag} has picked up no club in this battle, and is taken to have one."),
    "no_such_club": N_("{tag} cannot find {club} there."),
    "tree_breaks": N_("The tree that {tag} swings breaks."),
    # Forced withdrawal.
    "abandoned": N_("{tag} is crippled and cannot move, so it is abandoned: eject {tag}"),
    "crippled": N_("{tag} is crippled, and must withdraw: {crippling}."),
    "must_withdraw": N_("{tag} is crippled: it must move toward its home edge."),
    "must_withdraw_to": N_("{tag} is crippled: it must move toward the {edge}."),
    "no_withdrawal": N_("That counts only under forced withdrawal: rule withdrawal on"),
    "not_withdrawing": N_("{tag} is crippled, and must end its move nearer to the {edge}."),
    "reached_home": N_("{tag} is at its home edge, and leaves the battle: withdraw {tag}"),
}
