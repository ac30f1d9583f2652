"""The rules' codes all have sentences, and the story says what to do to the sheets and the board."""

import ast
from pathlib import Path
from string import Formatter

import referee
from referee import errors
from referee.i18n.explain import MESSAGES
from referee.i18n.messages import play
from referee.views.narration.changes import revision_report, revision_summary
from tests.battle.game import FIRING, MOVING, quickstart, standard
from tests.play import told

ROOT = Path(referee.__file__).parent
ERRORS = [name for name, kind in vars(errors).items() if errors.Refusal in getattr(kind, "__mro__", ())]
# The codes that are worked out, and what they can come to.
COMPUTED = {
    "f'is_{unit.status}'": ["is_destroyed", "is_withdrawn"],
    "f'is_{target.status}'": ["is_destroyed", "is_withdrawn"],
    "f'is_{spotter.status}'": ["is_destroyed", "is_withdrawn"],
    "crossing.fault": ["too_steep", "backward_climb", "bridge_side", "woods_too_dense"],
    "obstacle": ["bridge_side", "enemy_hex", "building_in_the_way", "water_in_the_way", "too_steep"],
    "why_not": ["quad_cannot_twist", "twist_prone", "twist_too_late"],
    "reason": ["nobody_aboard", "torso_cockpit_no_ejection", "no_ejection_seat", "unconscious_no_ejection"],
    "code": [],
    "recruit.breach.code": [],
    "refusal.code": [],
}


def codes_of(node):
    if isinstance(node, ast.IfExp):
        return codes_of(node.body) + codes_of(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else COMPUTED[ast.unparse(node)]


def raised_codes():
    """Each code that the rules raise or emit, with the names of its values."""
    for path in [*ROOT.glob("rules/**/*.py"), *ROOT.glob("battle/**/*.py"), *ROOT.glob("history/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
            if name in ("breach", "too_late", "notice", *ERRORS):
                yield from ((code, {k.arg for k in node.keywords}) for code in codes_of(node.args[0]))


def test_every_code_has_a_message_whose_fields_are_supplied():
    for code, values in raised_codes():
        assert {field for _, field, _, _ in Formatter().parse(MESSAGES[code]) if field} <= values, code


def test_no_message_is_left_over():
    source = "".join(
        path.read_text(encoding="utf-8") for path in ROOT.rglob("*.py") if path.name != "play.py"
    )
    raised = {code for code, _ in raised_codes()} | {"cannot_twist"}  # Rulings of release 0.1.0 store it.
    assert [code for code in play.MESSAGES if code not in raised and f'"{code}"' not in source] == []


def test_a_hit_says_what_to_mark_and_what_is_left():
    game = quickstart()(FIRING, "hold enf; fire hbk enf range 3 with ac20; 8")
    assert game("6").story == [
        "AC/20 location: rolled 6, 20 damage to the right torso.",
        "Enforcer, right torso: mark 17 armor, destroyed.",
        "Enforcer can no longer use its right arm.",
        "Enforcer, center torso: mark 3 armor, 20 left.",
    ]


def test_a_limb_blown_off_is_told_even_right_after_its_damage():
    game = standard()("set enf armor LA 0; damage enf LA 1")
    assert game("12").story[-1] == "Enforcer, left arm: destroyed."


def test_a_fall_says_how_to_turn_the_miniature_and_does_not_repeat_the_move():
    game = standard()(MOVING, "move enf walk 1 in light")
    assert game.story[-1] == "Enforcer walks 1 hex, into light woods (2 MP)."
    assert game("fall enf; 5").story == [
        "Enforcer is prone.",
        "Enforcer falls: 5, on its left side.",
        "Turn Enforcer two hexsides left.",
    ]
    assert game("7 12; move enf stand").story[-1] == "Enforcer moves no further."


def test_a_twist_is_told():
    assert standard()(FIRING)("hold enf twist right").story == ["Enforcer holds.", "Enforcer twists right."]


def test_the_heat_line_adds_up():
    game = standard()(FIRING, "set enf heat 14; hold rest")
    assert "Enforcer: heat 2 (14 before -12 heat sinks)." in told(game.campaign, "hold rest").replace(
        "−", "-"
    )


def test_a_correction_leads_with_the_sheet_and_sets_each_target_number_apart():
    game = quickstart()(FIRING, "fire enf hbk range 3 with ac10; hold hbk; roll 4 7")
    revision = game.campaign.enter("amend 8 fire enf hbk range 3 light 1 with ac10").revision
    assert f"Entry {revision.changed[0][1].number}, to hit for enf, AC/10: 4+ → 5+" in revision_report(
        revision
    )
    assert revision_summary(revision) == "Corrected: hbk: CT armor 16 → 26."
