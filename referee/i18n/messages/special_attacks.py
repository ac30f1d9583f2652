"""What the rules of melee weapons, shields, pods, TSEMPs and artillery refuse, and point out."""

from referee.i18n.language import N_

MESSAGES = {
    "blast_by_hand": N_(
        "The blast does {amounts} by distance from the impact, in fives. Use “damage” for any other "
        "unit there."
    ),
    "caught_in_blast": N_("The blast does {points} damage to {tag}."),
    "claw_punches": N_("A claw is not swung. Type: punch {tag} {target}"),
    "double_strength": N_("{tag}: triple-strength myomer doubles the damage."),
    "lands_in": N_("{weapon}: the shot lands in {hex}."),
    "lands_off": N_("{weapon}: the shot lands {facing} of {target}, at a distance of {hexes}."),
    "melee_needs_equipment": N_("The {weapon} is used only with the equipment chapter on: rule equipment on"),
    "no_melee_weapon": N_("{tag} has no melee weapon."),
    "no_pod_left": N_("{tag} has no such pod left."),
    "no_spikes_there": N_("{tag}, {location}: no spikes there."),
    "pod_helpless": N_("{tag} cannot set off a pod while it is shut down or its pilot is unconscious."),
    "pod_needs_infantry": N_("A pod harms only infantry, and {target} is not a token."),
    "pod_spares_battle_armor": N_("An A-pod does not harm battle armor."),
    "scatter_unknown": N_(
        "{weapon}: how far a miss strays depends on the dice. Without them, its blast of {amounts} is left "
        "to the referee."
    ),
    "shield_spent": N_("{tag}, {location}: the shield is spent."),
    "struck_spikes": N_("{tag}, {location}: {points} damage from the spikes."),
    "tsemp_no_effect": N_("The pulse has no effect on {target}."),
    "tsemp_on_paper": N_("Roll the pulse's effect on {target} on paper."),
    "weapon_rebounds": N_("{tag} is struck by its own {weapon}."),
    "whip_may_grapple": N_("{tag} may try to grapple the arm of {target}. That is left to the referee."),
}
