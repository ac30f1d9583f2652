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
    "no_water_way": N_("No way to {hex} stays in the water."),
    "not_submerged": N_("{tag} can swim only while it is wholly under water."),
    "swim_words": N_("A swim is given by its hexes or by where it ends, with no steps and no charge."),
    "swims_ashore": N_("{tag} cannot swim out of the water."),
    "would_flood_again": N_("The {location} of {tag} is under water with no armor. Set its armor first."),
}
