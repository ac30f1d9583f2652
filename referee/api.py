"""The public Python API: the notation in, the JSON answers out."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.errors import Breach, InputError, Refusal
from referee.i18n.explain import explain, message_for
from referee.reports.answers import answer_of, roster_answer
from referee.reports.listings import outcome_text


class Refused(Exception):
    """A line or a file was not taken, and nothing has changed. `str()` says why."""

    def __init__(self, message: str, line: int | None = None, breach: bool = False) -> None:
        super().__init__(message)
        self.line = line  # Of the script, from 1.
        self.breach = breach  # Ending the line with `!` would overrule it.


class Table:
    """A campaign: in the file at `path`, which is created if need be, or else in memory."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        with _refusing():
            self._campaign = Campaign(None if path is None else Path(path), create=True)
        self._dispatcher = Dispatcher(self._campaign)

    def enter(self, lines: str) -> list[str]:
        """Carry out one line or several, all or nothing. Returns what followed, in words."""
        with _refusing():
            outcomes = self._dispatcher.run(lines, actor="python")
        return [
            text
            for outcome in outcomes
            for text in (*outcome_text(outcome), *map(message_for, outcome.notices))
        ]

    def ask(self, question: str = "show") -> dict[str, Any]:
        """The answer to a `show` or `odds` line, as `referee run --json` prints it."""
        with _refusing():
            self._dispatcher.poll()
            request = self._campaign.read(question)
            answer = self._campaign.preview(request).answer if isinstance(request, c.Show | c.Odds) else None
            if answer is None:
                raise InputError("not_a_question")
        return dict(answer_of(answer, self._campaign.battle))

    def roster(self) -> dict[str, Any]:
        """The roster, as `referee roster --json` prints it."""
        with _refusing():
            self._dispatcher.poll()
            return dict(roster_answer(self._campaign.roster, self._campaign.updates()))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        line = refusal.script[1] if refusal.script else None
        raise Refused(explain(refusal), line, isinstance(refusal, Breach)) from None
