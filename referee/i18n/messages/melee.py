"""What the rules of melee weapons, shields, pods and artillery refuse, and point out."""

from referee.i18n.language import N_

MESSAGES = {
    "claw_punches": N_("A claw is not swung. Type: punch {tag} {target}"),
    "double_strength": N_("{tag}: triple-strength myomer doubles the damage."),
    "melee_needs_equipment": N_("The {weapon} is used only with the equipment chapter on: rule equipment on"),
    "no_melee_weapon": N_("{tag} has no melee weapon."),
    "no_spikes_there": N_("{tag}, {location}: no spikes there."),
    "shield_spent": N_("{tag}, {location}: the shield is spent."),
    "struck_spikes": N_("{tag}, {location}: {points} damage from the spikes."),
    "weapon_rebounds": N_("{tag} is struck by its own {weapon}."),
    "whip_may_grapple": N_("{tag} may try to grapple the arm of {target}. That is left to the referee."),
}
