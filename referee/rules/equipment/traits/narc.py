"""Narc and iNarc pods, which are traits of fire modes, and the missiles that home on them."""

from referee.rules import pods
from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.unit import Modifiers

# Each leaves a mark of its own name.
NARC_POD = Trait(pods.NARC, attaches=True)
HOMING_POD = Trait(pods.HOMING, attaches=True)
HAYWIRE_POD = Trait(pods.HAYWIRE, attaches=True)
ECM_POD = Trait(pods.ECM_POD, attaches=True)
NEMESIS_POD = Trait(pods.NEMESIS, attaches=True)


def _homes_on(firing: Firing) -> tuple[str, ...]:
    support = firing.geometry.electronics
    return () if support.indirect else support.pods


def _to_hit(firing: Firing) -> Modifiers:
    return {pods.HOMING: -1} if pods.HOMING in _homes_on(firing) else {}


def _to_cluster(firing: Firing) -> Modifiers:
    return dict.fromkeys(_homes_on(firing)[:1], 2)


NARC_CAPABLE = Trait("narc_capable", attack_modifiers=_to_hit, cluster_modifiers=_to_cluster)
