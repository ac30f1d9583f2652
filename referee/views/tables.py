"""The rows of the rule tables. The help and the sheet's play aids both set them out."""

from typing import NamedTuple

from referee.i18n.language import _
from referee.i18n.terms import abbreviation
from referee.rules.layouts.layout import Layout
from referee.rules.routes import OBSTACLES
from referee.rules.ruleset import Rules
from referee.rules.tables import HIT_TABLE_DICE, HitSide, HitTable, cluster_hits
from referee.rules.unit import MoveMode

Row = tuple[str, ...]

COMMON_LAUNCHERS = (2, 4, 5, 6, 10, 15, 20)
PHYSICAL_TABLES: tuple[HitTable, ...] = ("punch", "kick")


class RuleTable(NamedTuple):
    rows: tuple[Row, ...]
    head: Row = ()
    title: str = ""
    note: str = ""
    label_share: float = 0.7  # Of the width, for the first column, where the width is fixed.


def move_modes(rules: Rules) -> tuple[MoveMode, ...]:
    return ("stand", "walk", "run", "jump") if rules.full_movement else ("stand", "walk", "run")


def terrain_costs(rules: Rules) -> dict[str, int]:
    """The MP to enter each terrain that a 'Mech may simply enter."""
    return {name: rules.edition.terrain_costs[name] for name in rules.terrains if name not in OBSTACLES}


def attacker_modifiers(rules: Rules) -> dict[MoveMode, int]:
    """What each way of moving adds to the 'Mech's own target numbers."""
    return {mode: rules.edition.attacker_movement[mode] for mode in move_modes(rules)}


def target_movement(rules: Rules) -> tuple[Row, Row]:
    """The hexes moved, and what each adds to the target number."""
    steps = rules.edition.target_movement
    return tuple(f"{hexes}+" for hexes, _value in steps), tuple(f"{value:+}" for _hexes, value in steps)


def explosion_limits(rules: Rules) -> list[RuleTable]:
    """A table of the most that an explosion does to structure; none if nothing limits it."""
    edition = rules.edition.explosions
    rows = (_("At most"), str(edition.limit)), (_("With CASE"), str(edition.case_limit))
    return [RuleTable(rows, title=_("Explosions"))] if edition.limit else []


def hit_sides(rules: Rules) -> tuple[HitSide, ...]:
    """The sides that have a row of their own in the hit table."""
    return ("front", "left", "right") if rules.structure else ("front",)


def physical_sides(layout: Layout, table: HitTable) -> tuple[HitSide, ...]:
    """The sides that have a row of their own in the punch or the kick table."""
    return tuple(side for name, side in layout.hit_tables if name == table)


def totals(dice: int) -> range:
    """All that so many D6 can add up to."""
    return range(dice, 6 * dice + 1)


def dice_row(dice: int) -> Row:
    """The head of a table that is rolled on with so many D6."""
    return tuple(map(str, totals(dice)))


def location_row(rules: Rules, layout: Layout, side: HitSide, table: HitTable = "weapon") -> Row:
    """The location hit by each roll. `location_note` explains the star on the lowest."""
    rolls = totals(HIT_TABLE_DICE[table])
    lowest, *others = (abbreviation(rules.edition.hit_location(layout, roll, side, table)) for roll in rolls)
    return f"{lowest}*" if rules.criticals and table == "weapon" else lowest, *others


def location_note(rules: Rules) -> str:
    """What goes below the hit table; "" if its rows have no star."""
    return _("* Also a critical check: call out “2”, not the location.") if rules.criticals else ""


def cluster_row(size: int) -> Row:
    """The missiles that hit on each roll."""
    return tuple(str(cluster_hits(size, roll)) for roll in totals(2))
