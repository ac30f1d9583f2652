"""Stealth armor and the signature systems: harder to hit, for heat."""

from dataclasses import replace

from referee.rules.equipment.traits.ecm import serves_stealth
from referee.rules.equipment.traits.trait import Firing, Switch, Trait, phases_through
from referee.rules.tables import look_up
from referee.rules.unit import Modifiers

_BY_BRACKET = {"short": 0, "medium": 1, "long": 2}
_VOID_BY_HEXES = ((0, 3), (1, 2), (3, 1), (6, 0))
_BETWEEN_TURNS = phases_through("initiative")


def _by_range(name: str, heat: int, word: str) -> Trait:
    def harder_to_hit(firing: Firing) -> Modifiers:
        return {name: _BY_BRACKET[firing.c3_bracket]}

    return Trait(
        name,
        needs_power=True,
        switch=Switch(word, phases=_BETWEEN_TURNS),
        defense_modifiers=harder_to_hit,
        heat_parts=lambda unit, rules: {name: heat},
    )


def _by_movement(firing: Firing) -> Modifiers:
    return {"void_signature": look_up(_VOID_BY_HEXES, firing.target.moved.hexes)}


STEALTH = replace(
    _by_range("stealth", 10, "stealth"), needs=serves_stealth, rolled_again=True, primary_target_only=True
)
NULL_SIGNATURE = _by_range("null_signature", 10, "null")
CHAMELEON = _by_range("chameleon", 6, "chameleon")
VOID_SIGNATURE = Trait(
    "void_signature",
    needs_power=True,
    needs=serves_stealth,
    switch=Switch("void", phases=_BETWEEN_TURNS),
    attack_modifiers=lambda firing: {"own_void_signature": 1},
    defense_modifiers=_by_movement,
    heat_parts=lambda unit, rules: {"void_signature": 10},
)
