"""The kinds of cockpit, and the drone's system that takes the place of a pilot."""

from referee.rules.design import COMMAND_CONSOLE, DRONE
from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

JAMMED_DRONE = "jammed_drone"  # The mark of a drone that enemy ECM has shut down.
_COMMAND_TONS = 60  # The lightest 'Mech whose console helps with the initiative.
_TORSO_SENSORS = (2, 4)


def _primitive_fire_control(firing: Firing) -> Modifiers:
    return {"fire_control": int(INDUSTRIAL.is_active(firing.attacker, firing.rules))}


def _head_sensors(mech: Mech) -> Modifiers:
    """With its cockpit in the torso, a pilot sees out only through the sensors in the head."""
    return {"sensors": 4} if len(mech.broken("sensors", mech.design.layout.head)) > 1 else {}


def _command(unit: Unit, _rules: Rules) -> Modifiers:
    return {"command_console": 2} if unit.design.tons >= _COMMAND_TONS and not unit.helpless else {}


def drone_system_lost(mech: Mech) -> bool:
    return not all(map(mech.item_works, mech.design.items_with(DRONE)))


SMALL = Trait("small_cockpit", piloting_modifiers=lambda unit, rules: {"small_cockpit": 1})
BASIC = Trait("industrial_cockpit", attack_modifiers=lambda firing: {"fire_control": 1})
PRIMITIVE = Trait("primitive_cockpit", attack_modifiers=_primitive_fire_control)
PRIMITIVE_BASIC = Trait("primitive_industrial_cockpit", attack_modifiers=lambda firing: {"fire_control": 2})
TORSO = Trait(
    "torso_cockpit",
    sensor_modifiers=_TORSO_SENSORS,
    bars_physical=lambda unit: len(unit.effective.broken("sensors")) > len(_TORSO_SENSORS),
    physical_modifiers=lambda striking: _head_sensors(striking.attacker.effective),
    piloting_modifiers=lambda unit, rules: {"torso_cockpit": 1} | _head_sensors(unit.mech),
    life_support_wounds=((1, 1), (15, 2)),
)
CONSOLE = Trait(
    COMMAND_CONSOLE,
    needs=lambda unit, rules: not unit.effective.broken("cockpit"),
    spots_freely=True,
    initiative_modifiers=_command,
)
DRONE_SYSTEM = Trait(
    DRONE,
    outlasts_damage=True,
    attack_modifiers=lambda firing: {"drone": 1},
    physical_modifiers=lambda striking: {"drone": 1},
    piloting_modifiers=lambda unit, rules: {"drone": 1},
    stays_shut_down=lambda unit: drone_system_lost(unit.mech) or bool(unit.marked(JAMMED_DRONE)),
)
