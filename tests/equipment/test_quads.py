"""Four-legged 'Mechs. The Scorpion weighs 55 tons and moves 6/9."""

import pytest

from referee.formats.catalogue import Catalogue
from referee.formats.mul import read_force
from referee.formats.toml_design import parse_toml
from referee.reports.report import report_html
from referee.reports.sheets import save_sheets
from referee.reports.sheets.bundle import battle_sheets
from referee.rules.layouts.quad import QUAD
from referee.rules.ruleset import STANDARD
from referee.tui.panes.figure import Corners, figure
from referee.views.choices.attacks import fire_choices, physical_choices
from referee.views.choices.moves import move_choices
from referee.views.unit import unit_view
from tests.battle.game import FIRING, MOVING, STRIKING, quickstart, standard, total
from tests.formats.samples import refusal
from tests.play import ask, campaign_notation, played
from tests.reports.pdfs import collisions, pages_of, said

ARMOR = "armor = { HD = 9, CT = 20, LT = 10, RT = 10, FLL = 11, FRL = 12, RLL = 13, RRL = 14 }"
# A medium laser in each leg and one in the center torso: weapons 1 to 5 are in CT, FLL, FRL, RLL and RRL.
LEGGY = f'config = "quad"\nwalk = 4\n{ARMOR}\n' + "".join(
    f'[[weapons]]\nname = "Medium Laser"\nlocation = "{place}"\n' for place in ("CT", *QUAD.legs)
)


def scorpion(*lines, rules=total, at="", enemy=""):
    return rules(f"scp Scorpion {at}", f"hbk {enemy}")(*lines)


def lose(*legs):
    return ";".join(f"set scp structure {leg} 0" for leg in legs)


@pytest.fixture
def leggy(tmp_path):
    (tmp_path / "leggy.toml").write_text(LEGGY)
    return standard(f'scp "{(tmp_path / "leggy.toml").as_posix()}"', "hbk")


def test_the_worked_example():
    game = scorpion(FIRING, "hold scp; fire hbk scp range 2 with ac20; roll 12 7")
    assert game.owed == ["scp piloting 4"]

    game = scorpion(FIRING, "set scp shots srm6 0; hold scp; fire hbk scp range 2 with ac20")
    game("set scp armor LT 0; roll 12 8")
    assert game["scp"]["structure"]["FLL"] == 0 and game.owed == ["scp fall"]
    game("roll 1")
    rolls = game.battle.owed
    assert sum(roll.points for roll in rolls[:-1]) == 6
    assert rolls[-1].modifiers == {"base": 5, "heavy_damage": 1, "leg_lost": 5}
    game("roll 3 3 12; hold rest")
    assert game.mp("scp") == (5, 8, 0)
    assert game(MOVING, "rise scp").owed == ["scp piloting 5"]

    game = scorpion(lose("LT"), "set scp slot RRL 1 hit; set scp prone")
    assert game.mp("scp") == (3, 5, 0)
    assert game(MOVING, "rise scp").owed == ["scp piloting 7"]

    assert scorpion(MOVING, "move scp walk 1 shifts 1 in light").spent("scp") == 3
    game = scorpion(STRIKING, "kick scp hbk with RLL; hold hbk")
    assert game.owed == ["scp to_hit 4"] and game.battle.units["scp"].attacks[0].shots[0].damage == 11


def test_what_lost_legs_leave():
    game = scorpion("set scp prone", MOVING, "rise scp")
    assert (game.owed, game["scp"]["prone"], game.spent("scp")) == ([], False, 2)
    assert scorpion("set scp prone; set scp slot CT 4 hit", MOVING, "rise scp").owed == ["scp piloting 6"]

    game = scorpion(lose("FLL", "RRL"), MOVING)
    assert game.mp("scp") == (1, 1, 0) and game.breach("move scp run 0 turns 1") == "quad_cannot_run"
    game("set scp prone; rise scp")
    assert game.owed == ["scp piloting 10"] and game.battle.units["scp"].moved.mode == "run"

    game = scorpion(lose("FLL", "RLL", "RRL"), "fall scp; roll 1")
    assert game["scp"]["wounds"] == 1  # With no roll to avoid it.
    game("roll 3 3 12", MOVING)
    assert game.mp("scp") == (0, 0, 0) and game.breach("rise scp") == "cannot_rise"
    assert game.need("hbk scp range 2") == 5
    assert game(lose("FRL")).need("hbk scp range 2") == 1  # Now it is immobile.


def test_each_hip_halves_the_mp_and_four_leave_none():
    game = scorpion()
    assert [game(f"set scp slot {leg} 1 hit").mp("scp")[0] for leg in QUAD.legs] == [3, 2, 1, 0]


def test_under_quick_start_it_walks_on_three_legs_and_not_on_two():
    game = scorpion("damage scp LT 11", MOVING, rules=quickstart)
    assert game.mp("scp")[:2] == (5, 8) and game["scp"]["armor"]["FLL"] == 10
    assert game.breach("move scp walk steps SL") == "cannot_shift"
    assert scorpion("damage scp RLL 10; damage scp RRL 10", rules=quickstart).mp("scp")[:2] == (0, 0)


def test_a_front_leg_that_stays_on_a_lost_torso_brings_it_down_once():
    game = scorpion("rule arm_falls_off off; set scp shots srm6 0; damage scp LT 24")
    assert game.owed == ["scp fall"]
    game("roll 1 3 3 12; set scp prone off; damage scp FLL 23")
    assert game.owed == [] and game.mp("scp")[0] == 5


def test_lateral_shifts():
    for steps, end, mp in (
        ("SL", "0405 N", 2),
        ("SR", "0605 N", 2),
        ("SBL", "0406 N", 2),
        ("FSBRL", "0605 NW", 4),
    ):
        game = scorpion(MOVING, f"move scp walk steps {steps}", at="at 0506 N")
        assert (game.place("scp"), game.spent("scp")) == (end, mp), steps
    game = scorpion(MOVING, at="at 0506 N")
    assert game.breach("move scp run steps FSBL") == "run_backward"
    assert game.nonsense("move scp walk 1 shifts 2") == "more_shifts_than_hexes"
    assert game.nonsense("move scp walk steps FS") == "expected"
    assert game("move scp stand").breach("move hbk walk steps SL") == "cannot_shift"
    assert scorpion(lose("RLL"), MOVING).breach("move scp walk 2 shifts 1") == "cannot_shift"


def test_the_way_to_a_hex_takes_a_shift_where_the_counts_allow_one():
    for counts, mp in (("", 3), ("shifts 1", 3), ("shifts 0", 4), ("turns 2", 4), ("turns 0", 3)):
        game = scorpion(MOVING, f"move scp walk 2 {counts} to 0604 N", at="at 0506 N")
        assert game.spent("scp") == mp, counts


def test_it_fires_only_forward_and_cannot_twist():
    game = scorpion(FIRING, at="at 0505 N", enemy="at 0705 N")
    assert game.needs("scp hbk") == ["arc", "arc"]
    for line in ("fire scp hbk twist right", "fire scp hbk flip", "hold scp twist left"):
        assert game.breach(line) == "quad_cannot_twist"
    assert fire_choices(game.battle, "scp", "hbk").torso == ()


def test_fire_while_prone(leggy):
    no = "disabled"
    assert leggy("set scp prone").needs("scp hbk range 2") == [4] * 5
    assert leggy("set scp slot RLL 1 hit").needs("scp hbk range 2 lean FRL") == [6, 6, no, no, no]
    assert leggy.nonsense("odds scp hbk range 2 lean RLL") == "lean_needs_front_leg"
    assert leggy(lose("FLL")).needs("scp hbk range 2") == [6, no, no, no, no]
    assert leggy(lose("FRL")).needs("scp hbk range 2") == [no] * 5


def test_cover_hides_all_four_legs(leggy):
    assert leggy("set scp in water").needs("scp hbk range 2") == [4, *["sight"] * 4]
    leggy(FIRING, "hold scp; fire hbk scp range 2 with ac20; roll 12 3")
    assert leggy["scp"]["armor"]["FRL"] == 12


def test_the_hit_tables():
    def row(table, side, rolls):
        return " ".join(STANDARD.edition.hit_location(QUAD, roll, side, table) for roll in rolls)

    assert row("weapon", "rear", range(2, 13)) == "CT FRL FRL RRL RT CT LT RLL FLL FLL HD"
    sides = ("front", "rear", "left", "right")
    assert [row("kick", side, (3, 4)) for side in sides] == ["FRL FLL", "RRL RLL", "FLL RLL", "FRL RRL"]
    assert [row("punch", side, (1, 4, 5)) for side in sides] == [
        "FLL RT FRL",
        "RLL RT RRL",
        "LT FLL RLL",
        "RT FRL RRL",
    ]


def test_it_only_kicks_and_behind_it_with_a_rear_leg():
    game = scorpion(STRIKING, at="at 0505 N", enemy="at 0506 N")
    for attack in ("punch", "push", "club", "hatchet"):
        assert game.nonsense(f"{attack} scp hbk") == "no_arms"
    assert game.breach("kick scp hbk with FLL") == "impossible"
    offered = physical_choices(game.battle, "scp", "hbk").attacks
    assert [f"{attack.kind} {attack.limb}" for attack in offered] == [
        "kick RLL",
        "kick RRL",
        "kick FLL",
        "kick FRL",
    ]
    game("kick scp hbk; kick hbk scp; roll 2; roll 12 1")
    assert game["scp"]["armor"]["RRL"] == 0
    assert scorpion("set scp slot RRL 1 hit", STRIKING).breach("kick scp hbk") == "impossible"


def test_a_location_of_the_other_layout_is_refused_by_name():
    game = scorpion("set scp shutdown", FIRING)
    for line in (
        "damage scp LA 5",
        "set hbk armor FLL 1",
        "set scp slot LL 1 hit",
        "odds hbk scp range 1 aim RA",
    ):
        assert game.nonsense(line) == "no_such_location", line
    assert game("end").nonsense("repair scp armor LA") == "no_such_location"


def test_short_forms_and_french():
    game = scorpion(MOVING, at="at 0506 N")
    assert "shifts" in dict(move_choices(game.battle, "scp").counts)
    assert "shifts" not in dict(move_choices(game.battle, "hbk").counts)
    game("mouvement scp marche pas aed; dégâts scp AVG 3; dégâts scp ard 4")
    assert game.place("scp") == "0604 N"
    assert [game["scp"]["armor"][leg] for leg in QUAD.legs] == [7, 10, 10, 6]


def test_a_correction_repairs_and_an_export():
    game = scorpion(
        MOVING, "move scp walk steps FSL; move hbk stand; hold scp", at="at 0506 N", enemy="at 0402 S"
    )
    game("fire hbk scp with ac20; roll 12 FLL 2 12; amend 7 move scp walk 2 shifts 1 to 0404 N; end")
    assert game["scp"]["structure"]["FLL"] == 3
    assert ask(played(campaign_notation(game.campaign))) == game.show
    game("repair all armor LA; repair scp; battle Two rules total; unit scp")
    assert (game["scp"]["structure"]["FLL"], game["scp"]["armor"]["FLL"]) == (13, 10)


def test_a_design_of_ones_own():
    design = parse_toml(LEGGY, "Leggy")
    assert [design.structure[leg] for leg in QUAD.legs] == [12] * 4
    assert [slot.part for slot in design.slots["FLL"][:5]] == [
        "hip",
        "upper_leg",
        "lower_leg",
        "foot",
        "weapon",
    ]
    for text, code in (
        (LEGGY.replace('config = "quad"', ""), "design_other_layout"),
        (LEGGY.replace('"CT"', '"left arm"'), "design_other_layout"),
        (LEGGY.replace(", RRL = 14", ""), "design_field_missing"),
        (f'engine = "xl"\n{LEGGY}', "design_engine_slots"),
    ):
        assert refusal(parse_toml, text, "Leggy").code == code


def test_damage_from_a_force_file(tmp_path):
    locations = "".join(
        f'<location index="{index}"><armor points="{index}"/></location>' for index in range(4, 8)
    )
    path = tmp_path / "force.mul"
    path.write_text(
        f'<unit><entity chassis="Scorpion" model="SCP-1N" type="Quad">{locations}</entity></unit>'
    )
    [mech] = read_force(path, Catalogue(tmp_path), STANDARD).mechs
    assert [mech.armor[leg] for leg in ("FRL", "FLL", "RRL", "RLL")] == [4, 5, 6, 7]


def test_its_figure_on_the_screen_the_sheet_and_the_report(tmp_path):
    game = standard("gol Goliath", "hbk")("set gol armor FRL 21")
    mech = unit_view(game.battle, game.battle.units["gol"]).mech
    rows = [
        "".join(span[0] for span in row.spans)
        for row in figure(mech, 46, corners=Corners(("Ann", "MP 4/6/0")))
    ]
    assert [" ".join(row.split()) for row in rows[:4]] == [
        "FLL 24+17 HD 9+3 FRL 21+17 Ann",
        "LT 20+17 CT 30+25 RT 20+17 MP 4/6/0",
        "rear 13 rear 19 rear 13",
        "RLL 30+17 RRL 30+17",
    ]
    save_sheets(tmp_path / "sheet.pdf", battle_sheets(game.battle, ["gol"]), "a4")
    [page] = pages_of(tmp_path / "sheet.pdf")
    assert "Front right leg" in said(page) and not collisions(page)
    assert "<title>FRL 21/24</title>" in report_html(game.campaign.history)
