"""The `events` of the JSON Lines log. They keep every field that they were released with."""

from typing import Any

from referee.battle.events import Event
from referee.records.codec import to_data
from referee.records.version_1 import POINTS_ARE

Data = dict[str, Any]

# Every pending roll has all of these fields, whatever its kind.
_ROLL_FIELDS: Data = {
    "why": "",
    "need": None,
    "modifiers": {},
    "points": 0,
    "location": None,
    "side": "front",
    "table": "weapon",
    "cover": False,
    "halt": None,
}
_RELEASED_AS: dict[str, Data] = {
    "deferred": {"kind": "owed", "at": None},
    "rolls_dropped": {"kind": "done", "at": None},
    "psrs_asked": {"kind": "jolted", "why": None, "later": True},
    "held": {"kind": "declared", "attack": None},
}
_SPECIAL_BY_MODE = {"double": "ultra", "cluster": "lbx", "heat": "flamer"}


def logged_event(event: Event) -> Data:
    data = to_data(event) | _RELEASED_AS.get(event.kind, {})
    if "step" in data:
        data["step"] = _roll(data["step"])
    if "steps" in data:
        data["steps"] = [_roll(roll) for roll in data["steps"]]
    if "mech" in data:
        _add_released_fields(data["mech"]["design"])
    return data


def _roll(roll: Data) -> Data:
    roll = roll | {name: value for name, value in _ROLL_FIELDS.items() if name not in roll}
    roll["points"] = roll[POINTS_ARE.get(roll["kind"], "points")]
    for flag in ("again", "explosion"):
        if roll.get(flag):
            roll["why"] = flag
    return roll


def _add_released_fields(design: Data) -> None:
    for mount in design["weapons"]:
        weapon = mount["weapon"]
        words = [_SPECIAL_BY_MODE.get(mode["name"]) for mode in weapon["modes"]]
        words += [trait for trait in weapon["traits"] if trait in ("gauss", "streak")]
        weapon["special"] = next(filter(None, words), "")
    for bin in design["bins"]:
        bin["cluster"] = bin["kind"] == "cluster"
