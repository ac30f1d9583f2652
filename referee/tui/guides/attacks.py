"""Declaring fire and physical attacks by choosing."""

from functools import partial

from referee.i18n.language import _
from referee.tui.guides.asking import Choice, fill, offer
from referee.tui.guides.host import Host
from referee.tui.guides.turn import units_for_referee
from referee.views.choices.actions import club_options
from referee.views.choices.attacks import (
    bound_target,
    targets,
)
from referee.views.choices.electronics import brush_options
from referee.views.forms.attacks import attack_form
from referee.views.forms.fields import Field, yes_no


def attack_menu(host: Host) -> list[Choice]:
    choices: list[Choice] = [
        (partial(_target, unit.tag), _("Declare for {unit}").format(unit=unit.label))
        for unit in units_for_referee(host)
    ]
    return [*choices, ("hold rest", _("All the others hold"))]


async def _target(tag: str, host: Host) -> object:
    battle = host.campaign.battle
    if target := bound_target(battle, tag):
        return await _attack(tag, target, host)
    choices: list[Choice] = [
        (partial(_attack, tag, enemy.tag), f"{enemy.label} · {enemy.note}") for enemy in targets(battle, tag)
    ]
    choices += [(option.code, option.label) for option in brush_options(battle, battle.units[tag])]
    choices.append((f"hold {tag}", _("No attack")))
    choices += [(f"pickup {tag} {club}", label) for club, label in club_options(battle, tag)]
    return await offer(host, _("Target for {tag}").format(tag=tag), choices)


async def _attack(tag: str, target: str, host: Host) -> bool:
    """A token makes one attack after another, until the referee wants no more."""
    title, fields, write = attack_form(host.campaign.battle, tag, target)
    more = Field("more", _("Then another attack"), yes_no(), False)
    entered = await fill(
        host, title, [*fields, more] if host.campaign.battle.units[tag].token else fields, write
    )
    if entered and more.value:
        await _attack(tag, target, host)
    return entered
