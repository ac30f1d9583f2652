"""The referee's own hand, by choosing."""

from collections.abc import Callable

from referee.i18n import terms
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.rules.design import LOCATIONS
from referee.text import squeeze
from referee.tui.dialogs.form import Field, Values, numbers, yes_no
from referee.tui.guides.asking import (
    Choice,
    fill,
    line,
    named,
    place_fields,
    spot,
    terrain_field,
    unit_field,
    worded,
)
from referee.tui.guides.host import Host


def ruling_choices(host: Host) -> list[Choice]:
    battle = host.campaign.battle
    choices: list[Choice] = [(_note, _("Write a note"))]
    if battle.units:
        choices += [
            (_place, _("Set a 'Mech's position")),
            (_set, _("Set armor, ammunition or another value")),
            (_damage, _("Deal damage from outside an attack")),
            (_withdraw, _("Withdraw a 'Mech")),
        ]
    return choices + ([] if battle.over else [(_end, _("End the battle"))])


def _location(shown: Callable[[Values], object] = bool) -> Field:
    return Field("location", _("Location"), worded(terms.LOCATIONS, LOCATIONS), "CT", shown=shown)


async def _note(host: Host) -> bool:
    return await fill(
        host, _("Write a note"), [Field("text", _("Note"))], lambda v: line("note", named(v["text"], "text"))
    )


async def _place(host: Host) -> bool:
    battle = host.campaign.battle
    fields = [unit_field(battle), *place_fields(_("Hex")), terrain_field(battle, _("Stands in"))]
    return await fill(
        host,
        _("Set a 'Mech's position"),
        fields,
        lambda v: line("set", v["tag"], at=spot(v), in_=v["terrain"]),
    )


async def _set(host: Host) -> bool:
    battle = host.campaign.battle
    layers = list(terms.LAYERS)[: None if battle.rules.structure else 1]
    kinds = [*worded(terms.LAYERS, layers), ("shots", _("ammunition"))]
    kinds += [("heat", _("heat")), ("wounds", _("wounds"))] * battle.rules.structure
    names = {
        m.weapon.name: None for unit in battle.units.values() for m in unit.design.weapons if m.weapon.ammo
    }
    weapons = [(squeeze(name), name) for name in names] or [("1", "1")]
    fields = [
        unit_field(battle),
        Field("what", _("Value"), kinds, "armor"),
        _location(lambda values: values["what"] in layers),
        Field("weapon", _("Weapon"), weapons, weapons[0][0], shown=lambda values: values["what"] == "shots"),
        Field("number", _("Set to"), numbers(range(401)), 0),
    ]
    return await fill(
        host,
        _("Set armor, ammunition or another value"),
        fields,
        lambda values: line("set", *values.values()),
    )


async def _damage(host: Host) -> bool:
    battle = host.campaign.battle
    fields = [unit_field(battle), _location(), Field("points", _("Points"), numbers(range(1, 201)), 5)]
    fields += [Field("rear", _("From the rear"), yes_no(), False)] * battle.rules.structure

    def write(values: Values) -> str:
        return line("damage", values["tag"], values["location"], values["points"], rear=values.get("rear"))

    return await fill(host, _("Deal damage from outside an attack"), fields, write)


async def _withdraw(host: Host) -> bool:
    return await fill(
        host, _("Withdraw a 'Mech"), [unit_field(host.campaign.battle)], lambda v: line("withdraw", v["tag"])
    )


async def _end(host: Host) -> bool:
    sides = [(None, _("nobody")), *((quote(side), side) for side in host.campaign.battle.sides)]
    return await fill(
        host, _("End the battle"), [Field("winner", _("Winner"), sides, None)], lambda v: line("end", **v)
    )
