"""Placing the 'Mechs on the map by choosing."""

from referee.i18n.language import _
from referee.tui.dialogs.form import Form
from referee.tui.guides.asking import Choice
from referee.tui.guides.host import Host
from referee.views.choices.options import unit_label
from referee.views.choices.placing import unplaced
from referee.views.forms.fields import Field, Values, facing_field, line, place_words


def place_menu(host: Host) -> list[Choice]:
    return [(place_all, _("Place the 'Mechs (deployment)"))] if unplaced(host.campaign.battle) else []


async def place_all(host: Host) -> bool:
    """Ask for the hex of each that has none, until the referee goes back."""
    for tag in unplaced(host.campaign.battle):
        if tag in unplaced(host.campaign.battle) and not await _place(host, tag):
            return False
    return True


async def _place(host: Host, tag: str) -> bool:
    battle = host.campaign.battle
    unit = battle.units[tag]
    facings = [friend.facing for friend in battle.units_of(unit.side) if friend.facing]
    fields = [
        Field("hex", _("Hex"), hint=_("as printed: 0507. Leave it empty to skip this one")),
        facing_field(facings[-1] if facings else None),
    ]

    def write(values: Values) -> str:
        return line("set", tag, at=place_words(values)) if values["hex"] else ""

    answer = await host.ask(Form(host.campaign, unit_label(battle, unit), fields, write))
    return answer is not None and (not answer or await host.enter(answer))
