"""An export that a later release runs either comes out as it was played, or stops and says where."""

from dataclasses import replace
from pathlib import Path

import pytest

from referee.battle import piloting
from referee.campaign.campaign import Campaign
from referee.campaign.turn_checks import turn_digest
from referee.formats import bundled
from referee.reports.answers import roster_answer, show_answer
from referee.reports.scripts import notation_log
from referee.rules import tohit
from tests.cli.calls import call
from tests.play import DUEL, campaign_notation, played
from tests.releases.frozen import assert_same_roster, assert_same_states, copy_of, referee

# In turn 2 the Enforcer is hit for 20 and passes its piloting roll. In turn 3 the shot just hits.
BATTLE = f"""{DUEL.replace("Duel", "Duel rules standard")}
initiative 8 5
move rest stand
hold rest
hold rest
initiative 8 5
move rest stand
fire hbk enf range 3 with ac20
hold rest
roll 9 7 10
hold rest
initiative 8 5
move rest stand
fire enf hbk range 3 with ll
hold rest
roll 4 7
"""
# Users' exports hold such digests: never change these to get a test to pass.
DIGESTS = [
    "check turn 0 1cfd472cfeb8",
    "check turn 1 8c079ea29745",
    "check turn 2 367236aa1b35",
    "check turn 3 1fd14a5fdb00",
]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def without_checks(script):
    return "".join(line for line in script.splitlines(keepends=True) if not line.startswith("check turn"))


def owe_one_more_roll(monkeypatch):
    call_for_psr = piloting.call_for_psr
    monkeypatch.setattr(piloting, "call_for_psr", lambda *values: [call_for_psr(*values) for _ in range(2)])


def add_a_modifier(monkeypatch):
    modifiers = tohit.movement_modifiers
    monkeypatch.setattr(tohit, "movement_modifiers", lambda *values: modifiers(*values) | {"attacker": 1})


def run_refused(script):
    done = call("run", "-", "-c", "new.db", stdin=script)
    assert (done.code, done.out, Path("new.db").exists()) == (1, "", False)
    assert "remove the “check turn” lines" in done.err
    return done.err


def test_each_turn_has_a_check_and_its_digest_never_changes():
    checks = [line for line in notation_log(played(BATTLE).history).splitlines() if line.startswith("check")]
    assert checks == DIGESTS


def test_a_harmless_difference_leaves_the_digest_alone():
    other = BATTLE.replace("ENF-4R", "ENF-4R pilot Zoé").replace(
        "roll 9 7 10", "note Rain\nroll 4+5\nroll 7 10"
    )
    assert turn_digest(played(other).history, 2) == turn_digest(played(BATTLE).history, 2)
    assert turn_digest(played(BATTLE.replace("9 7 10", "9 7 11")).history, 2) != DIGESTS[2].split()[-1]


def test_a_roll_that_is_now_owed_stops_the_run_and_names_the_turn(monkeypatch):
    script = notation_log(played(BATTLE).history)
    owe_one_more_roll(monkeypatch)
    assert "turn 2" in run_refused(script).lower()


def test_dice_that_would_shift_to_other_rolls_stop_the_run(monkeypatch):
    battle = f"{DUEL.replace('Duel', 'Duel rules standard')}"
    battle += "initiative 8 5\nmove rest stand\nfire hbk enf range 3 with ac20 sl\nhold rest\nroll 4 7 8 9\n"
    script = notation_log(played(battle).history)
    add_a_modifier(monkeypatch)
    assert "turn 1" in run_refused(script).lower()


def test_a_hit_that_now_misses_stops_the_run_until_the_checks_are_removed(monkeypatch):
    script = notation_log(played(BATTLE.replace("roll 4 7", "roll 4")).history)
    add_a_modifier(monkeypatch)
    assert "Turn 3 does not come out" in run_refused(script)
    assert not played(without_checks(script)).battle.owed


@pytest.mark.parametrize("name", ["quickstart", "standard"])
def test_the_export_of_a_released_campaign_is_checked_too(monkeypatch, name):
    script = referee("log", "--all", "--format", "notation", "-c", copy_of(name))
    monkeypatch.setattr(tohit, "movement_modifiers", lambda *values: {"attacker": 9})
    assert "turn 1" in run_refused(script).lower()


@pytest.fixture
def mend_bundled_designs(monkeypatch):
    def mend():
        read = bundled.read_bundled

        def mended(path):
            design = read(path)
            return replace(design, armor={place: points - 1 for place, points in design.armor.items()})

        monkeypatch.setattr(bundled, "read_bundled", mended)
        bundled.bundled_design.cache_clear()
        assert played(DUEL).battle.units["enf"].mech.armor["CT"] == 22

    yield mend
    bundled.bundled_design.cache_clear()


def test_a_mended_bundled_design_changes_no_export(mend_bundled_designs):
    campaign = played(f"{BATTLE}end\nadd lct LCT-1V side Davion\nbattle Two\nunit enf\nunit lct")
    whole, first = campaign_notation(campaign), campaign.history_of(1)
    mend_bundled_designs()
    assert roster_answer(played(whole).roster) == roster_answer(campaign.roster)
    assert show_answer(played(notation_log(first)).battle) == show_answer(first.battle)


def test_a_mended_bundled_design_changes_no_export_of_a_released_campaign(mend_bundled_designs):
    script = campaign_notation(Campaign(copy_of("standard")))
    mend_bundled_designs()
    referee("run", "-", "-c", "new.db", stdin=script)
    assert_same_states("new.db", "standard")
    assert_same_roster("new.db", "standard")
