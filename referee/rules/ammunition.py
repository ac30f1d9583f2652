"""Which ammunition a weapon fires."""

from referee.rules.design import FireMode, Guidance
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules


def ways_to_fire(mech: Mech, rules: Rules, index: int, mode_name: str) -> list[tuple[FireMode, Guidance]]:
    """Each mode that the weapon might use, with the guidance of each bin that could feed it."""
    weapon = mech.design.weapons[index].weapon
    modes = [weapon.mode(mode_name, rules)] if mode_name else _unnamed_modes(mech, rules, index)
    if not (rules.equipment and any(bin.guidance for bin in mech.design.bins)):
        return [(mode, "") for mode in modes]
    ways = []
    for mode in modes:
        stocked = (mech.design.bins[n] for n in mech.bins_for(index, rules, mode.ammo_kind) if mech.shots[n])
        guidances: list[Guidance] = sorted({bin.guidance for bin in stocked}) or [""]
        ways += [(mode, guidance) for guidance in guidances]
    return ways


def next_bin(mech: Mech, rules: Rules, index: int, kind: str, guidance: Guidance) -> int | None:
    """The bin that a shot is taken from. The emptiest goes first: it is soonest safe from exploding."""

    def order(number: int) -> tuple[bool, int]:
        return rules.equipment and mech.design.bins[number].guidance != guidance, mech.shots[number]

    return min((n for n in mech.bins_for(index, rules, kind) if mech.shots[n]), key=order, default=None)


def _unnamed_modes(mech: Mech, rules: Rules, index: int) -> list[FireMode]:
    """The ordinary modes that have ammunition. With none left, one that takes another kind."""
    weapon = mech.design.weapons[index].weapon
    ordinary = weapon.ordinary_modes(rules)
    others = [mode for mode in weapon.modes_under(rules) if mode.ammo_kind]
    if not others:
        return ordinary
    if stocked := [mode for mode in ordinary if mech.shots_for(index, rules, mode.ammo_kind)]:
        return stocked
    spare = [mode for mode in others if mech.shots_for(index, rules, mode.ammo_kind)]
    return (spare or [mode for mode in others if not mode.equipment_only] or ordinary)[:1]
