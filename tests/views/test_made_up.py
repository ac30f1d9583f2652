"""The help, the sheets, the figure and the sentences follow an edition and a layout that they never met."""

from dataclasses import replace

import pytest

from referee.battle import pending
from referee.reports.report import report_html
from referee.reports.sheets import save_sheets
from referee.reports.sheets.bundle import battle_sheets
from referee.reports.sheets.text import sheet_text
from referee.rules.editions import EDITIONS
from referee.rules.equipment.traits import TRAITS
from referee.rules.equipment.traits.trait import Trait
from referee.rules.layouts import LAYOUTS
from referee.rules.mech import Mech
from referee.tui.panes.figure import figure
from referee.views.choices.rulings import ruling_choices
from referee.views.help import topics
from referee.views.narration.next_action import roll_needed
from referee.views.narration.story import narrate
from referee.views.sheet import unit_sheet
from referee.views.unit import unit_view
from tests.play import DUEL, played
from tests.reports.pdfs import collisions, pages_of, said

STANDARD = DUEL.replace("battle Duel", "battle Duel rules standard")


@pytest.fixture
def edition(monkeypatch):
    standard = EDITIONS["standard"]
    changed = replace(
        standard,
        terrain_costs={**standard.terrain_costs, "heavy": 7},
        woods_modifiers={"light": 2, "heavy": 5},
        target_movement=((4, 1), (9, 8)),
        aimed_rolls=range(5, 7),
        criticals=((9, 1), (11, 2)),
        consciousness={1: 2, 2: 4, 3: 6, 4: 8, 5: 12},
        fall_turns=(3, 0, 0, 0, 0, 0),
        heat_shutdown=((20, 5), (36, 13)),
        hit_tables={("biped", "weapon", "front"): "HD HD HD CT CT CT CT CT LL LL LL"},
    )
    monkeypatch.setitem(EDITIONS, "standard", changed)


@pytest.fixture
def history(monkeypatch):
    """A battle in which the Enforcer has a third leg, `CL`."""
    biped = LAYOUTS["biped"]
    tripod = replace(
        biped,
        name="tripod",
        locations=(*biped.locations, "CL"),
        legs=("LL", "CL", "RL"),
        inward={**biped.inward, "CL": "CT"},
        hit_tables={**biped.hit_tables, ("weapon", "front"): "CL CL RA RL RT CT LT LL LA CL HD"},
        figure=(("HD",), ("LT", "CT", "RT"), ("LA", "RA"), ("LL", "CL", "RL")),
    )
    monkeypatch.setitem(LAYOUTS, "tripod", tripod)
    history = played(STANDARD).history
    unit = history.battle.units["enf"]
    design = replace(
        unit.design,
        config="tripod",
        armor={**unit.design.armor, "CL": 19},
        structure={**unit.design.structure, "CL": 11},
        slots={**unit.design.slots, "CL": unit.design.slots["LL"]},
    )
    mech = Mech.fresh(design).with_points("armor", "CL", 13)
    history.battle.units["enf"] = replace(unit, mech=mech, effective=mech)
    return history


def help_text(battle):
    rows = [row for topic in topics(battle) for table in topic.tables for row in (table.head, *table.rows)]
    return " ".join([*(topic.text for topic in topics(battle)), *(" ".join(row) for row in rows)])


def page_of(battle, tmp_path):
    save_sheets(tmp_path / "sheet.pdf", battle_sheets(battle, ["enf"]), "a4")
    return pages_of(tmp_path / "sheet.pdf")[0]


def test_the_help_and_the_sheet_follow_the_edition(edition, tmp_path):
    battle = played(STANDARD).battle
    shared = ["woods 7", "4+ 9+", "+1 +8", "HD* HD HD CT CT CT CT CT LL LL LL"]
    text = help_text(battle)
    for part in [*shared, "Light woods add 2 and heavy woods 5", "9+ 11+", "awake on 2 4 6 8 12", "20+ 36+"]:
        assert part in text
    text = said(page_of(battle, tmp_path))
    for part in [*shared, "+2/+5", "9–10 11–12", "2+ 4+ 6+ 8+ 12+", "35 36", "Avoid shutdown on 5+"]:
        assert part in text


def test_sentences_follow_the_edition(edition):
    campaign = played(STANDARD + "initiative 8 5\nfall enf")
    aim = pending.AimRoll("enf", "hbk", "AC/10", points=10, location="HD")
    assert "5 or 6 hits the head" in roll_needed(campaign.battle, aim)
    assert "9 or more" in roll_needed(campaign.battle, pending.CriticalCheck("enf", "hbk", location="CT"))
    outcome = campaign.enter("1")
    assert "Turn Enforcer half round." in [text for text, _tone in narrate(outcome.line, outcome.before)]


def test_the_figure_follows_the_layout(history):
    battle = history.battle
    rows = figure(unit_view(battle, battle.units["enf"]).mech, 46)
    texts = [" ".join("".join(span.text for span in row.spans).split()) for row in rows]
    assert texts[1] == "LT 17+12 CT 23+16 RT 17+12"
    assert texts[3:5] == ["LA 14+8 RA 14+8", "LL 20+12 CL 13+11 RL 20+12"]


def test_the_help_and_the_choices_follow_the_layouts_in_the_battle(history):
    text = help_text(history.battle)
    assert "Location (tripod) 2 3 4 5 6 7 8 9 10 11 12 front CL* CL RA" in text
    assert "Location (biped) 2 3 4 5 6 7 8 9 10 11 12 front CT* RA RA" in text
    assert ("CL", "CL") in ruling_choices(history.battle).locations


def test_the_sheets_and_the_report_follow_the_layout(history, tmp_path):
    battle = history.battle
    lines = [line.split() for line in sheet_text(unit_sheet(battle, battle.units["enf"]))]
    assert ["CL", "███████···", "13/19", "11/11", "→", "CT"] in lines
    page = page_of(battle, tmp_path)
    assert collisions(page) == []
    for part in ("/19 13 CL", "Kick CL", "Front, rear CL* CL RA"):
        assert part in said(page)
    assert "<title>CL 13/19</title>" in report_html(history)


def test_a_mode_or_trait_with_no_word_shows_under_its_own_name(monkeypatch):
    monkeypatch.setitem(TRAITS, "smart", Trait("smart", equipment_only=False))
    battle = played(STANDARD).battle
    unit = battle.units["enf"]
    mount, *others = unit.design.weapons
    mode = replace(mount.weapon.ordinary_mode, name="burst")
    gun = replace(mount, weapon=replace(mount.weapon, modes=(mode,), traits=("smart",)))
    mech = Mech.fresh(replace(unit.design, weapons=(gun, *others)))
    assert [row.name for row in unit_sheet(battle, replace(unit, mech=mech)).weapons[:2]] == [
        "AC/10",
        "burst",
    ]
