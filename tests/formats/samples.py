"""Small files of our own, in each format."""

from pathlib import Path

import pytest

from referee.errors import Refusal
from referee.i18n.messages.files import MESSAGES

EXAMPLE = Path(__file__).parents[2] / "examples" / "custom-design.toml"
ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
CENTER = ["Fusion Engine"] * 3 + ["Gyro"] * 4 + ["Fusion Engine"] * 3
SECTIONS = {
    "LA": ("Left Arm", ARM),
    "RA": ("Right Arm", [*ARM, "Medium Laser"]),
    "LT": ("Left Torso", []),
    "RT": ("Right Torso", []),
    "CT": ("Center Torso", CENTER),
    "HD": ("Head", ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"]),
    "LL": ("Left Leg", LEG),
    "RL": ("Right Leg", LEG),
}
KEYS = {
    "Config": "Biped",
    "techbase": "Inner Sphere",
    "rules level": 1,
    "mass": 50,
    "engine": "200 Fusion Engine(IS)",
    "heat sinks": "10 Single",
    "walk mp": 4,
    "jump mp": 0,
    "armor": "Standard(Inner Sphere)",
    **{f"{place} armor": 12 for place in ("LA", "RA", "LT", "RT", "CT", "LL", "RL")},
    "HD armor": 9,
    "RTL armor": 3,
    "RTR armor": 4,
    "RTC armor": 5,
}

SMALLEST_TOML = """\
walk = 4
armor = { HD = 9, CT = 24, LT = 18, RT = 18, LA = 16, RA = 16, LL = 20, RL = 20 }
"""

BOARD = """\
size 3 2
option exit_roads_to_pavement false
hex 0101 0 "" ""
hex 0201 1 "woods:1;foliage_elev:2" "grass"
hex 0301 0 "water:2" ""
hex 0102 -1 "rough:1" ""
hex 0202 0 "road:1:9;woods:2;fluff:3" ""
hex 0302 0 "ground_fluff:1:2" "snow"
end
"""

FORCE = """\
<?xml version="1.0" encoding="UTF-8"?>
<unit>
  <entity chassis="Hunchback" model="HBK-4G" type="Biped">
    <pilot name="Zoé [Ace]" gunnery="3" piloting="4" hits="2"/>
    <location index="1"> Center Torso
      <armor points="11"/>
      <armor points="2" type="Rear"/>
      <slot index="4" type="System" isHit="true" isDestroyed="true"/>
    </location>
    <location index="3"> Left Torso
      <slot index="1" type="IS Ammo AC/20" shots="2"/>
    </location>
    <location index="6"> Right Leg
      <armor points="Destroyed"/>
      <armor points="7" type="Internal"/>
    </location>
  </entity>
</unit>
"""


def mtf(head="chassis:Tester\nmodel:TST-1", keys=None, tail="", **slots):
    lines = [
        head,
        "",
        *(f"{key}:{value}" for key, value in (KEYS | (keys or {})).items() if value is not None),
    ]
    lines += ["", "Weapons:1", "2 PPC, Reft Torso, Ammo:3", ""]
    for place, (title, usual) in SECTIONS.items():
        listed = slots.get(place, usual)
        lines += [f"{title}:", *listed, *["-Empty-"] * (12 - len(listed)), ""]
    return "\n".join(lines) + tail


def worded(trouble):
    """Fails if the code has no message, or the message wants a value that was not given."""
    assert all(isinstance(value, str | int) for value in trouble.values.values())
    assert not {"location", "phase", "mode", "side", "kind", "terrain"} & set(trouble.values)
    return MESSAGES[trouble.code].format(**trouble.values)


def refusal(function, *arguments):
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    worded(caught.value)
    return caught.value


def mounts(design):
    return [(mount.weapon.name, mount.location) for mount in design.weapons]
