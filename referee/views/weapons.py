"""A 'Mech's weapons and ammunition."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.battle.state import Battle
from referee.battle.weapons import fire_mode_of
from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import abbreviation, term
from referee.rules.design import Design, FireMode, Weapon
from referee.rules.locations import Location
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Shot, Unit


class WeaponView(NamedTuple):
    number: int  # On the sheet, from 1.
    name: str
    location: Location
    also: Location | None  # The other half of a split weapon.
    rear: bool
    heat: int
    damage: str  # "5"; "10×1" for missiles; "10/8/5" by range bracket.
    minimum: int
    ranges: tuple[int, int, int]  # The last hex of each bracket.
    modes: tuple[str, ...]  # The names of the fire modes open to it, besides the ordinary one.
    shots: int | None  # None if it needs no ammunition.
    lost: bool
    flooded: bool  # That is why it is `lost`.
    jammed: bool
    usable: bool  # A weapon that is lost in this phase may still fire in it.

    @property
    def mounted(self) -> str:
        """Where it is: `RT`, `LT/LA` or `CT rear`."""
        place = "/".join(abbreviation(code) for code in (self.location, self.also) if code)
        return _("{place} rear").format(place=place) if self.rear else place

    @property
    def fault(self) -> str:
        """Why it cannot fire, or "" if it can."""
        if self.lost:
            return _("flooded") if self.flooded else _("lost")
        if self.jammed:
            return _("jammed")
        return term(terms.IMPOSSIBLE, "ammo") if self.shots == 0 else ""


class AmmoView(NamedTuple):
    name: str
    left: int
    full: int
    lost: bool


def weapon_views(mech: Mech, rules: Rules, unit: Unit | None = None) -> tuple[WeaponView, ...]:
    """In sheet order. `unit` is the 'Mech on the board, if it is in a battle."""
    views = []
    for index, mount in enumerate(mech.design.weapons_under(rules)):
        weapon, works = mount.weapon, mech.weapon_works(index, rules)
        modes = fire_modes(mech.design, weapon, rules)
        views.append(
            WeaponView(
                number=index + 1,
                name=weapon.name,
                location=mount.location,
                also=mount.also,
                rear=mount.rear,
                heat=weapon.heat,
                damage=damage_text(weapon.ordinary_mode),
                minimum=weapon.minimum,
                ranges=weapon.ranges,
                modes=tuple(mode.name for mode in modes),
                shots=mech.shots_for(index, rules),
                lost=not works,
                flooded=mount.place_among(mech.flooded) is not None,
                jammed=unit is not None and index in unit.jammed,
                usable=unit.usable(index, rules) if unit else works,
            )
        )
    return tuple(views)


def fire_modes(design: Design, weapon: Weapon, rules: Rules) -> list[FireMode]:
    """Those that these rules allow to be named. Of special ammunition, only the kinds that are carried."""
    carried = {"", *(bin.kind for bin in design.bins if bin.ammo == weapon.ammo)}
    return [
        mode
        for mode in weapon.modes_under(rules)
        if (rules.heat or not mode.heats_target) and (mode.ammo_kind in carried or not mode.equipment_only)
    ]


def full_shots(design: Design, weapon: Weapon) -> int | None:
    """The shots that a fresh 'Mech has for a weapon; None if it needs no ammunition."""
    if not weapon.ammo:
        return None
    return sum(bin.shots for bin in design.bins if bin.ammo == weapon.ammo)


def ammunition(mech: Mech, rules: Rules) -> tuple[AmmoView, ...]:
    """Bin by bin where a bin can be hit; else all of one kind together."""
    views: dict[int | str, AmmoView] = {}
    for number, bin in mech.design.bins_under(rules).items():
        name = terms.bin_name(bin)
        left = mech.shots[number]
        if rules.structure:
            lost = mech.bin_lost(number)
            name = f"{name} ({abbreviation(bin.location)})"
            views[number] = AmmoView(name, 0 if lost else left, bin.shots, lost)
        else:
            so_far = views.get(name, AmmoView(name, 0, 0, False))
            views[name] = so_far._replace(left=so_far.left + left, full=so_far.full + bin.shots)
    return tuple(views.values())


def damage_text(mode: FireMode) -> str:
    """`5`, `10×1` for missiles, or `10/8/5` by range bracket."""
    brackets = mode.by_bracket or (mode,)
    points = one_or_each(str(each.damage or "–") for each in brackets)
    return f"{one_or_each(str(each.missiles) for each in brackets)}×{points}" if mode.missiles else points


def effect_text(battle: Battle, tag: str, shot: Shot) -> str:
    """What a hit by this 'Mech does: its damage, and the heat that it gives the target."""
    rules = battle.rules
    mode = fire_mode_of(battle.units[tag], shot, rules)
    damage, heat = terms.shot_damage(shot) if shot.damage else "", ""
    if mode and mode.heats_target:
        damage, heat = "", damage
    elif mode and rules.heat and mode.heat_dice:
        heat = f"{mode.heat_dice}D6"
    elif mode and rules.heat and mode.adds_heat:
        heat = str(mode.adds_heat)
    effects = [
        damage and _("{points} damage").format(points=damage),
        heat and _("{heat} heat to the target").format(heat=heat),
    ]
    return ", ".join(filter(None, effects)) or _("no damage")


def one_or_each(figures: Iterable[str]) -> str:
    """One figure, or those of the three brackets if they differ."""
    figures = list(figures)
    return figures[0] if len(set(figures)) == 1 else "/".join(figures)
