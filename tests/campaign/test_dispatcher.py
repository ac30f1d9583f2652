"""Several speakers on one dispatcher, and several programs on one file."""

import asyncio
import json
from pathlib import Path

import pytest

import referee
from referee.campaign import places
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.campaign.integrity import check
from referee.errors import Refusal, RuleError, StaleError
from referee.i18n.explain import message_for
from referee.i18n.language import current, speaking
from referee.reports.logs import json_lines
from referee.reports.scripts import notation_log
from referee.tui.moment import Moment
from tests.play import DUEL, played

# Entry 8 is the Hunchback's declaration. It owes two to-hit rolls, and then the Enforcer one.
SHOTS = f"""{DUEL}initiative 8 5
move rest stand
fire hbk enf range 3 with ac20 sl
fire enf hbk range 3 with ac10
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "c.db"


def opened(path, script=""):
    return Dispatcher(played(script, path))


def heard_by(dispatcher):
    changes = []
    dispatcher.subscribe(changes.append)
    return changes


def entries(change):
    return [(entry.actor, entry.text) for entry in change.entries]


def owed_ids(dispatcher):
    return [str(roll.id) for roll in dispatcher.campaign.battle.owed]


def test_a_plan_writes_nothing_even_to_foresee_later_battles(path):
    played(f"{SHOTS}8 2 6\n2\nend\nbattle Two\nunit enf\nresume 1", path)
    before = path.read_bytes()
    campaign = Campaign(path, read_only=True)
    for line in ("note Rain", "undo", "battle Three", "resume 2", "earn Davion 5"):
        assert campaign.plan(campaign.read(line)).entries
    plan = campaign.plan(campaign.read("amend 10 8 2 7"))
    (foreseen,) = campaign.consequences(plan)
    assert path.read_bytes() == before
    assert Dispatcher(Campaign(path)).submit(plan).notices == (foreseen,)


def test_a_line_is_decided_on_what_another_program_wrote_meanwhile(path):
    ann, bo = opened(path, DUEL), opened(path)
    ann.enter("initiative 8 5", "Ann")
    bo.enter("move hbk walk 2", "Bo")  # There was no movement phase when Bo last read the file.
    ann.enter("move enf stand", "Ann")
    assert bo.enter("show").answer.phase == "declaration"
    with pytest.raises(RuleError):
        ann.enter("move hbk walk 3")
    rows = map(json.loads, json_lines(Campaign(path).history).splitlines())
    assert [row["actor"] for row in rows][-4:] == ["referee", "Ann", "Bo", "Ann"]
    assert check(Campaign(path)) == (1, 8)


def test_orders_of_two_programs_add_up(path):
    ann, bo = opened(path, f"{DUEL}end"), opened(path)
    plan = bo.campaign.plan(bo.campaign.read("improve enf gunnery"))
    ann.enter("improve enf gunnery")
    bo.submit(plan)
    assert Campaign(path).roster.member("enf").mech.pilot.gunnery == 2


def test_subscribers_hear_of_each_entry_once_with_who_made_it(path):
    table, other = opened(path, DUEL), opened(path)
    changes = heard_by(table)
    assert not table.poll()
    other.enter("note One", "Bo")
    assert table.poll() and not table.poll()
    other.enter("note Two", "Bo")
    outcome = table.enter("note Three", "Ann")
    table.enter("show")
    table.run("note Four\nnote Five")
    assert [entries(change) for change in changes] == [
        [("Bo", "note One")],
        [("Bo", "note Two")],
        [("Ann", "note Three")],
        [("referee", "note Four"), ("referee", "note Five")],
    ]
    assert [change.actor for change in changes] == [None, None, "Ann", "referee"]
    assert changes[2].outcome is outcome


def test_a_refused_script_tells_only_of_what_it_caught_up_with(path):
    table, other = opened(path, DUEL), opened(path)
    changes = heard_by(table)
    other.enter("note One", "Bo")
    with pytest.raises(Refusal):
        table.run("note Two\nmove nobody stand")
    assert list(map(entries, changes)) == [[("Bo", "note One")]]


def test_polling_keeps_the_roster_up_to_date(path):
    table, other = opened(path, DUEL), opened(path)
    for line in ("unit lct LCT-1V", "damage enf CT 5", "end", "repair enf", "undo", "battle Two"):
        assert table.campaign.roster.members
        other.enter(line)
        table.poll()
        assert (table.campaign.roster, table.campaign.history) == (
            other.campaign.roster,
            other.campaign.history,
        )


def test_a_replaced_file_is_announced(path):
    table = opened(path, DUEL)
    changes = heard_by(table)
    played(DUEL.replace("Duel", "Other") + "note Longer", path.with_name("other.db"))
    path.with_name("other.db").replace(path)
    assert table.poll()
    assert ([change.replaced for change in changes], table.campaign.battle.name) == ([True], "Other")


def test_a_listener_may_submit_fail_or_leave_and_the_others_hear_everything_in_order():
    table = opened(None, DUEL)
    leave = table.subscribe(lambda change: (leave(), table.enter("note Reply")))
    table.subscribe(lambda change: 1 / 0)
    changes = heard_by(table)
    assert table.enter("note First").text == "note First"
    assert [change.outcome.text for change in changes] == ["note First", "note Reply"]
    assert "ZeroDivisionError" in (places.data_folder() / "referee-errors.log").read_text()


def typed(table, text, began=None):
    """Enter a line as the prompt does: its dice are for the roll on show when the typing began."""
    campaign = table.campaign
    moment = began or Moment.of(campaign)
    return table.submit(moment.address(campaign.read(text, at_prompt=True), campaign))


def test_bare_dice_are_refused_once_their_roll_is_made(path):
    table, other = opened(path, SHOTS), opened(path)
    began = Moment.of(table.campaign)
    other.enter("8")
    with pytest.raises(StaleError):
        typed(table, "9")
    with pytest.raises(StaleError):
        typed(table, "9", began)
    assert typed(table, "9").line.rolled[0].roll.weapon == "Small Laser"


def test_bare_dice_never_become_the_next_initiative():
    table = opened(None, f"{SHOTS}2 2")
    began = Moment.of(table.campaign)
    table.enter("2", "Bo")
    with pytest.raises(StaleError):
        typed(table, "8 5", began)


def test_bare_dice_survive_a_line_that_leaves_their_roll_owed(path):
    table, other = opened(path, SHOTS), opened(path)
    other.enter("note Meanwhile")
    assert typed(table, "8").text == "roll 8"


def test_an_undo_takes_back_only_what_was_previewed(path):
    table, other = opened(path, f"{DUEL}note Mine"), opened(path)
    plan = table.campaign.plan(table.campaign.read("undo"))
    other.enter("note Theirs")
    for attempt in (lambda: table.enter("undo"), lambda: table.submit(plan)):
        with pytest.raises(StaleError):
            attempt()
    other.enter("undo")
    assert table.submit(plan).notices[0].values == {"said": "note Mine"}


def test_a_previewed_correction_is_worked_out_again_with_the_same_dice():
    table = opened(None, f"{SHOTS}2 2\n2")
    plan = table.campaign.plan(table.campaign.read("amend 10 roll 8 2 then roll"))
    table.enter("note Meanwhile", "Bo")
    assert table.submit(plan).revision.fresh == plan.outcome.revision.fresh != []
    assert table.campaign.history.lines[-1].command.text == "Meanwhile"


def test_a_previewed_correction_is_refused_if_it_would_now_do_more():
    table = opened(None, SHOTS)
    plan = table.campaign.plan(table.campaign.read("amend 8 fire hbk enf range 9 with ac20"))
    table.enter("8 8", "Bo")
    with pytest.raises(StaleError):
        table.submit(plan)


@pytest.mark.parametrize(
    "line",
    ["roll", "undo", "amend 8 fire hbk enf range 2 with ac20", "earn Liao 5", "battle Two", "resume 1"],
)
def test_a_repeated_request_gets_its_first_answer_even_after_a_restart(path, line):
    table = opened(path, SHOTS)
    first = table.enter(line, "Ann", "r1")
    table.enter("note Later", "Bo", "r1")  # Another actor's ids are their own.
    before, changes = path.read_bytes(), heard_by(table)
    assert table.enter(line, "Ann", "r1") == first
    assert opened(path).submit(table.campaign.read(line), "Ann", "r1") == first
    assert (path.read_bytes(), changes) == (before, [])


def test_a_request_that_was_refused_may_be_sent_again():
    table = opened(None, DUEL)
    with pytest.raises(RuleError):
        table.enter("move hbk stand", "Ann", "r1")
    table.enter("initiative 8 5")
    assert table.enter("move hbk stand", "Ann", "r1").line


async def test_each_speaker_and_each_subscriber_has_their_own_language():
    table, heard = opened(None, DUEL), []
    with speaking("fr"):
        table.subscribe(lambda change: heard.append(current()))

    async def speak(language):
        with speaking(language):
            await asyncio.sleep(0)
            outcome = table.enter("earn Davion 5", language)
            await asyncio.sleep(0)
            return message_for(table.enter("spend Kurita 5").notices[0]), outcome.text

    english, french = await asyncio.gather(speak("en"), speak("fr"))
    assert "in debt" in english[0] and "in debt" not in french[0]
    assert english[1] == french[1]
    assert (set(heard), current()) == ({"fr"}, "en")


def test_the_api_and_the_command_line_write_only_through_the_dispatcher():
    package = Path(referee.__file__).parent
    for file in (package / "api.py", *package.glob("cli/*.py")):
        text = file.read_text(encoding="utf-8")
        assert not [call for call in ("enter(", "run(", "commit(") if f"campaign.{call}" in text], file


def test_a_die_waits_for_its_turn_and_is_then_entered_for_whoever_gave_it(path):
    table = opened(path, SHOTS)
    first, second, _enforcers = owed_ids(table)
    table.enter(f"roll 3 for {second}", "Bo")
    assert len(table.campaign.battle.owed) == 3
    table = opened(path)
    changes = heard_by(table)
    outcome = table.enter(f"roll 2 for {first}", "Ann", "r1")
    assert list(map(entries, changes)) == [[("Ann", "roll 2"), ("Bo", "roll 3")]]
    assert [due.after for due in outcome.due] == [table.campaign.battle]
    assert opened(path).enter(f"roll 2 for {first}", "Ann", "r1") == outcome
    table.enter("undo")
    assert table.campaign.battle.waiting_dice


def test_a_correction_lets_a_waiting_die_through():
    table = opened(None, SHOTS)
    table.enter(f"roll 3 for {owed_ids(table)[1]}", "Bo")
    (due,) = table.enter("amend 8 fire hbk enf range 3 with sl").due
    assert (due.line.number, due.text) == (table.campaign.history.entries[-1].number, "roll 3")
    assert table.campaign.history.entries[-1].actor == "Bo"


def test_an_export_names_a_roll_only_while_its_die_waits():
    table = opened(None, SHOTS)
    second = owed_ids(table)[1]
    table.enter(f"roll 3 for {second}")
    for line, waits in (("note Waiting", True), ("2", False)):
        table.enter(line)
        script = notation_log(table.campaign.history)
        assert (second in script) == waits
        again, battle = played(script).battle, table.campaign.battle
        assert (again.pending, again.waiting_dice) == (battle.pending, battle.waiting_dice)
