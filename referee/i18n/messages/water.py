"""What the rules of water refuse, and point out."""

from referee.i18n.language import N_

# These are read aloud, with names in place of tags.
REMARKS = {
    "harjel_hit": N_("{tag}, {location}: the hit on its HarJel earns another critical check."),
    "harjel_repairs": N_("{tag}, {location}: HarJel restores {points} armor, {left} left."),
    "harjel_repairs_rear": N_("{tag}, {location}: HarJel restores {points} rear armor, {left} left."),
    "harjel_seals": N_("{tag}, {location}: HarJel keeps the water out."),
}
MESSAGES = REMARKS | {
    "would_flood_again": N_("The {location} of {tag} is under water with no armor. Set its armor first."),
}
