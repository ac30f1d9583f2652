"""Choosing whose sheets to print between battles."""

from collections.abc import Sequence
from functools import partial

from referee.i18n.language import _, ngettext
from referee.roster.state import Member
from referee.tui import documents
from referee.tui.dialogs.menu import Options, Picker
from referee.tui.guides.asking import Choice, offer
from referee.tui.guides.files import save
from referee.tui.guides.host import Host
from referee.tui.guides.members import member_search
from referee.tui.styles import fit

FEW = 4  # 'Mechs. So few are printed without a question.
_LABEL_WIDTH = 56


async def print_battle(number: int, host: Host) -> None:
    await save(host, documents.sheets(host.campaign.history_of(number).battle))


async def print_table(host: Host) -> None:
    """Print the battle on the table. Once it is over, say where the repaired 'Mechs are."""
    document = documents.sheets(host.campaign.battle)
    if host.campaign.battle.over:
        document = document._replace(title=_("Sheets as the battle ended. For the roster's: Esc, then F9"))
    await save(host, document)


async def print_sheets(host: Host) -> None:
    """Print the battle that is pointed at; or else a small roster, without its wrecks. For a larger, ask."""
    if host.home_selection and (summary := host.home_selection.summary):
        await print_battle(summary.number, host)
        return
    members = list(host.campaign.roster.members.values())
    standing = _standing(members)
    if members and not 0 < len(standing) <= FEW:
        await choose_sheets(host)
        return
    document = documents.roster_sheets(host.campaign, standing, summary=True)
    if len(standing) < len(members):
        document = document._replace(title=_("Save the roster's sheets. Wrecks are left out"))
    await save(host, document)


async def choose_sheets(host: Host) -> None:
    """Offer the last battle's 'Mechs, each side, single 'Mechs and all, each with its number of pages."""
    roster, battle = host.campaign.roster, host.campaign.battle
    members = list(roster.members.values())
    standing = _standing(members)
    fielded = {unit.serial for unit in battle.units.values()}
    last = [member for member in standing if member.serial in fielded]
    by_side: dict[str, list[Member]] = {}
    for member in standing:
        by_side.setdefault(member.side, []).append(member)

    groups = [(_("Those of {name}").format(name=battle.name), last)]
    # The sides of the last battle come first. A campaign may have met hundreds of others.
    other_sides: list[tuple[str, list[Member]]] = []
    for side, own in by_side.items():
        group = (_("Side: {name}").format(name=side), own)
        if battle.side(side):
            groups.append(group)
        else:
            other_sides.append(group)
    groups.append((_("All but the wrecks"), standing))
    if len(standing) < len(members):
        groups.append((_("All, wrecks included"), members))
    choices = _group_choices(groups)
    choices.append((_single_mechs, _("Pick 'Mechs one by one…")))
    await offer(host, _("Which sheets? Wrecks are left out"), choices + _group_choices(other_sides))


def _group_choices(groups: Sequence[tuple[str, list[Member]]]) -> list[Choice]:
    """Each group that has a 'Mech. It takes a page for each, and one for the force summary."""
    return [
        (partial(_print, members, True), f"{fit(label, _LABEL_WIDTH)}  {_pages(len(members) + 1)}")
        for label, members in groups
        if members
    ]


async def _single_mechs(host: Host) -> None:
    """Each 'Mech picked joins the first row, which prints them. Picking it again takes it out."""
    members = sorted(host.campaign.roster.members.values(), key=lambda member: member.fate == "destroyed")
    find = member_search(members)
    picked: dict[str, Member] = {}

    def search(words: str) -> Options[Member | str]:
        if words or not picked:
            return find(words)
        label = _("Print {tags}").format(tags=" ".join(member.tag for member in picked.values()))
        return [("print", f"{fit(label, _LABEL_WIDTH)}  {_pages(len(picked))}"), *find(words)]

    while isinstance(answer := await host.ask(Picker(_("Which 'Mech?"), search)), Member):
        if not picked.pop(answer.serial, None):
            picked[answer.serial] = answer
    if answer:
        await _print(list(picked.values()), False, host)


async def _print(members: Sequence[Member], summary: bool, host: Host) -> None:
    roster = host.campaign.roster  # Another window may have repaired them since they were listed.
    current = [roster.member(member.tag) for member in members]
    await save(host, documents.roster_sheets(host.campaign, current, summary))


def _standing(members: Sequence[Member]) -> list[Member]:
    return [member for member in members if member.fate != "destroyed"]


def _pages(count: int) -> str:
    return ngettext("{count} page", "{count} pages", count).format(count=count)
