"""Artillery, TSEMP, and the pods that are set off against infantry."""

from referee.reports.scripts import notation_log
from referee.rules.equipment.table import known
from referee.views.choices.infantry_pods import pod_choices
from tests.battle.game import FIRING, MOVING, custom, standard, total
from tests.play import played

SNIPER = {"LA": ["Sniper x8"], "LT": ["Sniper x12"], "RT": ["ISSniperAmmo"]}
ARROW = {"LA": ["ISArrowIV x3"], "LT": ["ISArrowIV x12"]}


def hits(game):
    """The target, points and side of each location roll owed."""
    return [(roll.target, roll.points, roll.hit_side) for roll in game.battle.owed if roll.kind == "location"]


def test_artillery_aims_at_the_hex(tmp_path):
    game = total(custom(tmp_path, **SNIPER), "hbk")(MOVING, "move own walk 1; move hbk run 4 in heavy")
    assert [game.need(f"own hbk range {hexes}") for hexes in (6, 7, 17, 18)] == ["too_close", 9, 9, "range"]
    assert game("set hbk shutdown on").need("own hbk range 10 light 1 cover") == 10
    assert game["own"]["unrefereed"] == []
    assert standard(custom(tmp_path, **SNIPER), "hbk")["own"]["weapons"] == []


def test_a_miss_strays_with_no_positions(tmp_path):
    game = total(custom(tmp_path, **SNIPER), "hbk, enf")(FIRING, "fire own hbk range 10; hold rest")
    assert game.owed == ["own to_hit 8"]
    assert hits(game("roll 7 2")) == [("hbk", 5, "front")] * 2
    assert game.notices == ["lands_off", "caught_in_blast", "blast_by_hand"]
    assert "lands NE of Hunchback" in game.story[2] and "20/10" in game.story[-1]
    assert not hits(game("undo; roll 6 2"))
    assert game("undo; roll miss").notices == ["scatter_unknown"]
    assert hits(game("undo; roll hit")) == [("hbk", 5, "front")] * 4


def test_a_blast_reaches_every_unit_near_it(tmp_path):
    own = f"{custom(tmp_path, **SNIPER)} at 0101 S, urb at 0212 S"
    game = total(own, "hbk at 0111 N, enf at 0112 N, inf token Platoon at 0110 N")
    game(FIRING, "fire own hbk; hold rest; roll 8")
    assert hits(game) == [("hbk", 5, "front")] * 4 + [("enf", 5, "front")] * 2
    assert "Platoon, rear: 10 damage on paper, in groups of 5, 5." in game.story
    game("undo; roll 7 4")
    assert "Sniper: the shot lands in 0112." in game.story
    assert set(hits(game)) == {("hbk", 5, "rear"), ("urb", 5, "right"), ("enf", 5, "front")}
    game("roll all")
    assert played(notation_log(game.campaign.history)).battle.units == game.battle.units


def test_a_cannon_has_an_ordinary_target_number(tmp_path):
    game = total(
        custom(tmp_path, LT=["ISLongTomCannon x12"], LA=["ISLongTomCannon x3", "ISLongTomCannonAmmo"]), "hbk"
    )
    game("set hbk shutdown on", FIRING, "fire own hbk range 7 in light; hold rest")
    assert game.owed == ["own to_hit 7"]
    assert hits(game("roll 5 1")) == [("hbk", 5, "front")] * 2
    assert not hits(game("undo; roll 4 1"))


def test_homing_and_cluster_missiles(tmp_path):
    guarded = custom(tmp_path, tag="foe", RT=["ISLaserAntiMissileSystem x2"])
    arrow = custom(tmp_path, **ARROW, RT=["ISArrowIV Homing Ammo", "IS Cluster Ammo Arrow"])
    game = total(f"{arrow}, {custom(tmp_path, tag='eye', RA=['TAG'])}", guarded)(FIRING)
    assert game.breach("fire own foe range 9 with 1:homing") == "impossible"
    game("fire own foe range 9 with 1:cluster; hold rest; roll 8")
    assert [roll.table for roll in game.battle.owed] == ["punch"] * 4
    game("undo; undo; undo; fire eye foe range 3 with tag; roll hit")
    assert game("fire own foe range 9 light 2 with 1:homing; hold rest").owed == ["own to_hit 4"]
    assert hits(game("roll 4")) == [("foe", 20, "front")]


def test_the_spellings_of_ammunition():
    loads = {
        "IS Ammo Arrow": ("", 5),
        "CLArrowIVAmmo (HO)": ("homing", 5),
        "CLArrowIVAmmo - Cluster": ("cluster", 5),
        "ISSniperArtillery Ammo": ("", 10),
        "CL Ammo Thumper Cannon": ("", 20),
        "IS Ammo Nail/Rivet - Full": ("", 300),
        "ISFluidGun Ammo": ("", 20),
    }
    assert {name: (known(name).load.kind, known(name).load.shots) for name in loads} == loads


def test_a_tsemp_shuts_down_50_tons_for_a_turn(tmp_path):
    game = total(custom(tmp_path, RA=["TSEMP Cannon x5", "Small Laser"]), "hbk")
    game(FIRING, "fire own hbk range 3 with tsempcannon; hold rest; roll hit 9")
    assert game.owed == ["hbk piloting 8"]
    game("roll pass; hold rest", FIRING)
    assert game["hbk"]["shutdown"] and game.needs("own hbk range 1") == [4 + 2 - 4, "recharging"]
    game("hold rest; hold rest", FIRING)
    assert not game["hbk"]["shutdown"] and game.needs("own hbk range 1") == [4, 4]


def test_a_tsemp_only_hampers_100_tons_until_a_second_hit(tmp_path):
    game = total(custom(tmp_path, RA=["TSEMP One-Shot x3"], LA=["TSEMP Repeating Cannon x7"]), "atl AS7-D")
    game(FIRING, "fire own atl range 3; hold rest; roll hit hit 9")
    assert game.battle.units["atl"].marked("interference") and not game["atl"]["shutdown"]
    assert game("roll 10")["atl"]["shutdown"]


def test_pods_are_set_off_once(tmp_path):
    unit = custom(tmp_path, LL=["ISAntiPersonnelPod"], LT=["ISBPod"], RT=["ISBPod"])
    game = total(unit, "inf token Platoon, hbk")
    assert game.breach("detonate own inf") == "initiative_first"
    assert [pod.label for pod in pod_choices(game(FIRING).battle)[0].pods] == [
        "A-pod LL",
        "B-pod LT",
        "B-pod RT",
    ]
    assert game.nonsense("detonate own hbk") == "pod_needs_infantry"
    assert game.nonsense("detonate own inf apod battlearmor") == "pod_spares_battle_armor"
    assert "3 damage on paper" in game("detonate own inf; roll 4").story[-1]
    assert game.nonsense("detonate own inf apod") == "no_pod_left"
    assert "20 damage on paper" in game("detonate own inf battlearmor with RT").story[-1]
    assert played(notation_log(game.campaign.history)).battle.units == game.battle.units
    assert "explosion" not in " ".join(game("damage own RT 11; roll x1 slot 1").story)
    assert "an explosion of 2" in " ".join(game("damage own LT 11; roll x1 slot 1").story)
    assert standard(unit, "inf token Platoon")(FIRING).nonsense("detonate own inf") == "not_in_rules"
