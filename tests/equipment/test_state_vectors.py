"""MP, piloting targets and blows of damaged and hot 'Mechs, against MegaMek's answers."""

from dataclasses import replace
from functools import cache

from referee.formats.files import read_design
from referee.rules import mobility
from referee.rules.board import CLEAR, Board
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.mech import Critical, Mech, Pilot
from referee.rules.physical import physical_shot
from referee.rules.ruleset import TOTAL
from referee.rules.unit import Unit
from tests.shared import shared, vectors


@cache
def design(path):
    return read_design(shared("corpus", path))


def unit_of(row):
    mech = Mech.fresh(design(row["design"]), Pilot(piloting=int(row["piloting"])))
    for location in row["lost"].split():
        mech = mech.without(location)
    hits = (hit.split(":") for hit in row["hits"].split())
    mech = replace(mech, criticals=tuple(Critical(place, int(slot) - 1) for place, slot in hits))
    return Unit("a", "A", "1", mech, mech, heat=int(row["heat"]))


def movement(unit):
    answers = {mode: mobility.allowance(unit, TOTAL, CLEAR, mode) for mode in ("walk", "run", "jump")}
    return answers | {
        "boosted_run": max([answers["run"], *mobility.boosted_mp(unit, TOTAL)]),
        "piloting_target": sum(mobility.piloting_modifiers(unit, TOTAL).values()),
    }


def blow(unit, kind, limb):
    whole = Mech.fresh(unit.design)
    target = Unit("b", "B", "2", whole, whole)
    options = AttackOptions(range=1, arc="rear" if limb in ("RLL", "RRL") else "forward")
    geometry = attack_geometry(Board(), TOTAL, unit, target, options)
    shot = physical_shot(TOTAL, kind, limb, unit, target, geometry, options)
    return {"target_number": shot.need, "damage": shot.damage}


def test_every_row():
    wrong = []
    for row in vectors("equipment-state.csv"):
        unit = unit_of(row)
        answers = blow(unit, row["blow"], row["limb"]) if row["blow"] else movement(unit)
        if differing := {key: got for key, got in answers.items() if row[key] and int(row[key]) != got}:
            wrong.append(f"{','.join(row.values())}: {differing}")
    assert not wrong, "\n".join(wrong)
