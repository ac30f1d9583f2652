"""MegaMek's force files: who is in the force, and who cannot be fielded."""

import base64
import zlib
from dataclasses import field, replace
from pathlib import Path

from referee.errors import FileError, Notice, Refusal, notice
from referee.formats.catalogue import Catalogue
from referee.formats.files import LIMITS, MEGABYTE
from referee.formats.mtf import parse_mtf
from referee.formats.mul_damage import damaged, marks_under
from referee.formats.mul_slots import MAX_SKILL
from referee.formats.textfile import as_text, read_text, tidy, too_large, whole_number
from referee.formats.xml_input import Element, parse_xml
from referee.frozen import frozen
from referee.rules.design import Design
from referee.rules.layouts import LAYOUTS
from referee.rules.mech import FATAL_WOUNDS, Mech, Pilot
from referee.rules.ruleset import STANDARD, Rules

MAX_BYTES = 32 * MEGABYTE
MAX_UNITS = 500
MAX_EMBEDDED_BYTES = 64 * MEGABYTE  # Of all its designs together, unpacked.
_NOT_OURS = ("allies", "salvage", "retreated", "devastated")  # The other lists of an after-battle file.


@frozen
class Force:
    """The 'Mechs that can be fielded, and what there is to say of them and of the others."""

    mechs: list[Mech] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def read_force(path: Path, catalogue: Catalogue, rules: Rules) -> Force:
    """The 'Mechs of a force file that can be fielded, with a notice for each other. Raises FileError."""
    force = Force()
    try:
        root = parse_xml(read_text(path, MAX_BYTES))
        unpacked = 0
        entities = _entities(root, force.notices)
        for entity in entities:
            embedded = _embedded_file(entity)
            unpacked += len(embedded)
            if len(embedded) > LIMITS[".mtf"]:
                raise too_large(LIMITS[".mtf"]).at(line=entity.line)
            if unpacked > MAX_EMBEDDED_BYTES:
                raise too_large(MAX_EMBEDDED_BYTES).at(line=entity.line)
            if mech := _mech(entity, embedded, catalogue, rules, force.notices):
                force.mechs.append(mech)
        if rules.equipment and any(each.get("c3masteris") or each.first("c3iset") for each in entities):
            force.notices.append(notice("force_links"))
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


def _mech(
    entity: Element, embedded: bytes, catalogue: Catalogue, rules: Rules, notices: list[Notice]
) -> Mech | None:
    name = tidy(f"{entity.get('chassis')} {entity.get('model')}")
    if not entity.get("chassis"):
        raise FileError("force_no_chassis").at(line=entity.line)
    if entity.get("type").lower() not in (*LAYOUTS, ""):
        notices.append(notice("force_not_mech", name=name, type=tidy(entity.get("type"))))
        return None
    version = tidy(entity.get("refereedesign"))
    design = _embedded_design(embedded) or (version and catalogue.named(version)) or _look_up(name, catalogue)
    if not design:
        notices.append(notice("force_not_found", name=name))
        return None

    crew_member = _crew_member(entity)
    pilot = Pilot(
        tidy(crew_member.get("name")),
        _number(crew_member, "gunnery", 4, MAX_SKILL),
        _number(crew_member, "piloting", 5, MAX_SKILL),
    )
    dead = crew_member.get("hits").lower() == "dead"
    wounds = FATAL_WOUNDS if dead else _number(crew_member, "hits", 0, FATAL_WOUNDS)
    remarks: list[Notice] = []
    fresh = Mech.fresh(design, pilot).called(name)
    if entity.flag("refereeclannamefirst"):
        fresh = replace(fresh, by_clan_name=True)
    mech = damaged(fresh, entity, rules, remarks)
    fielded = marks_under(rules, replace(mech, wounds=wounds), remarks)
    unfit = {
        "force_wreck": replace(mech, flooded=fielded.flooded).wrecked(rules if rules.structure else STANDARD),
        "force_pilot_dead": wounds >= FATAL_WOUNDS,
        "force_pilot_ejected": crew_member.flag("ejected"),
        "force_no_armor": fielded.wrecked(rules),
    }
    if reason := next((code for code, applies in unfit.items() if applies), None):
        notices.append(notice(reason, name=name))
        return None
    notices += remarks
    if crew_member.get("advantages"):
        notices.append(notice("force_abilities", name=name))
    return fielded


def _look_up(name: str, catalogue: Catalogue) -> Design | None:
    """Older files call an empty model `(Standard)`."""
    bare = name.removesuffix(" (Standard)")
    return next(filter(None, map(catalogue.named, dict.fromkeys((name, bare, f"{bare} (Standard)")))), None)


def _embedded_file(entity: Element) -> bytes:
    """A custom design travels inside the file, gzipped. Empty if there is none, or it cannot be unpacked."""
    holder = entity.first("construction_data")
    if not holder:
        return b""
    try:
        unzip = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
        return unzip.decompress(base64.b64decode("".join(holder.text)), LIMITS[".mtf"] + 1)
    except (ValueError, zlib.error):
        return b""


def _embedded_design(data: bytes) -> Design | None:
    """None if it cannot be read: the catalogue may have it."""
    try:
        return parse_mtf(as_text(data, LIMITS[".mtf"])) if data else None
    except FileError:
        return None


def _crew_member(entity: Element) -> Element:
    """The pilot. Of a crew, the first member."""
    crew = entity.first("pilot") or entity.first("crew") or Element("pilot", entity.line)
    member = crew.first("crewmember") or crew
    return replace(member, attributes=crew.attributes | member.attributes)


def _number(crew_member: Element, name: str, default: int, most: int) -> int:
    number = whole_number(crew_member.get(name)) if crew_member.get(name) else default
    if number is None or not 0 <= number <= most:
        refusal = FileError("force_number", field=name, value=tidy(crew_member.get(name)), low=0, high=most)
        raise refusal.at(line=crew_member.line)
    return number
