"""The chapter `ground`: roads, bridges, buildings, soft ground and skids."""

from referee.formats.board import parse_board
from referee.formats.files import read_mapsheet
from referee.records.codec import decode
from referee.rules.board import Board, Bridge, lay_out
from referee.rules.hexes import Hex
from referee.views.hexes import describe_hex, hex_view
from tests.battle.game import MOVING, standard, total
from tests.campaign.test_export import assert_runs_again
from tests.shared import shared

ROAD = {"0302": "road:1:9", "0303": "woods:2;road:1:9", "0304": "swamp:1;road:1:9"}
# A river along row 4, bridged from north to south over depth 2 and over depth 1.
RIVER = {f"0{column}04": "water:2" for column in range(1, 5)} | {
    "0304": "water:2;bridge:2:9;bridge_cf:50;bridge_elev:0",
    "0504": "water:1",
    "0604": "water:1;bridge:2:9;bridge_cf:90;bridge_elev:0",
}


def board_text(terrains, head=""):
    labels = [f"{column:02}{row:02}" for row in range(1, 10) for column in range(1, 7)]
    hexes = [f'hex {label} 0 "{terrains.get(label, "")}" ""' for label in labels]
    return "\n".join(["size 6 9", head, *hexes, "end"])


def mapped(folder, terrains):
    (folder / "test.board").write_text(board_text(terrains), encoding="utf-8")
    return f'map "{(folder / "test.board").as_posix()}"'


def test_a_road_costs_one_only_when_it_is_followed(tmp_path):
    game = total("enf at 0302 S, jen at 0402 SW", "hbk", first=mapped(tmp_path, ROAD))(MOVING)
    assert (game("move enf walk steps FF").spent("enf"), game.owed) == (2, [])
    assert game("move jen walk steps F").spent("jen") == 3
    assert game.odds("hbk jen range 3")["in"] == "heavy"
    game = standard("enf at 0302 S", "hbk", first=mapped(tmp_path, ROAD))(MOVING)
    assert (game("move enf walk steps FF").spent("enf"), game.owed) == (3 + 1, [])


def test_a_route_is_found_along_the_road(tmp_path):
    game = total("enf at 0301 S", "hbk", first=mapped(tmp_path, ROAD))(MOVING)
    assert game("move enf walk 4 to 0305 S").spent("enf") == 4


def test_exits_are_read_turned_and_inferred():
    terrains = {
        "0101": "road:1:3",
        "0303": "road:1",
        "0304": "pavement:1",
        "0505": "bridge:1",
        "0506": "road:1",
    }
    sheet = parse_board(board_text(terrains), "")
    assert [sheet.ground[label].exits for label in ("0101", "0303")] == [1 + 2, 63]
    assert sheet.ground["0505"].bridge == Bridge(exits=8)
    assert lay_out([[(sheet, True)]]).at(Hex(6, 9)).exits == 8 + 16
    apart = parse_board(board_text(terrains, "option exit_roads_to_pavement false"), "")
    assert apart.ground["0303"].exits == 63 - 8


def test_a_bridge_is_crossed_dry_and_a_fall_stays_on_it(tmp_path):
    line = mapped(tmp_path, RIVER)
    game = total("enf at 0303 S, grf at 0302 S", "hbk at 0308 N", first=line)(MOVING)
    assert (game("move enf run steps F").spent("enf"), game.owed, game.notices) == (1, [], [])
    assert game["enf"]["terrain"] == "bridge" and not game.odds("hbk enf")["cover"]
    assert "bridge_overloaded" in game("move grf run steps FFF").notices
    assert game("fall enf; 1").battle.owed[0].points == 5
    game = standard("enf at 0303 S", "hbk", first=line)(MOVING)
    assert (game("move enf run steps F").spent("enf"), game.owed) == (4 + 2, ["enf piloting 5"])


def test_passing_beneath_a_bridge(tmp_path):
    game = total("cic at 0204 NE, jen at 0504 SE", "hbk", first=mapped(tmp_path, RIVER))(MOVING)
    assert game.breach("move jen walk steps F") == "bridge_side"
    game("move cic walk 1 to 0304 NE")
    assert (game.spent("cic"), game["cic"]["terrain"], game.owed) == (4, "deep", ["cic piloting 5"])
    assert hex_view(game.battle, Hex(3, 4))[1:] == ("deep", 0, "bridge", ("N", "S"))
    assert (
        describe_hex(game.battle, Hex(6, 4)) == "0604 · water · bridge, height 0, bears 90 tons · leads N S"
    )


def test_buildings_block_cover_and_must_be_cleared():
    game = total("enf at 0802 S", "hbk at 0808 N")
    clear = game.need("enf hbk")
    assert game("terrain building height 2 0805").need("enf hbk") == "sight"
    assert game("rule ground off").need("enf hbk") == clear
    assert game("rule ground on; terrain clear 0805; terrain building 0807").need("enf hbk") == clear + 1
    assert game("terrain bridge height 3 0805 0806; terrain clear 0807").need("enf hbk") == clear
    game("terrain building height 5 0803", MOVING)
    assert game.breach("move enf jump to 0804") == "too_high"
    assert game.breach("move enf walk 2 to 0804") == "no_way"
    assert game("move enf walk steps F").notices == ["enters_building"]


def test_the_table_of_terrains():
    game = total("cic at 0802 S", "hbk at 0805 N")(MOVING)
    clear = game.need("hbk cic")
    table = {  # MP, the modifier to piloting rolls, and to hit.
        "pavement": (1, 0, 0),
        "swamp": (2, 1, 0),
        "mud": (2, 1, 0),
        "sand": (1, 1, 0),
        "snow": (1, 0, 0),
        "deep_snow": (2, 1, 0),
        "ice": (2, 4, 0),
        "ultra_rough": (3, 0, 0),
        "jungle": (3, 1, 1),
        "heavy_jungle": (4, 2, 2),
    }
    for name, expected in table.items():
        game(f"terrain {name} 0803; move cic walk steps F")
        figures = game.spent("cic"), game("fall cic").battle.owed[0].modifiers.get(name, 0)
        assert (*figures, game("undo").need("hbk cic") - clear) == expected, name
        game("undo")


def test_several_terrains_add_up(tmp_path):
    game = total("cic at 0302 S", "hbk", first=mapped(tmp_path, {"0303": "woods:1;snow:2;rough:1"}))(MOVING)
    assert (game("move cic walk steps F").spent("cic"), game.owed) == (4, ["cic check 5"])
    assert game("undo; move cic walk 2 light 2 mud 2").spent("cic") == 6


def test_ultra_heavy_woods():
    game = total("enf at 0802 S", "hbk at 0805 N")
    clear = game.need("enf hbk")
    assert game("terrain ultra_woods 0805").need("enf hbk") == clear + 3
    assert game("terrain ultra_woods 0803", MOVING).need("enf hbk") == "sight"
    assert game.breach("move enf walk steps F") == "woods_too_dense"
    assert game.breach("move enf jump to 0803") == "ends_in_dense_woods"
    assert game("rule ground off; move enf walk steps F").spent("enf") == 3


def test_bogging_down_and_getting_free():
    game = total("cic at 0802 S", "hbk at 0806 N")("terrain swamp 0803 0804", MOVING)
    clear = game.need("hbk cic range 3")
    assert game("move cic walk steps FFF").owed == ["cic check 6"] * 2
    assert (game("5").owed, game.place("cic"), game["cic"]["prone"]) == (["cic check 12"], "0803 S", False)
    assert "in_quicksand" in game("12").notices
    assert game.need("hbk cic") == clear - 2
    game("move hbk stand; hold rest", MOVING)
    assert (game.owed, game.nonsense("move cic walk 1")) == (["cic check 6"], "rolls_first")
    assert game("fail").breach("move cic walk 0 turns 1") == "is_stuck"
    assert game("undo; pass; move cic walk steps B").place("cic") == "0802 S"


def test_a_jump_sticks_and_only_one_that_walked_in_jumps_out():
    game = total("enf, jen", "hbk")(MOVING, "move enf jump 2 in deep_snow; move jen walk 2 in deep_snow")
    assert game.owed == ["jen check 5"]
    game("4; move hbk stand; hold rest; hold rest", MOVING, "fail; fail")
    assert game.breach("move enf jump 1") == "is_stuck"
    assert not game("move jen jump 3").battle.units["jen"].marks
    assert game("set enf stuck off; move enf walk 1").spent("enf") == 1


def test_bogging_down_with_no_map():
    game = total()(MOVING, "move enf walk 3 swamp 1; fail")
    assert (game.notices[-1], game["enf"]["terrain"]) == ("stuck_on_the_way", "swamp")


def test_a_skid():
    game = total("grf at 0802 S", "hbk at 1210 N")("terrain pavement 0803 0804 0805 0806 0807", MOVING)
    assert game("move grf walk steps FFRF").owed == game("undo; move grf run steps FFFFFR").owed == []
    assert game("undo; move grf run steps FFFFFRF").owed == ["grf piloting 6"]
    assert [roll.points for roll in game("5 2").battle.owed[:2]] == [5, 1]
    game("7 7 12")
    assert [(roll.points, roll.hit_side) for roll in game.battle.owed] == [(5, "right"), (4, "right")]
    assert game("7 7").place("grf") == "0810 NW"
    assert game.breach("rise grf") == "already_moved"
    game("move hbk stand")
    shot = game.odds("hbk grf")["weapons"][0]["modifiers"]
    assert (shot["target_moved"], shot["target_skidded"], shot["target_prone"]) == (2, 2, 1)
    assert game.odds("grf hbk")["weapons"][0]["modifiers"]["attacker_skidded"] == 1
    assert "target_skidded" not in game("hold rest", MOVING).odds("hbk grf")["weapons"][0]["modifiers"]


def test_a_skid_with_no_map_and_its_correction():
    game = total("grf", "hbk")(MOVING)
    assert game("move grf run 6 turns 1 in pavement").notices == ["may_skid"]
    assert game.nonsense("move hbk run 3 skid 3") == "skid_at_end"
    assert game.nonsense("move hbk walk 3 skid 1") == "skid_walking"
    game("undo; g r6 t1 s5")
    number = game.campaign.records.history.lines[-1].number
    assert "skids_by_hand" in game("5 1 7 7 12 7 7").notices
    assert game["grf"]["armor"]["CT"] == game.battle.units["grf"].design.armor["CT"] - 6 - 9
    game(f"amend {number} move grf run 6 turns 1 skid 3")  # It now needs 5.
    assert not game["grf"]["prone"]


def test_what_ends_a_skid():
    def skid(ground, then=""):
        game = total("grf at 0102 S", "hbk")(f"map blank; terrain pavement 0107; {ground}", MOVING)
        return game(f"move grf run steps FFFFFLF; 2 1 7 7 12 {then}")

    def damage(game):
        return [roll.points for roll in game.battle.owed if roll.kind == "location"]

    assert (game := skid("terrain level 1 0109")).place("grf") == "0108 SE" and damage(game) == [3, 3]
    assert (game := skid("terrain heavy 0108")).place("grf") == "0108 SE" and damage(game) == [3]
    assert skid("terrain water 0109").place("grf") == "0109 SE"
    assert damage(skid("terrain level -3 0108", "1")) == [5, 5, 5, 5, 4, 3]
    game = total("grf at 0805 N", "hbk, enf")("map blank; terrain pavement 0801", MOVING)
    assert game("move grf run steps FFFFRRF; 2 1 7 7 12")["grf"]["status"] == "destroyed"


def test_skidding_into_a_mech():
    game = total("grf at 0802 S", "hbk at 0809 N")("terrain pavement 0807", MOVING)
    assert game("move grf run steps FFFFFRF; 2 1 7 7 12").owed == ["hbk check 5"]
    assert game("pass").place("grf") == "0810 SW"
    assert game("undo; fail").owed == [f"grf check {5 + 2 + 3}"]
    hits = [(roll.target, roll.points) for roll in game("10").battle.owed]
    assert hits == [*[("hbk", 5)] * 5, ("hbk", 3), ("grf", 5), ("grf", 3)]
    assert game.place("grf") == "0808 SW"
    assert_runs_again(game("terrain bridge height 2 0101; roll all").campaign)


def test_a_token_in_the_way_is_told_its_damage():
    game = total("grf at 0802 S", "tank token Tank at 0808 N")("terrain pavement 0807", MOVING)
    game("move grf run steps FFFFFRF; 2 1 7 7 12; 12")
    assert "token_charged" in game.notices and any("28" in sentence for sentence in game.story)
    assert game.place("grf") == "0807 SW"


def test_ice():
    game = total("cic at 0802 S", "hbk")("terrain ice 0804", MOVING)
    assert game("move cic walk steps FFRF").owed == ["cic piloting 8"]
    assert game("undo; move cic walk 3 ice 1 turns 1 skid 2").owed == ["cic piloting 8"]
    game("undo; terrain water 0803 0804; terrain ice 0803 0804; move cic run steps FFF")
    assert (game.spent("cic"), game.owed) == (5, ["cic check 6"] * 2)
    assert (game("6").place("cic"), game["cic"]["terrain"], game.owed) == ("0803 S", "water", ["cic fall"])
    game = total("enf at 0802 S", "hbk")(
        "terrain deep 0804; terrain ice 0804", MOVING, "move enf jump to 0804"
    )
    assert not game("3")["enf"]["prone"] and game("undo; 4")["enf"]["prone"]
    assert not game("undo; roll fail")["enf"]["prone"] and game("undo; roll pass")["enf"]["prone"]


def test_the_standard_rules_have_none_of_it():
    game = standard("enf at 0802 S", "hbk")
    assert game("terrain swamp 0803").notices == ["terrain_ignored"]
    game(MOVING)
    for options in ("in swamp", "mud 1", "skid 1", "road"):
        assert game.nonsense(f"move enf run 2 {options}") == "not_in_rules"
    assert (game("move enf walk steps F").spent("enf"), game.owed) == (1, [])


def test_a_map_that_the_first_release_stored():
    stored = '{"ground":{"0101":{"depth":1,"other":["bridge"]},"0102":{"woods":2,"other":["jungle","road"]}}}'
    board = decode(Board, stored)
    assert board.at(Hex(1, 1)).surface().terrain == "water"
    assert board.at(Hex(1, 2)).terrains == ("heavy_jungle", "road")


def test_a_real_bridge():
    path = shared("corpus", "boards", "agoac", "16x17 Grassland 2.board")
    assert read_mapsheet(path).ground["0709"].bridge.tons == 90
    game = total("cic at 0411 NE", "hbk", first=f'map "{path.as_posix()}"')(MOVING)
    game("set cic at 0510 NE; move cic run 4 to 0908 NE")
    assert (game.spent("cic"), game.owed) == (4, [])
