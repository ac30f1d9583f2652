"""Picking a 'Mech from a roster of any size."""

from collections.abc import Callable, Sequence

from referee.i18n.language import _
from referee.reports.columns import Row, columns
from referee.reports.listings import member_state
from referee.roster.state import Member
from referee.text import fold
from referee.tui.dialogs.menu import MAX_ROWS, Menu, Options, Picker, matches
from referee.tui.guides.host import Host
from referee.views.force_value import bv_text, shows_values, value_of
from referee.views.mech import member_share_left


def described_member(member: Member, value: bool) -> Row:
    """A row that needs no headings."""
    mech = member.mech
    if member.away or member.fate == "destroyed":
        state = member_state(member)
    elif mech.pilot_dead:
        state = _("pilot dead")
    else:
        state = _("{percent}% left").format(percent=round(100 * member_share_left(member)))
    return (
        member.tag,
        mech.name,
        member.side,
        mech.pilot.name,
        state,
        bv_text(value_of(mech)) if value else "",
    )


def member_search(members: Sequence[Member], values: bool = False) -> Callable[[str], Options[Member]]:
    """A picker's search. It keeps this order, but for a 'Mech whose whole tag is typed, which comes first."""
    rows = [described_member(member, values) for member in members]
    options = list(zip(members, columns(rows), strict=True))

    def search(words: str) -> Options[Member]:
        tag = fold(words.strip())
        found = [option for option in options if matches(words, option[1])]
        return sorted(found, key=lambda option: fold(option[0].tag) != tag)

    return search


async def pick_member(host: Host, members: Sequence[Member]) -> Member | None:
    """From a menu, with a search box if they do not all fit. None if the referee went back."""
    search, title = member_search(members, shows_values(host.campaign.battle)), _("Which 'Mech?")
    return await host.ask(Picker(title, search) if len(members) > MAX_ROWS else Menu(title, search("")))
