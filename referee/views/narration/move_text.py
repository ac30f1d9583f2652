"""A move in words."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.decide import Line
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.i18n.terms import term, unit_name

_SURFACES = ("pavement", "road", "bridge", "ice")  # A 'Mech goes onto these, and into other terrain.


def has_own_sentence(event: ev.Moved, line: Line, index: int) -> bool:
    """A fall rewrites the move, and has its own words for that."""
    again = any(isinstance(other, ev.Moved) and other.tag == event.tag for other in line.events[:index])
    if event.after_rolls:
        return True
    return not again and isinstance(line.command, c.MoveUnit | c.RestStand | c.Rise | c.Initiative)


def move_text(event: ev.Moved, line: Line, battle: Battle) -> str:
    move, name, command = event.move, unit_name(battle, event.tag), line.command
    if isinstance(command, c.Rise):
        return _("{name} tries to stand up.").format(name=name)
    if move.mode == "stand" and battle.units[event.tag].prone:
        return _("{name} stays down.").format(name=name)
    if move.mode == "stand":
        return _("{name} stands still.").format(name=name)
    if not event.after_rolls and (not isinstance(command, c.MoveUnit) or command.mode == "stand"):
        return _("{name} moves no further.").format(name=name)
    unit = battle.units[event.tag]
    where = terms.position(battle, unit) if unit.hex else ""
    if unit.token and not move.hexes:
        return _("{name} stays in its hex, {mode}.").format(name=name, mode=term(terms.MODES, move.mode))
    if not move.hexes:
        if where:
            text = _("{name} stays in its hex, {mode}: {where} ({mp} MP).")
        else:
            text = _("{name} stays in its hex, {mode} ({mp} MP).")
        return text.format(name=name, mode=term(terms.MODES, move.mode), where=where, mp=move.mp)
    text = {
        "walk": ngettext("{name} walks {hexes} hex", "{name} walks {hexes} hexes", move.hexes),
        "run": ngettext("{name} runs {hexes} hex", "{name} runs {hexes} hexes", move.hexes),
        "jump": ngettext("{name} jumps {hexes} hex", "{name} jumps {hexes} hexes", move.hexes),
        "tracks": ngettext("{name} drives {hexes} hex", "{name} drives {hexes} hexes", move.hexes),
        "umu": ngettext("{name} swims {hexes} hex", "{name} swims {hexes} hexes", move.hexes),
    }[move.mode].format(name=name, hexes=move.hexes)
    if where:
        text = _("{move} to {where}").format(move=text, where=where)
    if move.charge_target:
        charge = _("{move}, to land on {target}") if move.mode == "jump" else _("{move}, to charge {target}")
        text = charge.format(move=text, target=unit_name(battle, move.charge_target))
    elif (terrain := battle.ground(unit).terrain) != "clear":
        into = _("{move}, onto {terrain}") if terrain in _SURFACES else _("{move}, into {terrain}")
        text = into.format(move=text, terrain=term(terms.TERRAINS, terrain))
    if unit.token:  # Its MP are counted on paper.
        return f"{text}."
    return _("{move} ({mp} MP).").format(move=text, mp=move.mp)
