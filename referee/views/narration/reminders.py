"""Reminders of what is left to the referee, at the moment when it could matter.

They are worked out from a line and never stored, so that old battles have them too.
"""

from collections.abc import Iterator

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.decide import Line
from referee.battle.phases.movement import detour_remarks
from referee.battle.state import Battle
from referee.errors import Notice, notice
from referee.i18n.terms import abbreviation, unit_name
from referee.rules.equipment import unrefereed
from referee.rules.geometry import is_mapped
from referee.rules.unit import Attack
from referee.rules.water import open_to_water
from referee.views.force_value import limit_warnings
from referee.views.narration.electronics import electronics_reminders

_MOVED_BY_FORCE = ("displaced", "displace_by_hand", "skids_by_hand")


def reminders(line: Line, before: Battle, after: Battle) -> list[Notice]:
    """Those that a line calls for. An item is named for a 'Mech's attacks, or those on it, once a turn."""
    found: list[Notice] = []
    for event in line.events:
        if isinstance(event, ev.Declared):
            found += _for_attack(event, before, after)
            if isinstance(line.command, c.Fire):
                found += electronics_reminders(after, event.tag, event.attack, line.command.options)
                found += _for_range(event, before)
                found += _for_woods(event, before, after)
        elif isinstance(event, ev.Moved) and isinstance(line.command, c.MoveUnit):
            found += _for_detour(line.command, before, after)
        elif isinstance(event, ev.Fielded) and event.veteran and event.mech.is_damaged:
            found.append(notice("still_damaged", name=unit_name(after, event.tag)))
        elif isinstance(event, ev.Noticed) and event.notice.code in _MOVED_BY_FORCE:
            found.append(notice("record_place", tag=event.notice.values["tag"]))
        elif isinstance(event, ev.SlotMarked | ev.HitLanded):
            found += _for_hit(event, after)
    found += _for_water(before, after)
    found += limit_warnings(line, before, after)
    return [each for index, each in enumerate(found) if each not in found[:index]]


def _for_attack(event: ev.Declared, before: Battle, after: Battle) -> Iterator[Notice]:
    rules, units, target = after.rules, after.units, event.attack.target

    def own(attack: Attack) -> list[str]:
        return unrefereed.in_attack(rules, units[event.tag], attack)

    def defending(tag: str, attack: Attack) -> list[str]:
        return unrefereed.in_defense(rules, units[tag], attack, units[target])

    earlier = [(unit.tag, attack) for unit in before.units.values() for attack in unit.attacks]
    if names := own(event.attack):
        said = {name for tag, attack in earlier if tag == event.tag for name in own(attack)}
        yield from _naming("left_to_you", after, event.tag, [name for name in names if name not in said])
    if names := defending(event.tag, event.attack):
        said = {name for tag, attack in earlier if attack.target == target for name in defending(tag, attack)}
        yield from _naming("left_to_you", after, target, [name for name in names if name not in said])


def _for_range(event: ev.Declared, before: Battle) -> Iterator[Notice]:
    attack = event.attack
    given = before.units[attack.target].range_given(event.tag)
    if given and given != attack.range:
        name, target = unit_name(before, event.tag), unit_name(before, attack.target)
        yield notice("ranges_differ", tag=name, target=target, range=attack.range, apart=given)


def _for_woods(event: ev.Declared, before: Battle, after: Battle) -> Iterator[Notice]:
    """Where no map counts them, both players count the same woods, and one may forget."""
    attacker, target = after.units[event.tag], before.units[event.attack.target]
    if is_mapped(after.board, attacker, target):
        return
    own, other = attacker.woods_given(target.tag), target.woods_given(attacker.tag)
    if own is not None and other is not None and own != other:
        names = {"tag": unit_name(before, attacker.tag), "target": unit_name(before, target.tag)}
        yield notice("woods_differ", own=own, other=other, **names)


def _for_detour(move: c.MoveUnit, before: Battle, after: Battle) -> Iterator[Notice]:
    """A count above the distance is more often a slip, unless a map gives a reason for it."""
    if move.mode in ("walk", "run") and move.hexes and not (move.turns or before.board.ground):
        yield from detour_remarks(
            after.board, before.unit(move.tag).hex, after.unit(move.tag).hex, move.hexes
        )


def _for_hit(event: ev.SlotMarked | ev.HitLanded, after: Battle) -> Iterator[Notice]:
    design = after.units[event.tag].design
    if isinstance(event, ev.SlotMarked) and event.hit:
        names = unrefereed.in_slot(after.rules, design, event.location, event.slot)
        yield from _naming("hit_left_to_you", after, event.tag, names)
    elif isinstance(event, ev.HitLanded) and event.how == "explosion":
        names = unrefereed.in_explosion(after.rules, design, event.location)
        yield from _naming("left_to_you", after, event.tag, names)


def _for_water(before: Battle, after: Battle) -> Iterator[Notice]:
    for tag, unit in after.units.items():
        was = before.units.get(tag)
        if unit is was and after.board is before.board:
            continue
        known = open_to_water(before.rules, was, before.ground(was)) if was else []
        now = open_to_water(after.rules, unit, after.ground(unit))
        places = [abbreviation(location) for location in now if location not in known]
        yield from _naming("flooding_left_to_you", after, tag, places)


def _naming(code: str, battle: Battle, tag: str, names: list[str]) -> Iterator[Notice]:
    if names:
        yield notice(code, name=unit_name(battle, tag), names=", ".join(names))
