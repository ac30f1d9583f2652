"""From battle to battle. The Enforcer has 17 armor on RT (12 structure), 23 on CT, and its AC/10 in RA."""

import pytest

from referee.campaign.campaign import Campaign
from referee.errors import Breach
from referee.i18n.explain import message_for
from referee.reports.answers import battle_answer, roster_answer
from referee.reports.listings import outcome_text, roster_text
from referee.store import cache_store, event_store
from tests.formats.samples import BOARD, FORCE
from tests.play import DUEL, ask, played, refused

# Entry 10 is the roll: the AC/20 takes the Enforcer's right torso, and 3 points of its center.
SHOT = f"{DUEL}initiative 8 5\nmove rest stand\nfire hbk enf range 3 with ac20\nhold enf\n"
DAY_ONE = f"{SHOT}8 6\nend winner Kurita\n"
DAY_TWO = "battle Two\nside Davion\nunit enf\nside Kurita\nunit hbk\n"
STANDARD = DUEL.replace("Duel", "Duel rules standard")


def roster(campaign):
    return roster_answer(campaign.roster)


def member(campaign, tag="enf"):
    return roster(campaign)["units"][tag]


def told(campaign, line):
    return " ".join(map(message_for, campaign.enter(line).notices))


def test_the_end_of_a_battle_updates_the_roster():
    script = (
        f"{DUEL}unit lct LCT-1V pilot Zoé\nside Davion\nunit wsp WSP-1A\ninitiative 8 5\nmove rest stand\n"
    )
    campaign = played(script + "fire lct wsp range 1 with ml\nhold rest\n12 12\nwithdraw hbk")
    assert {unit["status"] for unit in roster(campaign)["units"].values()} == {"in_battle"}
    campaign.enter("end")
    statuses = {tag: unit["status"] for tag, unit in roster(campaign)["units"].items()}
    assert statuses == {"enf": "survived", "hbk": "withdrawn", "lct": "survived", "wsp": "destroyed"}
    zoe = {"name": "Zoé", "unit": "lct", "gunnery": 4, "piloting": 5, "battles": 1, "kills": 1, "dead": False}
    assert zoe in roster(campaign)["pilots"]
    campaign.enter("undo")
    assert {pilot["battles"] for pilot in roster(campaign)["pilots"]} == {0}


def test_a_lost_torso_keeps_its_arms_weapon_out_until_repaired():
    campaign = played(f"{DAY_ONE}{DAY_TWO}initiative 8 5\nmove rest stand")
    assert refused(campaign, "fire enf hbk range 3 with ac10").values["reason"] == "disabled"
    campaign.run(f"end\nrepair enf RT 1\n{DAY_TWO}initiative 8 5\nmove rest stand")
    campaign.enter("fire enf hbk range 3 with ac10")
    assert ask(campaign)["units"]["enf"]["armor"]["RT"] == 1


def test_a_fresh_mech_takes_the_tag_and_the_older_stays():
    campaign = played(f"{DAY_ONE}battle Two\nside Davion")
    (notice,) = [e.notice for e in campaign.enter("unit ENF WSP-1A").line.events if e.kind == "noticed"]
    assert "older Enforcer ENF-4R is now enf2" in message_for(notice)
    assert (member(campaign, "enf2")["armor"]["RT"], member(campaign, "ENF")["design"]) == (0, "Wasp WSP-1A")
    campaign.enter("undo")
    assert list(roster(campaign)["units"]) == ["enf", "hbk"]


def test_the_longest_tag_is_passed_on_to_one_that_can_be_typed():
    campaign = played(f"add {'a' * 20} ENF-4R side Davion\n" * 2)
    tags = list(roster(campaign)["units"])
    assert len(tags) == 2
    for tag in tags:
        campaign.enter(f"retire {tag}")
    assert roster(campaign)["units"] == {}


def test_a_wreck_or_a_mech_in_a_paused_battle_is_a_breach_to_field():
    campaign = played(f"{DUEL}damage enf CT 5\nbattle Two\nside Davion")
    assert isinstance(refused(campaign, "unit enf"), Breach)
    assert refused(campaign, "repair enf").code == "in_battle"
    campaign.enter("unit enf !")
    assert ask(campaign)["units"]["enf"]["armor"]["CT"] == 18
    campaign = played(f"{DUEL}damage enf HD 9\nbattle Two\nside Davion")
    assert isinstance(refused(campaign, "unit enf"), Breach)
    campaign.run("repair all")
    assert member(campaign)["status"] == "destroyed"
    campaign.run("repair enf\nunit enf")


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("repair enf", (17, 12, 23, 10, 0, 0)),
        ("repair enf armor", (0, 0, 23, 4, 1, 2)),
        ("repair enf structure", (0, 12, 18, 4, 1, 2)),
        ("repair enf structure RT 5", (0, 5, 18, 4, 1, 2)),
        ("repair enf RT", (17, 12, 18, 10, 1, 2)),
        ("repair enf 2", (0, 0, 20, 4, 1, 2)),
        ("repair enf criticals", (0, 0, 18, 4, 0, 2)),
        ("repair enf wounds 1", (0, 0, 18, 4, 1, 1)),
        ("reload enf", (0, 0, 18, 4, 1, 2)),  # Its bin went with the torso.
    ],
)
def test_repairs_in_part(order, expected):
    harm = "set enf shots ac10 4\nset enf structure RT 0\ndamage enf CT 5\n"
    harm += "set enf slot LL 2 hit\nset enf wounds 2"
    campaign = played(f"{STANDARD}{harm}\nend")
    before = roster(campaign)
    assert outcome_text(campaign.enter(order)) or order == "reload enf"
    mech = campaign.roster.member("enf").mech
    found = (mech.armor["RT"], mech.structure["RT"], mech.armor["CT"], *mech.shots, len(mech.criticals))
    assert (*found, mech.wounds) == expected
    campaign.enter("undo")
    assert roster(campaign) == before


def test_a_roster_passes_between_the_rule_sets():
    campaign = played(DAY_ONE + DAY_TWO.replace("Two", "Two rules standard"))
    enf = ask(campaign)["units"]["enf"]
    assert (enf["structure"]["RT"], enf["structure"]["RA"], enf["structure"]["CT"]) == (0, 0, 16)
    campaign.run(f"set enf structure LL 3\nset enf armor LL 0\nset enf rear CT 0\nend\n{DAY_TWO}")
    assert ask(campaign)["units"]["enf"]["can_move"]
    campaign.run("end\nrepair enf")
    assert campaign.roster.member("enf").mech == played(DUEL).battle.units["enf"].mech


def test_salvage_a_dead_pilot_and_retirement():
    campaign = played(f"{STANDARD}set enf wounds 6")
    assert isinstance(refused(campaign, "salvage hbk Davion"), Breach)
    assert "is dead" in told(campaign, "repair enf")
    campaign.enter("pilot enf Ann")
    assert (member(campaign)["status"], member(campaign)["wounds"]) == ("rebuilt", 0)
    campaign.run("undo\nsalvage enf KURITA\nretire hbk")
    assert [(unit["side"], unit["pilot"]) for unit in roster(campaign)["units"].values()] == [
        ("Kurita", None)
    ]


def test_a_pilot_takes_skills_and_record_to_another_mech():
    campaign = played(f"{DAY_ONE}pilot enf Zoé\nimprove enf gunnery\nbattle Two\nside Davion")
    campaign.run("unit wsp WSP-1A pilot zoe\nend")
    (zoe,) = [pilot for pilot in roster(campaign)["pilots"] if pilot["name"]]
    assert (zoe["unit"], zoe["gunnery"], zoe["battles"]) == ("wsp", 3, 2)
    assert (member(campaign)["pilot"], member(campaign)["gunnery"]) == (None, 4)
    campaign.enter("pilot wsp gunnery 0")
    assert refused(campaign, "improve wsp gunnery").code == "best_skill"


def test_the_ledger_is_off_until_used_and_charges_the_prices_set():
    campaign = played(f"{DAY_ONE}repair enf CT 1")
    assert roster(campaign)["ledger"] == []
    assert "Amount" not in "".join(roster_text(campaign.roster))
    campaign.run(
        f"{DAY_TWO.replace('Davion', 'DAVION')}end\nearn davion 100 Bounty\nprice armor 10\nprice ammo 7"
    )
    assert told(campaign, "repair all") == "Davion is 90 in debt. Kurita is 7 in debt."
    assert roster(campaign)["funds"] == {"Davion": 100 - 10 * (17 + 2), "Kurita": -7}
    assert "Did you mean Davion?" in told(campaign, "earn Davoin 5")


def test_any_paused_battle_is_resumed_on_the_same_roll(tmp_path):
    campaign = played(f"{SHOT}8", tmp_path / "c.db")
    paused = campaign.battle
    assert "resume 1" in told(campaign, "battle Two")
    campaign.run("battle Three\nresume duel")
    campaign = Campaign(tmp_path / "c.db")
    assert campaign.battle == paused
    statuses = [battle_answer(battle, campaign.number)["status"] for battle in campaign.battles()]
    assert statuses == ["in_progress", "paused", "paused"]
    assert refused(campaign, "resume 4").code == "no_such_battle"
    campaign.run("battle Four\nundo")
    assert campaign.battle == paused


def test_undo_and_redo_cross_battles_and_orders():
    campaign, seen = Campaign(), []
    for line in filter(None, f"{DAY_ONE}repair enf\nearn Davion 5\n{DAY_TWO}".splitlines()):
        seen.append((campaign.battle, roster(campaign)))
        campaign.enter(line)
    seen.append((campaign.battle, roster(campaign)))
    for state in reversed(seen[:-1]):
        campaign.enter("undo")
        assert (campaign.battle, roster(campaign)) == state
    assert refused(campaign, "undo").code == "nothing_to_undo"
    for state in seen[1:]:
        campaign.enter("redo")
        assert (campaign.battle, roster(campaign)) == state
    campaign.run("undo\nnote Something else")
    assert refused(campaign, "redo").code == "nothing_to_redo"


def test_correcting_a_finished_battle_updates_the_roster_and_the_bill():
    campaign = played(f"{DAY_ONE}price armor 1\nrepair enf CT\namend 10 8 9")
    assert (member(campaign)["armor"]["RT"], member(campaign)["armor"]["LL"]) == (17, 0)
    assert roster(campaign)["funds"] == {}
    campaign.enter("amend 10 8 7")
    assert (member(campaign)["armor"]["CT"], roster(campaign)["funds"]) == (23, {"Davion": -20})


def test_a_skill_improved_since_builds_on_the_corrected_pilot():
    campaign = played(f"{DAY_ONE}improve enf gunnery\namend 3 unit enf ENF-4R pilot Zoé gunnery 3")
    assert (member(campaign)["pilot"], member(campaign)["gunnery"]) == ("Zoé", 2)


def test_a_later_battle_stays_as_played_and_the_referee_is_told_what_differs():
    campaign = played(f"{DAY_ONE}{DAY_TWO}")
    later = campaign.battle
    campaign.enter("resume 1")
    assert told(campaign, "amend 10 8 7").endswith("old result for: enf.")
    assert told(campaign, "amend 5 unit hbk HBK-4G gunnery 3").endswith("old result for: enf, hbk.")
    assert campaign.history_of(2).battle == later
    campaign.run("undo\nundo")
    assert campaign.roster.drift == []


def test_a_repair_between_or_a_new_pilot_is_no_difference():
    campaign = played(f"{DAY_ONE}repair enf\n{DAY_TWO}resume 1")
    assert told(campaign, "amend 10 8 7") == ""
    campaign = played(f"{STANDARD}set enf wounds 2\nend\nbattle Two\nunit enf pilot Ann gunnery 2")
    assert campaign.roster.drift == []


def test_a_correction_fields_a_mech_as_it_stood_then():
    campaign = played(f"{DAY_ONE}battle Two\nside Davion\nunit enf ENF-4R\namend 3 unit enf")
    assert (ask(campaign)["units"]["enf"]["armor"]["RT"], list(roster(campaign)["units"])) == (
        0,
        ["enf", "hbk"],
    )
    campaign.run("end\nbattle Three\nunit hbk\ndamage hbk CT 6\nend\nresume 2\ninsert 3 unit hbk")
    assert ask(campaign)["units"]["hbk"]["armor"]["CT"] == 26


def test_the_last_battles_house_rules_are_offered():
    campaign = played(f"{DUEL}rule weapon_by_weapon on\nend")
    assert campaign.enter("battle Two").offer == "rule weapon_by_weapon on"


def test_a_map_is_copied_into_the_battle_and_can_be_kept(tmp_path):
    (tmp_path / "hill.board").write_text(BOARD)
    campaign = Campaign()
    assert refused(campaign, "keep map Valley").code == "no_map"
    campaign.run(
        f"{DUEL}terrain heavy 0304\nkeep map Vallée\nbattle Two\nmap hill.board\nkeep map Hill", tmp_path
    )
    (tmp_path / "hill.board").unlink()
    campaign.enter("amend 2 map hill.board")
    campaign.run("battle Three\nmap vallee beside blank below vallee turned")
    board = campaign.battle.board
    assert [board.at(board.find(label)).woods for label in ("A0304", "B0304", "C0304")] == [2, 0, 2]
    assert roster(campaign)["maps"] == ["Vallée", "Hill"]


def test_a_force_is_fielded_in_one_line_under_free_tags(tmp_path):
    (tmp_path / "lance.mul").write_text(FORCE, encoding="utf-8")
    campaign = Campaign()
    campaign.run(f"{STANDARD}force lance.mul\nforce lance.mul\nend", tmp_path)
    assert list(roster(campaign)["units"]) == ["enf", "hbk", "hun", "hun2"]
    hun = member(campaign, "hun")
    assert (hun["pilot"], hun["gunnery"], hun["wounds"], hun["armor"]["CT"]) == ("Zoé [Ace]", 3, 2, 11)
    assert refused(campaign, "force missing.mul").code == "file_missing"


def test_opening_and_playing_read_nothing_of_finished_battles(tmp_path, monkeypatch):
    played(DAY_ONE * 4 + DUEL, tmp_path / "c.db")
    bodies, decode_body, decode = [], event_store.decode_body, cache_store.decode
    monkeypatch.setattr(event_store, "decode_body", lambda text: bodies.append(text) or decode_body(text))
    monkeypatch.setattr(cache_store, "decode", lambda kind, text: bodies.append(text) or decode(kind, text))
    Campaign(tmp_path / "c.db").run("initiative 8 5\nmove rest stand")
    assert len(bodies) == 5 + 1  # Its own lines, and the list of logs.
