"""What the rules of equipment refuse, and point out."""

from referee.i18n.language import N_

MESSAGES = {
    "equipment_offered": N_("To have such equipment refereed, press F5 or enter “rule equipment on”."),
    "needs_equipment": N_("{weapon} is fired only with the equipment chapter on: rule equipment on"),
    "no_such_mode": N_("{tag} has no working equipment for this way of moving: {mode}."),
    "no_such_switch": N_("{tag} has no {item} there that works."),
    "switch_not_now": N_("The setting of {item} can be changed only up to this phase: {phase}."),
}
