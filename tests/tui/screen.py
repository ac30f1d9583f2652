"""Driving the real screens, and reading what is on them."""

import asyncio
import html
import re
from contextlib import asynccontextmanager

from textual import events
from textual.css import stylesheet
from textual.widgets import OptionList

from referee.tui.app import RefereeApp
from tests.play import played

LANCES = """
battle "First Blood"
side Davion
unit enf ENF-4R at 0802 S
unit shd SHD-2H at 1002 S
side Kurita
unit hbk HBK-4G at 0809 N
unit cic CDA-2A at 1009 N
"""
MOVED = LANCES + "initiative 8 5\nmove hbk walk 4 to 0805 N\nmove rest stand\n"  # 12 is `hold rest`.
FIRED = MOVED + "fire enf hbk with ac10 ll\nhold rest\n"

SVG_TEXT = re.compile(r'<text [^>]* x="([\d.]+)"[^>]*-line-(\d+)\)">([^<\n]*)</text>')
SVG_CELL = 12.2  # Pixels across.


_parse_css, _parsed_css = stylesheet.parse, {}


def parse_css_once(*source, variable_tokens, **options):
    """Textual parses the same styles anew for each application, and the tests start hundreds."""
    variables = tuple((name, *(token.value for token in tokens)) for name, tokens in variable_tokens.items())
    key = source, variables, *options.items()
    if key not in _parsed_css:
        _parsed_css[key] = list(_parse_css(*source, variable_tokens=variable_tokens, **options))
    return _parsed_css[key]


stylesheet.parse = parse_css_once


class Referee:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def battle(self):
        return self.app.campaign.battle

    @property
    def lines(self):
        """The screen's rows, read back from Textual's own screenshot."""
        width, height = self.app.size
        rows = [" " * width] * height
        for x, y, text in SVG_TEXT.findall(self.app.export_screenshot()):
            row, start, text = rows[int(y)], round(float(x) / SVG_CELL), html.unescape(text)
            rows[int(y)] = (row[:start] + text.replace("\xa0", " ") + row[start + len(text) :])[:width]
        return rows

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def flowing(self):
        """The screen as one line, for words that may wrap."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def last(self):
        return self.app.campaign.history.entries[-1].said

    async def press(self, *keys):
        """One at a time, each once the screen is still, as a person does."""
        for key in keys:
            await self.burst(key)

    async def type(self, text):
        await self.burst(*text)

    async def burst(self, *keys):
        """All at once, as a fast typist's or a slow line's keys arrive."""
        for key in keys:
            event = key if isinstance(key, events.Paste) else events.Key(key, key if len(key) == 1 else None)
            self.app.post_message(event)
        await self.settle()

    async def settle(self):
        await self.pilot.pause()
        while self._is_busy():
            while self._is_busy():  # Each of Pilot's pauses sends a message to every widget.
                await asyncio.sleep(0.005)
            await self.pilot.pause()

    def _is_busy(self):
        return self.app.feeding and self.app.is_running and not self.app.crash

    async def enter(self, line):
        await self.burst(*line, "enter")

    async def pick(self, words):
        """Choose from the menu that is up, by arrows."""
        menu = self.app.screen
        choices = menu.query_one(OptionList)
        wanted = next(n for n, option in enumerate(choices.options) if words in option.prompt.plain)
        steps = wanted - choices.highlighted
        await self.burst(*["down" if steps > 0 else "up"] * abs(steps), "enter")

    def place_of(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        return line.index(words), y

    async def click(self, words, right=0):
        """Click where these words start, or so many columns further right."""
        x, y = self.place_of(words)
        await self.pilot.click(offset=(x + right, y))
        await self.settle()
        await self.settle()

    async def until(self, words):
        for _ in range(400):
            if words in self.flowing:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(self.text)


@asynccontextmanager
async def opened(campaign="", size=(80, 24), start="table", battle=None, notifications=False):
    """`campaign` may be a script."""
    app = RefereeApp(played(campaign) if isinstance(campaign, str) else campaign, start, battle)
    async with app.run_test(size=size, notifications=notifications) as pilot:
        await pilot.pause()
        yield Referee(pilot)
