"""Battles and unit files to measure with."""

import random
from collections.abc import Iterator
from pathlib import Path

from referee.campaign.campaign import Campaign
from referee.rules.design import LOCATIONS

_LOCATION_ROLLS = range(3, 12)  # Never the head: every 'Mech lives to the last turn.


def set_up(campaign: Campaign, each: int) -> None:
    lines = ["battle Benchmark"]
    for side, row, facing in (("a", 5, "S"), ("b", 9, "N")):
        lines.append(f"side {side.upper()}")
        for n in range(1, each + 1):
            known = campaign.roster.tagged(f"{side}{n}")
            lines.append(f"unit {side}{n} {'' if known else 'AS7-D'} at {n:02}{row:02} {facing}")
    campaign.run("\n".join(lines))


def turn(campaign: Campaign, dice: random.Random) -> Iterator[str]:
    """Everyone walks and fires both arm lasers. The caller enters each line before taking the next."""
    yield "initiative 8 5"
    battle = campaign.battle
    for tag, unit in battle.units.items():
        assert unit.hex
        forward = 1 if unit.facing == "S" else -1
        row = unit.hex.row + (forward if battle.turn % 2 else -forward)
        yield f"move {tag} walk 1 to {unit.hex.column:02}{row:02} {unit.facing}"
    for tag in battle.units:
        yield f"fire {tag} {'b' if tag[0] == 'a' else 'a'}{tag[1:]} with ml ml"
    while owed := campaign.battle.owed:
        rolls = [step for step in owed if step.unit == owed[0].unit]
        choices = range(2, 10) if owed[0].kind == "to_hit" else _LOCATION_ROLLS
        yield "roll " + " ".join(str(dice.choice(choices)) for _ in rolls)
    for tag, unit in campaign.battle.units.items():
        yield from (f"set {tag} armor {place} 30" for place in LOCATIONS[1:] if unit.mech.armor[place] <= 10)


def campaign_file(path: Path, each: int, turns: int, finished: int = 0) -> Path:
    campaign, dice = Campaign(path, create=True), random.Random(1)
    with campaign.writing():
        for left in reversed(range(finished + 1)):
            set_up(campaign, each)
            for _ in range(turns):
                for line in turn(campaign, dice):
                    campaign.enter(line)
            if left:
                campaign.run("end winner A\nrepair all")
    return path


def more_lines(path: Path, turns: int) -> list[str]:
    """What the next turns of a copy of this campaign would be."""
    campaign, dice, lines = Campaign(path), random.Random(2), []
    for _ in range(turns):
        for line in turn(campaign, dice):
            campaign.enter(line)
            lines.append(line)
    return lines


def unit_files(folder: Path, count: int) -> Path:
    """Each of a real file's size, prose included, and each a different design."""
    arm = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator", "Medium Laser"]
    leg = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator", "Heat Sink", "Heat Sink"]
    slots = {
        "Left Arm": arm,
        "Right Arm": arm,
        "Left Torso": ["LRM 15"] * 3 + ["IS Ammo LRM-15"] * 2,
        "Right Torso": ["Autocannon/10"] * 7 + ["IS Ammo AC/10"],
        "Center Torso": ["Fusion Engine"] * 3 + ["Gyro"] * 4 + ["Fusion Engine"] * 3,
        "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
        "Left Leg": leg,
        "Right Leg": leg,
    }
    body = "config:Biped\ntechbase:Inner Sphere\nrules level:1\nheat sinks:14 Single\nwalk mp:4\njump mp:0\n"
    body += "".join(f"{place} armor:9\n" for place in (*LOCATIONS, "RTL", "RTR", "RTC"))
    body += "".join(
        f"\n{name}:\n" + "\n".join((held + ["-Empty-"] * 12)[:12]) + "\n" for name, held in slots.items()
    )
    body += "\noverview:" + "Some words about its history. " * 100
    folder.mkdir()
    for n in range(count):
        head = f"chassis:Trial {n // 8}\nmodel:TR-{n}\nmass:{50 + 5 * (n % 10)}\n"
        (folder / f"{n}.mtf").write_text(head + body)
    return folder
