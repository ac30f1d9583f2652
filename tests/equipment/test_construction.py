"""IndustrialMechs, engines that burn fuel, and the kinds of cockpit."""

from referee.formats.mtf import parse_mtf
from referee.reports.scripts import notation_log
from tests.battle.game import FIRING, MOVING, STRIKING, custom, standard, total
from tests.play import played
from tests.shared import shared

QUIET_TURN = f"{STRIKING}; hold rest"


def built(folder, *equipment, head=None, **slots):
    """A 50-tonner with a small laser in its right torso, and perhaps another head."""
    unit = custom(folder, f"equipment = {list(equipment)}", **{"RT": ["Small Laser"]} | slots)
    if head:
        path = folder / "own.toml"
        lines = (f"HD = {head}" if line.startswith("HD =") else line for line in path.read_text().split("\n"))
        path.write_text("\n".join(lines))
    return unit


def industrial(folder, *more):
    return built(folder, "Industrial Structure", *more)


def test_a_ppc_on_commercial_armor_and_a_combustion_engine(tmp_path):
    game = total("aws", industrial(tmp_path, "Commercial Armor", "ICE Engine"))("set own armor CT 12", FIRING)
    game("fire aws own range 5 with 1; hold rest; roll 9 7 6")
    assert game["own"]["armor"]["CT"] == 2
    assert game.story[-1] == "Critical check, center torso: 6 +2 industrial structure, 1 critical hit."
    assert game("roll 1 1").owed == ["aws check 10"]
    assert game("roll 9").story[0] == "Own, engine explosion roll: 9, no explosion."
    assert game("hold rest")["own"]["heat"] == 0
    assert game("fall own; roll 1 LL pass").owed == ["own check 5"]
    game("roll pass", QUIET_TURN, "roll LL")
    assert sum(game.battle.owed[0].modifiers.values()) == 3
    assert played(notation_log(game.campaign.history)).battle.pending == game.battle.pending


def test_industrial_structure_makes_criticals_worse(tmp_path):
    game = total("enf", industrial(tmp_path, "Commercial Armor"))(FIRING)
    game("fire enf own range 1 with sl; hold rest; roll 9 2")
    assert len(game("roll 10").owed) == 4  # 10, +2 for the structure and +2 for a location roll of 2.
    assert len(game("undo; roll 9").owed) == 3
    assert total("enf", industrial(tmp_path))("damage own LA 11; roll 10")["own"]["structure"]["LA"] == 0


def test_a_physical_hit_earns_an_industrial_mech_one_check(tmp_path):
    blows = f"{STRIKING}; punch enf own; hold rest; roll hit hit CT CT"
    game = total("enf", industrial(tmp_path))(blows)
    assert (game.battle.phase, game.owed) == ("end", ["own location"])
    assert game("roll 7").story[0] == "Own, location of its critical check: rolled 7, the center torso."
    assert game("roll 5").phase == "initiative"
    assert not game(QUIET_TURN).owed
    assert not standard("enf", industrial(tmp_path))(blows).owed


def test_fire_control_and_sensors(tmp_path):
    needs = {
        "Industrial Cockpit": 5,
        "Primitive Industrial Cockpit": 6,
        "Primitive Cockpit": 5,
        "Industrial Cockpit (AFC)": 4,
    }
    for cockpit, need in needs.items():
        game = total("enf", industrial(tmp_path, cockpit))
        assert (game.need("own enf range 1"), game["own"]["unrefereed"]) == (need, [])
    assert game("set own slot HD 2 hit").need("own enf range 1") == "disabled"
    assert total("enf", built(tmp_path, "Primitive Cockpit")).need("own enf range 1") == 4


def test_a_unit_file_may_give_an_industrial_cockpit_fire_control():
    text = shared("corpus", "mtf/current/intro/Enforcer ENF-4R.mtf").read_text(errors="replace")
    design = parse_mtf(f"{text}\ncockpit:Industrial Cockpit (AFC)\n")
    assert [item.traits for item in design.equipment] == [("no_effect",)]


def test_only_an_industrial_mech_runs_cool_on_fuel(tmp_path):
    def heat_of_running(*equipment):
        game = total("enf", built(tmp_path, *equipment))("set own heat 10", MOVING)
        return game("move own run 2; move rest stand; hold rest; hold rest")["own"]["heat"]

    assert heat_of_running("Fuel Cell Engine", "Industrial Structure") == 0
    assert heat_of_running("Fuel Cell Engine") == heat_of_running("Fission Engine", "Industrial") == 2


def test_an_engine_that_burns_fuel_may_explode(tmp_path):
    game = total("enf", built(tmp_path, "Fuel Cell Engine"))("set own slot CT 1 hit; damage own CT 21")
    assert game("roll x1 1 2").owed == ["own check 7"]
    own = game("roll 7")["own"]
    assert (own["status"], own["pilot_dead"]) == ("destroyed", True)


def test_a_stalled_engine_starts_only_at_the_end_of_a_later_turn(tmp_path):
    game = total("enf", built(tmp_path, "ICE Engine"))(MOVING, "fall own; roll 1 7 pass 4")
    assert game.story[-2:] == ["own: engine stalled.", "own shuts down."]
    assert game("move rest stand; hold rest; hold rest").phase == "initiative"
    assert game(QUIET_TURN).owed == ["own check 5"]
    assert game("roll 4")["own"]["shutdown"]
    assert not game("undo; roll 5")["own"]["shutdown"]


def test_a_fuel_tank_explodes(tmp_path):
    game = total("enf", built(tmp_path, LT=["Extended Fuel Tank (1 ton)"]))("damage own LT 11; roll x1 1 1")
    assert "own, left torso: an explosion of 20!" in game.story


def test_a_small_cockpit_makes_piloting_harder_but_not_kicks(tmp_path):
    game = total("enf", built(tmp_path, "Small Cockpit"))(STRIKING, "kick own enf; hold rest")
    assert game.owed == ["own to_hit 3"]
    assert game("roll miss").owed == ["own piloting 6"]


def torso_cockpit(folder):
    slots = {"CT": ["Cockpit", "Sensors"], "LT": ["Life Support"], "RT": ["Small Laser", "Life Support"]}
    return built(folder, "Torso-Mounted Cockpit", head=["Sensors", "Sensors"], **slots)


def test_a_torso_cockpit_outlives_its_head(tmp_path):
    game = total("enf", torso_cockpit(tmp_path))("damage own HD 12")
    own = game["own"]
    assert (own["status"], own["wounds"], own["pilot_dead"]) == ("active", 0, False)
    assert game.need("own enf range 1") == 8
    assert game(STRIKING, "kick own enf; hold rest").owed == ["own to_hit 7"]
    assert game("roll miss").owed == ["own piloting 10"]
    game("roll pass; set own slot CT 12 hit", STRIKING)
    assert (game.need("own enf range 1"), game.breach("kick own enf")) == ("disabled", "impossible")
    assert standard("enf", torso_cockpit(tmp_path))("damage own HD 12")["own"]["status"] == "destroyed"


def test_a_torso_cockpit_is_hot_and_goes_with_the_center_torso(tmp_path):
    game = total("enf", torso_cockpit(tmp_path))("set own slot LT 1 hit; set own heat 11", QUIET_TURN)
    assert game["own"]["wounds"] == 1
    assert game("roll pass; damage own CT 36")["own"]["pilot_dead"]


def two_seats(folder, cockpit, tons=60):
    unit = built(folder, cockpit, head=["Life Support", "Sensors", "Cockpit x2", "Sensors", "Life Support"])
    path = folder / "own.toml"
    path.write_text(f"tons = {tons}\n{path.read_text()}")
    return unit


def test_a_command_console_helps_the_initiative_until_one_warrior_is_killed(tmp_path):
    game = total("enf", two_seats(tmp_path, "Command Console"))("initiative 7 6")
    assert game.story == [
        "Initiative: Davion 7, Kurita 6 +2 command console.",
        "Turn 1: Kurita has the initiative.",
    ]
    game("undo; damage own HD 10; roll x1 3")
    assert (game.notices, game["own"]["status"]) == (["second_takes_over"], "active")
    assert game("roll pass; initiative 7 6").battle.order[-1] == "Davion"
    assert game("damage own HD 1; roll x1 4")["own"]["status"] == "destroyed"
    light = total("enf", two_seats(tmp_path, "Command Console", tons=55))
    assert light("initiative 7 6").battle.order[-1] == "Davion"


def test_either_slot_of_an_interface_cockpit_is_fatal(tmp_path):
    own = total("enf", two_seats(tmp_path, "Interface Cockpit"))("damage own HD 10; roll x1 4")["own"]
    assert (own["status"], own["unrefereed"]) == ("destroyed", [])


def test_a_drone_has_no_pilot_to_hurt_and_stops_without_its_system(tmp_path):
    game = total("enf", built(tmp_path, LT=["Drone Operating System"]))("damage own HD 1")
    assert (game.need("own enf range 1"), game["own"]["wounds"]) == (5, 0)
    assert game("damage own LT 11; roll x1 1 1", QUIET_TURN)["own"]["shutdown"]


def test_enemy_ecm_shuts_a_drone_down_while_it_is_near(tmp_path):
    jammer = custom(tmp_path, tag="ecm", LT=["Guardian ECM Suite x2"])
    drone = built(tmp_path, LT=["Drone Operating System"])
    game = total(f"{jammer} at 0501 S", f"{drone} at 0507 N", first="map blank")
    assert game(FIRING, "hold rest")["own"]["shutdown"]
    assert not game("switch ecm ecm off", FIRING)["own"]["shutdown"]
