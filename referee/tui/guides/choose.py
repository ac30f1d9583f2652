"""The menu for this moment, and the palette of all that applies now."""

from functools import partial

from referee.i18n.language import _
from referee.tui import actions
from referee.tui.dialogs.menu import Picker
from referee.tui.guides import attacks, campaign, rulings, setup, turn
from referee.tui.guides.asking import Choice, follow, offer
from referee.tui.screens.home import HomeScreen
from referee.tui.screens.log import LogScreen
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.screens.table import TableScreen
from referee.views.narration.next_action import waiting_text


async def choose(desk: PromptScreen) -> None:
    battle, more = desk.campaign.battle, (palette, _("Something else…"))
    if desk.is_home:
        fresh = not battle.name and not desk.campaign.roster.members
        if not (fresh and isinstance(desk, HomeScreen) and desk.tabs.chosen == "battles"):
            await offer(desk, _("What next?"), [*_now(desk), more])
        else:
            await setup.new_battle(desk)
    elif battle.owed:
        await turn.roll(desk)
    elif battle.phase == "initiative":
        await (turn.initiative if battle.turn else setup.set_up)(desk)
    else:
        await offer(desk, waiting_text(battle), [*_now(desk), more])


async def palette(desk: PromptScreen) -> None:
    choices = _now(desk)
    if not desk.is_home:
        choices += rulings.ruling_choices(desk)
        choices += (
            []
            if desk.campaign.battle.over
            else [*setup.setup_choices(desk), (setup.new_battle, _("Start a new battle"))]
        )
    listed = {label for _choice, label in choices}
    choices += [_action(a.name) for a in actions.available(desk) if a.name not in ("choose", "palette")]
    choices += [choice for choice in campaign.ledger_choices() if choice[1] not in listed]
    await follow(
        desk,
        await desk.ask(
            Picker.of(_("All commands"), list({label: (c, label) for c, label in choices}.values()))
        ),
    )


async def pick_line(desk: PromptScreen) -> None:
    picked = await desk.ask(LogScreen(desk.campaign.history, editing=True))
    if picked and isinstance(desk, TableScreen):
        desk.amend(picked[1], picked[0])


def _now(desk: PromptScreen) -> list[Choice]:
    battle = desk.campaign.battle
    if isinstance(desk, HomeScreen):
        about = campaign.battle_choices(desk.summary) if desk.summary else []
        about += campaign.member_choices(desk.member) if desk.member else []
        about += campaign.ledger_choices() if desk.tabs.chosen == "ledger" else []
        general = [*campaign.campaign_choices(desk), _action("sheets"), _action("campaigns")]
        return general[:1] + about + general[1:] if desk.summary and desk.summary.ending else about + general
    if battle.owed:
        return [(turn.roll, _("Enter a roll")), ("roll", _("Have the program roll"))]
    if battle.over:
        return [
            *map(_action, ("home", "sheets", "report", "replay", "log")),
            (setup.new_battle, _("Start a new battle")),
        ]
    if battle.phase == "initiative":
        return [(turn.initiative, _("Roll initiative"))] if len(battle.standing_sides) > 1 else []
    return turn.move_choices(desk) if battle.phase == "movement" else attacks.attack_choices(desk)


def _action(name: str) -> Choice:
    action = next(action for action in actions.ACTIONS if action.name == name)
    key = f"  ({action.printed_key})" if action.key else ""
    return partial(_perform, name), _(action.label) + key


async def _perform(name: str, desk: PromptScreen) -> None:
    desk.call_later(desk.action_do, name)
