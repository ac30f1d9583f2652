"""What the referee may set: values on the sheets, the rule set, and house rules."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.mech import layers_of
from referee.rules.ruleset import RULE_SETS
from referee.text import squeeze
from referee.views.choices.options import Option, location_options, options


class RulingChoices(NamedTuple):
    layers: tuple[Option, ...]  # These are set for one location.
    values: tuple[Option, ...]  # All that can be set, the layers included.
    locations: tuple[Option, ...]
    usual_location: str
    usual_flooded: str  # A leg, which is the first to be under water.
    weapons: tuple[Option, ...]  # Those that take ammunition.
    may_hit_rear: bool


class HouseRule(NamedTuple):
    code: str
    label: str
    on: bool
    changed: bool  # From the rule set as published.


def ruling_choices(battle: Battle) -> RulingChoices:
    """For any 'Mech of the battle, which must have one."""
    designs = [unit.design for unit in battle.units.values()]
    layers = options(terms.LAYERS, layers_of(battle.rules))
    values = [*layers, Option("shots", _("ammunition"))]
    if battle.rules.structure:
        values += [Option("heat", _("heat")), Option("wounds", _("wounds"))]
    names = dict.fromkeys(m.weapon.name for design in designs for m in design.weapons if m.weapon.ammo)
    return RulingChoices(
        layers=layers,
        values=tuple(values),
        locations=location_options(designs),
        usual_location=designs[0].layout.center,
        usual_flooded=designs[0].layout.legs[0],
        weapons=tuple(Option(squeeze(name), name) for name in names),
        may_hit_rear=battle.rules.structure,
    )


def may_flood(battle: Battle) -> bool:
    """Whether a location can be flooded under these rules, or one is and can be put right."""
    return any(battle.rules.underwater or unit.mech.flooded for unit in battle.units.values())


def has_home_edges(battle: Battle) -> bool:
    return battle.rules.withdrawal or (
        battle.rules.edition.walks_on and not battle.turn and bool(battle.board.sheets)
    )


def rule_sets(last: str) -> tuple[Option, ...]:
    """Those to choose from for a new battle. The rule set of the `last` one is always among them."""
    names = [name for name, rules in RULE_SETS.items() if rules.edition.offered or name == last]
    return options(terms.RULE_SETS, names)


def house_rules(battle: Battle) -> tuple[HouseRule, ...]:
    """Each switch that the battle's rule set has."""
    changed = battle.rules.house_rules
    return tuple(
        HouseRule(code, terms.term(terms.SWITCHES, code), on, code in changed)
        for code, on in battle.rules.switches.items()
    )
