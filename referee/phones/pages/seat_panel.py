"""The panel on which a player takes a side or some 'Mechs, and picks a language."""

from typing import NamedTuple

from referee.i18n.language import _, pgettext
from referee.phones.hub import Hub
from referee.phones.pages.keys import Key, choosing, posting
from referee.phones.seats import Seat
from referee.rules.unit import Unit

LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


class SideKeys(NamedTuple):
    side: str
    whole: Key
    units: list[Key]


class SeatPanel(NamedTuple):
    name: str
    locked: bool
    sides: list[SideKeys]
    languages: list[Key]
    done: Key
    template: str = "seat"


def seat_panel(hub: Hub, seat: Seat) -> SeatPanel:
    battle, seating = hub.campaign.battle, hub.seating

    def taking(label: str, what: dict[str, str], holder: Seat | None, note: str) -> Key:
        mine = holder is seat
        if holder and not mine:
            return Key(label, "", note=_("played by {name}").format(name=holder.name), on=False)
        key = posting(label, "/take", {**what, "on": not mine}, mine, note)
        return key._replace(path="") if seating.locked else key

    def unit_key(unit: Unit) -> Key:
        return taking(unit.mech.name, {"tag": unit.tag}, seating.player_of(unit), unit.tag)

    sides = []
    for side in battle.sides:
        holder = next((each for each in seating.seats if side in each.sides), None)
        units = [unit_key(unit) for unit in battle.units_of(side)]
        sides.append(SideKeys(side, taking(side, {"side": side}, holder, _("the whole side")), units))
    languages = [
        posting(name, "/choose", {"language": code}, code == seat.language)
        for code, name in LANGUAGE_NAMES.items()
    ]
    done = choosing(pgettext("page", "Play") if hub.units_of(seat) else _("Just watch"), {"tab": ""})
    return SeatPanel(seat.name, seating.locked, sides, languages, done)


def invitation(hub: Hub, seat: Seat) -> Key | None:
    """The way to this panel, for a seat whose 'Mechs are not in the battle. A spectator never had any."""
    seating = hub.seating
    free = any(seating.player_of(unit) is None for unit in hub.campaign.battle.active)
    if free and (seat.sides or seat.tags) and not (seating.locked or hub.campaign.battle.over):
        return choosing(_("Take a side, or some 'Mechs"), {"tab": "seat"})
    return None
