"""The actuator enhancement system (AES) steadies the limb that it is in."""

from referee.rules.equipment.traits.trait import Firing, Striking, Trait
from referee.rules.locations import Location
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit


def _serves(mech: Mech, rules: Rules, limbs: tuple[Location, ...]) -> bool:
    """Whether each of these limbs has one that works."""
    fitted = {
        place for number in AES.working(mech, rules) for place in mech.design.equipment[number].locations
    }
    return bool(limbs) and fitted >= set(limbs)


def _firing(firing: Firing) -> Modifiers:
    mount, attacker = firing.mount, firing.attacker
    in_arm = mount.location in attacker.layout.arms
    return {"aes": -1} if in_arm and _serves(attacker.effective, firing.rules, (mount.location,)) else {}


def _striking(striking: Striking) -> Modifiers:
    layout = striking.attacker.layout
    limbs: tuple[Location, ...] = ()
    if striking.kind == "kick":
        limbs = layout.legs
    elif striking.kind in ("club", "push"):
        limbs = layout.arms
    elif striking.limb in layout.arms:
        limbs = (striking.limb,)
    return {"aes": -1} if _serves(striking.attacker.effective, striking.rules, limbs) else {}


def _piloting(unit: Unit, rules: Rules) -> Modifiers:
    return {"aes": -2} if _serves(unit.mech, rules, unit.layout.legs) else {}


AES = Trait("aes", attack_modifiers=_firing, physical_modifiers=_striking, piloting_modifiers=_piloting)
