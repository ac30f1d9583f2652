"""Ejection, crippling damage and forced withdrawal."""

from dataclasses import replace

from referee.reports.answers import roster_answer
from referee.reports.scripts import notation_log
from referee.rules.crippled import crippled_by
from referee.rules.mech import Critical, Mech
from referee.rules.ruleset import QUICKSTART, STANDARD
from referee.views.unit import unit_view
from tests.battle.game import FIRING, MOVING, custom, quickstart, standard, total
from tests.play import played

INDUSTRIAL = 'equipment = ["Industrial Structure"]'


def test_a_prone_pilot_ejects_into_light_woods_and_lives_on_in_the_roster():
    game = total("enf at 0505 N pilot Ada", "hbk", first="terrain light 0506")
    game(f"set enf prone; set enf structure HD 2; {MOVING}; eject enf")
    assert game.owed == ["enf check 13"] and game["enf"]["status"] == "destroyed"
    assert game("roll 12")["enf"]["wounds"] == 0
    assert game("undo; roll 8")["enf"]["wounds"] == 2 and game.show["winner"] == "Kurita"
    assert played(notation_log(game.campaign.history)).battle.units["enf"].mech.wounds == 2
    roster = roster_answer(game.campaign.roster)
    enf = roster["units"]["enf"]
    assert (enf["status"], enf["pilot_dead"], enf["wounds"]) == ("destroyed", False, 2)
    assert [hit["part"] for hit in enf["criticals"]] == ["cockpit"]
    assert not any(pilot["dead"] or pilot["kills"] for pilot in roster["pilots"])
    assert roster_answer(game("repair enf").campaign.roster)["units"]["enf"]["status"] == "rebuilt"


def test_ejection_needs_no_map_and_no_dice_and_can_be_taken_back():
    game = standard("enf, cn9", "hbk")(f"{MOVING}; eject enf in water")
    assert game.owed == ["enf check 4"]
    assert "landing_wounds_unknown" in game("roll enf fail").notices
    assert game("eject cn9").owed == ["cn9 check 3"] and "lands_in_the_clear" in game.notices
    game("set cn9 slot HD 3 ok")
    assert game["cn9"]["status"] == "active" and not game.owed and not game.battle.units["cn9"].marks


def test_who_cannot_eject(tmp_path):
    assert standard()(FIRING).breach("eject enf") == "already_moved"
    assert standard()(f"set enf unconscious; {MOVING}").breach("eject enf") == "unconscious_no_ejection"
    assert quickstart()(MOVING).nonsense("eject enf") == "not_in_rules"
    assert standard(custom(tmp_path, INDUSTRIAL), "hbk")(MOVING).breach("eject own") == "no_ejection_seat"
    seated = custom(tmp_path, INDUSTRIAL, LT=["Ejection Seat"])
    assert total(seated, "hbk")(f"{MOVING}; eject own").owed == ["own check 3"]


def test_a_full_head_ejection_system_takes_the_head(tmp_path):
    game = total(custom(tmp_path, 'equipment = ["Full Head Ejection System"]'), "hbk")
    own = game(f"{MOVING}; eject own; roll 3")["own"]
    assert (own["structure"]["HD"], own["pilot_dead"]) == (0, False)


def test_each_kind_of_crippling_damage_and_what_falls_just_short():
    fresh = standard().battle.units["enf"].mech

    def hit(*parts):
        slots = [(place, n, s.part) for place, row in fresh.design.slots.items() for n, s in enumerate(row)]
        hits = []
        for part in parts:
            hits.append(
                next(Critical(p, n) for p, n, each in slots if each == part and (p, n, 0) not in hits)
            )
        return replace(fresh, criticals=tuple(hits))

    def holed(*places, armor=0):
        mech = fresh
        for place in places:
            mech = mech.with_points("armor", place, armor).with_points("structure", place, 1)
        return mech

    cases = [
        ("side_torso", fresh.without("LT"), fresh.without("LA")),
        ("limbs", holed("LA", "RA", "LL"), holed("LA", "LL")),
        ("torsos", holed("CT", "LT"), holed("CT", "LT", armor=1)),
        ("engine", hit("engine", "engine"), hit("engine")),
        ("engine_and_gyro", hit("engine", "gyro"), hit("gyro")),
        ("sensors", hit("sensors", "sensors"), hit("sensors")),
        ("wounds", replace(fresh, wounds=4), replace(fresh, wounds=3)),
        ("gyro", hit("gyro", "gyro"), fresh),
        ("grounded", fresh.without("LL").without("RL"), fresh.without("LL")),
        ("disarmed", fresh.without("LA").with_shots(0, 0), fresh.with_shots(0, 0)),
    ]
    for kind, crippled, short in cases:
        assert (crippled_by(crippled, STANDARD), crippled_by(short, STANDARD)) == (kind, None)
        assert crippled_by(crippled, QUICKSTART) is None
    assert [crippled_by(hit("hip", "hip"), STANDARD, prone) for prone in (True, False)] == ["grounded", None]
    assert crippled_by(Mech.fresh(replace(fresh.design, weapons=())), STANDARD) is None


def test_crippled_is_shown_but_forces_nothing_by_default():
    game = standard()(f"set enf wounds 4; {MOVING}")
    assert (game["enf"]["crippled"], game["hbk"]["crippled"], game.notices) == (True, False, [])
    assert unit_view(game.battle, game.battle.units["enf"]).conditions == ("crippled",)
    assert roster_answer(game("end").campaign.roster)["units"]["enf"]["crippled"] is True


def test_forced_withdrawal_tells_reminds_and_can_be_overruled():
    game = standard("enf at 0503 N, cn9 at 0703 N", "hbk at 0510 N", first="rule withdrawal on")
    assert game("set enf wounds 4").notices == ["crippled"]
    assert game(MOVING).notices == ["must_withdraw"]
    game("set cn9 edge north")
    assert game.breach("move enf walk steps b") == game.breach("move enf stand") == "not_withdrawing"
    assert game("move enf walk steps f").notices == []
    assert game("undo; move enf walk steps ff").notices == ["reached_home"]
    assert game("undo; move rest stand").phase == "declaration"
    assert "abandoned" in game(f"set enf structure LL 0; set enf structure RL 0; hold rest; {MOVING}").notices


def test_an_ejection_or_a_search_amends_the_move_or_declaration_that_it_replaces():
    game = total("enf, cn9 in light", "hbk")(FIRING, "amend eject enf then 7")
    assert game["enf"]["status"] == "destroyed"
    assert game("amend move enf walk 1")["enf"]["status"] == "active"
    game = total("grf in light", "hbk")(FIRING, "hold grf; amend pickup grf")
    assert game.battle.units["grf"].marks and not game("amend hold grf").battle.units["grf"].marks


def test_a_crippled_mech_that_is_only_stuck_is_not_given_up():
    game = total("hbk", "enf")("rule withdrawal on; set hbk wounds 4; set hbk stuck on; initiative 8 5")
    told = " ".join(game.story)
    assert "withdraw" in told and "abandoned" not in told
