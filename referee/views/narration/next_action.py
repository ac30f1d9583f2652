"""What the players must do next, with an example."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import assert_never

from referee.battle import pending as p
from referee.battle.commands import End, MoveUnit, Position
from referee.battle.decide import decide
from referee.battle.dice import Dice
from referee.battle.objectives import is_out_of_turns, leader, overlooked_leader, scores
from referee.battle.phases.initiative import breaks_tie, initiative_bonuses, rolling_sides
from referee.battle.state import Battle
from referee.battle.turns import attacks_in_reach, next_side, waiting, walks_on
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.keywords import translate_keyword, translate_line
from referee.i18n.language import _
from referee.i18n.special_rolls import SPECIAL_ROLLS
from referee.i18n.terms import term, unit_name
from referee.notation.reserved import is_reserved
from referee.notation.write import write
from referee.rules.hexes import ahead, turned
from referee.rules.mobility import can_move, jumping_mp, walking_mp
from referee.rules.physical import SWINGS, charge_kind
from referee.rules.unit import Unit
from referee.text import fold
from referee.views.narration.roll_text import roll_name, special_values


def next_action(battle: Battle, has_phone: Callable[[Unit], bool] | None = None) -> str:
    """The sentence above the prompt. Its example is for a 'Mech on paper, if `has_phone` leaves one."""
    if not battle.name:
        return _("Begin a battle, as in: battle First Blood")
    if battle.owed:
        return roll_needed(battle, battle.first_roll)
    if battle.over:
        return " ".join(filter(None, [_result(battle), _offer_to_leader(battle)]))
    if is_out_of_turns(battle):
        return _offer_to_end(battle)
    if unit := due_unit(battle, has_phone):
        return _action_needed(battle, unit)
    if not battle.current_side:
        return _("Name a side, as in: side Davion")
    if battle.current_side not in battle.active_sides and not battle.turn:
        if battle.rules.edition.walks_on:
            text = _("Field a 'Mech for {side}, as in: unit enf Enforcer. It enters with its first move.")
        else:
            text = _("Field a 'Mech for {side}, as in: unit enf Enforcer at 0802 S")
        return text.format(side=battle.current_side)
    if len(battle.active_sides) < 2:
        return _("Field another 'Mech, or name the next side, as in: side Kurita")
    sides = rolling_sides(battle)
    example = " ".join(str((8, 5, 10, 6, 9, 4)[n % 6]) for n in range(len(sides)))
    if breaks_tie(battle):
        text = _("A tie. Roll 2D6 again for {sides}, as in: {example}")
    elif battle.turn:
        text = _("Turn {turn}: roll 2D6 initiative for {sides}, as in: {example}")
    else:
        text = _("Roll 2D6 initiative for {sides}, as in: {example}")
    text = text.format(turn=battle.turn + 1, sides=", ".join(sides), example=example)
    bonuses = initiative_bonuses(battle)
    return f"{text} · {initiative_dice_text(bonuses)}" if bonuses else text


def initiative_dice_text(bonuses: Mapping[str, int]) -> str:
    """`Initiative die: Kurita +2.`"""
    each = ", ".join(f"{side} {bonus:+}" for side, bonus in bonuses.items())
    return terms.labelled(terms.capital(term(terms.REASONS, "initiative_die")), each) + "."


def waiting_text(battle: Battle) -> str:
    """As `next_action`, for those who do not type."""
    if battle.owed:
        return next_action(battle)
    if battle.over:
        return _result(battle)
    if is_out_of_turns(battle):
        return _("The last turn is over.")
    if side := next_side(battle):
        return _("{side} to act: {phase}").format(side=side, phase=terms.phase_name(battle))
    return _("Waiting for initiative.") if battle.turn else _("Setting up.")


def _result(battle: Battle) -> str:
    return _("The battle is over: {result}.").format(result=terms.result(battle.winner, battle.ending))


def _offer_to_leader(battle: Battle) -> str:
    side = overlooked_leader(battle)
    if side is None:
        return ""
    text = _("{side} leads on points: “{line}” gives it the battle.")
    return text.format(side=side, line=translate_line(write(End(side))))


def _offer_to_end(battle: Battle) -> str:
    if side := leader(battle):
        return _("The last turn is over: “end” gives {side} the win; initiative plays on").format(side=side)
    if scores(battle):
        return _("The last turn is over: “end” makes it a draw; initiative plays on")
    return _("The last turn is over: “end” closes the battle; initiative plays on")


def due_unit(battle: Battle, has_phone: Callable[[Unit], bool] | None = None) -> Unit | None:
    """The first 'Mech of the side that is due to act. Those on paper come before those on phones."""
    side = next_side(battle)
    due = [unit for unit in waiting(battle) if unit.side == side]
    return min(due, key=lambda unit: bool(has_phone and has_phone(unit)), default=None)


def _shortest(battle: Battle, unit: Unit) -> str:
    """The least of a tag that must be typed."""
    others = [fold(other.tag) for other in battle.active if other.tag != unit.tag]
    starts = (unit.tag[:length] for length in range(1, len(unit.tag)))
    return next(
        (
            start
            for start in starts
            if not any(tag.startswith(fold(start)) for tag in others) and not is_reserved(start)
        ),
        unit.tag,
    )


def _action_needed(battle: Battle, unit: Unit) -> str:
    enemies = battle.enemies(unit)
    values = {"side": unit.side, "tag": _shortest(battle, unit), "mp": max(1, walking_mp(unit, battle.rules))}
    values["target"] = _shortest(battle, enemies[0]) if enemies else "?"
    if unit.token:
        return _token_hint(battle).format(**values)
    if battle.phase == "physical" and unit.moved.charge_target:
        values |= {
            "attack": translate_keyword(charge_kind(unit.moved.mode)),
            "target": unit.moved.charge_target,
        }
        text = _(
            "{side} charges: “{tag} {target} {attack}”, with “side rear” or the like if not from the front"
        )
    elif battle.phase == "physical":
        return _physical_attack_needed(battle, unit)
    elif battle.phase == "declaration" and unit.hex and all(enemy.hex for enemy in enemies):
        text = _(
            "{side} declares: “{tag} {target}” fires, “{tag} {target} l1” past 1 light woods, “{tag} -” holds"
        )
        if battle.board.ground:  # Then the woods are counted from the map.
            text = _("{side} declares: “{tag} {target}” fires, “{tag} -” holds")
    elif battle.phase == "declaration" and (
        firer := next((e for e in enemies if e.range_given(unit.tag)), None)
    ):
        values |= {"target": _shortest(battle, firer), "range": firer.range_given(unit.tag)}
        text = _("{side} declares: “{tag} {target}” fires back at range {range}, “{tag} -” holds")
    elif battle.phase == "declaration":
        text = _("{side} declares: “{tag} {target} 5” fires at range 5, “{tag} -” holds")
    elif not can_move(unit, battle.rules, battle.ground(unit)):
        text = _("{side} moves: “{tag} s” stands still, since it cannot move")
    elif walks_on(battle, unit) and not unit.prone:
        text = _("{side} enters from its edge: “{tag} w3 0803s” walks 3 hexes to there (r to run)")
    elif unit.prone:
        text = _("{side} moves: “{tag} rise” tries to stand up, “{tag} s” stays down")
    elif jump := jumping_mp(unit, battle.rules, battle.ground(unit)):
        values["jump"] = jump
        text = _(
            "{side} moves: “{tag} s” stands, “{tag} w{mp}” walks, “{tag} r{mp}” runs, “{tag} j{jump}” jumps"
        )
    elif step := _open_step(battle, unit):
        values |= {"hex": step.hex, "facing": terms.abbreviation(step.facing or "").lower()}
        text = _("{side} moves: “{tag} s” stands, “{tag} w1 {hex}{facing}” walks 1 hex to there (r to run)")
    else:
        text = _("{side} moves: “{tag} s” stands, “{tag} w{mp}” walks {mp} hexes, “{tag} r{mp}” runs")
    return text.format(**values)


def _open_step(battle: Battle, unit: Unit) -> Position | None:
    """A neighboring hex that the 'Mech may walk into, with the fewest turns; None if none is known."""
    if not (unit.hex and unit.facing):
        return None
    for hexsides in (0, 1, -1, 2, -2, 3):
        facing = turned(unit.facing, hexsides)
        if battle.board.contains(there := ahead(unit.hex, facing)):
            step = Position(battle.board.label(there), facing)
            with suppress(Refusal):
                decide(battle, MoveUnit(unit.tag, "walk", hexes=1, to=step), 0, Dice)
                return step
    return None


def _physical_attack_needed(battle: Battle, unit: Unit) -> str:
    """It names one enemy in reach, a placed one if it can, and only attacks that could be made on it."""
    in_reach = list(attacks_in_reach(battle, unit))
    if not in_reach:
        text = _("{side} may try to remove an iNarc pod: “brush {tag}”; “hold rest” goes on")
        return text.format(side=unit.side, tag=unit.tag)
    target = min((enemy for enemy, _kind in in_reach), key=lambda enemy: enemy.hex is None)
    kinds = sorted((kind for enemy, kind in in_reach if enemy is target), key=lambda kind: kind != "kick")
    kinds = [kind for kind in dict.fromkeys(kinds) if kind in ("kick", "punch", *SWINGS)] or kinds[:1]
    tags = f"{_shortest(battle, unit)} {_shortest(battle, target)}"
    lines = ", ".join(_("“{line}”").format(line=f"{tags} {translate_keyword(kind)}") for kind in kinds)
    if unit.hex and target.hex:
        text = _("{side} attacks: {lines}; “hold rest” goes on")
    else:
        text = _("{side} attacks if adjacent: {lines}; “hold rest” goes on")
    return text.format(side=unit.side, lines=lines)


def _token_hint(battle: Battle) -> str:
    if battle.phase == "movement":
        return _("{side} moves: “{tag} s” stands, “{tag} w3” goes 3 hexes, “{tag} r5” goes 5 at full speed")
    return _("{side} declares: “{tag} {target} 8 10” needs 8 and does 10 damage, “{tag} -” holds")


def roll_needed(battle: Battle, roll: p.PendingRoll) -> str:
    """What to roll, and what for."""
    edition = battle.rules.edition
    values: dict[str, object] = {
        "dice": f"{roll.dice}D6",
        "name": unit_name(battle, roll.unit),
        "target": unit_name(battle, roll.target),
        "weapon": terms.shot_name(roll.weapon),
        "need": p.need_of(roll),
        "why": term(terms.REASONS, p.reason_of(roll)),
    }
    if isinstance(roll, p.AimRoll | p.CriticalCheck | p.HalfRoll | p.SlotRoll):
        values["place"] = term(terms.LOCATIONS, roll.location)
    match roll:
        case p.SpecialCheck() | p.SpecialRoll():
            purpose = _(SPECIAL_ROLLS[roll.why].purpose).format(**special_values(battle, roll))
            values |= {"roll": roll_name(roll), "purpose": purpose}
            if SPECIAL_ROLLS[roll.why].of_target:
                values["name"] = values["target"]
            text = _("Roll {dice} for the {name}'s {roll}: {purpose}.")
            if SPECIAL_ROLLS[roll.why].purpose_alone:
                text = _("Roll {dice} for {purpose}.")
        case p.InitiativeRoll():
            text = _("Roll {dice} for the initiative of {name}.")
        case p.ToHitRoll():
            text = _("Roll {dice} for the {name}'s {weapon}: {need} or more hits.")
        case p.ClusterRoll():
            values["points"] = roll.missiles
            if roll.modifiers:
                text = _(
                    "Roll {dice} for the {weapon}: how many of {points} hit the {target} ({sum} is added)."
                )
                return text.format(**values, sum=terms.sum_of(roll.modifiers))
            text = _("Roll {dice} for the {weapon}: how many of {points} hit the {target}.")
        case p.AimRoll():
            values["rolls"] = _any_of(edition.aimed_rolls)
            text = _("Roll {dice} for the {weapon}: {rolls} hits the {place}.")
        case p.LocationRoll():
            values["points"] = roll.points
            if roll.check_only is not None:
                text = _("Roll {dice} for where the {name}, an IndustrialMech, makes its critical check.")
            elif roll.heat_only:
                text = _("Roll {dice} for where the {weapon}'s heat lands: a leg is behind cover.")
            elif not roll.points:
                text = _("Roll {dice} for where the {weapon} hits the {target}.")
            elif roll.why:
                values["why"] = term(terms.REASONS, roll.why)
                text = _("Roll {dice} for where {points} damage ({why}) lands on the {target}.")
            elif roll.weapon and (count := battle.roll_counts.get(roll.group, 0)) > 1:
                values |= {"nth": roll.nth + 1, "count": count}
                text = _(
                    "Roll {dice} for where the {weapon}'s {points} damage lands on the {target} "
                    "({nth} of {count})."
                )
            elif roll.weapon:
                text = _("Roll {dice} for where the {weapon}'s {points} damage lands on the {target}.")
            else:
                text = _("Roll {dice} for where {points} damage from the fall lands on the {target}.")
        case p.CriticalCheck():
            values["need"] = edition.criticals[0][0] - sum(roll.modifiers.values())
            text = _("Roll {dice} for criticals in the {target}'s {place}: {need} or more scores.")
        case p.HalfRoll():
            text = _("Roll 1D6 for the half of the {target}'s {place}, then 1D6 for the slot.")
        case p.SlotRoll():
            text = _("Roll 1D6 for the slot in the {target}'s {place}.")
        case p.PilotingRoll(why="rise"):
            text = _("Roll {dice} for the {name}'s piloting: {need} or more stands up.")
        case p.PilotingRoll():
            text = _("Roll {dice} for the {name}'s piloting ({why}): {need} or more stays up.")
        case p.FallRoll():
            if roll.why:
                text = _("Roll 1D6 for how the {name} falls ({why}).")
            else:
                text = _("Roll 1D6 for how the {name} falls.")
        case p.WoundRoll():
            text = _("Roll {dice} for the {name}'s pilot in the fall: {need} or more is unhurt.")
        case p.ConsciousnessRoll():
            values["points"] = roll.wounds
            text = _("Roll {dice} for the {name}'s pilot (wound {points}): {need} or more stays awake.")
        case p.WakingRoll():
            text = _("Roll {dice} for the {name}'s pilot: {need} or more wakes.")
        case p.ShutdownRoll():
            values["points"] = roll.heat
            text = _("Roll {dice} for the {name} (heat {points}): {need} or more avoids a shutdown.")
        case p.RestartRoll():
            values["points"] = roll.heat
            text = _("Roll {dice} for the {name} (heat {points}): {need} or more restarts it.")
        case p.ExplosionRoll():
            values["points"] = roll.heat
            text = _("Roll {dice} for the {name} (heat {points}): {need} or more avoids an explosion.")
        case _:
            assert_never(roll)
    return text.format(**values)


def _any_of(numbers: Sequence[int]) -> str:
    """`6, 7 or 8`."""
    *others, last = map(str, numbers)
    return ", ".join(others) + _(" or ") + last if others else last
