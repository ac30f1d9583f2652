"""The JSON that programs read. Keys and values never change with the language."""

from collections.abc import Sequence
from typing import Any, cast

from referee.battle.pending import PendingRoll, need_of, reason_of
from referee.battle.phases.declaration import AttackOdds
from referee.battle.state import Battle
from referee.battle.turns import next_side
from referee.reports.shapes import (
    BattleAnswer,
    DesignAnswer,
    MechState,
    MemberState,
    OddsAnswer,
    OwedRoll,
    PhaseName,
    RosterAnswer,
    ShowAnswer,
    UnitState,
    WeaponOdds,
)
from referee.roster.state import Member, Roster, Summary
from referee.rules.arcs import ARCS
from referee.rules.design import Design
from referee.rules.mech import Mech
from referee.rules.mobility import allowance, can_move
from referee.rules.ruleset import RULE_SETS, Rules
from referee.rules.tables import chance
from referee.rules.unit import MoveMode, Shot, Unit

_PHASES = {"blows": "physical", "end": "heat"}
_KINDS = {
    "aim": "location",
    "half": "slot",
    "warrior": "piloting",
    "waking": "consciousness",
    "restart": "shutdown",
}


def answer_of(answer: AttackOdds | Battle, battle: Battle) -> ShowAnswer | OddsAnswer:
    return show_answer(answer) if isinstance(answer, Battle) else odds_answer(battle, answer)


def show_answer(battle: Battle) -> ShowAnswer:
    return {
        "battle": battle.name,
        "rules": battle.rules.name,
        "switches": battle.rules.switches,
        "turn": battle.turn,
        "phase": cast(PhaseName, _PHASES.get(battle.phase, battle.phase)),
        "next": next_side(battle),
        "winner": battle.winner,
        "ending": battle.ending,
        "sides": list(battle.sides),
        "units": {tag: _unit(battle, unit) for tag, unit in battle.units.items()},
        "owed": [_owed(step) for step in battle.owed],
    }


def odds_answer(battle: Battle, chances: AttackOdds) -> OddsAnswer:
    geometry = chances.geometry
    return {
        "attacker": chances.attacker.tag,
        "target": chances.target.tag,
        "range": geometry.range or 0,
        "lines": None
        if geometry.lines is None
        else [list(map(battle.board.label, line)) for line in geometry.lines],
        "arcs": list(ARCS[geometry.quarter]) if geometry.quarter else None,
        "side": geometry.side,
        "visible": geometry.visible,
        "light": geometry.sight.light,
        "heavy": geometry.sight.heavy,
        "in": geometry.terrain,
        "cover": geometry.cover,
        "weapons": [_odds(chances.attacker, index, shot) for index, shot in enumerate(chances.shots)],
    }


def design_answer(design: Design) -> DesignAnswer:
    mech, rules = Mech.fresh(design), RULE_SETS["standard"]
    return {
        "name": design.name,
        "tons": design.tons,
        "walk": design.walk,
        "run": design.run,
        "jump": design.jump,
        "armor": design.armor,
        "rear": design.rear,
        "structure": design.structure,
        "heat_sinks": design.heat_sinks,
        "level": design.level,
        "year": design.year,
        "tech": design.tech,
        "config": design.config,
        "weapons": [
            {
                "number": n + 1,
                "name": m.weapon.name,
                "location": m.location,
                "rear": m.rear,
                "shots": mech.shots_for(n, rules),
            }
            for n, m in enumerate(design.weapons)
        ],
        "unrefereed": list(design.unrefereed),
    }


def roster_answer(roster: Roster, updates: Sequence[str] = ()) -> RosterAnswer:
    """`updates` are the tags of the 'Mechs that are offered a newer design."""
    return {
        "campaign": roster.name or None,
        "units": {member.tag: _member(member) for member in roster.members.values()},
        "pilots": [
            {
                "name": career.pilot.name or None,
                "unit": tag,
                "gunnery": career.pilot.gunnery,
                "piloting": career.pilot.piloting,
                "battles": career.battles,
                "kills": career.kills,
            }
            for career, tag in roster.pilots
        ],
        "funds": roster.funds,
        "ledger": [
            {"side": p.side, "amount": p.amount, "reason": p.reason, "repaired": p.repaired or None}
            for p in roster.ledger
        ],
        "prices": {str(work): price for work, price in roster.prices.items()},
        "maps": list(roster.maps),
        "updates": list(updates),
    }


def battle_answer(summary: Summary, current: int) -> BattleAnswer:
    return {
        "number": summary.number,
        "name": summary.name,
        "rules": summary.rules,
        "started": summary.started.isoformat(),
        "sides": list(summary.sides),
        "turn": summary.turn,
        "status": "finished" if summary.ending else "in_progress" if summary.number == current else "paused",
        "winner": summary.winner,
        "ending": summary.ending,
    }


def _mech(mech: Mech, side: str, rules: Rules, usable: list[bool]) -> MechState:
    design = mech.design
    return {
        "design": design.name,
        "side": side,
        "pilot": mech.pilot.name or None,
        "gunnery": mech.pilot.gunnery,
        "piloting": mech.pilot.piloting,
        "wounds": mech.wounds,
        "pilot_dead": mech.pilot_dead,
        "armor": dict(mech.armor),
        "rear": dict(mech.rear) if rules.structure else {},
        "structure": dict(mech.structure) if rules.structure else {},
        "criticals": [
            {
                "location": hit.location,
                "slot": hit.slot + 1,
                "part": design.slots[hit.location][hit.slot].part,
            }
            for hit in mech.criticals
        ],
        "weapons": [
            {
                "number": n + 1,
                "name": m.weapon.name,
                "location": m.location,
                "rear": m.rear,
                "usable": usable[n],
                "shots": mech.shots_for(n, rules),
            }
            for n, m in enumerate(design.weapons)
        ],
        "unrefereed": list(design.unrefereed),
    }


def _unit(battle: Battle, unit: Unit) -> UnitState:
    rules, ground = battle.rules, battle.ground(unit)
    modes: tuple[MoveMode, ...] = ("walk", "run", "jump")
    return {
        **_mech(unit.mech, unit.side, rules, [unit.usable(n) for n in range(len(unit.design.weapons))]),
        "status": unit.status,
        "hex": battle.board.label(unit.hex) if unit.hex else None,
        "facing": unit.facing,
        "terrain": ground.terrain,
        "can_move": can_move(unit, rules, ground),
        "mp": {mode: allowance(unit, rules, ground, mode) for mode in modes},
        "moved": unit.move.mode if unit.move else None,
        "hexes_moved": unit.moved.hexes,
        "prone": unit.prone,
        "shutdown": unit.shutdown,
        "conscious": unit.blackout is None,
        "heat": unit.heat,
    }


def _member(member: Member) -> MemberState:
    usable = [member.mech.weapon_works(n) for n in range(len(member.mech.design.weapons))]
    return {
        **_mech(member.mech, member.side, RULE_SETS[member.rules], usable),
        "status": "in_battle" if member.away else member.fate,
        "battle": member.away,
    }


def _owed(step: PendingRoll) -> OwedRoll:
    return {
        "id": str(step.id),
        "unit": step.unit,
        "kind": cast(Any, _KINDS.get(step.kind, step.kind)),
        "need": need_of(step),
        "dice": step.dice,
        "target": step.target,
        "weapon": step.weapon or None,
        "why": reason_of(step) or None,
    }


def _odds(attacker: Unit, index: int, shot: Shot) -> WeaponOdds:
    return {
        "number": index + 1,
        "name": attacker.design.weapons[index].weapon.name,
        "location": shot.location,
        "need": shot.need if shot.impossible in (None, "over_12") else None,
        "chance": 0.0 if shot.impossible else round(chance(shot.need), 4),
        "impossible": cast(Any, shot.impossible),
        "modifiers": dict(shot.modifiers),
    }
