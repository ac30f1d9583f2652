"""Carrying out the actions. It is imported at the first one, with all the screens that they open."""

from functools import partial
from typing import Protocol, assert_never

from referee.campaign.places import save_language
from referee.i18n import language
from referee.tui import documents
from referee.tui.actions import ActionName
from referee.tui.dialogs.palette import Palette
from referee.tui.guides import asking, campaign, choose
from referee.tui.guides.host import Host
from referee.tui.screens.board import BoardScreen
from referee.tui.screens.help import help_screen
from referee.tui.screens.log import LogScreen
from referee.tui.screens.prompt_screen import Application, PromptScreen


class HostApplication(Host, Application, Protocol):
    def action_switch_theme(self) -> None: ...


async def perform(app: HostApplication, screen: PromptScreen, action: ActionName) -> None:
    """Do an action for the prompt screen that is up. Raises Refusal."""
    match action:
        case "help":
            screen.app.push_screen(help_screen(None if screen.is_home else app.campaign.battle))
        case "choose":
            await choose.choose(app)
        case "palette":
            commands = [
                (label, partial(app.run_guide, partial(asking.follow, app, choice)))
                for choice, label in choose.all_choices(app)
            ]
            screen.app.push_screen(Palette(commands))
        case "log":
            if picked := await app.ask(LogScreen(app.campaign.history, editing=True)):
                screen.begin_correction(picked.number, picked.action)
        case "campaigns":
            await campaign.campaigns(app)
        case "undo" | "redo":
            screen.submit_aside(action)
        case "board":
            screen.app.push_screen(BoardScreen(app.campaign.battle, screen))
        case "replay":
            app.replay(None)
        case "sheets":
            if screen.is_home:
                app.say(documents.roster_sheets(app.campaign), "notice")
            else:
                app.say(documents.sheets(app.campaign.battle), "notice")
        case "report":
            app.say(documents.report(app.campaign.history), "notice")
        case "home":
            app.go(home=True)
        case "language":
            language.set_language("fr" if language.current() == "en" else "en")
            save_language(language.current())
            app.go(screen.is_home)
        case "theme":
            app.action_switch_theme()
        case "quit":
            screen.app.exit()
        case _:
            assert_never(action)
