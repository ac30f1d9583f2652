"""Narc and iNarc pods, which are traits of fire modes, and the missiles that home on them."""

from referee.rules import narc
from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.unit import Modifiers

# Each leaves a mark of its own name.
NARC_POD = Trait(narc.NARC, attaches=True)
HOMING_POD = Trait(narc.HOMING, attaches=True)
HAYWIRE_POD = Trait(narc.HAYWIRE, attaches=True)
ECM_POD = Trait(narc.ECM_POD, attaches=True)
NEMESIS_POD = Trait(narc.NEMESIS, attaches=True)


def _homes_on(firing: Firing) -> tuple[str, ...]:
    electronics = firing.geometry.electronics
    return () if electronics.indirect else electronics.pods


def _to_hit(firing: Firing) -> Modifiers:
    return {narc.HOMING: -1} if narc.HOMING in _homes_on(firing) else {}


def _to_cluster(firing: Firing) -> Modifiers:
    return dict.fromkeys(_homes_on(firing)[:1], 2)


NARC_CAPABLE = Trait("narc_capable", attack_modifiers=_to_hit, cluster_modifiers=_to_cluster)
