"""Several programs on one file, and programs that are killed. They are forked, so that they start at once."""

import multiprocessing
import os
import random
import signal
import time
from itertools import count

from referee.campaign import integrity
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.errors import Refusal
from tests.play import DUEL, played

fork = multiprocessing.get_context("fork")


def started(function, *arguments):
    process = fork.Process(target=function, args=arguments, daemon=True)
    process.start()
    return process


def finished(*processes):
    for process in processes:
        process.join(60)
    return all(process.exitcode == 0 for process in processes)


def notes(campaign):
    return [line.command.text for line in campaign.history.lines if line.command.kind == "note"]


def write_until_killed(campaign, round_, pipe):
    os.write(pipe, b".")
    for number in count():
        campaign.run(f"note {round_} {number}\nprice armor {number}\nnote end")
        os.write(pipe, b"+")


def test_100_kills_lose_no_acknowledged_entry_and_tear_none(tmp_path):
    chance, torn_commits = random.Random(1), 0
    for round_ in range(100):
        path = tmp_path / f"{round_ // 20}.db"
        campaign = played("note end" if path.exists() else "battle Kills", path)
        known = len(notes(campaign))
        reading, writing = os.pipe()
        process = started(write_until_killed, campaign, round_, writing)
        os.close(writing)
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            pipe.read(1)
            time.sleep(chance.uniform(0, 0.04))
            process.kill()
            process.join()
            acknowledged = len(pipe.read())
        assert process.exitcode == -signal.SIGKILL
        torn_commits += path.with_name(f"{path.name}-journal").exists()
        reader = Campaign(path, read_only=True)
        found = notes(reader)[known:]
        done = len(found) // 2
        assert done in (acknowledged, acknowledged + 1)
        assert found == [text for number in range(done) for text in (f"{round_} {number}", "end")]
        if round_ % 10 == 9:
            integrity.check(reader)
    assert torn_commits, "No kill came in the middle of a write."


def write_notes(path, name):
    dispatcher = Dispatcher(Campaign(path, create=True))
    for number in range(25):
        while True:
            try:
                dispatcher.enter(f"earn {name} {number + 1}")
                break
            except Refusal as refusal:
                assert refusal.code == "locked"


def test_two_writers_create_and_fill_one_file(tmp_path):
    assert finished(*(started(write_notes, tmp_path / "c.db", name) for name in ("Ann", "Bo")))
    campaign = Campaign(tmp_path / "c.db")
    assert campaign.roster.funds == {"Ann": 325, "Bo": 325}
    assert integrity.check(campaign) == (0, 50)


def follow(path, ready):
    campaign = Campaign(path, read_only=True)
    ready.set()
    for number in count():
        campaign.refresh()
        integrity.check(campaign)
        integrity.copy_campaign(campaign, path.with_name(f"copy{number}.db"))
        integrity.check(Campaign(path.with_name(f"copy{number}.db")))
        if campaign.battle.over:
            return


def test_following_checking_and_copying_never_make_the_writer_fail(tmp_path):
    campaign, ready = played(DUEL, tmp_path / "c.db"), fork.Event()
    reader = started(follow, tmp_path / "c.db", ready)
    assert ready.wait(60)
    for number in range(80):
        campaign.enter(f"note {number}")
    campaign.enter("end")
    assert finished(reader)
