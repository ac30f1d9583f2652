"""What to mark on a sheet, in words fit to read aloud."""

from collections.abc import Iterator

from referee.battle import events as ev
from referee.battle.decide import Line
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.i18n.terms import term
from referee.rules.design import Location
from referee.rules.mech import Layer
from referee.views.narration.sentence import Sentence


def narrate_damage(event: ev.Event, line: Line, index: int, battle: Battle, name: str) -> Iterator[Sentence]:
    place = term(terms.LOCATIONS, getattr(event, "location", ""))
    match event:
        case ev.HitLanded(_tag, _location, points, _by, how):
            if how == "explosion":
                yield Sentence(
                    _("{name}, {place}: an explosion of {points}!").format(
                        name=name, place=place, points=points
                    ),
                    "loss",
                )
            elif how == "cover":
                yield Sentence(_("The cover takes the hit."))
        case ev.Damaged(tag, layer, location, points, left):
            lost = ev.LocationLost(tag, location) in line.events[index + 1 : index + 3] and not left
            lost = lost and (layer == "structure" or not battle.rules.structure)
            text = (
                _("{name}, {place}: mark {points} {layer}, destroyed.")
                if lost
                else _("{name}, {place}: mark {points} {layer}, {left} left.")
            )
            yield Sentence(
                text.format(
                    name=name, place=place, points=points, layer=term(terms.LAYERS, layer), left=left
                ),
                "loss" if lost else "mark",
            )
        case ev.LocationLost(tag, location):
            earlier = line.events[max(0, index - 2) : index]
            if not any(isinstance(e, ev.Damaged) and (e.tag, e.location) == (tag, location) for e in earlier):
                yield Sentence(_("{name}, {place}: destroyed.").format(name=name, place=place), "loss")
        case ev.SlotMarked(tag, location, slot):
            design = battle.units[tag].design
            part = terms.slot_name(design, design.slots[location][slot])
            yield Sentence(
                _("{name}, {place}: mark slot {slot}, {part}.").format(
                    name=name, place=place, slot=slot + 1, part=part
                ),
                "loss",
            )
        case ev.Wounded(_tag, wounds):
            text = ngettext(
                "{name}: the pilot has {count} wound.", "{name}: the pilot has {count} wounds.", wounds
            )
            yield Sentence(text.format(name=name, count=wounds), "mark")
        case ev.Jammed(tag, weapon):
            yield Sentence(
                _("{name}: the {weapon} jams.").format(
                    name=name, weapon=battle.units[tag].design.weapon_label(weapon)
                ),
                "loss",
            )
        case ev.Changed(_tag, flag, value):
            texts = {
                ("prone", True): _("{name} is prone."),
                ("prone", False): _("{name} is on its feet."),
                ("shutdown", True): _("{name} shuts down."),
                ("shutdown", False): _("{name} restarts."),
                ("blackout", True): _("{name}: the pilot passes out."),
                ("blackout", False): _("{name}: the pilot wakes."),
                ("outside_heat", True): _("{name} is heated by the flamer."),
                ("flipped", True): _("{name} flips its arms."),
                ("twist", True): _("{name} twists left.") if value == -1 else _("{name} twists right."),
            }
            if text := texts.get((flag, value is not None if flag == "blackout" else bool(value)), ""):
                yield Sentence(text.format(name=name), "mark")


def marks_in_brief(line: Line, battle: Battle) -> list[Sentence]:
    """All the points that a line marks, added up: one sentence for each 'Mech."""
    marked: dict[str, dict[tuple[Location, Layer], int]] = {}
    for event in line.events:
        if isinstance(event, ev.Damaged):
            points = marked.setdefault(event.tag, {})
            points[event.location, event.layer] = points.get((event.location, event.layer), 0) + event.points
    sentences = []
    for tag, points in marked.items():
        parts = (
            _("{place} {points} ({left} left)").format(
                place=terms.abbreviation(place)
                + ("" if layer == "armor" else f" {term(terms.LAYERS, layer)}"),
                points=lost,
                left=battle.units[tag].mech.points(layer)[place],
            )
            for (place, layer), lost in points.items()
        )
        text = _("{name}, mark: {marks}.").format(name=terms.unit_name(battle, tag), marks=", ".join(parts))
        sentences.append(Sentence(text, "mark"))
    return sentences
