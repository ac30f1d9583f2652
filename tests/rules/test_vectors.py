"""Agreement with the reference vectors, which MegaMek computed."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from referee.battle import commands as c
from referee.battle.decide import decide
from referee.formats.board import parse_board
from referee.formats.catalogue import Catalogue
from referee.rules import tables
from referee.rules.arcs import ARCS, hit_side, quarter
from referee.rules.board import Board, lay_out, numbered, printed
from referee.rules.design import Bin, Mount
from referee.rules.equipment.table import known
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.hexes import distance, lines_between
from referee.rules.layouts.biped import BIPED
from referee.rules.mech import Mech, Pilot
from referee.rules.ruleset import QUICKSTART, STANDARD
from referee.rules.tohit import weapon_shot
from referee.rules.unit import Move, Unit
from tests.battle.game import standard
from tests.shared import shared, vectors


@cache
def enforcer():
    return Catalogue().design("ENF-4R", Path())


def unit(design=None, gunnery=4, **state):
    mech = Mech.fresh(design or enforcer(), Pilot(gunnery=gunnery))
    return Unit("enf", "Davion", "1", mech, mech, **state)


@cache
def board(name):
    text = shared("reference", "vectors", f"{name}.board").read_text(encoding="utf-8")
    return lay_out([[(parse_board(text, name), False)]])


def test_range_and_the_hexes_between():
    for row in vectors("geometry.csv"):
        start, end = numbered(row["from"]), numbered(row["to"])
        columns = ["intervening_left", "intervening_right"] if row["divided"] == "yes" else ["intervening"]
        lines = [" ".join(map(printed, line)) for line in lines_between(start, end)]
        assert (distance(start, end), lines) == (int(row["distance"]), [row[name] for name in columns]), row


def test_arcs_and_the_side_struck():
    for row in vectors("arcs.csv"):
        start, end = numbered(row["from"]), numbered(row["to"])
        arcs = {arc for arc in ("forward", "left_arm", "right_arm", "rear") if row[arc] == "yes"}
        assert set(ARCS[quarter(start, row["facing"], end)]) == arcs, row
        assert hit_side(start, end, row["target_facing"]) == row["hit_side"], row


@pytest.mark.parametrize("rules", [STANDARD, replace(QUICKSTART, minimum_range=True)], ids=lambda r: r.name)
def test_target_numbers(rules):
    for row in vectors("tohit.csv"):
        mode, jumped = row["attacker_mode"].replace("stationary", "stand"), row["target_jumped"] == "yes"
        if rules.name == "quickstart" and (mode == "jump" or jumped or int(row["heat"]) >= 8):
            continue
        weapon = known(row["weapon"]).weapon
        design = replace(enforcer(), weapons=(Mount(weapon, "CT"),), bins=(Bin(weapon.ammo, "CT", 1, 1),))
        attacker = unit(design, int(row["gunnery"]), move=Move(mode), heat=int(row["heat"]))
        target = unit(move=Move("jump" if jumped else "run", int(row["target_hexes_moved"])))
        counts = (int(row[name]) for name in ("range", "intervening_light", "intervening_heavy"))
        told = AttackOptions(*counts, terrain=row["target_woods"].replace("none", "clear"))
        shot = weapon_shot(
            rules, attacker, target, attack_geometry(Board(), rules, attacker, target, told), told, 0
        )
        if row["target_number"] == "impossible":
            assert shot.impossible == row["impossible_because"].replace("woods", "sight"), row
        else:
            need = int(row["target_number"])
            assert (shot.need, shot.impossible) == (need, "over_12" if need > 12 else None), row


@pytest.mark.parametrize(
    ("name", "rules"),
    [("los-woods.csv", QUICKSTART), ("los-woods.csv", STANDARD), ("los-hills.csv", STANDARD)],
)
def test_line_of_sight(name, rules):
    for row in vectors(name):
        ends = unit(hex=numbered(row["from"])), unit(hex=numbered(row["to"]))
        seen = attack_geometry(board(row["board"]), rules, *ends, AttackOptions())
        woods = STANDARD.edition.woods_modifiers.get(seen.terrain, 0)
        assert seen.visible == (row["visible"] == "yes"), row
        assert woods == ["none", "light", "heavy"].index(row["target_woods"]), row
        assert (seen.terrain == "water") == (row.get("target_in_water") == "yes"), row
        if not seen.visible:
            continue
        light, heavy = int(row["intervening_light"]), int(row["intervening_heavy"])
        cover = row.get("partial_cover") == "yes"
        # The source forgets the +1 for water, and leaves the modifier out there.
        modifier = int(row["terrain_modifier"] or light + 2 * heavy + 1)
        assert seen.sight.woods + woods + seen.cover == modifier, row
        # Along a hexside, either of two sides with the same modifier will do.
        sides = [
            attack_geometry(board(row["board"]), rules, *ends, AttackOptions(line=side))
            for side in ("left", "right")
        ]
        assert (light, heavy, cover) in [(s.sight.light, s.sight.heavy, s.cover) for s in sides], row


def test_a_side_that_blocks_is_worse_than_one_that_covers():
    ends = unit(hex=numbered("0812")), unit(hex=numbered("1412"))
    assert not attack_geometry(board("hills-wooded"), STANDARD, *ends, AttackOptions()).visible


def sheet(row):
    layers = {"armour": BIPED.locations, "rear": BIPED.torsos, "structure": BIPED.locations}
    return [{place: int(row[f"{layer}_{place}"]) for place in places} for layer, places in layers.items()]


def test_damage_and_transfer():
    fresh = {}
    for row in vectors("damage-units.csv"):
        game = standard(f"one {row['unit']}", "hbk", first="rule criticals off wounds off")
        mech = game.battle.units["one"].mech
        assert [mech.armor, mech.rear, mech.structure] == sheet(row)
        fresh[row["unit"]] = game.battle
    for row in vectors("damage.csv"):
        battle = fresh[row["unit"]]
        for number, hit in enumerate(row["hits"].split()):
            location, side, points = hit.split(":")
            _, battle = decide(battle, c.Damage("one", location, int(points), side == "rear"), number, None)
        struck = battle.units["one"]
        assert [struck.mech.armor, struck.mech.rear, struck.mech.structure] == sheet(row), row
        assert struck.active == (row["destroyed"] == "no"), row


def test_cluster_table():
    for row in vectors("table-cluster-hits.csv"):
        for roll in range(2, 13):
            assert tables.cluster_hits(int(row["size"]), roll) == int(row[f"roll_{roll}"])


def test_hit_location_tables():
    for row in vectors("table-hit-location.csv"):
        assert (
            STANDARD.edition.hit_location(BIPED, int(row["roll"]), row["side"], row["table"])
            == row["location"]
        ), row


@pytest.mark.parametrize("side", ["front", "left", "right", "rear"])
def test_rear_armor_and_criticals_through_armor(side):
    game = standard("aws", "hbk")("initiative 5 8; move rest stand; hold aws")
    game(f"fire hbk aws range 1 side {side} with sl; 12")
    for row in vectors("table-hit-location.csv"):
        if (row["table"], row["side"]) == ("weapon", side):
            game(row["roll"])
            rear = row["rear_armour"] == "yes" and row["location"] in BIPED.torsos
            mech, layer = game.battle.units["aws"].mech, "rear" if rear else "armor"
            assert mech.points(layer)[row["location"]] == mech.full_points(layer)[row["location"]] - 3, row
            assert ("hbk critical" in game.owed) == (row["possible_critical"] == "yes"), row
            game("undo")


def test_structure_table():
    for row in vectors("table-internal-structure.csv"):
        names = ["HD", "CT", "side_torso", "side_torso", "arm", "arm", "leg", "leg"]
        assert list(BIPED.structure(int(row["tons"])).values()) == [int(row[name]) for name in names]


def test_target_movement_table():
    for row in vectors("table-target-movement.csv"):
        for mode, column in (("run", "modifier"), ("jump", "modifier_if_jumped")):
            ends, told = (unit(), unit(move=Move(mode, int(row["hexes_moved"])))), AttackOptions(range=1)
            shot = weapon_shot(STANDARD, *ends, attack_geometry(Board(), STANDARD, *ends, told), told, 0)
            assert shot.need == 4 + int(row[column]), row


def test_transfer_table():
    for row in vectors("table-transfer.csv"):
        assert BIPED.inward.get(row["location"], "destroyed") == row["transfers_to"]
        assert BIPED.attached.get(row["location"], "") == row["also_lost"]
