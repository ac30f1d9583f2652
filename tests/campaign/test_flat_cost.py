"""A line reads as many records in a long campaign as in a short one, and the log is written as it is read."""

import gc
import sqlite3
from contextlib import closing

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.campaign.integrity import check
from referee.history.history import History
from referee.reports.logs import campaign_story_parts
from referee.reports.scripts import campaign_notation_parts
from referee.store import cache_store, event_store
from tests.play import played

START = "price armor 2\nadd enf ENF-4R side Davion pilot Zoé\n"
EVENING = [
    "battle Next",
    "unit enf",
    "side Kurita",
    "unit foe WSP-1A pilot Foe{number}",
    "damage enf CT 1",
    "damage foe CT 1",
    "end",
    "repair all",
    "pilot enf Foe1",
    "pilot enf Zoé",
    "earn Davion 9",
    "undo",
]


def evenings(count, path):
    return played(START + "".join("\n".join(EVENING).format(number=n) + "\n" for n in range(count)), path)


@pytest.mark.parametrize("reopen", [False, True], ids=["running", "first line"])
def test_each_line_of_an_evening_handles_as_many_records_however_many_came_before(
    reopen, tmp_path, monkeypatch
):
    calls = []
    for module, name in [
        (cache_store, "encode_in_bulk"),
        (cache_store, "decode"),
        (event_store, "decode_body"),
    ]:
        original = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args, call=original: calls.append(1) or call(*args))

    def counts(earlier):
        path = evenings(earlier, tmp_path / f"{earlier}.db").path
        campaign, counted = Campaign(path), []
        for line in EVENING:
            calls.clear()
            if reopen:
                campaign = Campaign(path)
            campaign.enter(line.format(number=99))
            counted.append(len(calls))
        return counted

    assert counts(12) == counts(3)


@pytest.mark.parametrize("parts", [campaign_story_parts, campaign_notation_parts])
def test_the_whole_log_keeps_few_battles_at_a_time_and_tells_its_progress(parts):
    campaign, seen = evenings(8, None), []

    def histories():
        return sum(isinstance(each, History) for each in gc.get_objects())

    gc.collect()
    before = histories()
    for _part in parts(campaign, lambda done, total: seen.append((done, total, histories() - before <= 2))):
        pass
    assert seen == [(done, 8, True) for done in range(1, 9)]


def test_a_mech_is_read_aright_after_another_program_has_moved_the_checkpoint(tmp_path):
    path = evenings(3, tmp_path / "c.db").path
    ours = Dispatcher(Campaign(path))
    assert "foe2" in ours.campaign.roster_tags
    Campaign(path).run("retire foe2\nadd foe2 LCT-1V side Liao\nbattle Other")
    assert ours.campaign.preview(ours.campaign.read("retire foe2")).order_result
    ours.enter("pilot foe2 Ann")
    assert ours.campaign.roster.member("foe2").mech.design.name == "Locust LCT-1V"
    check(ours.campaign)


@pytest.mark.parametrize("line", ["unit foe2 !", "pilot foe3 Foe1", "retire foe2", "battle Other"])
def test_a_row_that_is_lost_before_it_is_needed_is_rebuilt(line, tmp_path):
    campaign = Campaign(evenings(4, tmp_path / "c.db").path)
    assert campaign.roster_tags
    with closing(sqlite3.connect(campaign.path, isolation_level=None)) as connection:
        connection.execute("DELETE FROM cache WHERE key LIKE 'roster/member/%'")
    campaign.enter(line)
    assert campaign.roster == Campaign(campaign.path).roster
    check(campaign)
