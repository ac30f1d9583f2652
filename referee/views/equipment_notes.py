"""A sheet's notes on the equipment that changes a player's numbers or dice.

The figures are found by asking each item's trait about a shot or a hit in which it applies.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from referee.i18n import terms
from referee.i18n.equipment import SETTINGS
from referee.i18n.language import N_, _, ngettext
from referee.i18n.terms import abbreviation, signed, term
from referee.rules.anti_missile import defenses
from referee.rules.board import CLEAR, Board
from referee.rules.design import Equipment
from referee.rules.equipment.traits import ecm, working_traits
from referee.rules.equipment.traits.engines import EXPLOSION_ROLLS, FUELED
from referee.rules.equipment.traits.shield import SHIELD, shields
from referee.rules.equipment.traits.trait import Trait
from referee.rules.heat import heat_parts
from referee.rules.materials import STANDARD_MATERIAL
from referee.rules.ruleset import Rules
from referee.rules.unit import Mark, Unit
from referee.views import fire_notes

_LINKED = N_("takes the range modifier of the nearest linked friend")
# What these traits do has no figure.
_PLAIN = {
    "c3_slave": _LINKED,
    "c3i": _LINKED,
    "nova": _LINKED,
    "stalls": N_("after a fall, a piloting roll against stalling"),
    "torso_cockpit": N_("head hits do not wound"),
}
_DAMAGE_TYPES = {"energy": N_("energy"), "ballistic": N_("ballistic"), "missile": N_("missile")}
_SAMPLE_HIT = 20  # Every kind of armor cuts it without rounding.


def equipment_notes(unit: Unit, rules: Rules) -> tuple[str, ...]:
    """A sentence for each kind of working item that has something to say, and for special ammunition."""
    plain = replace(Unit.of(unit.mech), marks=unit.marks)
    remarks: dict[str, list[str]] = {}
    for trait in working_traits(unit.mech, rules):
        items = [unit.design.equipment[number] for number in trait.unused(plain, rules)]
        if items and (said := _shield(plain, rules) if trait is SHIELD else _item(trait, plain, rules)):
            remarks.setdefault(_name(trait, items), []).extend(said)
    for name, remark in fire_notes.ammunition_remarks(plain, rules):
        remarks.setdefault(name, []).append(remark)
    return tuple(terms.labelled(name, ", ".join(dict.fromkeys(each))) + "." for name, each in remarks.items())


def _name(trait: Trait, items: list[Equipment]) -> str:
    """With its locations, if it protects only those."""
    name = ", ".join(dict.fromkeys(item.name for item in items))
    places = dict.fromkeys(abbreviation(place) for item in items for place in item.locations)
    return f"{name} ({', '.join(places)})" if places and (trait.armor or trait.vents_explosions) else name


def _switched(unit: Unit, trait: Trait, setting: str) -> Unit:
    if not trait.switch:
        return unit
    word, value = trait.switch.word, trait.switch.settings.index(setting)
    others = (mark for mark in unit.marks if mark.name != word)
    return replace(unit, marks=(*others, Mark(name=word, value=value)))


def _item(trait: Trait, unit: Unit, rules: Rules) -> list[str]:
    unit = _switched(unit, trait, "on")
    if not trait.is_active(unit, rules):
        return []
    remarks = fire_notes.capacitor_remarks(trait, unit, rules) or [
        *fire_notes.attack_remarks(trait, unit, rules),
        *fire_notes.defense_remarks(trait, unit, rules),
        *_electronics(trait, unit, rules),
        *_rolls(trait, unit, rules),
        *_explosions(trait, rules),
        *_material(trait),
        *_heat(trait, unit, rules),
        *([_(_PLAIN[trait.name])] if trait.name in _PLAIN else ()),
    ]
    if remarks and trait.switch and trait.switch.settings[0] == "off":
        remarks.insert(0, _("while on"))
    return remarks


def _shield(unit: Unit, rules: Rules) -> list[str]:
    text = _("{place} absorbs {points} of a hit, capacity {capacity}")
    remarks = [
        text.format(place=abbreviation(shield.arm), points=shield.absorption, capacity=shield.capacity)
        for shield in shields(unit, rules)
        if not shield.spent
    ]
    for setting in SHIELD.switch.settings if SHIELD.switch else ():
        said = fire_notes.attack_remarks(SHIELD, _switched(unit, SHIELD, setting), rules)
        remarks += [f"{remark} ({term(SETTINGS, setting)})" for remark in said]
    return remarks


def _electronics(trait: Trait, unit: Unit, rules: Rules) -> Iterator[str]:
    if radius := ecm.suites(unit, rules).get(trait.name):
        yield _("jams within {hexes} hexes").format(hexes=radius)
    for side in ("front", "rear"):
        for defense in defenses(Board(), rules, (), unit, unit, side):
            if trait.name in unit.design.equipment[defense.number].traits:
                count = rules.edition.equipment.anti_missile_attacks
                yield ngettext(
                    "{modifier} on the cluster roll of {count} missile attack a turn, for {heat} heat",
                    "{modifier} on the cluster roll of {count} missile attacks a turn, for {heat} heat each",
                    count,
                ).format(modifier=signed(defense.modifier), count=count, heat=defense.heat)


def _rolls(trait: Trait, unit: Unit, rules: Rules) -> Iterator[str]:
    if piloting := sum(trait.piloting_modifiers(unit, rules).values()):
        yield _("piloting rolls {modifier} (counted in their base)").format(modifier=signed(piloting))
    if trait.hard_landing:
        landing = rules.edition.hazard_modifiers["hard_landing"]
        yield _("a piloting roll at {modifier} after each jump").format(modifier=signed(landing))
    if initiative := sum(trait.initiative_modifiers(unit, rules).values()):
        yield f"{term(terms.ROLLS, 'initiative')} {signed(initiative)}"
    if trait.sensor_modifiers:
        yield _("sensor hits {modifiers}").format(modifiers="/".join(map(signed, trait.sensor_modifiers)))


def _heat(trait: Trait, unit: Unit, rules: Rules) -> Iterator[str]:
    if heat := heat_parts(rules, unit, CLEAR).get(trait.name):
        yield _("{heat} heat").format(heat=signed(heat))


def _explosions(trait: Trait, rules: Rules) -> Iterator[str]:
    edition = rules.edition.explosions
    if trait.explosion:
        yield _("explodes for {points}").format(points=trait.explosion)
    if trait is FUELED:
        rolls = "/".join(f"{roll}+" for roll in EXPLOSION_ROLLS)
        yield _("hits add no heat, but explode it on {rolls}").format(rolls=rolls)
    if trait.vents_explosions:
        yield _("an explosion does {points} to the structure").format(points=edition.case_ii_limit)
        if edition.case_ii_cancels:
            yield _("{roll}+ cancels its critical check").format(roll=edition.case_ii_cancels)
        if edition.case_ii_modifier:
            yield f"{term(terms.ROLLS, 'critical')} {signed(edition.case_ii_modifier)}"


def _material(trait: Trait) -> Iterator[str]:
    material = trait.armor or trait.structure or STANDARD_MATERIAL
    if material.tough:
        yield _("each point stops 2 damage")
    shares = {kind: Fraction(material.cut(_SAMPLE_HIT, (kind,)), _SAMPLE_HIT) for kind in _DAMAGE_TYPES}
    if cut := [kind for kind, share in shares.items() if share < 1]:
        every = len(cut) == len(shares)
        text = _("damage ×{share}, rounded down") if every else _("{kinds} damage ×{share}, rounded down")
        yield text.format(kinds="/".join(term(_DAMAGE_TYPES, kind) for kind in cut), share=shares[cut[0]])
    if (heat := Fraction(material.cut_heat(_SAMPLE_HIT, ("energy",)), _SAMPLE_HIT)) < 1:
        yield _("heat from weapons ×{share}").format(share=heat)
    if material.brittle(()):
        yield _("each damage removes 2 points")
    elif material.brittle(("physical",)):
        yield _("physical attacks and falls remove double")
    if material.check_modifier:
        text = (
            _("critical checks {modifier} while armor is left")
            if trait.armor
            else _("critical checks {modifier}")
        )
        yield text.format(modifier=signed(material.check_modifier))
    if material.criticals:
        roll, count = material.criticals[-1]
        yield _("{count} critical hits on {roll}+").format(count=count, roll=roll)
    if material.pierced_by:
        yield _("a hit of {points}+ owes a critical check").format(points=material.pierced_by)
    if material.through_armor_modifier:
        text = _("{modifier} on the check for a location roll of 2")
        yield text.format(modifier=signed(material.through_armor_modifier))
