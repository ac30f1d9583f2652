"""The A-pods and B-pods that can be set off."""

from typing import NamedTuple

from referee.battle.state import ATTACK_PHASES, Battle
from referee.i18n.language import _
from referee.i18n.terms import abbreviation
from referee.rules.equipment.traits.infantry_pods import pods_left
from referee.rules.unit import InfantryPodKind, Unit
from referee.views.choices.options import Option, unit_label


class PodOption(NamedTuple):
    kind: InfantryPodKind
    location: str
    label: str


class PodChoices(NamedTuple):
    """For one 'Mech."""

    tag: str
    label: str
    pods: tuple[PodOption, ...]
    targets: tuple[Option, ...]  # The enemy's tokens.


def pod_choices(battle: Battle) -> list[PodChoices]:
    """For each 'Mech that has a pod left and a token to use it on. None outside the attack phases."""
    tokens = [unit for unit in battle.active if unit.token] if battle.phase in ATTACK_PHASES else []
    choices = []
    for unit in battle.active if tokens else []:
        targets = tuple(
            Option(each.tag, unit_label(battle, each)) for each in tokens if each.side != unit.side
        )
        if targets and (pods := _pods(battle, unit)):
            choices.append(PodChoices(unit.tag, unit_label(battle, unit), pods, targets))
    return choices


def _pods(battle: Battle, unit: Unit) -> tuple[PodOption, ...]:
    names: dict[InfantryPodKind, str] = {"apod": _("A-pod"), "bpod": _("B-pod")}
    options = (
        PodOption(kind, location, f"{name} {abbreviation(location)}")
        for kind, name in names.items()
        for number in pods_left(unit, battle.rules, kind)
        for location in unit.design.equipment[number].locations
    )
    return tuple(dict.fromkeys(options))
