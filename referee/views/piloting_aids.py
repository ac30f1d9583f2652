"""The tables of a record sheet for piloting rolls and falls."""

from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.i18n.terms import capital, signed, term
from referee.rules.mech import Mech
from referee.rules.mobility import gyro_modifiers, piloting_modifiers
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit
from referee.views.tables import Row, RuleTable, dice_row


def piloting_rolls(mech: Mech, rules: Rules) -> RuleTable:
    """The number that this 'Mech needs as it is now, and what each cause of a roll adds."""
    edition = rules.edition
    need = sum(piloting_modifiers(Unit.of(mech), rules).values())
    causes, damage, hazards = edition.cause_modifiers, edition.damage_modifiers, edition.hazard_modifiers

    def row(reason: str, modifier: int) -> Row:
        return capital(term(terms.REASONS, reason)), signed(modifier)

    rows = (
        (_("Base, as this sheet stands"), str(need)),
        (_("Kicked, pushed, missed a kick"), signed(0)),
        row("heavy_damage", causes["heavy_damage"]),
        (_("Charge, on either side"), signed(causes["charged"])),
        row("landed", causes["landed"]),
        row("shutdown", causes["shutdown"]),
        (_("Leg actuator / hip hit"), f"{signed(damage['actuators'])}/{signed(damage['hip'])}"),
        (capital(term(terms.REASONS, "gyro")), "/".join(map(signed, gyro_modifiers(mech, rules)[:-1]))),
        (_("Depth 1 / 2 / 3"), "/".join(signed(hazards[depth]) for depth in ("water", "deep", "very_deep"))),
        (_("Rubble, standing up"), signed(hazards["rubble"])),
    )
    return RuleTable(rows, title=_("Piloting rolls"), label_share=0.72)


def falls(mech: Mech, rules: Rules) -> RuleTable:
    edition = rules.edition
    flat, higher = (edition.fall_damage(mech.design.tons, levels, 0) for levels in (0, 1))
    sides = {
        "front": pgettext("side", "Front"),
        "right": pgettext("side", "Right"),
        "rear": pgettext("side", "Rear"),
        "left": pgettext("side", "Left"),
    }
    rows = (
        (_("Lands on"), *(sides[side] for side in edition.fall_sides)),
        (_("Turns right"), *map(str, edition.fall_turns)),
    )
    note = _("{points} points in fives, {more} more for each level. A failed piloting roll then wounds.")
    note = note.format(points=flat, more=higher - flat)
    return RuleTable(rows, (_("1D6"), *dice_row(1)), _("Falls"), note, label_share=0.24)
