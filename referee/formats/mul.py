"""MegaMek's force files: who is in the force, and who cannot be fielded."""

import base64
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from referee.errors import FileError, Notice, Refusal, notice
from referee.formats.catalogue import Catalogue
from referee.formats.files import MEGABYTE
from referee.formats.mtf import parse_mtf
from referee.formats.mul_damage import damaged, under
from referee.formats.textfile import as_text, read_text, tidy, whole_number
from referee.formats.xml_input import Element, parse_xml
from referee.rules.design import Design
from referee.rules.mech import FATAL_WOUNDS, Mech, Pilot
from referee.rules.ruleset import STANDARD, Rules

MAX_BYTES = 8 * MEGABYTE
MAX_UNITS = 500
EMBEDDED_BYTES = MEGABYTE // 8
_NOT_OURS = ("allies", "salvage", "retreated", "devastated")  # The other lists of an after-battle file.


@dataclass(frozen=True)
class Force:
    mechs: list[Mech] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def read_force(path: Path, catalogue: Catalogue, rules: Rules) -> Force:
    force = Force()
    try:
        root = parse_xml(read_text(path, MAX_BYTES))
        for entity in _entities(root, force.notices):
            if mech := _mech(entity, catalogue, rules, force.notices):
                force.mechs.append(mech)
    except Refusal as refusal:
        raise refusal.at(str(path)) from None
    return force


def _entities(root: Element, notices: list[Notice]) -> list[Element]:
    if root.tag not in ("unit", "record", "entity"):
        raise FileError("force_not_mul").at(line=root.line)
    lists = [root, *root.all("survivors"), *root.all("unit")]
    entities = [root] if root.tag == "entity" else [entity for each in lists for entity in each.all("entity")]
    if len(entities) > MAX_UNITS:
        raise FileError("force_too_many", limit=MAX_UNITS)
    for other in root.children:
        if other.tag in _NOT_OURS and (count := len(list(other.all("entity")))):
            notices.append(notice("force_other_list", list=other.tag, count=count))
    if not entities:
        notices.append(notice("force_empty"))
    return entities


def _mech(entity: Element, catalogue: Catalogue, rules: Rules, notices: list[Notice]) -> Mech | None:
    name = tidy(f"{entity.get('chassis')} {entity.get('model')}")
    if not entity.get("chassis"):
        raise FileError("force_no_chassis").at(line=entity.line)
    if entity.get("type").lower() not in ("biped", ""):
        notices.append(notice("force_not_mech", name=name, type=tidy(entity.get("type"))))
        return None
    design = _embedded(entity) or _look_up(name, catalogue)
    if not design:
        notices.append(notice("force_not_found", name=name))
        return None

    seat = _seat(entity)
    pilot = Pilot(tidy(seat.get("name")), _number(seat, "gunnery", 4, 8), _number(seat, "piloting", 5, 8))
    dead = seat.get("hits").lower() == "dead"
    wounds = FATAL_WOUNDS if dead else _number(seat, "hits", 0, FATAL_WOUNDS)
    remarks: list[Notice] = []
    mech = damaged(Mech.fresh(design, pilot), entity, remarks)
    fielded = under(rules, replace(mech, wounds=wounds), remarks)
    unfit = {
        "force_wreck": mech.wrecked(STANDARD),
        "force_pilot_dead": wounds >= FATAL_WOUNDS,
        "force_pilot_ejected": seat.flag("ejected"),
        "force_no_armor": fielded.wrecked(rules),
    }
    if reason := next((code for code, applies in unfit.items() if applies), None):
        notices.append(notice(reason, name=name))
        return None
    notices += remarks
    if seat.get("advantages"):
        notices.append(notice("force_abilities", name=name))
    return fielded


def _look_up(name: str, catalogue: Catalogue) -> Design | None:
    """Older files call an empty model `(Standard)`."""
    bare = name.removesuffix(" (Standard)")
    return next(filter(None, map(catalogue.named, dict.fromkeys((name, bare, f"{bare} (Standard)")))), None)


def _embedded(entity: Element) -> Design | None:
    """A custom design travels inside the file, gzipped. If it cannot be read, the catalogue may have it."""
    holder = entity.first("construction_data")
    if not holder:
        return None
    try:
        unzip = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
        data = unzip.decompress(base64.b64decode("".join(holder.text)), EMBEDDED_BYTES)
        return parse_mtf(as_text(data, EMBEDDED_BYTES)) if unzip.eof else None
    except (ValueError, zlib.error, Refusal):
        return None


def _seat(entity: Element) -> Element:
    """The pilot. Of a crew, the first member."""
    crew = entity.first("pilot") or entity.first("crew") or Element("pilot", entity.line)
    member = crew.first("crewmember") or crew
    return replace(member, attributes=crew.attributes | member.attributes)


def _number(seat: Element, name: str, default: int, most: int) -> int:
    number = whole_number(seat.get(name)) if seat.get(name) else default
    if number is None or not 0 <= number <= most:
        refusal = FileError("force_number", field=name, value=tidy(seat.get(name)), low=0, high=most)
        raise refusal.at(line=seat.line)
    return number
