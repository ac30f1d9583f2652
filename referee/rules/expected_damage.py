"""The damage that a shot does on average, and the best shots for the heat that a 'Mech can spare."""

from collections.abc import Callable, Sequence

from referee.rules.equipment.traits import weapon_traits
from referee.rules.ruleset import Rules
from referee.rules.tables import average_hits, chance
from referee.rules.unit import Shot, Unit


def expected_damage(rules: Rules, attacker: Unit, shot: Shot) -> float:
    """A weapon's damage, weighed by its chance to hit and by the cluster table."""
    assert shot.weapon is not None
    weapon = attacker.design.weapons[shot.weapon].weapon
    traits = weapon_traits(weapon, rules, weapon.mode(shot.mode, rules))
    missiles: float = shot.missiles or 1
    if shot.missiles > 1 and (shot.no_lock or not any(trait.all_missiles_hit for trait in traits)):
        missiles = average_hits(shot.missiles, sum(shot.cluster_modifiers.values()))
    return chance(shot.need) * shot.damage * missiles


def best_shot(rules: Rules, attacker: Unit, shots: Sequence[Shot]) -> Shot:
    """Of several ways to fire one weapon, the one with the most expected damage; of equals, the first."""
    if len(shots) == 1:
        return shots[0]

    def merit(shot: Shot) -> tuple[bool, float, int]:
        in_reach = shot.impossible in (None, "over_12")
        return in_reach, round(expected_damage(rules, attacker, shot), 6), -shot.need

    return max(shots, key=merit)


def best_within_heat(
    rules: Rules, attacker: Unit, shots: Sequence[Shot], fits: Callable[[int], bool]
) -> tuple[Shot, ...]:
    """The shots with the most expected damage whose total heat `fits`; of equals, the coolest."""
    damage = {shot.label: expected_damage(rules, attacker, shot) for shot in shots}

    def merit(choice: tuple[Shot, ...]) -> tuple[float, int, int]:
        total = round(sum(damage[shot.label] for shot in choice), 6)
        return total, -sum(shot.heat for shot in choice), len(choice)

    best: dict[int, tuple[Shot, ...]] = {0: ()}  # For each total of heat.
    for shot in shots:
        for heat, choice in list(best.items()):
            hotter = heat + shot.heat
            if fits(hotter):
                best[hotter] = max(best.get(hotter, ()), (*choice, shot), key=merit)
    return max(best.values(), key=merit)
