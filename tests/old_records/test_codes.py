"""A later release retires a message, and the user prints an old log."""

from pathlib import Path

import pytest

from referee.errors import Notice
from referee.i18n.explain import message_for
from referee.i18n.messages import MESSAGES
from tests.releases.frozen import copy_of, referee

STORED = [
    line.split()
    for listing in sorted(Path(__file__).parent.glob("codes-*.txt"))
    for line in listing.read_text(encoding="utf-8").splitlines()[1:]
]


@pytest.mark.parametrize("code, values", [(words[0], words[1:]) for words in STORED])
def test_every_released_code_keeps_a_sentence_that_needs_no_new_value(code, values):
    assert code in MESSAGES
    assert "{" not in message_for(Notice(code, dict.fromkeys(values, "x")))


def test_an_old_log_prints_even_so(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    campaign = copy_of("standard")
    before = referee("log", "--all", "-c", campaign).splitlines()
    monkeypatch.delitem(MESSAGES, "unrefereed")
    after = referee("log", "--all", "-c", campaign).splitlines()
    changed = [new for old, new in zip(before, after, strict=True) if new != old]
    assert changed and all("cannot show: unrefereed" in line for line in changed)
