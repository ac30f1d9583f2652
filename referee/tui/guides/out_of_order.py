"""Giving dice out of order by choosing: one 'Mech's, one weapon's, or a handful of locations."""

from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.tui.guides.asking import Choice, fill
from referee.tui.guides.host import Host
from referee.views.choices.dice import dice_targets
from referee.views.forms.fields import Field, Values, line


def out_of_order_choices(host: Host) -> list[Choice]:
    """The menu's entry, if any roll is owed or declared that has no dice."""
    return [(_out_of_order, _("Dice out of order"))] if dice_targets(host.campaign.battle) else []


async def _out_of_order(host: Host) -> bool:
    targets = dice_targets(host.campaign.battle)
    fields = [
        Field("target", _("For"), targets, targets[0].words),
        Field("dice", _("Dice"), hint=_("or results, as in: 9 4 LT")),
    ]

    def write(values: Values) -> str:
        if not values["dice"]:
            raise IncompleteLine("missing", what="dice")
        return line("roll", values["target"], values["dice"])

    return await fill(host, _("Dice out of order"), fields, write)
