"""What the table must do next, with an example."""

from referee.battle.pending import PendingRoll
from referee.battle.phases.initiative import rolling_sides
from referee.battle.state import Battle
from referee.battle.turns import next_side, waiting
from referee.i18n import terms
from referee.i18n.keywords import translate_keyword
from referee.i18n.language import _
from referee.i18n.terms import term, unit_name
from referee.notation.reserved import is_reserved
from referee.rules.heat import HeatEffects
from referee.rules.hexes import ahead
from referee.rules.mobility import can_move, jumping_mp, walking_mp
from referee.rules.physical import charge_kind
from referee.rules.unit import Unit
from referee.text import fold
from referee.views.narration.roll_text import roll_values


def next_action(battle: Battle) -> str:
    if not battle.name:
        return _("Begin a battle, as in: battle First Blood")
    if battle.owed:
        return roll_needed(battle, battle.owed[0])
    if battle.over:
        return _("The battle is over: {result}.").format(result=terms.result(battle.winner, battle.ending))
    if unit := due_unit(battle):
        return _action_needed(battle, unit)
    if not battle.current_side:
        return _("Name a side, as in: side Davion")
    if battle.current_side not in battle.standing_sides and not battle.turn:
        return _("Field a 'Mech for {side}, as in: unit enf Enforcer at 0802 S").format(
            side=battle.current_side
        )
    if len(battle.standing_sides) < 2:
        return _("Field another 'Mech, or name the next side, as in: side Kurita")
    sides = rolling_sides(battle)
    example = " ".join(str((8, 5, 10, 6, 9, 4)[n % 6]) for n in range(len(sides)))
    text = (
        _("A tie. Roll 2D6 again for {sides}, as in: {example}")
        if battle.initiative
        else _("Roll 2D6 initiative for {sides}, as in: {example}")
    )
    return text.format(sides=", ".join(sides), example=example)


def waiting_text(battle: Battle) -> str:
    """As `needed`, for those who do not type."""
    if battle.owed or battle.over:
        return next_action(battle)
    if side := next_side(battle):
        return _("{side} to act: {phase}").format(side=side, phase=term(terms.PHASES, battle.phase))
    return _("Waiting for initiative.") if battle.turn else _("Setting up.")


def due_unit(battle: Battle) -> Unit | None:
    """The first 'Mech of the side that is due to act."""
    side = next_side(battle)
    return next((unit for unit in waiting(battle) if unit.side == side), None)


def shortest(battle: Battle, unit: Unit) -> str:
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
    values = {"side": unit.side, "tag": shortest(battle, unit), "mp": max(1, walking_mp(unit, battle.rules))}
    values["target"] = shortest(battle, enemies[0]) if enemies else "?"
    if battle.phase == "physical" and unit.moved.charge_target:
        values |= {
            "blow": translate_keyword(charge_kind(unit.moved.mode)),
            "target": unit.moved.charge_target,
        }
        text = _("{side} rams: “{tag} {target} {blow}”, with “side rear” or the like if not from the front")
    elif battle.phase == "physical":
        text = _(
            "{side} strikes if adjacent: “{tag} {target} kick”, “{tag} {target} punch”; “hold rest” goes on"
        )
    elif battle.phase == "declaration" and unit.hex and all(enemy.hex for enemy in enemies):
        text = _(
            "{side} declares: “{tag} {target}” fires, “{tag} {target} l1” past 1 light woods, “{tag} -” holds"
        )
    elif battle.phase == "declaration":
        text = _("{side} declares: “{tag} {target} 5” fires at range 5, “{tag} -” holds")
    elif not can_move(unit, battle.rules, battle.ground(unit)):
        text = _("{side} moves: “{tag} s” stands still, since it cannot move")
    elif unit.prone:
        text = _("{side} moves: “{tag} rise” tries to stand up, “{tag} s” stays down")
    elif jump := jumping_mp(unit, battle.rules, battle.ground(unit)):
        values["jump"] = jump
        text = _(
            "{side} moves: “{tag} s” stands, “{tag} w{mp}” walks, “{tag} r{mp}” runs, “{tag} j{jump}” jumps"
        )
    elif unit.hex and unit.facing:
        there = ahead(unit.hex, unit.facing)
        values["hex"] = battle.board.label(there if battle.board.contains(there) else unit.hex)
        values["facing"] = terms.abbreviation(unit.facing).lower()
        text = _(
            "{side} moves: “{tag} s” stands, “{tag} w1 {hex}{facing}” walks 1 hex to there, “{tag} r…” runs"
        )
    else:
        text = _("{side} moves: “{tag} s” stands, “{tag} w{mp}” walks {mp} hexes, “{tag} r{mp}” runs")
    return text.format(**values)


def roll_needed(battle: Battle, step: PendingRoll) -> str:
    values = {
        "dice": f"{step.dice}D6",
        "name": unit_name(battle, step.unit),
        "target": unit_name(battle, step.target),
        "weapon": terms.shot_name(step.weapon),
        **roll_values(step),
    }
    texts = {
        "to_hit": _("Roll {dice} for the {name}'s {weapon}: {need} or more hits."),
        "cluster": _("Roll {dice} for the {weapon}: how many of {points} strike the {target}."),
        "aim": _("Roll {dice} for the {weapon}: 6, 7 or 8 strikes the {place}."),
        "location": _("Roll {dice} for where the {weapon}'s {points} damage lands on the {target}."),
        "critical": _("Roll {dice} for criticals in the {target}'s {place}: 8 or more scores."),
        "half": _("Roll 1D6 for the half of the {target}'s {place}, then 1D6 for the slot."),
        "slot": _("Roll 1D6 for the slot in the {target}'s {place}."),
        "piloting": _("Roll {dice} for the {name}'s piloting ({why}): {need} or more stays up."),
        "fall": _("Roll 1D6 for how the {name} falls."),
        "warrior": _("Roll {dice} for the {name}'s pilot in the fall: {need} or more is unhurt."),
        "consciousness": _(
            "Roll {dice} for the {name}'s pilot (wound {points}): {need} or more stays awake."
        ),
        "waking": _("Roll {dice} for the {name}'s pilot: {need} or more wakes."),
        "shutdown": _("Roll {dice} for the {name} (heat {points}): {need} or more avoids a shutdown."),
        "restart": _("Roll {dice} for the {name} (heat {points}): {need} or more restarts it."),
        "explosion": _("Roll {dice} for the {name} (heat {points}): {need} or more avoids an explosion."),
    }
    text = texts[step.kind]
    if step.kind == "location" and not step.weapon:
        text = _("Roll {dice} for where {points} damage from the fall lands on the {target}.")
    elif step.kind == "fall" and step.why:
        text = _("Roll 1D6 for how the {name} falls ({why}).")
    return text.format(**values)


def heat_forecast(cost: HeatEffects) -> str:
    effects = [
        cost.mp and _("-{mp} MP").format(mp=cost.mp),
        cost.to_hit and _("+{modifier} to hit").format(modifier=cost.to_hit),
        cost.shutdown
        and (_("shuts down") if cost.shutdown > 12 else _("shutdown {need}+").format(need=cost.shutdown)),
        cost.explosion and _("explosion {need}+").format(need=cost.explosion),
    ]
    said = ", ".join(effect for effect in effects if effect)
    return _("Ends on heat {heat}: {effects}").format(heat=cost.heat, effects=said or _("no effect"))
