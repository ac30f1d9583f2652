"""Fielding a token and destroying it, by choosing."""

from referee.campaign.lookup import suggest_tag
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.tui.guides.asking import Choice, fill
from referee.tui.guides.host import Host
from referee.views.choices.tokens import destroy_choices, tokens_out
from referee.views.forms.fields import (
    Field,
    Values,
    line,
    named,
    place_fields,
    place_words,
    terrain_field,
)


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
