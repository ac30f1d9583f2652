"""MegaMek's unit files, in the positional and the keyed dialect."""

import re
from dataclasses import dataclass, field

from referee.errors import FileError
from referee.formats.equipment import in_slot, readable
from referee.formats.slots import LOCATION_NAMES, SLOT_COUNT, Layout, fit
from referee.formats.textfile import tidy, whole_number
from referee.rules.design import LOCATIONS, Design, Location
from referee.rules.tables import structure_for
from referee.text import squeeze

_REAR_KEYS: dict[Location, str] = {"CT": "rtc armor", "LT": "rtl armor", "RT": "rtr armor"}
_OTHER_CHASSIS = {"quadvee": "QuadVee", "quad": "Quad", "tripod": "Tripod", "lam": "LAM"}
# By key, the types that play by the ordinary rules once their slots are known.
_PLAIN = {
    "armor": "standard|patchwork|primitive|(heavy)?industrial|(light|heavy)?ferrofibrous(prototype)?",
    "structure": "standard|endosteel(prototype)?|endocomposite",
    "engine": "standard|(large)?(xl|light|compact)?",
    "gyro": "standard|xl|compact|superheavy",
    "cockpit": "standard",
}
_NOISE = re.compile(
    r"\(.*\)|\b(is|clan|inner sphere|fusion|armor|structure|engine|gyro|cockpit)\b|^[0-9]+", re.I
)
_SIZED = re.compile(":size:", re.IGNORECASE)
_VALUE_LENGTH = 200  # Only prose is longer.


@dataclass
class _File:
    values: dict[str, tuple[str, int]] = field(default_factory=dict)  # With the line of each.
    sections: dict[Location, list[str]] = field(default_factory=dict)
    slotless: list[str] = field(default_factory=list)

    def text(self, key: str) -> str:
        return tidy(self.values[key][0]) if key in self.values else ""

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        if key not in self.values:
            if default is None:
                raise FileError("design_field_missing", field=key)
            return default
        value, line = self.values[key]
        # Patchwork armor gives its type first; heat sinks give theirs after.
        words = value.rpartition(":")[2].split()
        number = whole_number(words[0]) if words else default
        if number is None or not low <= number <= high:
            raise FileError("design_number", field=key, value=tidy(value), low=low, high=high).at(line=line)
        return number


def parse_mtf(text: str) -> Design:
    file = _scan(text)
    if "mass" not in file.values and not file.sections:
        unit_type = re.search(r"<UnitType>\s*([A-Za-z ]{1,40})", text, re.IGNORECASE)
        raise FileError("design_not_mech", type=unit_type[1]) if unit_type else FileError("design_not_mtf")
    name, model = _name(file)
    _check_biped(file, name)
    tons = file.number("mass", 10, 200)
    if tons % 5:
        raise FileError("design_tons", field="mass", value=tons).at(line=file.values["mass"][1])
    armor = {place: file.number(f"{place.lower()} armor", 0, 999) for place in LOCATIONS}
    rear = {place: file.number(key, 0, 999) for place, key in _REAR_KEYS.items()}

    clan = bool(re.match(r"clan|mixed \(clan", file.text("techbase"), re.IGNORECASE))
    layout = _layout(file, clan)
    # Files older than the superheavy rules give everything its ordinary size, the gyro included.
    fittings = fit(layout, tons > 100 and sum(item.part == "gyro" for item in layout["CT"]) < 4)
    sinks = file.text("heat sinks").lower()
    unrefereed = {*fittings.unrefereed, *_special_construction(file)}
    unrefereed |= {"Superheavy"} if tons > 100 else set()
    unrefereed |= {"Laser Heat Sinks"} if "laser" in sinks else set()
    swims = "UMU" in unrefereed and not any(
        item.part == "jump_jet" for row in layout.values() for item in row
    )
    return Design(
        name=name,
        model=model,
        tons=tons,
        walk=file.number("walk mp", 0, 50),
        jump=0 if swims else file.number("jump mp", 0, 50, default=0),
        armor=armor,
        rear=rear,
        structure=structure_for(tons),
        heat_sinks=file.number("heat sinks", 0, 200),
        weapons=fittings.weapons,
        bins=fittings.bins,
        slots=fittings.slots,
        double_sinks="double" in sinks or "laser" in sinks,
        case=LOCATIONS if clan else fittings.case,
        level=file.number("rules level", 1, 5, default=2),
        # Special armor is named both in its slots and by the `armor` key.
        unrefereed=tuple(sorted(name for name in unrefereed if f"{name} Armor" not in unrefereed)),
    )


def _scan(text: str) -> _File:
    file = _File()
    section: list[str] | None = None
    unkeyed = ["chassis", "model"]  # The positional dialect's bare lines, still to come.
    for number, whole in enumerate(text.split("\n"), 1):
        line = whole.strip()[:_VALUE_LENGTH]
        if not line or (line[0] == "#" and not (unkeyed and "chassis" in file.values)):
            continue
        if ":" not in line or _SIZED.search(line):
            if section is not None:
                section.append(line)
            elif unkeyed:
                file.values.setdefault(unkeyed.pop(0), (line, number))
            continue
        key, _, value = line.partition(":")
        key = " ".join(key.lower().split())
        section = None
        if unkeyed and key not in ("version", "generator"):
            if "version" in file.values and key not in ("chassis", "model", "config", "mul id", "techbase"):
                file.values.setdefault(unkeyed.pop(0), (line, number))  # A name with a colon in it.
                continue
            unkeyed = []
        # The first of each counts, since prose further down can look like anything.
        if not value and (location := LOCATION_NAMES.get(key.replace(" ", ""))):
            section = []
            file.sections.setdefault(location, section)
        elif key == "nocrit":
            file.slotless.append(value.rpartition(":")[0] or value)
        else:
            file.values.setdefault(key, (value, number))
    return file


def _name(file: _File) -> tuple[str, str]:
    chassis, clan_name, model = file.text("chassis"), file.text("clanname"), file.text("model")
    if not chassis:
        raise FileError("design_field_missing", field="chassis")
    return tidy(f"{chassis} ({clan_name}) {model}" if clan_name else f"{chassis} {model}"), model


def _check_biped(file: _File, name: str) -> None:
    config = file.text("config")
    other = next((kind for word, kind in _OTHER_CHASSIS.items() if word in config.lower()), None)
    if other or (config and "biped" not in config.lower()):
        raise FileError("design_not_biped", name=name, type=other or config).at(line=file.values["config"][1])


def _layout(file: _File, clan: bool) -> Layout:
    layout = {}
    for location in LOCATIONS:
        lines = file.sections.get(location, [])
        if len(lines) < SLOT_COUNT["HD"]:
            raise FileError("design_slots_missing", place=location)
        items = [in_slot(line, clan) for line in lines[: SLOT_COUNT[location]]]
        # MegaMek closes gaps, so its sheets and force files number the slots that way.
        layout[location] = (
            items if location == "HD" else [item for item in items if item.part != "empty" or item.name]
        )
    return layout


def _special_construction(file: _File) -> set[str]:
    """The armor, engine and so on that have rules of their own, and equipment that takes no slot."""
    types = [(key, file.text(key)) for key in _PLAIN]
    for place in LOCATIONS:
        patch, _, _ = file.values[f"{place.lower()} armor"][0].rpartition(":")
        types += [("armor", patch)] if patch else []
    names = set()
    for key, value in types:
        kind = tidy(_NOISE.sub("", value))
        if kind and not re.fullmatch(_PLAIN[key], squeeze(kind)):
            names.add(tidy(f"{kind} {key.title()}"))
    stated = {squeeze(_NOISE.sub("", value)) for _, value in types} | {"standard", ""}
    for line in file.slotless:
        if squeeze(_NOISE.sub("", line)) not in stated and (item := in_slot(line)).part != "case":
            names |= {item.name or readable(tidy(line))}
    return names
