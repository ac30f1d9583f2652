"""The JSON that programs read. Keys and values never change with the language."""

from collections.abc import Sequence
from typing import Any, Literal, cast

from referee.battle.objectives import achieved_by, scores
from referee.battle.phases.declaration import AttackOdds
from referee.battle.state import Battle
from referee.campaign.outcome import Answer, Valued
from referee.reports.shapes import (
    AccountState,
    BattleAnswer,
    DesignAnswer,
    ForceState,
    LedgerLine,
    MechState,
    MemberState,
    OddsAnswer,
    OwedRoll,
    PhaseName,
    PilotRecord,
    RosterAnswer,
    ShowAnswer,
    UnitState,
    ValueAnswer,
    WeaponOdds,
)
from referee.roster.economy.contracts import battles_fought
from referee.roster.economy.figures import figure, published_figures
from referee.roster.state import Career, Member, Payment, Roster, Summary
from referee.rules.battle_value import calculate, design_value, unknown_items, with_skills
from referee.rules.design import Design
from referee.rules.force_value import Value, mech_value
from referee.rules.locations import Location
from referee.rules.mech import Layer, Pilot
from referee.views.attack import ShotView, odds_view
from referee.views.choices.rulings import house_rules
from referee.views.choices.turn import side_due
from referee.views.force_value import force_of
from referee.views.mech import MechView, member_view
from referee.views.rolls import RollView, owed_rolls
from referee.views.unit import UnitView, unit_view
from referee.views.weapons import full_shots

# The JSON tells fewer phases, kinds of roll and reasons apart than the battle does.
_PHASES = {"blows": "physical", "end": "heat"}
_KINDS = {
    "aim": "location",
    "half": "slot",
    "warrior": "piloting",
    "waking": "consciousness",
    "restart": "shutdown",
}
_IMPOSSIBLE = {"surface": "sight", "submerged": "range", "dry": "range"}


def answer_of(answer: Answer, battle: Battle) -> ShowAnswer | OddsAnswer | ValueAnswer:
    if isinstance(answer, Valued):
        return value_answer(answer.design, answer.pilot or Pilot())
    return show_answer(answer) if isinstance(answer, Battle) else odds_answer(battle, answer)


def show_answer(battle: Battle) -> ShowAnswer:
    return {
        "battle": battle.name,
        "rules": battle.rules.name,
        "switches": {rule.code: rule.on for rule in house_rules(battle)},
        "turn": battle.turn,
        "phase": cast(PhaseName, _PHASES.get(battle.phase, battle.phase)),
        "next": side_due(battle),
        "winner": battle.winner,
        "ending": battle.ending,
        "sides": list(battle.sides),
        "forces": {side: _force(battle, side) for side in battle.sides},
        "units": {
            tag: _unit(unit_view(battle, unit), mech_value(unit.mech)) for tag, unit in battle.units.items()
        },
        "owed": [_owed(roll) for roll in owed_rolls(battle)],
        "turn_limit": battle.turn_limit,
        "score": scores(battle),
        "objectives": [
            {"name": o.name, "points": o.points, "side": o.side, "achieved_by": achieved_by(battle, o)}
            for o in battle.objectives
        ],
        "awards": [
            {
                "turn": award.turn,
                "side": award.side,
                "points": award.points,
                "objective": award.objective or None,
                "reason": award.reason or None,
            }
            for award in battle.awards
        ],
    }


def odds_answer(battle: Battle, chances: AttackOdds) -> OddsAnswer:
    attack = odds_view(battle, chances)
    geometry = attack.geometry
    assert geometry is not None
    return {
        "attacker": attack.attacker,
        "target": attack.target,
        "range": attack.range,
        "lines": None if geometry.lines is None else [list(line) for line in geometry.lines],
        "arcs": None if geometry.arcs is None else list(geometry.arcs),
        "side": geometry.side,
        "visible": geometry.visible,
        "light": geometry.light,
        "heavy": geometry.heavy,
        "in": geometry.terrain,
        "cover": geometry.cover,
        "weapons": [_odds(number, shot) for number, shot in enumerate(attack.shots, 1)],
    }


def value_answer(design: Design, pilot: Pilot) -> ValueAnswer:
    calculation = calculate(design)
    return {
        "design": design.name,
        "gunnery": pilot.gunnery,
        "piloting": pilot.piloting,
        "bv": with_skills(calculation.value, pilot.gunnery, pilot.piloting),
        "bv_unknown": list(calculation.unknown),
        "design_bv": calculation.value,
        "defensive": float(calculation.defense.rating),
        "offensive": float(calculation.offense.rating),
    }


def design_answer(design: Design) -> DesignAnswer:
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
        "bv": design_value(design),
        "bv_unknown": list(unknown_items(design)),
        "weapons": [
            {
                "number": n + 1,
                "name": m.weapon.name,
                "location": m.location,
                "rear": m.rear,
                "shots": full_shots(design, m.weapon),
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
        "pilots": [_pilot(roster, career, tag) for career, tag in roster.pilots],
        "funds": roster.funds,
        "ledger": list(map(_ledger_line, roster.ledger)),
        "prices": {str(work): price for work, price in roster.prices.items()},
        "economy": roster.economy,
        "figures": {name: figure(roster, name) for name in published_figures()} if roster.has_economy else {},
        "accounts": {side: _account(roster, side) for side in roster.accounts},
        "maps": list(roster.maps),
        "updates": list(updates),
    }


def _pilot(roster: Roster, career: Career, tag: str | None) -> PilotRecord:
    record: PilotRecord = {
        "name": career.pilot.name or None,
        "unit": tag,
        "gunnery": career.pilot.gunnery,
        "piloting": career.pilot.piloting,
        "battles": career.battles,
        "kills": career.kills,
        "dead": career.dead,
    }
    if roster.has_economy:
        record["points"] = career.points
    return record


def _ledger_line(payment: Payment) -> LedgerLine:
    line: LedgerLine = {
        "side": payment.side,
        "amount": payment.amount,
        "reason": payment.reason,
        "repaired": payment.repaired or None,
    }
    if payment.purpose:
        line.update(
            {"purpose": payment.purpose, "subject": payment.subject or None, "covered": payment.covered}
        )
    return line


def _account(roster: Roster, side: str) -> AccountState:
    account = roster.account(side)
    state: AccountState = {"scale": account.scale, "reputation": account.reputation, "contract": None}
    if contract := account.contract:
        state["contract"] = {
            "pay": contract.pay,
            "command": contract.command,
            "salvage": contract.salvage,
            "support": contract.support,
            "battle_support": contract.battle_support,
            "transport": contract.transport,
            "months": contract.months,
            "battles": contract.battles,
            "months_paid": contract.month,
            "battles_paid": battles_fought(roster, side),
        }
    return state


def battle_answer(summary: Summary, current: int) -> BattleAnswer:
    """`current` is the number of the battle on the table."""
    return {
        "number": summary.number,
        "name": summary.name,
        "rules": summary.rules,
        "started": summary.started.isoformat(),
        "sides": list(summary.sides),
        "turn": summary.turn,
        "status": _status(summary, current),
        "winner": summary.winner,
        "ending": summary.ending,
        "score": summary.scores,
    }


def _status(summary: Summary, current: int) -> Literal["in_progress", "paused", "finished"]:
    if summary.ending:
        return "finished"
    return "in_progress" if summary.number == current else "paused"


def _force(battle: Battle, side: str) -> ForceState:
    force, limit = force_of(battle, side), battle.limit_of(side)
    return {
        "bv": force.total.bv,
        "bv_unknown": list(force.total.unknown),
        "tons": force.tons,
        "bv_limit": limit.bv or None,
        "tons_limit": limit.tons or None,
        "units": {tag: value.bv for tag, value in force.units.items()},
    }


def _points_left(mech: MechView, layer: Layer) -> dict[Location, int]:
    return {location.code: points.left for location in mech.locations if (points := location.points(layer))}


def _mech(mech: MechView, value: Value, side: str) -> MechState:
    return {
        "design": mech.design,
        "side": side,
        "pilot": mech.pilot or None,
        "gunnery": mech.gunnery,
        "piloting": mech.piloting,
        "bv": value.bv,
        "bv_unknown": list(value.unknown),
        "wounds": mech.wounds,
        "pilot_dead": mech.pilot_dead,
        "crippled": bool(mech.crippled),
        "armor": _points_left(mech, "armor"),
        "rear": _points_left(mech, "rear"),
        "structure": _points_left(mech, "structure"),
        "criticals": [
            {"location": hit.location, "slot": hit.slot, "part": hit.part} for hit in mech.criticals
        ],
        "flooded": [location.code for location in mech.flooded],
        "weapons": [
            {
                "number": weapon.number,
                "name": weapon.name,
                "location": weapon.location,
                "rear": weapon.rear,
                "usable": weapon.usable,
                "shots": weapon.shots,
            }
            for weapon in mech.weapons
        ],
        "unrefereed": list(mech.unrefereed),
    }


def _unit(unit: UnitView, value: Value) -> UnitState:
    return {
        **_mech(unit.mech, value, unit.side),
        "status": unit.status,
        "hex": unit.hex,
        "facing": unit.facing,
        "terrain": unit.terrain,
        "can_move": unit.can_move,
        "mp": {"walk": 0, "run": 0, "jump": 0, **dict(unit.mp)},
        "moved": unit.moved,
        "hexes_moved": unit.hexes_moved,
        "prone": unit.prone,
        "shutdown": unit.shutdown,
        "conscious": unit.conscious,
        "heat": unit.heat,
        "token": unit.token,
    }


def _member(member: Member) -> MemberState:
    return {
        **_mech(member_view(member), mech_value(member.mech), member.side),
        "status": "in_battle" if member.away else member.fate,
        "battle": member.away,
    }


def _owed(roll: RollView) -> OwedRoll:
    return {
        "id": roll.id,
        "unit": roll.unit,
        "kind": cast(Any, _KINDS.get(roll.kind, roll.kind)),
        "need": roll.need,
        "dice": roll.dice,
        "target": roll.target,
        "weapon": roll.weapon or None,
        "why": roll.why or None,
    }


def _odds(number: int, shot: ShotView) -> WeaponOdds:
    return {
        "number": number,
        "name": shot.name,
        "location": shot.location,
        "need": shot.need if shot.has_need else None,
        "chance": 0.0 if shot.impossible else round(shot.chance, 4),
        "impossible": cast(Any, _IMPOSSIBLE.get(shot.impossible or "", shot.impossible)),
        "modifiers": {modifier.code: modifier.value for modifier in shot.modifiers},
        "mode": shot.mode_code or None,
        "heat": shot.heat,
        "damage": shot.damage,
        "cluster": sum(modifier.value for modifier in shot.cluster_modifiers),
    }
