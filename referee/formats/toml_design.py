"""A design typed from a paper sheet into a TOML file."""

import re
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from referee.errors import FileError
from referee.formats.default_slots import Placed, arrange, with_later_bins
from referee.formats.equipment import LOCATION_NAMES, in_slot
from referee.formats.textfile import tidy
from referee.formats.toml_input import read_toml
from referee.rules.design import Design, Engine, Tech, Weapon, running
from referee.rules.equipment.fitting import Contents, Fittings, fit
from referee.rules.equipment.items import Item, Load
from referee.rules.equipment.modes import rule_words, with_rules
from referee.rules.equipment.slotless import with_slotless
from referee.rules.equipment.table import known, weapon_names
from referee.rules.equipment.traits import TRAITS
from referee.rules.layouts import LAYOUTS
from referee.rules.layouts.layout import Config, Layout
from referee.rules.locations import LOCATIONS, Location
from referee.rules.tables import CLUSTERS
from referee.text import fold, nearest, squeeze

_SYNONYMS = {
    "armour": "armor",
    "rear_armor": "rear",
    "rear_armour": "rear",
    "weapon": "weapons",
    "shots": "ammo",
    "tonnage": "tons",
    "walk_mp": "walk",
    "run_mp": "run",
    "jump_mp": "jump",
}


def _spelling(key: str) -> str:
    word = re.sub("[ -]", "_", fold(key.strip()))
    if word.upper() in LOCATIONS:
        return word.upper()
    return LOCATION_NAMES.get(squeeze(word)) or _SYNONYMS.get(word, word)


def _location(value: Any) -> Any:
    return _spelling(value) if isinstance(value, str) else value


def _choice(value: object) -> object:
    """`Inner Sphere` is `inner_sphere`."""
    return "_".join(value.lower().split()) if isinstance(value, str) else value


AnyCase = BeforeValidator(_choice)
Place = Annotated[Location, BeforeValidator(_location)]
Points = Annotated[int, Field(ge=0, le=999)]
Hexes = Annotated[int, Field(ge=1, le=99)]
Moves = Annotated[int, Field(ge=0, le=75)]
if TYPE_CHECKING:
    Special = str
else:
    Special = Literal[("", *rule_words())]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @field_validator("*", mode="before")
    @classmethod
    def _true_is_no_number(cls, value: Any) -> Any:
        """As text, it still passes for a switch, but no longer for 1."""
        return str(value).lower() if isinstance(value, bool) else value


class RearArmor(_Table):
    CT: Points
    LT: Points
    RT: Points


class Armor(_Table):
    """A biped has LA, RA, LL and RL; a quad has FLL, FRL, RLL and RRL."""

    HD: Points
    CT: Points
    LT: Points
    RT: Points
    LA: Points | None = None
    RA: Points | None = None
    LL: Points | None = None
    RL: Points | None = None
    FLL: Points | None = None
    FRL: Points | None = None
    RLL: Points | None = None
    RRL: Points | None = None


class WeaponLine(_Table):
    """A weapon from the table, by name, or one given by its damage and ranges."""

    name: str
    location: Place
    rear: bool = False
    count: int = Field(1, ge=1, le=12)
    ammo: int | None = Field(None, ge=0, le=999, description="Shots carried; with `slots`, in each bin.")
    damage: int | None = Field(None, ge=1, le=999, description="For a launcher, of each missile.")
    ranges: tuple[Hexes, Hexes, Hexes] | None = Field(None, description="Where short, medium and long end.")
    minimum: int = Field(0, ge=0, le=99)
    heat: int = Field(0, ge=0, le=99)
    modifier: int = Field(0, ge=-9, le=9, description="To the target number.")
    missiles: int = Field(0, ge=0, le=40)
    group: int = Field(0, ge=0, le=99, description="A launcher's damage per location roll.")
    special: Annotated[Special, AnyCase] = ""
    size: int = Field(1, ge=1, le=24, description="Critical slots.")


class DesignFile(_Table):
    """A BattleMech's record sheet. Armor, MP and weapons are enough."""

    name: str = Field("", description="The chassis, or the full name. The file's name if left out.")
    model: str = ""
    config: Annotated[Config, AnyCase] = "biped"
    tons: int = Field(50, ge=10, le=200, multiple_of=5)
    walk: Moves
    run: Moves | None = Field(None, description="Follows from `walk`; checked if given.")
    jump: Moves = 0
    heat_sinks: int = Field(10, ge=0, le=200)
    double_sinks: bool = False
    case: list[Place] = []
    level: int = Field(1, ge=1, le=5, description="Rules level: 1 introductory to 5 unofficial.")
    year: int | None = Field(None, ge=1, le=9999, description="When the design was introduced.")
    tech: Annotated[Tech | None, AnyCase] = None
    engine: Annotated[Engine | None, AnyCase] = Field(
        None, description="Its type. An XL, XXL, light or compact needs `slots`."
    )
    unrefereed: list[str] = Field([], max_length=50, description="Equipment to list on the sheet.")
    equipment: list[str] = Field([], max_length=50, description="What fills no slot, such as an XXL Engine.")
    armor: Armor
    rear: RearArmor | None = Field(None, description="A third of the front if left out.")
    structure: Armor | None = Field(None, description="By tonnage if left out.")
    weapons: list[WeaponLine] = Field([], max_length=50)
    slots: dict[Location, list[str]] | None = Field(None, description="The critical hit table, in full.")


_FIGURES = {"damage", "ranges", "minimum", "heat", "modifier", "missiles", "group", "special", "size"}
_ENGINES_WITH_OWN_SLOTS = ("xl", "xxl", "light", "compact")
# The engines that have rules of their own, as the equipment table names them.
_ENGINE_ITEMS: dict[Engine | None, str] = {
    "xxl": "XXL Engine",
    "combustion": "Combustion Engine",
    "fuel_cell": "Fuel Cell Engine",
    "fission": "Fission Engine",
}


def parse_toml(text: str, unnamed: str) -> Design:
    """The design in a TOML file; `unnamed` is what to call one that gives no name. Raises FileError."""
    file = read_toml(text, DesignFile, _spelling)
    if file.run not in (None, running(file.walk)):
        raise FileError("design_run", walk=file.walk, run=running(file.walk))
    if file.slots is None and "weapons" not in file.model_fields_set:
        raise FileError("design_field_missing", field="weapons")
    if file.slots is None and file.engine in _ENGINES_WITH_OWN_SLOTS:
        raise FileError("design_engine_slots", value=file.engine)
    layout = LAYOUTS[file.config]
    _check_locations(file, layout)
    armor, structure = _points(file.armor), _points(file.structure) or layout.structure(file.tons)
    if bare := next((place for place in layout.locations if not structure[place]), None):
        raise FileError("design_too_low", field=f"structure.{bare}", value=0, limit=1)

    listed_weapons = [
        (line, _weapon(line, f"weapons[{number}]")) for number, line in enumerate(file.weapons, 1)
    ]
    fittings = (
        _generated(file, layout, listed_weapons)
        if file.slots is None
        else _as_listed(layout, file.slots, listed_weapons)
    )
    model = tidy(file.model)
    name = tidy(file.name) or tidy(unnamed) or "?"
    design = Design(
        name=name if f" {fold(name)}".endswith(f" {fold(model)}") else tidy(f"{name} {model}"),
        model=model,
        tons=file.tons,
        walk=file.walk,
        jump=file.jump,
        armor=armor,
        rear=_points(file.rear) or {place: armor[place] // 3 for place in layout.torsos},
        structure=structure,
        heat_sinks=file.heat_sinks,
        weapons=fittings.weapons,
        bins=fittings.bins,
        slots=fittings.slots,
        double_sinks=file.double_sinks,
        case=tuple(place for place in layout.locations if place in (*file.case, *fittings.case)),
        level=file.level,
        unrefereed=fittings.unrefereed,
        needs_chapter=fittings.needs_chapter,
        equipment=fittings.equipment,
        armored=fittings.armored,
        year=file.year,
        config=file.config,
        tech=file.tech,
        engine=file.engine,
    )
    slotless = [*file.equipment, *file.unrefereed, _ENGINE_ITEMS.get(file.engine, "")]
    return with_slotless(design, dict.fromkeys(filter(None, map(tidy, slotless)), ()))


def _check_locations(file: DesignFile, layout: Layout) -> None:
    """Raises FileError for a location of another layout, and for one of its own that a table lacks."""
    tables = {"armor": _points(file.armor), "structure": _points(file.structure)}
    named = [(key, place) for key, table in tables.items() for place in table]
    named += [("case", place) for place in file.case] + [("slots", place) for place in file.slots or ()]
    named += [(f"weapons[{number}].location", line.location) for number, line in enumerate(file.weapons, 1)]
    for field, place in named:
        if place not in layout.locations:
            other = next(other for other in LAYOUTS.values() if place in other.locations)
            raise FileError("design_other_layout", field=field, place=place, value=other.name)
    for key, table in tables.items():
        if table and (missing := next((place for place in layout.locations if place not in table), None)):
            raise FileError("design_field_missing", field=f"{key}.{missing}")


def _points(table: _Table | None) -> dict[Location, int]:
    return {place: getattr(table, place) for place in LOCATIONS if getattr(table, place, None) is not None}


def _weapon(line: WeaponLine, field: str) -> Item:
    name = tidy(line.name)
    if not squeeze(name):
        raise FileError("design_field_missing", field=f"{field}.name")
    listed = known(name)
    if listed and listed.part not in ("weapon", "other", "hatchet"):
        listed = None
    if listed and listed.weapon and listed.weapon.equipment_only and line.damage and line.ranges:
        listed = Item("weapon", size=listed.size)  # With figures of its own, it fires under all rules.
    if line.model_fields_set & _FIGURES:
        item = _own_weapon(line, name, field, listed or Item("weapon"))
    elif listed:
        item = replace(listed, size=listed.size or 1)
    elif guess := nearest(name, weapon_names()):
        raise FileError("design_weapon_misspelt", field=f"{field}.name", name=name, guess=guess)
    else:
        raise FileError("design_weapon_unknown", field=f"{field}.name", name=name)
    if line.ammo and item.weapon and not (item.load or item.one_shot or item.weapon.equipment_only):
        raise FileError("design_needs_no_ammo", field=f"{field}.ammo", name=name)
    return replace(item, rear=line.rear)


def _own_weapon(line: WeaponLine, name: str, field: str, listed: Item) -> Item:
    """Figures that the line leaves out come from the table's weapon of that name, if there is one."""
    given = {key: getattr(line, key) for key in line.model_fields_set & _FIGURES}
    size = given.pop("size", listed.size or 1)
    if missing := next((key for key in ("damage", "ranges") if key not in given and not listed.weapon), None):
        raise FileError("design_field_missing", field=f"{field}.{missing}")
    words = [given.pop("special")] if "special" in given else listed.rules
    weapon = replace(listed.weapon, **given, id="") if listed.weapon else Weapon(name, **given)
    if not weapon.types:
        kind = "missile" if weapon.missiles else "energy" if line.ammo is None else "ballistic"
        weapon = replace(weapon, types=(kind,))
    if list(weapon.ranges) != sorted(weapon.ranges):
        raise FileError("design_ranges", field=f"{field}.ranges")
    if weapon.missiles and not weapon.group:
        weapon = replace(weapon, group=5 if weapon.damage == 1 else weapon.damage)
    weapon = with_rules(weapon, words)
    for mode in (*weapon.modes, weapon.ordinary_mode):
        if mode.missiles > 1 and mode.missiles not in CLUSTERS:
            raise FileError("design_cluster", field=field, value=mode.missiles)
    load = listed.load
    if line.ammo is not None and not listed.weapon:
        load, weapon = Load(name, line.ammo or 1, 1), replace(weapon, ammo=name)
    if load and load.damage:
        explodes_itself = any(TRAITS[name].explosion for name in weapon.traits)
        load = load._replace(damage=0 if explodes_itself else weapon.full_damage)
    return Item("weapon", weapon.name, size, weapon, load, one_shot=listed.one_shot)


def _generated(file: DesignFile, layout: Layout, listed_weapons: list[tuple[WeaponLine, Item]]) -> Fittings:
    bins: list[Placed] = []
    fed = {item.load.ammo for line, item in listed_weapons if item.load and line.ammo is not None}
    for line, item in listed_weapons:
        if ton := item.load:
            shots = line.ammo or (0 if ton.ammo in fed else ton.shots)
            fed.add(ton.ammo)
            for loaded in range(0, shots, ton.shots):
                load = ton._replace(shots=min(ton.shots, shots - loaded))
                bins.append((Item("ammo", load=load), line.location))
            if shots and line.ammo is None:
                bins += [(Item("ammo", load=load), line.location) for load in _second_kinds(item)]
    in_engine = file.tons * file.walk // 25
    sinks = [Item("heat_sink", size=3 if file.double_sinks else 1)] * (file.heat_sinks - in_engine)
    weapons = [(item, line.location) for line, item in listed_weapons for _ in range(line.count)]
    later = [(item, place) for item, place in bins if item.load and item.load.equipment_only]
    contents = arrange(layout, weapons, [bin for bin in bins if bin not in later], file.jump, sinks)
    return with_later_bins(layout, fit(layout, contents), later)


def _second_kinds(item: Item) -> list[Load]:
    """A weapon with no plain kind of ammunition, as an MML is, needs a ton of each ordinary kind."""
    if not (item.weapon and item.load and item.load.kind):
        return []
    kinds = {mode.ammo_kind for mode in item.weapon.modes if mode.ordinary}
    return [load for load in item.other_loads if load.kind in kinds]


def _as_listed(
    layout: Layout, slots: dict[Location, list[str]], listed_weapons: list[tuple[WeaponLine, Item]]
) -> Fittings:
    own: dict[str, Item] = {}
    for line, item in listed_weapons:
        own[squeeze(line.name)] = replace(item, rear=False)
        own[squeeze(line.name) + "r"] = replace(item, rear=True)
        if item.load:
            load = item.load if line.ammo is None else item.load._replace(shots=line.ammo)
            listed = (f"{item.name} Ammo",) if load.equipment_only else ()
            own[squeeze(line.name) + "ammo"] = Item("ammo", load=load, needs_chapter=listed)
    contents: Contents = {}
    for location in layout.locations:
        if location not in slots:
            raise FileError("design_field_missing", field=f"slots.{location}")
        contents[location] = []
        for entry in map(tidy, slots[location]):
            repeat = re.fullmatch(r"(.+) [x×]([0-9]{1,2})", entry)
            name, count = (repeat[1], int(repeat[2])) if repeat else (entry, 1)
            contents[location] += [own.get(squeeze(name)) or in_slot(name)] * count
            if len(contents[location]) > layout.slot_count[location]:
                raise FileError(
                    "design_too_many", field=f"slots.{location}", limit=layout.slot_count[location]
                )
    fittings = fit(layout, contents)
    _check_mounted(fittings, listed_weapons)
    return fittings


def _check_mounted(fittings: Fittings, listed_weapons: list[tuple[WeaponLine, Item]]) -> None:
    """The slots decide, so a weapon that they lack would vanish unnoticed."""
    mounted = Counter(
        (mount.weapon.name, at) for mount in fittings.weapons for at in (mount.location, mount.also)
    )
    for number, (line, item) in enumerate(listed_weapons, 1):
        mounted[item.name, line.location] -= line.count
        if item.weapon and not item.weapon.equipment_only and mounted[item.name, line.location] < 0:
            raise FileError(
                "design_not_in_slots", field=f"weapons[{number}]", name=item.name, place=line.location
            )
