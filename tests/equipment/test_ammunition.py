"""Kinds of ammunition: their spellings, loading them, what they do, and what each slot explodes for."""

from collections import defaultdict
from dataclasses import replace

import pytest

from referee.battle.criticals import hit_slot
from referee.battle.draft import Draft
from referee.battle.pending import SlotRoll
from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.formats.equipment import in_slot
from referee.formats.mtf import parse_mtf
from referee.formats.textfile import read_text
from referee.reports.scripts import notation_log
from referee.rules.explosions import explosion_damage, hittable
from referee.rules.mech import Mech
from referee.rules.ruleset import TOTAL
from referee.rules.unit import Unit
from tests.battle.game import FIRING, MOVING, custom, standard, total
from tests.equipment.test_weapons import ATM, MML, armed, critical, explosions, figures
from tests.play import campaign_notation, played, refused
from tests.shared import shared, vectors
from tests.tui.screen import opened

ENDLESS = 10_000
INFERNOS = {"LT": ["SRM 6 x2", "IS Ammo SRM-6 Inferno", "SRM 6 x2"]}


def bins(mech):
    return [
        (bin.kind or bin.guidance, bin.shots, left)
        for bin, left in zip(mech.design.bins, mech.shots, strict=True)
    ]


def bins_of(game, tag="own"):
    return bins(game.battle.units[tag].mech)


@pytest.mark.parametrize(
    ("line", "load"),
    [
        ("ISMML5 SRM Ammo", ("MML 5", 20, 10, "srm", "")),
        ("IS Ammo MML-7 SRM Artemis-capable", ("MML 7", 14, 14, "srm", "artemis")),
        ("IS Ammo MML-9 SRM Inferno", ("MML 9", 11, 18, "inferno", "")),
        ("IS Ammo MML-3 LRM Semi-guided", ("MML 3", 40, 3, "semiguided", "")),
        ("IS Ammo MML-3 SRM Fragmentation", ("MML 3", 33, 6, "srmfragmentation", "")),
        ("Clan Ammo ATM-6 ER", ("ATM 6", 10, 6, "er", "")),
        ("CLIATM9 HE Ammo", ("Improved ATM 9", 7, 27, "he", "")),
        ("IS Precision Ammo AC/2", ("AC/2", 22, 2, "precision", "")),
        ("IS Armor-Piercing Ammo AC/10", ("AC/10", 5, 10, "ap", "")),
        ("IS Ammo LAC/5 Flechette", ("Light AC/5", 20, 5, "flechette", "")),
        ("Clan Ammo LRM-15 (Clan) Artemis V-capable", ("LRM 15", 8, 15, "", "artemis_v")),
        ("IS Ammo SRM-4 Narc-capable", ("SRM 4", 25, 8, "", "narc")),
    ],
)
def test_spellings(line, load):
    found = in_slot(line).load
    assert (*found[:4], found.guidance) == load


def test_every_bin_that_megameks_designs_carry_is_tracked():
    no_rules = ("Taser", "Mortar")
    for row in vectors("equipment-bv.csv"):
        if row["kind"] != "ammo" or row["shots"] == "1" or any(word in row["name"] for word in no_rules):
            continue
        for spelling in filter(None, [row["internal_name"], *row["lookup_names"].split("|")]):
            load = in_slot(spelling).load
            assert load and load.shots == int(row["shots"]), spelling


def test_load_fills_one_bin_or_several(tmp_path):
    game = total("enf, hbk", "cic")("load enf ac10 ap; load hbk 1 precision 2")
    assert bins_of(game, "enf") == [("ap", 5, 5)]
    assert bins_of(game, "hbk") == [("precision", 2, 2)] * 2
    assert "AC/10 armor-piercing, shots 5" in game.story[0]
    assert sorted(bins_of(game("load hbk ac20 standard"), "hbk")) == [("", 5, 5), ("precision", 2, 2)]
    assert bins_of(game("amend 7 garnir enf ac10 fléchettes"), "enf") == [("flechette", 10, 10)]
    assert (
        played(notation_log(game.campaign.history)).battle.units["hbk"].mech == game.battle.units["hbk"].mech
    )


def test_load_takes_the_bin_that_is_least_missed(tmp_path):
    game = total(custom(tmp_path, **MML), "hbk")
    assert bins_of(game("load own mml7 inferno")) == [("lrm", 17, 17), ("inferno", 14, 14)]
    assert [bin.guidance for bin in game("load own 1 lrmartemis").battle.units["own"].design.bins] == [
        "artemis",
        "",
    ]
    game = total(custom(tmp_path, **ATM), "hbk")("load own 1 he")
    assert [kind for kind, _full, _left in bins_of(game)].count("he") == 2


def test_load_refuses_what_does_not_fit():
    game = total()
    codes = {"ac10 inferno": "no_such_ammunition", "ac10 ap 2": "too_few_bins", "ll ap": "no_ammunition"}
    assert {words: game.nonsense(f"load enf {words}") for words in codes} == codes
    assert game(MOVING).breach("load enf ac10 ap") == "load_too_late"
    assert standard().nonsense("load enf ac10 ap") == "needs_equipment"


def test_a_bin_loaded_between_battles_is_paid_for_kept_and_exported(tmp_path):
    campaign = played("add hbk HBK-4G side A\nprice ammo 10\nload hbk ac20 precision", tmp_path / "club.db")
    loaded = [("", 5, 5), ("precision", 2, 2)]
    assert (bins(campaign.roster.member("hbk").mech), campaign.roster.funds) == (loaded, {"A": -20})
    assert refused(campaign, "load hbk ac20 he").code == "no_such_ammunition"
    campaign.run("battle B rules standard\nside A\nunit hbk")
    assert campaign.battle.units["hbk"].design.unrefereed_under(campaign.battle.rules) == (
        "AC/20 Precision Ammo",
    )
    campaign.run("rule equipment on\nload hbk ac20 ap\nset hbk shots 1:precision 0\nend\nreload hbk")
    loaded = [("ap", 2, 2), ("precision", 2, 2)]
    for again in (Campaign(campaign.path), played(campaign_notation(campaign))):
        assert bins(again.roster.member("hbk").mech) == loaded and not again.roster.drift
    check(campaign)


def test_a_force_file_gives_its_munitions_under_the_chapter(tmp_path):
    slot = '<slot index="1" type="IS Precision Ammo AC/20" shots="1"/>'
    entity = f'<entity chassis="Hunchback" model="HBK-4G"><location index="3">{slot}</location></entity>'
    path = tmp_path / "force.mul"
    path.write_text(f"<unit>{entity}</unit>", encoding="utf-8")
    game = total()(f'force "{path.as_posix()}"')
    assert (bins_of(game, "hun"), game.notices) == ([("precision", 2, 1), ("", 5, 5)], [])
    game = standard()(f'force "{path.as_posix()}"')
    assert (bins_of(game, "hun"), game.notices) == ([("", 5, 0), ("", 5, 5)], ["force_munition"])


def test_special_ammunition_is_kept_while_ordinary_is_left():
    game = total("hbk", "enf")("load hbk ac20 precision")
    assert game.odds("hbk enf range 1")["weapons"][0]["mode"] is None
    assert game("set hbk shots ac20 0").odds("hbk enf range 1")["weapons"][0]["mode"] == "precision"


def test_precision_takes_up_to_two_off_the_targets_movement():
    for move, need in (("jump 5", 5), ("walk 3", 4), ("stand", 4)):
        game = total("enf", "jen")("load enf ac10 precision", MOVING, f"move enf stand; move jen {move}")
        assert game.need("enf jen range 3 with 1:precision") == need


def test_armor_piercing_earns_a_check_through_armor():
    game = total()("load enf ac10 ap", FIRING, "fire enf hbk range 3 with 1:ap; hold hbk")
    assert game.owed == ["enf to_hit 5"]
    game("roll 8 LT 10")
    assert game.campaign.history.lines[-1].rolled[-1].result == 1


def test_flechettes_and_fragments_are_for_infantry(tmp_path):
    slots = {"LT": ["AC/5 x4", "IS Flechette Ammo AC/5", "SRM 2", "IS Ammo SRM-2 Fragmentation"]}
    game = armed(tmp_path, **slots)("fire own hbk range 4; hold hbk; roll 8 8 7")
    assert (game["hbk"]["armor"]["CT"], game.owed) == (26 - 2, [])
    game = armed(tmp_path, "foot token Platoon", **slots)("fire own foot range 4 with 2; hold foot; roll 8")
    assert "loses 4 troopers" in game.story[-1]


def test_infernos_give_two_heat_a_missile_up_to_the_limit(tmp_path):
    game = armed(tmp_path, **INFERNOS)
    assert figures(game, "range 3 with 1:inferno", "need", "damage") == (4, 0)
    game("fire own hbk range 3 with 1:inferno 2:inferno; hold hbk; roll 8 8 9")
    assert game.battle.units["hbk"].outside_heat == 10
    assert game("roll 9; hold rest")["hbk"]["heat"] == 15 - 13
    game = armed(tmp_path, **INFERNOS)("fire own hbk range 3 cover with 1; hold hbk; roll 8 2 LL CT")
    assert game.battle.units["hbk"].outside_heat == 2


def test_infernos_call_for_a_roll_before_the_one_against_shutdown(tmp_path):
    game = armed(tmp_path, **INFERNOS)("set own heat 24; set own shots 1:inferno 1; hold rest; hold rest")
    assert game.owed == ["own check 6", "own shutdown 4"]
    assert (explosions(game("roll 5")), game["own"]["heat"]) == ([12], 14 + 12)


def test_a_bin_explodes_for_its_own_kind(tmp_path):
    game = armed(tmp_path, LT=["MML 5 x3", "IS Ammo MML-5 SRM"])
    assert critical(game("set own shots 1 7"), 4) == [70]
    game = armed(tmp_path, **INFERNOS)
    assert (critical(game, 3), game.battle.units["own"].weapon_heat) == ([180], 30)


def test_every_slot_is_hit_and_explodes_as_in_megamek():
    by_design = defaultdict(list)
    for row in vectors("equipment-slots.csv"):
        by_design[row["design"]].append(row)
    for file, rows in by_design.items():
        design = parse_mtf(read_text(shared("corpus", file), 10**6))
        mech = replace(Mech.fresh(design), structure=dict.fromkeys(design.structure, ENDLESS))
        unit = Unit("own", "A", "", mech, mech)
        for row in rows:
            location, slots = row["location"], design.slots[row["location"]]
            can_be_hit = hittable(mech, location, TOTAL)
            for index in (int(number) - 1 for number in row["slots"].split()):
                assert (index in can_be_hit) == (row["hittable"] == "yes"), row
                assert explosion_damage(unit, slots[index], TOTAL) == int(row["explodes"]), row
            if row["explodes"] != "0":
                draft = Draft(Battle(rules=TOTAL, units={"own": unit}), 1)
                hit_slot(draft, SlotRoll("own", "own", location=location), location, index)
                after = draft["own"].mech
                assert row["structure_lost"] in ("", str(ENDLESS - after.structure[location])), row
                assert after.wounds == int(row["wounds"]), row


async def test_a_bin_is_loaded_from_the_menu():
    async with opened("battle B rules total\nside A\nunit hbk HBK-4G") as referee:
        await referee.burst("ctrl+p", *"Choose the ammun")
        await referee.press("enter", "enter", "right", "enter")
        assert referee.last == "load hbk 1 ap"


def test_a_bin_of_special_ammunition_can_be_filled_anew_without_the_chapter(tmp_path):
    game = standard(custom(tmp_path, LT=["SRM 6 x2", "SRM 6 Ammo Inferno"]), "hbk")
    assert game.weapons("own", "shots") == [0]
    assert game("load own srm6 standard").weapons("own", "shots") == [15]
