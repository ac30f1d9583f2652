"""Agreement with MegaMek on fire with later equipment: target number, heat, damage and cluster roll."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

from referee.battle import commands as c
from referee.battle.decide import decide
from referee.battle.dice import Dice
from referee.battle.phases.declaration import odds
from referee.battle.state import Battle
from referee.formats.mtf import parse_mtf
from referee.rules.board import Board, ground_of, numbered
from referee.rules.geometry import AttackOptions
from referee.rules.mech import Critical, Mech, Pilot
from referee.rules.ruleset import TOTAL
from referee.rules.tohit import weapon_shot
from referee.rules.unit import Mark, Move, Unit
from referee.text import squeeze
from referee.views.attack import shot_view
from tests.shared import shared, vectors

# MegaMek finds no shot here, though two full bins are left. It seems to look only at those in the lost leg.
DOUBTFUL = {("264", "Ultra AC/20")}


@cache
def design(file):
    return parse_mtf(shared("corpus", file).read_text(encoding="utf-8", errors="replace"))


def unit(row, tag, side, place, facing, mech=None):
    mech = mech or Mech.fresh(design(row[tag]))
    mode, _, hexes = row.get(f"{tag}_move", "stand").partition(" ")
    move, marks = Move(mode, int(hexes or 0)), (Mark("stealth"),) if row["stealth"] == tag else ()
    return Unit(tag, side, tag, mech, mech, hex=numbered(place), facing=facing, move=move, marks=marks)


def attacker_of(row):
    hits = (hit.split(":") for hit in row["hits"].split())
    mech = Mech.fresh(design(row["attacker"]), Pilot(gunnery=int(row["gunnery"])))
    mech = replace(mech, criticals=tuple(Critical(place, int(slot) - 1) for place, slot in hits))
    for place in row["lost"].split():
        mech = mech.without(place)
    attacker = unit(row, "attacker", "Blue", "1602", "S", mech)
    return replace(attacker, heat=int(row["heat"]), prone=row["prone"] == "yes")


def battle_of(row):
    units = [attacker_of(row), unit(row, "target", "Red", row["target_at"], "N")]
    for tag, side in (("friend", "Blue"), ("ecm", "Red")):
        if row[tag]:
            units.append(unit(row, tag, side, row[f"{tag}_at"], "S"))
    terrain = (word.split(":") for word in row["terrain"].split())
    ground = {at: ground_of("clear", 3) if kind == "hill" else ground_of(kind) for kind, at in terrain}
    battle = Battle("Vectors", TOTAL, Board(ground=ground), sides=("Blue", "Red"))
    battle.units = {each.tag: each for each in units}
    commands = []
    if row["friend_is"] == "linked":
        commands.append(c.Link(("attacker", "friend")))
    if row["load"]:
        weapon, kind = row["load"].split(":")
        commands.append(c.LoadBins("attacker", squeeze(weapon), kind))
    for command in commands:
        battle = decide(battle, command, 1, Dice)[1]
    return replace(battle, turn=1, phase="declaration")


def situation(row):
    """What `weapon_shot` needs to know of a case, besides the weapon."""
    spotter = "friend" if row["friend_is"] == "spotter" else None
    options = AttackOptions(aim=row["aim"] or None, spotter=spotter)
    seen = odds(battle_of(row), c.Fire("attacker", "target", options))
    return seen.attacker, seen.target, seen.geometry, options


def answers(case, row):
    """For each weapon that the row is about."""
    for index, mount in enumerate(case[0].design.weapons):
        places = {mount.location, mount.also} - {None}
        if (mount.weapon.name, places, mount.rear) != (row["weapon"], set(row["location"].split("+")), False):
            continue
        shot = weapon_shot(TOTAL, *case, index, row["mode"])
        if shot.impossible not in (None, "over_12"):
            yield {"target_number": "impossible"}
        else:
            cluster = sum(shot.cluster_modifiers.values())
            yield {
                "target_number": shot.need,
                "weapon_heat": shot.heat,
                "damage": shot_view(case[0], shot).damage,
                "cluster": cluster,
            }


def test_weapon_fire():
    cases, wrong = defaultdict(list), []
    for row in vectors("equipment-fire.csv"):
        if (row["case"], row["weapon"]) not in DOUBTFUL:
            cases[row["case"]].append(row)
    for rows in cases.values():
        case = situation(rows[0])
        for row in rows:
            found = list(answers(case, row))
            agrees = all(row[key] in ("", str(value)) for answer in found for key, value in answer.items())
            if not agrees or len(found) != int(row["count"]):
                wrong.append((found, {key: value for key, value in row.items() if value}))
    assert not wrong
