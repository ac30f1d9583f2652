"""Running the campaign by choosing."""

from functools import partial
from pathlib import Path

from referee.campaign import places
from referee.campaign.campaign import Campaign
from referee.i18n import terms
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.roster.orders import WORKS
from referee.roster.state import Member, Summary
from referee.rules.design import LOCATIONS
from referee.tui import documents
from referee.tui.dialogs.form import Field, Form, Values, numbers
from referee.tui.dialogs.menu import Menu
from referee.tui.guides import setup
from referee.tui.guides.asking import Choice, fill, line, named, skill_fields, worded
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.screens.replay import ReplayScreen


def battle_choices(summary: Summary) -> list[Choice]:
    async def replay(desk: PromptScreen) -> None:
        desk.referee.push_screen(ReplayScreen(desk.campaign, str(summary.number)))

    async def sheets(desk: PromptScreen) -> None:
        desk.message.say(documents.sheets(desk.campaign.history_of(summary.number).battle), "notice")

    async def report(desk: PromptScreen) -> None:
        desk.message.say(documents.report(desk.campaign.history_of(summary.number)), "notice")

    resume = _("Open {name} to correct it") if summary.ending else _("Resume {name}")
    choices: list[Choice] = [
        (f"resume {summary.number}", resume),
        (replay, _("Replay {name}")),
        (sheets, _("Print the sheets of {name}")),
        (report, _("Write the report of {name}")),
    ]
    return [(choice, label.format(name=summary.name)) for choice, label in choices]


def member_choices(member: Member) -> list[Choice]:
    tag = member.tag

    async def sheet(desk: PromptScreen) -> None:
        desk.message.say(documents.roster_sheets(desk.campaign, [tag]), "notice")

    choices: list[Choice] = [
        (partial(_repair, tag), _("Repair {tag}")),
        (f"reload {tag}", _("Reload {tag}")),
        (partial(_pilot, member), _("Change the pilot of {tag}, or a skill")),
        *([(partial(_salvage, tag), _("Give {tag} to a side as salvage"))] * (member.fate == "destroyed")),
        (f"retire {tag}", _("Retire {tag}")),
    ]
    return [
        (choice, label.format(tag=tag))
        for choice, label in [*choices * (not member.away), (sheet, _("Print the sheet of {tag}"))]
    ]


def ledger_choices() -> list[Choice]:
    return [(_pay, _("Record income or spending")), (_price, _("Set a repair price"))]


def campaign_choices(desk: PromptScreen) -> list[Choice]:
    repair: list[Choice] = [(partial(_repair, "all"), _("Repair every 'Mech"))] * bool(
        desk.campaign.roster.members
    )
    return [
        (setup.new_battle, _("Start a new battle")),
        *repair,
        (_add, _("Add a 'Mech to the roster")),
        (_name, _("Name this campaign")),
    ]


async def campaigns(desk: PromptScreen) -> None:
    recent: list[tuple[Path | str, str]] = [
        (path, f"{name}  ({path})") for path, name in places.recent_campaigns().items()
    ]
    chosen = await desk.ask(Menu(_("Campaigns"), [*recent, ("new", _("A new campaign"))]))
    if isinstance(chosen, Path):
        campaign = Campaign(chosen)
    elif chosen and (
        said := await desk.ask(Form(Campaign(), _("A new campaign"), [Field("name", _("Name"))], _name_line))
    ):
        places.make_data_folder()
        campaign = Campaign(places.new_campaign_path(said.partition(" ")[2]), create=True)
        campaign.enter(said)
    else:
        return
    desk.referee.campaign = campaign
    _remember(campaign)
    desk.go(home=None)


def _remember(campaign: Campaign) -> None:
    if campaign.path:
        places.remember_campaign(campaign.path, campaign.roster.name)


def _name_line(values: Values) -> str:
    return line("campaign", named(values["name"]))


async def _name(desk: PromptScreen) -> None:
    await fill(
        desk, _("Name this campaign"), [Field("name", _("Name"), value=desk.campaign.roster.name)], _name_line
    )


def _side_field(desk: PromptScreen) -> Field:
    sides = desk.campaign.roster.sides
    return Field("side", _("Side"), [(side, side) for side in sides], sides[0] if sides else "")


async def _repair(tag: str, desk: PromptScreen) -> bool:
    fields = [
        Field("work", _("What"), worded(terms.WORKS, WORKS, _("everything")), None),
        Field("location", _("Where"), worded(terms.LOCATIONS, LOCATIONS, _("everywhere")), None),
        Field("points", _("At most"), numbers(range(1, 401), "–"), None),
    ]
    return await fill(
        desk, _("Repair {tag}").format(tag=tag), fields, lambda values: line("repair", tag, *values.values())
    )


async def _pilot(member: Member, desk: PromptScreen) -> bool:
    pilot = member.mech.pilot
    fields = [Field("pilot", _("Pilot"), value=pilot.name), *skill_fields(pilot.gunnery, pilot.piloting)]

    def write(values: Values) -> str:
        skills = {key: values[key] for key in ("gunnery", "piloting") if values[key] != getattr(pilot, key)}
        return line("pilot", member.tag, values["pilot"] and quote(values["pilot"]), **skills)

    return await fill(desk, member.mech.design.name, fields, write)


async def _salvage(tag: str, desk: PromptScreen) -> bool:
    return await fill(
        desk, tag, [_side_field(desk)], lambda values: line("salvage", tag, named(values["side"], "side"))
    )


async def _add(desk: PromptScreen) -> bool:
    design = await setup.pick_design(desk)

    def write(values: Values) -> str:
        side = named(values["side"], "side")
        return line("add", named(values["tag"], "tag"), quote(design or ""), side=side, **setup.crew(values))

    side = Field("side", _("Side"), value=_side_field(desk).value)
    return design is not None and await fill(desk, design, [side, *setup.crew_fields(desk, design)], write)


async def _pay(desk: PromptScreen) -> bool:
    fields = [
        Field("verb", _("Entry"), [("earn", _("income")), ("spend", _("spending"))], "earn"),
        _side_field(desk),
        Field("amount", _("Amount")),
        Field("reason", _("Reason"), hint=_("optional")),
    ]

    def write(values: Values) -> str:
        return line(
            values["verb"],
            named(values["side"], "side"),
            values["amount"],
            values["reason"] and quote(values["reason"]),
        )

    return await fill(desk, _("Record income or spending"), fields, write)


async def _price(desk: PromptScreen) -> bool:
    fields = [
        Field("work", _("What"), worded(terms.WORKS, WORKS), "armor"),
        Field("amount", _("Price of each")),
    ]
    return await fill(desk, _("Set a repair price"), fields, lambda values: line("price", *values.values()))
