"""The table of weapons on a record sheet: a row for each weapon and each further way to fire it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.i18n.terms import abbreviation, signed, span, term
from referee.rules.design import BRACKETS, Design, FireMode, Weapon
from referee.rules.equipment.traits import weapon_traits
from referee.rules.ruleset import Rules
from referee.views.mech import MechView
from referee.views.weapons import damage_text, fire_modes, one_or_each


class WeaponRow(NamedTuple):
    number: str  # "" for a fire mode of the weapon above, and for a melee weapon.
    name: str
    location: str  # "" for a fire mode.
    heat: str
    damage: str
    modifier: str  # To hit; "" if it has none.
    minimum: str
    brackets: tuple[str, ...]  # The hexes of each.
    fault: str = ""  # Why it cannot be used.


def weapon_rows(design: Design, view: MechView, rules: Rules) -> tuple[WeaponRow, ...]:
    """In sheet order. The modes of weapons that are alike are listed once, below the last of them.

    Those rows have a fault only if all these weapons have one.
    """
    weapons = [mount.weapon for mount in design.weapons_under(rules)]
    rows = []
    for index, (weapon, shown) in enumerate(zip(weapons, view.weapons, strict=True)):
        usual, *others = loaded_modes(design, weapon, rules)
        name = f"{weapon.name} {term(terms.FIRE_MODES, usual.name)}" if usual.ammo_kind else weapon.name
        rows.append(
            _row(name, usual)._replace(number=str(shown.number), location=shown.mounted, fault=shown.fault)
        )
        if weapon not in weapons[index + 1 :]:
            faults = [each.fault for each, kind in zip(view.weapons, weapons, strict=True) if kind == weapon]
            fault = shown.fault if all(faults) else ""
            rows += [_row(term(terms.FIRE_MODES, mode.name), mode)._replace(fault=fault) for mode in others]
    for melee in view.melee_weapons:
        figures = "", str(melee.damage), signed(melee.modifier), "–", ("1", "–", "–")
        rows.append(
            WeaponRow("", melee.full_name, abbreviation(melee.location), *figures, _("lost") * melee.lost)
        )
    return tuple(rows)


def loaded_modes(design: Design, weapon: Weapon, rules: Rules) -> list[FireMode]:
    """The weapon's ordinary mode, then each other one whose kind of ammunition the design carries."""
    kinds = {bin.kind for bin in design.bins if bin.ammo == weapon.ammo}

    def is_loaded(mode: FireMode) -> bool:
        return not kinds or mode.ammo_kind in kinds

    usual = min(weapon.ordinary_modes(rules), key=lambda mode: not is_loaded(mode))
    return [usual, *(mode for mode in fire_modes(design, weapon, rules) if is_loaded(mode) and mode != usual)]


def weapon_notes(design: Design, rules: Rules) -> tuple[str, ...]:
    """What the rows have no column for. A sentence names all the weapons that its remarks fit."""
    named: dict[str, dict[str, None]] = {}
    for mount in design.weapons_under(rules):
        for name, remark in _remarks(design, mount.weapon, rules):
            named.setdefault(remark, {})[name] = None
    remarks: dict[str, list[str]] = {}
    for remark, names in named.items():
        remarks.setdefault(", ".join(names), []).append(remark)
    return tuple(terms.labelled(names, ", ".join(each)) + "." for names, each in remarks.items())


def merged(rows: Iterable[WeaponRow]) -> list[WeaponRow]:
    """The rows with one for all weapons that are alike in one location, for a sheet that is short of room."""
    numbers: dict[tuple[WeaponRow, int], list[str]] = {}
    for index, row in enumerate(rows):
        key = row._replace(number=""), 0 if row.number else index
        numbers[key] = [*numbers.pop(key, []), row.number]  # In the last one's place, above its modes.
    return [
        row._replace(number=numbers_text(each), name=f"{len(each)} × {row.name}" if each[1:] else row.name)
        for (row, _index), each in numbers.items()
    ]


def numbers_text(numbers: list[str]) -> str:
    """Weapons' numbers, as `2–5` or `2,4`."""
    in_a_row = len(numbers) > 1 and int(numbers[-1]) - int(numbers[0]) == len(numbers) - 1
    return span(int(numbers[0]), int(numbers[-1])) if in_a_row else ",".join(numbers)


def _row(name: str, mode: FireMode) -> WeaponRow:
    by_bracket = [mode.in_bracket(bracket) for bracket in BRACKETS]
    short, medium, long = mode.ranges
    return WeaponRow(
        number="",
        name=name,
        location="",
        heat=str(mode.heat),
        damage=damage_text(mode),
        modifier=one_or_each(signed(each.modifier) for each in by_bracket) if by_bracket[0].modifier else "",
        minimum=str(mode.minimum or "–"),
        brackets=(span(1, short), span(short + 1, medium), span(medium + 1, long)),
    )


def _remarks(design: Design, weapon: Weapon, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each with what it is about: the weapon, or one of its modes."""
    for trait in weapon_traits(weapon, rules):
        if trait.name in terms.TRAITS and (rules.criticals or not trait.explosion):
            yield weapon.name, term(terms.TRAITS, trait.name)
        elif trait.name in ("narc", "inarc"):
            yield weapon.name, _("attaches a pod")
    if weapon.explosion and rules.equipment and rules.criticals:
        yield weapon.name, term(terms.TRAITS, "gauss")
    if rules.criticals and weapon.hits_to_destroy(rules) > 1:
        yield (
            weapon.name,
            _("it takes {count} critical hits to destroy").format(count=weapon.hits_to_destroy(rules)),
        )
    usual, *others = loaded_modes(design, weapon, rules)
    shared = _mode_remarks(usual)
    yield from ((weapon.name, remark) for remark in shared)
    for mode in others:
        name = f"{weapon.name} {term(terms.FIRE_MODES, mode.name)}"
        yield from ((name, remark) for remark in _mode_remarks(mode) if remark not in shared)


def _mode_remarks(mode: FireMode) -> list[str]:
    remarks = []
    if mode.heats_target:
        remarks.append(_("heat in place of damage"))
    elif mode.one_location:
        remarks.append(_("one location roll for all its hits"))
    elif mode.missiles > 1 and mode.group and mode.shots == 1:
        text = ngettext(
            "one location roll for each point", "one location roll for every {points} points", mode.group
        )
        remarks.append(text.format(points=mode.group))
    if mode.cluster:
        remarks.append(f"{term(terms.ROLLS, 'cluster')} {one_or_each(map(signed, mode.cluster))}")
    if mode.heat_dice:
        remarks.append(_("{heat} heat to the target").format(heat=f"{mode.heat_dice}D6"))
    if mode.adds_heat:
        remarks.append(_("{heat} heat to the target").format(heat=mode.adds_heat))
    if mode.jam:
        remarks.append(_("jams on {rolls}").format(rolls=span(2, mode.jam)))
    return remarks
