"""Who has yet to act in the phase, and whose turn it is."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from referee.battle.draft import Draft
from referee.battle.state import Battle, Phase
from referee.rules.brushing import can_brush
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.hexes import distance
from referee.rules.initiative import activations
from referee.rules.physical import attacks_of, physical_shot
from referee.rules.unit import PhysicalKind, Unit


def waiting(battle: Battle) -> list[Unit]:
    """The 'Mechs that have yet to act in this phase."""
    match battle.phase:
        case "movement":
            return [u for u in battle.active if not (battle.has_moved(u) or sits_out_movement(battle, u))]
        case "declaration":
            return [
                u
                for u in battle.active
                if not (u.declared or u.helpless or u.unjamming or u.moved.charge_target)
            ]
        case "physical" if battle.rules.physical:
            return [
                u
                for u in battle.active_mechs
                if not (u.declared or u.unjamming)
                and (
                    u.moved.charge_target
                    or any(attacks_in_reach(battle, u))
                    or can_brush(battle.board, battle.rules, u)
                )
            ]
        case _:
            return []


def sits_out_movement(battle: Battle, unit: Unit) -> bool:
    """Whether the 'Mech is immobile, under an edition that then gives it no turn to move."""
    rules = battle.rules
    return not rules.edition.immobile_activates and unit.moved.mode == "stand" and unit.immobile(rules)


def walks_on(battle: Battle, unit: Unit) -> bool:
    """Whether the unit has yet to enter the map from its side's edge, as is usual under some editions."""
    first_move = battle.turn == 1 and not (unit.hex or unit.move)
    return battle.rules.edition.walks_on and first_move and bool(battle.board.sheets)


def may_add_attack(battle: Battle, unit: Unit) -> bool:
    """Whether the unit has declared fire and may declare more: a token at any target, a 'Mech at another.

    The last to declare closes the phase, so there is time until the first die is rolled.
    """
    in_time = battle.phase == "declaration" or (battle.phase == "fire" and not battle.dice_rolled)
    return in_time and bool(unit.volleys) and (battle.rules.several_targets or unit.token)


def next_side(battle: Battle) -> str | None:
    """The side whose turn it is, if any has yet to act."""
    left = waiting(battle)
    if not left:
        return None
    moving = battle.phase == "movement"
    # Otherwise, one that cannot act still counts.
    units = [unit for unit in battle.active if not (moving and sits_out_movement(battle, unit))]
    acted = Counter(u.side for u in units if (battle.has_moved(u) if moving else u.declared))
    counts = Counter(unit.side for unit in units)
    order = [side for side in battle.sides if side not in battle.order] + list(battle.order)
    for side in activations(battle.rules, {side: counts[side] for side in order}):
        if acted[side] <= 0 and any(unit.side == side for unit in left):
            return side
        acted[side] -= 1
    return None


def check_turn(draft: Draft, unit: Unit, phase: Phase, late: bool = False, any_order: bool = False) -> None:
    """Raises Breach unless the 'Mech may act now. `late` allows a declaration after its phase has closed.

    With `any_order`, it does not matter whose turn it is.
    """
    battle = draft.battle
    if not unit.active:
        draft.too_late(f"is_{unit.status}", tag=unit.tag)
    if battle.phase == phase:
        due = next_side(battle)
        in_order = not sits_out_movement(battle, unit) if phase == "movement" else battle.rules.full_turn
        if in_order and not any_order and due not in (None, unit.side) and not unit.declared:
            draft.notice("out_of_turn", name=due or "")
    elif not late:
        wrong_phase(draft, phase)


def wrong_phase(draft: Draft, wanted: Phase) -> None:
    """Raises the Breach for a line that belongs to another phase, unless it is a ruling."""
    battle = draft.battle
    if battle.over:
        draft.too_late("battle_over")
    elif battle.phase == "initiative":
        draft.too_late("initiative_first")
    elif battle.phase == "movement" and (left := waiting(battle)):
        draft.breach("moves_first", tags=", ".join(unit.tag for unit in left))
    else:
        name = battle.rules.edition.phase_name
        draft.too_late("wrong_phase", wanted_phase=name(wanted), phase=name(battle.phase))


def attacks_in_reach(battle: Battle, unit: Unit) -> Iterator[tuple[Unit, PhysicalKind]]:
    """Each enemy that the 'Mech could strike, with the attack. One with no known position may be in reach."""
    options = AttackOptions()
    for enemy in battle.enemies(unit):
        if enemy.diving or not _maybe_adjacent(unit, enemy):
            continue
        geometry = attack_geometry(battle.board, battle.rules, unit, enemy, options)
        for kind, limbs in groupby(attacks_of(unit, battle.rules), key=itemgetter(0)):
            shots = (
                physical_shot(battle.rules, kind, limb, unit, enemy, geometry, options)
                for _kind, limb in limbs
            )
            if any(shot.impossible is None for shot in shots):
                yield enemy, kind


def _maybe_adjacent(unit: Unit, other: Unit) -> bool:
    return not (unit.hex and other.hex) or distance(unit.hex, other.hex) == 1
