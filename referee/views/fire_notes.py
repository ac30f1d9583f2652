"""For a sheet's notes: what an item or special ammunition does to weapon fire."""

from collections.abc import Iterator
from dataclasses import replace

from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.i18n.terms import signed, span, term
from referee.rules.board import Board
from referee.rules.design import BRACKETS, FireMode, Guidance
from referee.rules.equipment.traits import traits_named
from referee.rules.equipment.traits.capacitor import CAPACITOR, CHARGED, served_ppcs
from referee.rules.equipment.traits.narc import NARC_CAPABLE
from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.geometry import AttackOptions, Electronics, attack_geometry
from referee.rules.narc import NARC
from referee.rules.ruleset import Rules
from referee.rules.tohit import fired_with
from referee.rules.unit import Mark, Move, Unit
from referee.views.weapon_table import loaded_modes

_FAR = 25  # In hexes: no longer move makes a target harder to hit.


def weapons_text(indexes: list[int]) -> str:
    """`weapon 3`, or `weapons 1, 4–7`."""
    firsts = [index for index in indexes if index - 1 not in indexes]
    lasts = [index for index in indexes if index + 1 not in indexes]
    numbers = ", ".join(span(first + 1, last + 1) for first, last in zip(firsts, lasts, strict=True))
    return ngettext("weapon {numbers}", "weapons {numbers}", len(indexes)).format(numbers=numbers)


def fired_together(unit: Unit, rules: Rules, index: int) -> list[int]:
    """This weapon, and the others that its shot includes."""
    weapons = range(len(unit.design.weapons_under(rules)))
    return [other for other in weapons if other == index or fired_with(unit, rules, other) == index]


def attack_remarks(trait: Trait, unit: Unit, rules: Rules) -> list[str]:
    """What the item does to its own 'Mech's fire, and to which weapons."""
    if trait.fires_with:
        return _array_remarks(unit, rules)
    firings = list(_firings(unit, rules))
    by_effect: dict[str, list[Firing]] = {}
    for firing in firings:
        if effect := _effect(trait, firing):
            by_effect.setdefault(effect, []).append(firing)
    return [f"{effect} ({_which(helped, firings)})" for effect, helped in by_effect.items()]


def defense_remarks(trait: Trait, unit: Unit, rules: Rules) -> Iterator[str]:
    """What the item does to shots at its 'Mech."""
    firing = _firing(unit, rules, 0, FireMode("", 1, (1, 2, 3)))

    def modifier(bracket: str = "short", hexes: int = 0) -> int:
        shot = replace(firing, c3_bracket=bracket, target=_moved(unit, hexes))
        return sum(trait.defense_modifiers(shot).values())

    if len(set(by_range := [modifier(bracket) for bracket in BRACKETS])) > 1:
        yield _("{modifiers} to be hit, by range").format(modifiers="/".join(map(signed, by_range)))
    elif modifier():
        from_hexes = {modifier(hexes=hexes): hexes for hexes in range(_FAR, -1, -1)}
        yield _("{modifiers} to be hit, from {hexes} hexes moved").format(
            modifiers="/".join(map(signed, reversed(from_hexes))),
            hexes="/".join(map(str, reversed(from_hexes.values()))),
        )
    if trait.primary_target_only:
        yield _("never a second target")


def capacitor_remarks(trait: Trait, unit: Unit, rules: Rules) -> list[str]:
    """Nothing for any other item."""
    if trait is not CAPACITOR or not trait.changes_mode or not (ppcs := sorted(served_ppcs(unit, rules))):
        return []
    charged = replace(unit, marks=(*unit.marks, Mark(name=CHARGED, value=1, place=str(ppcs[0] + 1))))
    mode = unit.design.weapons[ppcs[0]].weapon.ordinary_mode
    boosted = trait.changes_mode(_firing(charged, rules, ppcs[0], mode))
    text = _("{charging} heat in a turn without firing, then {damage} damage and {heat} heat").format(
        charging=signed(sum(trait.heat_parts(unit, rules).values()) // len(ppcs)),
        damage=signed(boosted.damage - mode.damage),
        heat=signed(boosted.heat - mode.heat),
    )
    return [f"{text} ({weapons_text(ppcs)})"]


def ammunition_remarks(unit: Unit, rules: Rules) -> Iterator[tuple[str, str]]:
    """What the special ammunition that is carried does, each with its name."""
    for firing in _firings(unit, rules) if rules.equipment else ():
        mode = firing.mode
        name = f"{firing.mount.weapon.name} {term(terms.FIRE_MODES, mode.name)}"
        for trait in traits_named(mode.traits, rules):
            most = sum(trait.attack_modifiers(replace(firing, target=_moved(unit, _FAR))).values())
            if most < 0:
                yield name, _("up to {modifier} off the target's movement").format(modifier=signed(most))
            if trait.piercing_modifier:
                check = signed(trait.piercing_modifier(mode.damage))
                yield name, _("a critical check at {modifier} if the armor holds").format(modifier=check)
            if trait.changes_mode and (points := trait.changes_mode(firing).damage) != mode.damage:
                yield name, _("{points} damage to a 'Mech").format(points=points)
        if firing.guidance == "narc" and mode.missiles > 1:
            homing = _with(firing, Electronics(pods=(NARC,)))
            bonus = signed(sum(NARC_CAPABLE.cluster_modifiers(homing).values()))
            yield term(terms.GUIDANCES, "narc"), _("cluster roll {modifier} at a pod").format(modifier=bonus)


def _array_remarks(unit: Unit, rules: Rules) -> list[str]:
    groups = (fired_together(unit, rules, index) for index in range(len(unit.design.weapons_under(rules))))
    arrays = " ".join(f"({weapons_text(guns)})" for guns in groups if guns[1:])
    text = _("one to-hit, one cluster and one location roll for each array {arrays}")
    return [text.format(arrays=arrays)] if arrays else []


def _effect(trait: Trait, firing: Firing) -> str:
    if trait.why_not(firing):
        return _("no fire")
    effects = []
    if to_hit := sum(trait.attack_modifiers(firing).values()):
        effects.append(_("a further {modifier} to hit").format(modifier=signed(to_hit)))
    if firing.mode.missiles > 1 and (cluster := sum(trait.cluster_modifiers(firing).values())):
        effects.append(f"{term(terms.ROLLS, 'cluster')} {signed(cluster)}")
        if not trait.cluster_modifiers(_with(firing, Electronics(jammed=True))):
            effects.append(_("unless jammed by ECM"))
    return ", ".join(effects)


def _which(some: list[Firing], every: list[Firing]) -> str:
    """The weapons of these shots, and any of their modes that is not among them."""
    indexes = sorted({firing.index for firing in some})
    ways = {(firing.index, firing.mode.name) for firing in some}
    others = (each for each in every if each.index in indexes and (each.index, each.mode.name) not in ways)
    modes = ", ".join(dict.fromkeys(term(terms.FIRE_MODES, each.mode.name or "standard") for each in others))
    weapons = weapons_text(indexes)
    return _("{weapons}, but not {modes}").format(weapons=weapons, modes=modes) if modes else weapons


def _firings(unit: Unit, rules: Rules) -> Iterator[Firing]:
    """Each working weapon, in each mode on its sheet, with each guidance of its ammunition."""
    design = unit.design
    for index, mount in enumerate(design.weapons_under(rules)):
        for mode in loaded_modes(design, mount.weapon, rules) if unit.usable(index, rules) else ():
            bins = unit.mech.bins_for(index, rules, mode.ammo_kind)
            guidances: list[Guidance] = sorted({design.bins[number].guidance for number in bins}) or [""]
            for guidance in guidances:
                yield _firing(unit, rules, index, mode, guidance)


def _firing(unit: Unit, rules: Rules, index: int, mode: FireMode, guidance: Guidance = "") -> Firing:
    options = AttackOptions(range=mode.minimum + 1)
    geometry = replace(attack_geometry(Board(), rules, unit, unit, options), electronics=Electronics())
    return Firing(rules, unit, unit, geometry, options, index, mode, "short", "short", guidance)


def _with(firing: Firing, electronics: Electronics) -> Firing:
    return replace(firing, geometry=replace(firing.geometry, electronics=electronics))


def _moved(unit: Unit, hexes: int) -> Unit:
    return replace(unit, move=Move("run", hexes, hexes))
