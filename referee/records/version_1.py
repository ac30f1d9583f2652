"""The upgrade step from version 1 to version 2."""

from typing import Any

from referee.rules.design import FireMode, Weapon
from referee.rules.equipment.ids import equipment_id, weapon_id

Data = dict[str, Any]

# What the 16-field record of a pending roll kept in `points`, by its kind.
POINTS_ARE = {
    "cluster": "missiles",
    "slot": "first_slot",
    "fall": "levels",
    "consciousness": "wounds",
    "shutdown": "heat",
    "restart": "heat",
    "explosion": "heat",
}


def upgrade(record: Data) -> Data:
    """Give pending rolls and events one meaning each, and designs their fire modes, traits and ids."""
    if record.get("kind") == "played":
        lines = [record["line"]]
    elif record.get("kind") == "corrected":
        lines = record["lines"]
    else:
        _upgrade_designs_in(record)
        return record
    for line in lines:
        if line["command"]["kind"] in ("unit", "force"):
            _upgrade_designs_in(line)
        for event in line["events"]:
            _upgrade_event(event)
    return record


def _upgrade_event(event: Data) -> None:
    match event["kind"]:
        case "rolled":
            _upgrade_pending(event["step"])
        case "owed":
            for pending in event["steps"]:
                _upgrade_pending(pending)
            if event["at"] is None:
                event["kind"] = "deferred"
        case "done" if event["at"] is None:
            event["kind"] = "rolls_dropped"
        case "jolted" if event["why"] is None:
            event["kind"] = "psrs_asked"
        case "declared" if event["attack"] is None:
            event["kind"] = "held"


def _upgrade_pending(pending: Data) -> None:
    """Fields that the kind has no use for are left: reading ignores them."""
    if name := POINTS_ARE.get(pending["kind"]):
        pending[name] = pending["points"]
    pending["again"] = pending["why"] == "again"
    pending["explosion"] = pending["why"] == "explosion"


def _upgrade_designs_in(value: Any) -> None:
    if isinstance(value, list):
        for item in value:
            _upgrade_designs_in(item)
    elif isinstance(value, dict) and isinstance(value.get("heat_sinks"), int) and "slots" in value:
        _upgrade_design(value)
    elif isinstance(value, dict):
        _upgrade_designs_in(list(value.values()))


def _upgrade_design(design: Data) -> None:
    for mount in design["weapons"]:
        _upgrade_weapon(mount["weapon"], mount["weapon"]["name"] in design["unrefereed"])
    for bin in design["bins"]:
        bin["kind"] = "cluster" if bin.pop("cluster") else ""
    slots = [slot for location in design["slots"].values() for slot in location if slot["part"] == "other"]
    names = dict(sorted((slot["item"], slot["name"]) for slot in slots))
    design["equipment"] = [{"name": name, "id": equipment_id(name)} for name in names.values()]
    for slot in slots:
        slot["item"] = list(names).index(slot["item"])


def _upgrade_weapon(weapon: Data, unrefereed: bool) -> None:
    special, damage = weapon.pop("special"), weapon["damage"]
    weapon["ranges"] = tuple(weapon["ranges"])
    ordinary = {key: value for key, value in weapon.items() if key != "ammo"}
    modes: list[Data] = []
    if special == "ultra":
        figures = {"missiles": 2, "group": damage, "heat": 2 * weapon["heat"], "shots": 2, "jam": 2}
        modes = [ordinary | figures | {"name": "double"}]
    elif special == "lbx":
        figures = {"damage": 1, "missiles": damage, "group": 1, "modifier": weapon["modifier"] - 1}
        modes = [ordinary | figures | {"name": "cluster", "ammo_kind": "cluster"}]
    elif special == "flamer":
        modes = [ordinary | {"name": "heat", "heats_target": True}]
    traits = (special,) if special in ("gauss", "streak") else ()
    upgraded = Weapon(**weapon, modes=tuple(FireMode(**mode) for mode in modes), traits=traits)
    weapon |= {"modes": modes, "traits": traits, "id": weapon_id(upgraded, unrefereed)}
