"""Running the campaign by choosing."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from referee.campaign import places
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.i18n import terms
from referee.i18n.language import _
from referee.notation.lexer import in_quotes, quote
from referee.roster.orders import WORKS
from referee.roster.state import Member, Roster, Summary
from referee.tui import documents
from referee.tui.dialogs.file_picker import FilePicker
from referee.tui.dialogs.form import Form
from referee.tui.dialogs.menu import MAX_ROWS, Menu
from referee.tui.dialogs.typed_numbers import read_amount
from referee.tui.guides import economy, setup
from referee.tui.guides.ammunition import member_load_menu
from referee.tui.guides.asking import Choice, fill, offer
from referee.tui.guides.campaign_page import write_campaign_page
from referee.tui.guides.export import export_force
from referee.tui.guides.files import save
from referee.tui.guides.host import Host
from referee.tui.guides.members import pick_member
from referee.tui.guides.sheets import print_battle
from referee.views.choices.options import location_options, options
from referee.views.forms.crew import crew, crew_fields
from referee.views.forms.fields import Field, Values, line, named, numbers, optional_field, skill_fields
from referee.views.mech import member_view


def battle_choices(summary: Summary) -> list[Choice]:
    async def replay(host: Host) -> None:
        host.replay(str(summary.number))

    async def report(host: Host) -> None:
        await save(host, documents.report(host.campaign.history_of(summary.number)))

    resume = _("Open {name} to correct it") if summary.ending else _("Resume {name}")
    sheets = (
        _("Print the sheets of {name}, as it ended") if summary.ending else _("Print the sheets of {name}")
    )
    choices: list[Choice] = [
        (f"resume {summary.number}", resume),
        (replay, _("Replay {name}")),
        (partial(print_battle, summary.number), sheets),
        (report, _("Write the report of {name}")),
        (partial(export_force, summary.number), _("Export a force of {name} for MegaMek")),
    ]
    return [(choice, label.format(name=summary.name)) for choice, label in choices]


def member_choices(roster: Roster, member: Member, updates: Sequence[str]) -> list[Choice]:
    """`updates` are the tags that are offered a newer design."""
    tag = member.tag

    async def sheet(host: Host) -> None:
        await save(host, documents.roster_sheets(host.campaign, [host.campaign.roster.member(tag)]))

    choices: list[Choice] = []
    if not member.away:
        choices += [
            (partial(_repair, tag), _("Repair {tag}")),
            (f"reload {tag}", _("Reload {tag}")),
            (partial(_pilot, member), _("Change the pilot of {tag}, or a skill")),
        ]
        choices += member_load_menu(member)
        if tag in updates:
            choices.append((f"update {tag}", _("Update {tag} to the newer import of its design")))
        if member.fate == "destroyed":
            choices.append((partial(_salvage, tag), _("Give {tag} to a side as salvage")))
        choices += economy.member_choices(roster, member)
        choices.append((f"retire {tag}", _("Retire {tag}")))
    choices.append((sheet, _("Print the sheet of {tag}")))
    if member_view(member).has_structure:  # A beginner's rules have no use for it.
        choices.append((f"value {tag}", _("Show the Battle Value of {tag} step by step")))
    return [(choice, label.format(tag=tag)) for choice, label in choices]


def ledger_choices(roster: Roster) -> list[Choice]:
    choices: list[Choice] = [(_pay, _("Record income or spending"))]
    if not roster.has_economy:
        choices.append((_price, _("Set a repair price")))
    return choices + economy.economy_choices(roster)


def campaign_choices(host: Host, updates: Sequence[str]) -> list[Choice]:
    choices: list[Choice] = [(setup.new_battle, _("Start a new battle"))]
    if host.campaign.roster.members:
        choices.append((partial(_repair, "all"), _("Repair every 'Mech")))
    if updates:
        choices.append(("update all", _("Update every 'Mech that has a newer design")))
    if len(host.campaign.roster.members) > MAX_ROWS:
        choices.append((_find, _("Find a 'Mech in the roster")))
    if host.campaign.roster.has_economy:
        choices += [*economy.economy_choices(host.campaign.roster), (partial(_add, "buy"), _("Buy a 'Mech"))]
    if host.campaign.log or host.campaign.roster.sides:
        choices.append((write_campaign_page, _("Write the campaign page")))
    return [
        *choices,
        (partial(_add, "add"), _("Add a 'Mech to the roster")),
        (_name, _("Name this campaign")),
    ]


async def campaigns(host: Host) -> None:
    recent: list[tuple[Path | str, str]] = [
        (path, f"{name}  ({path})") for path, name in places.recent_campaigns().items()
    ]
    others = [("new", _("A new campaign")), ("file", _("Open a campaign file…"))]
    chosen = "file" if host.typed_path else await host.ask(Menu(_("Campaigns"), [*recent, *others]))
    if chosen == "file":
        chosen = await host.ask(FilePicker(_("A campaign file"), [".db"]))
    if isinstance(chosen, Path):
        campaign = Campaign(chosen)
    elif chosen and (
        naming := await host.ask(
            Form(Campaign(), _("A new campaign"), [Field("name", _("Name"))], _name_line)
        )
    ):
        places.make_data_folder()
        campaign = Campaign(places.new_campaign_path(naming.partition(" ")[2]), create=True)
        Dispatcher(campaign).enter(naming)
    else:
        return
    _remember(campaign)
    host.open_campaign(campaign)


async def _find(host: Host) -> None:
    if member := await pick_member(host, list(host.campaign.roster.members.values())):
        title = f"{member.tag} · {member.mech.name}"
        await offer(host, title, member_choices(host.campaign.roster, member, host.campaign.updates()))


def _remember(campaign: Campaign) -> None:
    if campaign.path:
        places.remember_campaign(campaign.path, campaign.roster.name)


def _name_line(values: Values) -> str:
    return line("campaign", named(values["name"]))


async def _name(host: Host) -> None:
    await fill(
        host, _("Name this campaign"), [Field("name", _("Name"), value=host.campaign.roster.name)], _name_line
    )


def _side_field(host: Host) -> Field:
    sides = host.campaign.roster.sides
    return Field("side", _("Side"), [(side, side) for side in sides], sides[0] if sides else "")


async def _repair(tag: str, host: Host) -> bool:
    roster = host.campaign.roster
    members = roster.members.values() if tag == "all" else [roster.member(tag)]
    locations = location_options(member.mech.design for member in members)
    fields = [
        optional_field("work", _("What"), options(terms.WORKS, WORKS), _("everything")),
        optional_field("location", _("Where"), locations, _("everywhere")),
        Field("points", _("At most"), numbers(range(1, 401), "–"), None),
    ]
    title = _("Repair every 'Mech") if tag == "all" else _("Repair {tag}").format(tag=tag)
    return await fill(host, title, fields, lambda values: line("repair", tag, *values.values()))


async def _pilot(member: Member, host: Host) -> bool:
    pilot = member.mech.pilot
    fields = [Field("pilot", _("Pilot"), value=pilot.name), *skill_fields(pilot.gunnery, pilot.piloting)]

    def write(values: Values) -> str:
        skills = {key: values[key] for key in ("gunnery", "piloting") if values[key] != getattr(pilot, key)}
        return line("pilot", member.tag, values["pilot"] and quote(values["pilot"]), **skills)

    return await fill(host, member.mech.name, fields, write)


async def _salvage(tag: str, host: Host) -> bool:
    return await fill(
        host, tag, [_side_field(host)], lambda values: line("salvage", tag, named(values["side"], "side"))
    )


async def _add(verb: str, host: Host) -> bool:
    design = await setup.pick_design(host)

    def write(values: Values) -> str:
        side = named(values["side"], "side")
        return line(verb, named(values["tag"], "tag"), quote(design or ""), side=side, **crew(values))

    side = Field("side", _("Side"), value=_side_field(host).value)
    if design is None:
        return False
    fields = [side, setup.tag_field(host, design), *crew_fields(host.campaign.roster)]
    return await fill(host, design, fields, write)


async def _pay(host: Host) -> bool:
    fields = [
        Field("verb", _("Entry"), [("earn", _("income")), ("spend", _("spending"))], "earn"),
        _side_field(host),
        Field("amount", _("Amount")),
        Field("reason", _("Reason"), hint=_("optional")),
    ]

    def write(values: Values) -> str:
        return line(
            values["verb"],
            named(values["side"], "side"),
            read_amount(values["amount"]),
            values["reason"] and in_quotes(values["reason"]),
        )

    return await fill(host, _("Record income or spending"), fields, write)


async def _price(host: Host) -> bool:
    fields = [
        Field("work", _("What"), options(terms.WORKS, WORKS), "armor"),
        Field("amount", _("Price of each")),
    ]
    return await fill(
        host,
        _("Set a repair price"),
        fields,
        lambda values: line("price", values["work"], read_amount(values["amount"])),
    )
