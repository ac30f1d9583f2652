"""Myomer, jets, wings, engines, gyros, AES, turrets and heat gear."""

from dataclasses import replace

from referee.rules.board import CLEAR, ground_of
from referee.rules.heat import heat_after, heat_effects, heat_parts, movement_heat
from referee.rules.unit import Move
from referee.views.choices.moves import move_choices
from referee.views.narration.forecasts import heat_forecast
from referee.views.sheet import unit_sheet
from tests.battle.game import FIRING, MOVING, STRIKING, custom, standard, total

TURN = f"{FIRING}; hold rest"
FAR = " at 0101 S", "hbk at 1515 N"


def far_apart(rules, unit):
    return rules(unit + FAR[0], FAR[1])


def heat_of(game, mode, mp=0):
    return movement_heat(game.battle.rules, replace(game.battle.units["own"], move=Move(mode, mp, mp)))


def parts(game, ground=CLEAR):
    return heat_parts(game.battle.rules, game.battle.units["own"], ground)


def shots(game):
    return [(shot.need, shot.damage) for shot in game.battle.units["own"].attacks[-1].shots]


def test_triple_strength_myomer(tmp_path):
    unit = custom(tmp_path, LT=["TSM x6"])
    game = total(unit, "hbk")
    assert [game(f"set own heat {heat}").mp("own")[:2] for heat in (8, 10, 9)] == [(3, 5), (4, 6), (5, 8)]
    assert shots(game(STRIKING, "kick own hbk")) == [(3, 20)]
    assert standard(unit, "hbk")("set own heat 9").mp("own")[:2] == (3, 5)


def test_industrial_myomer_is_strong_and_clumsy(tmp_path):
    game = total(custom(tmp_path, LT=["Industrial TSM x6"]), "hbk")(STRIKING, "kick own hbk; hold rest")
    assert (shots(game), game.mp("own")[0]) == ([(5, 20)], 4)
    assert game("roll miss").owed == ["own piloting 6"]


def test_improved_jets(tmp_path):
    unit = custom(tmp_path, "jump = 7", LT=["Improved Jump Jet x8"], RT=["Improved Jump Jet x6"])
    game = total(unit, "hbk")
    assert [heat_of(game, "jump", 7), heat_of(game, "jump", 4), heat_of(standard(unit), "jump", 7)] == [
        4,
        3,
        7,
    ]
    assert unit_sheet(game.battle, game.battle.units["own"]).heat.note.endswith("adds 3/3/3/3/3/3/4.")
    assert game("set own slot LT 1 hit; set own slot LT 2 hit; set own slot LT 4 hit").mp("own")[2] == 5


def test_prototype_jets(tmp_path):
    unit = custom(tmp_path, "jump = 3", LT=["ISPrototypeJumpJet x3"])
    game = total(unit, "hbk")("set own slot LT 1 hit", MOVING, "move own jump 2")
    assert (game.mp("own")[2], game.owed) == (2, ["own piloting 8"])
    plain = standard(unit, "hbk")("set own slot LT 1 hit", MOVING, "move own jump 2")
    assert (plain.mp("own")[2], plain.owed) == (3, [])
    game = total(custom(tmp_path, "jump = 4", LT=["ISPrototypeImprovedJumpJet x4"]), "hbk")
    assert [heat_of(game, "jump", 2), heat_of(game, "jump", 4)] == [6, 8]
    assert game("damage own LT 11; roll x1 1 1")["own"]["structure"]["LT"] == 12 - 1 - 10


def test_a_partial_wing(tmp_path):
    wing = ["Partial Wing x3"]
    unit = custom(tmp_path, "tons = 35\njump = 5", LT=wing, RT=[*wing, "Jump Jet x5"])
    game = total(unit, "hbk")
    assert (game.mp("own")[2], heat_of(game, "jump", 7), heat_of(game, "jump", 4)) == (7, 5, 3)
    assert (game("set own slot LT 1 hit").mp("own")[2], parts(game)["partial_wing"]) == (6, -3)
    assert standard(unit).mp("own")[2] == 5


def test_an_xxl_engine(tmp_path):
    game = total(custom(tmp_path, 'unrefereed = ["XXL Engine"]'), "hbk")
    moves = [("stand", 0), ("walk", 4), ("run", 6), ("jump", 2), ("jump", 4)]
    assert [heat_of(game, *move) for move in moves] == [2, 4, 6, 6, 8]


def test_a_heavy_duty_gyro(tmp_path):
    unit = custom(tmp_path, 'unrefereed = ["Heavy Duty Gyro"]')
    game = total(unit, "hbk")(MOVING, "damage own CT 21; roll x1 1 4")
    assert game.owed == ["own piloting 7"]  # Only for the 20 points.
    assert game("roll pass; move own run 6").owed == []
    assert game("damage own CT 1; roll x1 1 5").owed == ["own piloting 9"]
    assert game("roll pass; damage own CT 1; roll x1 1 6").owed == ["own fall"]
    assert standard(unit, "hbk")(MOVING, "damage own CT 21; roll x1 1 4").owed == ["own piloting 9"] * 2


def test_actuator_enhancement(tmp_path):
    unit = custom(tmp_path, RA=["AES x2", "Small Laser"], LA=["Small Laser"], LL=["AES x2"], RL=["AES x2"])
    game = total(unit, "hbk")
    assert sorted(game.needs("own hbk range 1")) == [3, 4]
    assert shots(game(STRIKING, "punch own hbk")) == [(5, 5), (4, 5)]
    assert shots(game("undo; kick own hbk; hold rest")) == [(2, 10)]
    assert game("roll hit 1").owed == ["hbk piloting 5"]
    assert game("damage own CT 20; roll pass").owed == ["own piloting 4"]
    assert shots(total(unit, "hbk")("set own slot LL 5 hit", STRIKING, "kick own hbk")) == [(3, 10)]


def test_special_heat_sinks(tmp_path):
    laser = total(
        custom(tmp_path, "double_sinks = true", LL=["Laser Heat Sink x2"], LT=["SRM 2", "SRM 2 Ammo"])
    )
    assert parts(laser, ground_of("deep")) == {"sinks": -20}
    assert heat_effects(laser.battle.rules, laser.battle.units["own"].mech, 19).explosion == 3
    unit = custom(tmp_path, LL=["2 Compact Heat Sinks"], LT=["ISDoubleHeatSinkPrototype x6"])
    game, hits = total(unit), "set own slot LL 5 hit; set own slot LT 1 hit; set own slot LT 2 hit"
    assert parts(game, ground_of("water")) == {"sinks": -12, "water": -2}
    assert (parts(game(hits)), parts(standard(unit)(hits))) == ({"sinks": -8}, {"sinks": -9})


def test_each_coolant_pod_serves_once_and_then_cannot_explode(tmp_path):
    game = far_apart(total, custom(tmp_path, "double_sinks = true", LT=["Coolant Pod x2"]))
    game("set own heat 33; switch own coolant on")
    assert heat_forecast(game.battle, game.battle.units["own"]) == "Ends on heat 3: no effect"
    assert game(TURN)["own"]["heat"] == 3
    assert "coolant" not in parts(game)
    inside = game("damage own LT 11; roll x1 1 1")["own"]["structure"]["LT"]
    assert game("undo; roll x1 1 2")["own"]["structure"]["LT"] == inside - 10
    assert game("undo").nonsense("switch hbk coolant on") == "no_such_switch"
    assert (
        game("roll x1 1 1; switch own coolant on", TURN).nonsense("switch own coolant on") == "no_such_switch"
    )


def test_radical_heat_sinks(tmp_path):
    figures = "double_sinks = true\nheat_sinks = 12"
    game = far_apart(total, custom(tmp_path, figures, LT=["Radical Heat Sink System x3"], RT=["Small Laser"]))
    for need, result in ((3, "pass"), (5, "pass"), (7, "fail")):
        game("set own heat 40; switch own radical on", TURN)
        assert (game["own"]["heat"], game.owed) == (4, [f"own check {need}"])
        game(f"roll {result}")
    assert game.nonsense("switch own radical on") == "no_such_switch"
    unit = game(MOVING, "move own walk 1; set own heat 30").battle.units["own"]
    assert [heat_after(game.battle.rules, unit, CLEAR, weapons) for weapons in (0, 1)] == [8, 10]


def test_a_turret_turns_to_its_targets_until_it_is_hit(tmp_path):
    unit = custom(tmp_path, LT=["Medium Laser (T)", "Medium Laser (T)", "Small Laser", "Shoulder Turret"])
    sides = f"{unit} at 0505 N", "hbk at 0507 N, enf at 0503 S, lct at 0306 N"
    assert standard(*sides).needs("own hbk") == ["arc"] * 3
    game = total(*sides)(FIRING)
    assert (game.needs("own hbk"), game.needs("own hbk arc right")) == ([4, 4, "arc"], ["arc"] * 3)
    game("fire own hbk with 1")
    assert game.story[-1].endswith("LT turret 3 right.")
    assert (game.needs("own enf")[1], game.needs("own lct")[1]) == ("arc", 6)
    game("hold rest; roll miss; set own slot LT 4 hit", FIRING)
    assert (game.needs("own hbk")[0], game.needs("own enf")) == (4, ["arc", "arc", 6])


def test_tracks(tmp_path):
    unit = custom(tmp_path, LL=["Tracks"], RL=["Tracks"]) + " at 0505 N"
    first = "map blank; terrain heavy 0604; terrain level 1 0504; terrain level 2 0404"
    game = total(unit, "hbk at 0101 S", first=first)("set own slot LL 1 hit", MOVING)
    assert game.nonsense("move hbk tracks 1") == "no_such_movement"
    ways = ("steps RF", "1 water 1", "steps LF", "steps FF")
    assert [game.breach(f"move own tracks {way}") for way in ways] == [
        *["tracks_barred"] * 2,
        "tracks_too_steep",
        "too_many_mp",
    ]
    game("own tracks 1 0504n")
    assert (game.spent("own"), heat_of(game, "tracks")) == (3, 1)
    assert game["own"]["moved"] == "tracks"
    assert (game("damage own RL 20; roll pass; damage own RL 12").owed, game["own"]["prone"]) == ([], False)
    assert "steady_on_tracks" in game.notices
    assert move_choices(game.battle, "own").modes[-1][:3] == ("tracks", "on tracks", 2)
    assert "On tracks: 2 MP." in unit_sheet(game.battle, game.battle.units["own"]).statements[0]
    assert standard(unit, "hbk")(MOVING).nonsense("move own tracks 1") == "not_in_rules"
