"""Driving the real screens, and reading what is on them."""

from contextlib import asynccontextmanager

from textual import events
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


class Referee:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def battle(self):
        return self.app.campaign.battle

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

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
        """One at a time, as a person does: a key may open a window for the next."""
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        await self.pilot.press(*text)
        await self.settle()

    async def burst(self, *keys):
        """All at once, as a fast typist's or a slow line's keys arrive."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.pilot.pause()
        await self.settle()

    async def settle(self):
        await self.pilot.pause()
        while self.app.feeding and self.app.is_running and not self.app.crash:
            await self.pilot.pause()

    async def enter(self, line):
        await self.type(line)
        await self.press("enter")

    async def pick(self, words):
        """Choose from the menu that is up, by arrows."""
        menu = self.app.screen
        choices = menu.query_one(OptionList)
        wanted = next(n for n, option in enumerate(choices.options) if words in option.prompt.plain)
        steps = wanted - choices.highlighted
        await self.pilot.press(*["down" if steps > 0 else "up"] * abs(steps))
        await self.press("enter")

    async def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.pilot.click(offset=(line.index(words), y))
        await self.pilot.pause()


@asynccontextmanager
async def opened(campaign="", size=(80, 24), start="table", battle=None):
    """`campaign` may be a script."""
    app = RefereeApp(played(campaign) if isinstance(campaign, str) else campaign, start, battle)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Referee(pilot)
