"""Carrying out the actions. It is imported at the first one, with all the screens that they open."""

from functools import partial
from typing import Protocol, assert_never

from referee.campaign.places import save_language, save_values_wanted, values_wanted
from referee.errors import StaleError
from referee.i18n import language
from referee.i18n.language import _
from referee.text import fold
from referee.tui import documents
from referee.tui.actions import ActionName
from referee.tui.dialogs.palette import Palette
from referee.tui.guides import asking, campaign, choose, files, setup, sheets
from referee.tui.guides.export import export_force
from referee.tui.guides.host import Host
from referee.tui.guides.importing import import_files
from referee.tui.screens.board import LiveBoardScreen
from referee.tui.screens.help import help_screen
from referee.tui.screens.log import LogScreen
from referee.tui.screens.prompt_screen import Application, PromptScreen
from referee.views.force_value import roster_shows_values, shows_values


class HostApplication(Host, Application, Protocol):
    def action_switch_theme(self) -> None: ...

    async def show_phones(self) -> None: ...


async def perform(app: HostApplication, screen: PromptScreen, action: ActionName, argument: str) -> None:
    """Do an action for the prompt screen that is up. `argument` followed its word. Raises Refusal."""
    app.typed_path = "" if action == "language" else argument
    match action:
        case "help":
            screen.app.push_screen(help_screen(app.campaign.battle, screen.is_home))
        case "choose":
            await choose.choose(app)
        case "palette":
            labels = [label for _choice, label in choose.all_choices(app)]
            commands = [
                (label, partial(app.run_guide, partial(_run_command, app, label))) for label in labels
            ]
            screen.app.push_screen(Palette(commands))
        case "log":
            log = app.campaign.log
            if picked := await app.ask(LogScreen(app.campaign.history, editing=True)):
                if log != app.campaign.log:
                    raise StaleError("play_moved_on")
                screen.begin_correction(picked.number, picked.action)
        case "phones":
            await app.show_phones()
        case "opponent":
            await setup.propose_force(app)
        case "campaigns":
            await campaign.campaigns(app)
        case "recover":
            await app.file_watch.recover(screen.app)
        case "undo" | "redo":
            screen.submit_aside(action)
        case "board":
            screen.app.push_screen(LiveBoardScreen(app.campaign, screen))
        case "replay":
            app.replay(None)
        case "sheets":
            if screen.is_home:
                await sheets.print_sheets(app)
            else:
                await sheets.print_table(app)
        case "report":
            await files.save(app, documents.report(app.campaign.history))
        case "export":
            await export_force(None if screen.is_home else app.campaign.number, app)
        case "import":
            await import_files(app)
        case "home":
            app.campaign.battles()  # If the file cannot be read, the table stays up and says why.
            app.switch_to(home=True)
        case "language":
            await _choose_language(app, screen, fold(argument))
        case "values":
            await _switch_values(app, screen)
        case "theme":
            app.action_switch_theme()
        case "quit":
            screen.app.exit()
        case _:
            assert_never(action)


async def _run_command(host: Host, label: str) -> None:
    """Run a command of the palette. It is looked up again, since others may have played while that was up."""
    choice = next((choice for choice, offered in choose.all_choices(host) if offered == label), None)
    if choice is None:
        raise StaleError("play_moved_on")
    await asking.follow(host, choice)


async def _choose_language(app: HostApplication, screen: PromptScreen, code: str) -> None:
    """Speak the language with this code, or with none the other one, and remember it."""
    if code and code not in language.LANGUAGES:
        app.say("✗ " + _("The languages are en (English) and fr (French)."), "loss")
        return
    language.set_language(code or ("fr" if language.current() == "en" else "en"))
    save_language(language.current())
    await app.switch_to(screen.is_home).ready.wait()
    if code:
        app.say(_("From now on, the program starts in English."), "plain")


async def _switch_values(app: HostApplication, screen: PromptScreen) -> None:
    """Show Battle Values if they are hidden, or hide them, and remember it."""
    roster, battle = app.campaign.roster, app.campaign.battle
    shown = values_wanted()
    if shown is None:
        shown = roster_shows_values(roster, battle) if screen.is_home else shows_values(battle)
    save_values_wanted(not shown)
    await app.switch_to(screen.is_home).ready.wait()
    if shown:
        app.say(_("Battle Values are hidden, except in a battle that has a limit."), "plain")
    else:
        app.say(_("Battle Values are shown."), "plain")
