"""Fielding a token, attacking with it and destroying it, by choosing."""

from referee.campaign.lookup import suggest_tag
from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.tui.dialogs.form import Field, Values, numbers, yes_no
from referee.tui.guides.asking import (
    Choice,
    fill,
    line,
    named,
    optional_field,
    place_fields,
    place_words,
    terrain_field,
)
from referee.tui.guides.host import Host
from referee.views.choices.tokens import attack_choices, destroy_choices, tokens_out


async def field_token(host: Host) -> bool:
    campaign = host.campaign
    fields = [
        Field("name", _("Name"), hint=_("such as a tank or a platoon, kept on paper")),
        Field("tag", _("Tag"), hint=_("optional")),
        *place_fields(_("Hex")),
        terrain_field(campaign.battle, _("Stands in")),
    ]

    def write(values: Values) -> str:
        name = named(values["name"])
        tag = values["tag"] or suggest_tag(values["name"], campaign.battle, campaign.roster_tags)
        return line("unit", quote(tag), "token", name, at=place_words(values), in_=values["terrain"])

    return await fill(host, _("A token"), fields, write)


async def attack(tag: str, target: str, host: Host) -> bool:
    """Ask for one attack after another, until the referee wants no more."""
    view = attack_choices(host.campaign.battle, tag, target)
    more = Field("more", _("Then another attack"), yes_no(), False)
    fields = [
        Field("need", _("Target number"), numbers(range(13), "?"), None, hint=view.note, runs_on=True),
        Field("damage", _("Damage"), numbers(range(1, 201), "?"), None, hint=_("of each, in a cluster")),
        Field("cluster", _("Cluster of"), numbers(view.clusters, "–"), None),
        Field("groups", _("In groups of"), numbers(range(1, 21), "–"), None),
        Field("weapon", _("Weapon"), hint=_("optional")),
    ]
    if view.sides:
        fields.append(optional_field("side", _("Side hit"), view.sides))
    if view.may_name_cover:
        fields.append(Field("cover", _("Partial cover"), yes_no(), False))

    def write(values: Values) -> str:
        for key in ("need", "damage"):
            if values[key] is None:
                raise IncompleteLine("missing", what=key)
        options = {key: values.get(key) for key in ("need", "damage", "cluster", "groups", "side", "cover")}
        return line("attack", tag, target, **options, with_=values["weapon"] and quote(values["weapon"]))

    entered = await fill(host, view.title, [*fields, more], write)
    if entered and more.value:
        await attack(tag, target, host)
    return entered


def token_rulings(host: Host) -> list[Choice]:
    battle = host.campaign.battle
    choices: list[Choice] = []
    if destroy_choices(battle).tokens:
        choices.append((_destroy, _("A token is destroyed")))
    text = _("Bring {unit} back into the battle")
    return choices + [(f"set {tag} active", text.format(unit=label)) for tag, label in tokens_out(battle)]


async def _destroy(host: Host) -> bool:
    view = destroy_choices(host.campaign.battle)
    fields = [
        Field("tag", _("Token"), view.tokens, view.likely_token),
        Field("by", _("Destroyed by"), [(None, _("nobody")), *view.units], view.likely_attacker),
    ]
    return await fill(
        host, _("A token is destroyed"), fields, lambda v: line("set", v["tag"], "destroyed", by=v["by"])
    )
