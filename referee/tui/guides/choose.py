"""The menu for this moment, and the palette of all that applies now."""

from functools import partial

from referee.battle.objectives import is_out_of_turns
from referee.i18n.language import _
from referee.tui import actions
from referee.tui.guides import (
    attacks,
    campaign,
    economy,
    networks,
    rematch,
    rulings,
    setup,
    sheets,
    switches,
    tokens,
    turn,
)
from referee.tui.guides.asking import Choice, offer
from referee.tui.guides.host import Host
from referee.tui.guides.infantry_pods import pod_menu
from referee.tui.guides.objectives import score_choices
from referee.tui.guides.out_of_order import out_of_order_choices
from referee.tui.guides.values import value_choice
from referee.views.narration.next_action import waiting_text


async def choose(host: Host) -> None:
    """What Enter does on an empty prompt."""
    battle, more = host.campaign.battle, (palette, _("Something else…"))
    if selection := host.home_selection:
        fresh = not battle.name and not host.campaign.roster.members
        if not (fresh and selection.tab == "battles"):
            await offer(host, _("What next?"), [*_now(host), more])
        else:
            await setup.new_battle(host)
    elif battle.owed:
        await turn.roll(host)
    elif battle.phase == "initiative" and not battle.turn:
        await setup.set_up(host)
    elif battle.phase == "initiative" and (battle.initiative or not score_choices(host)):
        await turn.initiative(host)
    else:
        await offer(host, waiting_text(battle), [*_now(host), more])


async def palette(host: Host) -> None:
    host.perform("palette")


def all_choices(host: Host) -> list[Choice]:
    """Everything that can be done now, the likeliest first, for the command palette."""
    choices, at_home = _now(host), host.home_selection is not None
    if not at_home:
        choices += switches.switch_menu(host) + rulings.ruling_menu(host)
        if not host.campaign.battle.over:
            choices += [*setup.setup_choices(host), (setup.new_battle, _("Start a new battle"))]
    choices += [_action(a.name) for a in actions.available(at_home) if a.name not in ("choose", "palette")]
    choices += campaign.ledger_choices(host.campaign.roster)
    choices.append(value_choice())
    return list({label: (choice, label) for choice, label in choices}.values())


def _now(host: Host) -> list[Choice]:
    battle = host.campaign.battle
    if selection := host.home_selection:
        tab, summary, member = selection
        updates = host.campaign.updates()
        about = campaign.battle_choices(summary) if summary else []
        if member:
            about += campaign.member_choices(host.campaign.roster, member, updates)
        if tab == "ledger":
            about += campaign.ledger_choices(host.campaign.roster)
        general = campaign.campaign_choices(host, updates)
        if host.campaign.roster.members:
            general.append((sheets.choose_sheets, _("Print sheets from the roster, as it is now")))
            general.append(_action("export"))
        general += [_action("import"), _action("campaigns")]
        if summary and summary.ending:  # After a battle, a new one is likelier than a look back.
            first = economy.settle_choices(host, summary.number) + rematch.rematch_choices(
                host, summary.number
            )
            return first + general[:1] + about + general[1:]
        if tab == "ledger":
            about += economy.settle_choices(host, host.campaign.number) if battle.over else []
        return about + [choice for choice in general if choice not in about]
    if battle.owed:
        return [
            (turn.roll, _("Enter a roll")),
            ("roll", _("Have the program roll")),
            *out_of_order_choices(host),
            *pod_menu(host),
        ]
    if battle.over:
        return [
            *economy.settle_choices(host, host.campaign.number),
            *rematch.rematch_choices(host, host.campaign.number),
            *map(_action, ("home", "sheets", "report", "replay", "log")),
            *score_choices(host),
            (setup.new_battle, _("Start a new battle")),
        ]
    if is_out_of_turns(battle):
        return [*score_choices(host), (turn.initiative, _("Roll initiative and play on"))]
    if battle.phase == "initiative":
        return (
            [(turn.initiative, _("Roll initiative")), *score_choices(host)]
            if len(battle.active_sides) > 1
            else []
        )
    menu = turn.move_menu(host) if battle.phase == "movement" else attacks.attack_menu(host)
    menu += networks.link_menu(host, unlinked_only=True) if battle.phase == "movement" else []
    menu += pod_menu(host)
    return menu + out_of_order_choices(host) + tokens.token_rulings(host) + switches.switch_menu(host)


def _action(name: str) -> Choice:
    action = next(action for action in actions.ACTIONS if action.name == name)
    key = f"  ({action.printed_key})" if action.key else ""
    return partial(_perform, name), _(action.label) + key


async def _perform(name: str, host: Host) -> None:
    host.perform(name)
