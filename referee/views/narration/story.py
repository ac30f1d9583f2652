"""A line of the log in words fit to read aloud."""

from collections.abc import Iterator

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.apply import after
from referee.battle.decide import Line
from referee.battle.state import Battle
from referee.errors import Notice
from referee.i18n import terms
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _, ngettext
from referee.i18n.messages import play
from referee.i18n.terms import capital, term, unit_name
from referee.notation.write import write
from referee.rules.unit import Shot
from referee.views.narration.damage_text import narrate_damage
from referee.views.narration.roll_text import all_by_program, describe_roll, dice_said, roll_said, swing
from referee.views.narration.sentence import Sentence


def narrate(line: Line, before: Battle, battle: Battle | None = None) -> list[Sentence]:
    """`battle` is the state after the line, for a caller who has it."""
    battle = battle or after(before, line.events)
    command = line.command
    told: list[Sentence] = []
    if isinstance(command, c.SetPlace | c.SetPoints | c.SetShots | c.SetSlot | c.SetValue):
        told.append(
            Sentence(
                _("The referee sets: {line}").format(line=translate_line(write(command)).partition(" ")[2])
            )
        )
    elif isinstance(command, c.SetRules):
        for name, on in command.switches.items():
            text = _("House rule on: {rule}.") if on else _("House rule off: {rule}.")
            told.append(Sentence(text.format(rule=term(terms.SWITCHES, name))))
    elif isinstance(command, c.NameTerrain):
        kinds = [term(terms.TERRAINS, command.terrain)] if command.terrain else []
        kinds += [] if command.level is None else [_("level {level}").format(level=command.level)]
        told.append(Sentence(terms.labelled(capital(", ".join(kinds)), " ".join(command.hexes)) + "."))
    elif isinstance(command, c.Initiative):
        rolls = ", ".join(f"{rolled.roll.unit} {dice_said(rolled)}" for rolled in line.rolled)
        told.append(Sentence(_("Initiative: {rolls}.").format(rolls=rolls)))
    elif all_by_program(line):
        told.append(Sentence(_("These are the program's rolls.")))
    quiet = isinstance(command, c.SetSlot | c.SetValue)
    for index, event in enumerate(line.events):
        if not (quiet and isinstance(event, ev.SlotMarked | ev.Wounded | ev.Changed)):
            told += _event(event, line, index, battle)
    if line.source == "assumed":
        told = [
            Sentence(_("(Nothing was recorded.) {text}").format(text=text), tone) for text, tone in told[:1]
        ] + told[1:]
    return told or [Sentence(translate_line(write(command)))]


def _event(event: ev.Event, line: Line, index: int, battle: Battle) -> Iterator[Sentence]:
    name = unit_name(battle, getattr(event, "tag", ""))
    match event:
        case ev.Begun(title, rules):
            yield Sentence(terms.labelled(title, term(terms.RULE_SETS, rules.name)) + ".", "turn")
        case ev.MapLaid(board):
            sheets = ", ".join(
                _("blank") if sheet.name == "blank" else sheet.name for sheet in board.sheets
            ) or _("named terrain")
            yield Sentence(_("Map: {sheets}.").format(sheets=sheets))
        case ev.SideChosen(side):
            yield Sentence(_("Side: {side}.").format(side=side))
        case ev.Fielded(tag, side, _serial, mech):
            where = terms.position(battle, battle.units[tag])
            about = ", ".join(filter(None, [mech.design.name, mech.pilot.name, where]))
            yield Sentence(_("{side} fields {tag}: {about}.").format(side=side, tag=tag, about=about))
        case ev.Tied() if not any(isinstance(later, ev.TurnBegun) for later in line.events):
            yield Sentence(_("A tie: roll again."))
        case ev.TurnBegun(turn, order):
            yield Sentence(
                _("Turn {turn}: {side} has the initiative.").format(turn=turn, side=order[-1]), "turn"
            )
        case ev.Moved() if _is_spoken(event, line, index):
            yield Sentence(_move(event, line, battle))
        case ev.Held():
            yield Sentence(_("{name} holds.").format(name=name))
        case ev.Declared(tag, attack):
            shots = ", ".join(map(_shot, attack.shots))
            text = (
                _("{name} attacks {target}: {shots}.")
                if attack.physical_kind
                else _("{name} fires at {target}, range {range}: {shots}.")
            )
            yield Sentence(
                text.format(
                    name=name, target=unit_name(battle, attack.target), range=attack.range, shots=shots
                )
            )
        case ev.Rolled(step) if step.kind != "initiative":
            yield Sentence(
                capital(roll_said(event, battle, dice_said(event, credit=not all_by_program(line))))
            )
            if step.kind == "fall" and event.dice.total > 1:
                yield Sentence(swing(event, battle), "mark")
        case ev.DiceWaiting(roll, dice):
            text = _("Kept until its turn: {roll}.")
            yield Sentence(text.format(roll=describe_roll(ev.Rolled(roll, dice, ""))))
        case ev.Heated(tag, heat, parts):
            yield Sentence(
                _("{name}: heat {heat} ({parts}).").format(
                    name=name, heat=heat, parts=terms.sum_of(parts, terms.HEAT_PARTS)
                )
            )
        case ev.StatusChanged(tag, status):
            texts = {
                "destroyed": _("{name} is destroyed."),
                "withdrawn": _("{name} withdraws."),
                "active": _("{name} is back in the battle."),
            }
            yield Sentence(texts[status].format(name=name), "loss")
        case ev.Doomed(tag) if battle.units[tag].active:
            yield Sentence(
                _("{name} is wrecked, but fights to the end of the phase.").format(name=name), "loss"
            )
        case ev.Ended(winner, ending):
            yield Sentence(
                _("The battle is over: {result}.").format(result=terms.result(winner, ending)), "turn"
            )
        case ev.Noted(text):
            yield Sentence(_("Note: {text}").format(text=text), "note")
        case ev.Noticed(notice, True):
            yield Sentence(_("Ruling, in spite of this: {why}").format(why=message_for(notice)), "note")
        case ev.Noticed(notice):
            yield Sentence(message_for(_with_names(notice, battle)), "notice")
        case _:
            yield from narrate_damage(event, line, index, battle, name)


def _with_names(notice: Notice, battle: Battle) -> Notice:
    """What an attack does is read aloud. Other notices keep the tags, which the referee may have to type."""
    keys = notice.values.keys() & {"tag", "target"} if notice.code in play.ATTACKS else ()
    return Notice(
        notice.code, notice.values | {key: unit_name(battle, str(notice.values[key])) for key in keys}
    )


def _is_spoken(event: ev.Moved, line: Line, index: int) -> bool:
    """A fall rewrites the move, and is told in its own words."""
    again = any(isinstance(other, ev.Moved) and other.tag == event.tag for other in line.events[:index])
    return not again and isinstance(line.command, c.MoveUnit | c.RestStand | c.Rise | c.Initiative)


def _move(event: ev.Moved, line: Line, battle: Battle) -> str:
    move, name, command = event.move, unit_name(battle, event.tag), line.command
    if isinstance(command, c.Rise):
        return _("{name} tries to stand up.").format(name=name)
    if move.mode == "stand" and battle.units[event.tag].prone:
        return _("{name} stays down.").format(name=name)
    if move.mode == "stand":
        return _("{name} stands still.").format(name=name)
    if not isinstance(command, c.MoveUnit) or command.mode == "stand":
        return _("{name} moves no further.").format(name=name)
    unit = battle.units[event.tag]
    where = terms.position(battle, unit) if unit.hex else ""
    if not move.hexes:
        text = _("{name} stays in its hex, {mode} ({mp} MP).")
        text = _("{name} stays in its hex, {mode}: {where} ({mp} MP).") if where else text
        return text.format(name=name, mode=term(terms.MODES, move.mode), where=where, mp=move.mp)
    text = {
        "walk": ngettext("{name} walks {hexes} hex", "{name} walks {hexes} hexes", move.hexes),
        "run": ngettext("{name} runs {hexes} hex", "{name} runs {hexes} hexes", move.hexes),
        "jump": ngettext("{name} jumps {hexes} hex", "{name} jumps {hexes} hexes", move.hexes),
    }[move.mode].format(name=name, hexes=move.hexes)
    text = _("{move} to {where}").format(move=text, where=where) if where else text
    if move.charge_target:
        charge_target = (
            _("{move}, to land on {target}") if move.mode == "jump" else _("{move}, to charge {target}")
        )
        text = charge_target.format(move=text, target=unit_name(battle, move.charge_target))
    elif (terrain := battle.ground(unit).terrain) != "clear":
        text = _("{move}, into {terrain}").format(move=text, terrain=term(terms.TERRAINS, terrain))
    return _("{move} ({mp} MP).").format(move=text, mp=move.mp)


def _shot(shot: Shot) -> str:
    how = term(terms.LOCATIONS, shot.aim) if shot.aim else term(terms.FIRE_MODES, shot.mode)
    return " ".join(filter(None, [terms.shot_name(shot.label), how and f"({how})", f"{shot.need}+"]))
