"""Hits and explosions on special armor and structure, against the reference's answers."""

from dataclasses import replace
from functools import cache

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.apply import after
from referee.battle.criticals import hit_slot
from referee.battle.decide import decide, finish
from referee.battle.dice import Dice
from referee.battle.draft import Draft
from referee.battle.pending import Transfer
from referee.battle.state import Battle
from referee.formats.mtf import parse_mtf
from referee.formats.textfile import decode
from referee.notation.parse import parse
from referee.rules.equipment.loading import loaded_bins
from referee.rules.mech import Mech
from referee.rules.ruleset import TOTAL
from referee.rules.unit import Move
from tests.shared import shared, vectors

BYSTANDER = "mtf/current/intro/Enforcer ENF-4R.mtf"
# The reference forgets the Clan CASE in the outer half of a split weapon, which MegaMek has since mended.
KNOWN_FAULT = "mtf/current/later/Star Adder (Blood Asp)_I.mtf", "RT"


@cache
def fresh(file):
    return Mech.fresh(parse_mtf(decode(shared("corpus", file).read_bytes())))


def face_to_face(attacker, target, phase):
    events = [ev.Begun("Test", TOTAL)]
    for tag, mech in (("att", attacker), ("tgt", target)):
        events += [ev.SideChosen(tag), ev.Fielded(tag, tag, tag, mech, False)]
    events += [ev.TurnBegun(1, ("att", "tgt")), ev.Moved("att", Move()), ev.Moved("tgt", Move())]
    return after(Battle(), [*events, ev.PhaseBegun(phase), ev.Held("tgt")])


def with_weapon(row):
    """The attacker with the row's ammunition, and the words for its shots."""
    mech = fresh(row["attacker"])
    found = [n for n, mount in enumerate(mech.design.weapons) if mount.weapon.name == row["weapon"]]
    if mode := row["mode"]:
        loaded = loaded_bins(mech, TOTAL, found[0], mode, 1)
        bins = tuple(loaded.get(number, bin) for number, bin in enumerate(mech.design.bins))
        mech = Mech.fresh(replace(mech.design, bins=bins))
    return mech, " ".join(f"{n + 1}:{mode}".rstrip(":") for n in found[: int(row["times"])])


def attacked(row, target):
    if row["weapon"] == "kick":
        battle, line = face_to_face(fresh(row["attacker"]), target, "physical"), "kick att tgt"
    else:
        attacker, shots = with_weapon(row)
        battle, line = face_to_face(attacker, target, "declaration"), f"fire att tgt range 3 with {shots}"
    return decide(battle, parse(line), 1, Dice)[1]


def exploded(row, target):
    draft = Draft(face_to_face(fresh(BYSTANDER), target, "declaration"), 1)
    source = Transfer("tgt", "tgt", location=row["location"], points=0)
    hit_slot(draft, source, row["location"], int(row["slot"]) - 1)
    return finish(draft, c.Note(""))[1]


def sheet_after(row):
    location, target = row["location"], fresh(row["target"])
    target = target.with_points("armor", location, int(row["armour"]))
    target = target.with_points("structure", location, int(row["structure"]))
    battle = attacked(row, target) if row["weapon"] else exploded(row, target)
    totals = {"to_hit": 11, "cluster": row["cluster_roll"], "location": row["location_roll"], "critical": 2}
    while battle.owed and (roll := battle.owed[0]).kind in (*totals, "check"):
        total = int(totals.get(roll.kind, 12))
        battle = decide(battle, c.Roll((Dice(total),)), 2, Dice)[1]
    return battle.units["tgt"].mech


def test_every_hit_and_explosion_leaves_the_points_of_the_reference():
    wrong = {}
    for number, row in enumerate(vectors("equipment-damage.csv"), 2):
        if (row["target"], row["location"]) == KNOWN_FAULT:
            continue
        mech = sheet_after(row)
        expected = [
            {place: int(points) for place, _, points in (word.partition(":") for word in row[key].split())}
            for key in ("armour_left", "rear_left", "structure_left")
        ]
        found = [{}, {}, {}] if mech.wrecked(TOTAL) else [mech.armor, mech.rear, mech.structure]
        if found != expected or mech.wrecked(TOTAL) != (row["destroyed"] == "yes"):
            wrong[number] = found
    assert not wrong
