"""What the rules of melee weapons, shields, pods and artillery refuse, and point out."""

from referee.i18n.language import N_

MESSAGES = {
    "claw_punches": N_("A claw is not swung. Type: punch {tag} {target}"),
    "double_strength": N_("{tag}: triple-strength myomer doubles the damage."),
    "melee_needs_equipment": N_("The {weapon} is used only with the equipment chapter on: rule equipment on"),
    "no_melee_weapon": N_("{tag} has no melee weapon."),
}
