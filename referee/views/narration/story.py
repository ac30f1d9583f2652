"""A line of the log in words fit to read aloud."""

from collections.abc import Iterator
from typing import assert_never

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.apply import after
from referee.battle.decide import Line
from referee.battle.pending import FallRoll, InitiativeRoll
from referee.battle.state import Battle
from referee.battle.weapons import fire_mode_of
from referee.errors import Notice
from referee.i18n import terms
from referee.i18n.equipment import mark_text
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _, ngettext
from referee.i18n.messages import ground, melee, play, water
from referee.i18n.terms import capital, term, unit_name
from referee.notation.write import write
from referee.rules.arcs import hit_side, tied_side
from referee.rules.unit import Shot
from referee.views.narration.damage_text import mark_sentence
from referee.views.narration.reminders import reminders
from referee.views.narration.roll_text import (
    all_by_program,
    describe_roll,
    dice_text,
    result_text,
    turn_after_fall,
    unused_text,
)
from referee.views.narration.sentence import Sentence

_SURFACES = ("pavement", "road", "bridge", "ice")  # A 'Mech goes onto these, and into other terrain.


def narrate(line: Line, before: Battle, battle: Battle | None = None) -> list[Sentence]:
    """The line's sentences: at least one. `battle` is the state after it, for a caller who has that."""
    battle = battle or after(before, line.events)
    sentences = list(_opening(line, battle))
    opening_says_all = isinstance(line.command, c.SetSlot | c.SetFlooded | c.SetValue)
    for index, event in enumerate(line.events):
        if opening_says_all and isinstance(event, ev.SlotMarked | ev.Flooded | ev.Wounded | ev.Changed):
            continue
        if isinstance(event, ev.BattleEvent):
            sentences += _battle_event(event, line, battle)
        elif isinstance(event, ev.RollEvent):
            sentences += _roll_event(event, line, battle)
        else:
            sentences += _unit_event(event, line, index, battle)
    if not sentences:
        return [Sentence(translate_line(write(line.command)))]
    if line.source == "assumed":
        text, tone = sentences[0]
        sentences[0] = Sentence(_("(Nothing was recorded.) {text}").format(text=text), tone)
    return sentences


def narrate_in_play(line: Line, before: Battle, battle: Battle) -> list[Sentence]:
    """As `narrate`, and then the reminders, which are of no use in a record of the battle."""
    reminded = [Sentence(message_for(reminder), "notice") for reminder in reminders(line, before, battle)]
    return narrate(line, before, battle) + reminded


def _opening(line: Line, battle: Battle) -> Iterator[Sentence]:
    """What is plainer from the command than from its events."""
    command = line.command
    if isinstance(
        command, c.SetPlace | c.SetPoints | c.SetShots | c.SetSlot | c.SetFlooded | c.SetValue | c.SetStatus
    ):
        _verb, _space, rest = translate_line(write(command)).partition(" ")
        yield Sentence(_("The referee sets: {line}").format(line=rest))
    elif isinstance(command, c.Damage) and command.by:
        name, target = (unit_name(battle, battle.unit(tag).tag) for tag in (command.by, command.tag))
        text = _("{name} deals {points} damage to {target}.")
        yield Sentence(text.format(name=name, points=command.points, target=target))
    elif isinstance(command, c.SetEdge):
        text, side = _("{side} withdraws toward the {edge}."), battle.unit(command.tag).side
        yield Sentence(text.format(side=side, edge=term(terms.EDGES, command.edge)))
    elif isinstance(command, c.SetRules):
        for name, on in command.switches.items():
            yield Sentence(terms.house_rule(name, on))
    elif isinstance(command, c.NameTerrain):
        kinds = []
        if command.terrain:
            kinds.append(term(terms.TERRAINS, command.terrain))
        if command.level is not None:
            kinds.append(_("level {level}").format(level=command.level))
        if command.terrain == "building" or command.height is not None:
            kinds.append(_("height {height}").format(height=1 if command.height is None else command.height))
        yield Sentence(terms.labelled(capital(", ".join(kinds)), " ".join(command.hexes)) + ".")
    elif isinstance(command, c.Initiative) and line.rolled:
        rolls = ", ".join(map(_initiative_roll, line.rolled))
        yield Sentence(_("Initiative: {rolls}.").format(rolls=rolls))
    elif all_by_program(line):
        yield Sentence(_("These are the program's rolls."))


def _initiative_roll(rolled: ev.Rolled) -> str:
    added = rolled.roll.modifiers if isinstance(rolled.roll, InitiativeRoll) else {}
    return f"{rolled.roll.unit} {dice_text(rolled)} {terms.sum_of(added)}".strip()


def _battle_event(event: ev.BattleEvent, line: Line, battle: Battle) -> Iterator[Sentence]:
    match event:
        case ev.Begun(title, rules):
            yield Sentence(terms.labelled(title, term(terms.RULE_SETS, rules.name)) + ".", "turn")
            for name, on in line.command.switches.items() if isinstance(line.command, c.Begin) else ():
                yield Sentence(terms.house_rule(name, on))
        case ev.MapLaid(board):
            names = [_("blank") if sheet.name == "blank" else sheet.name for sheet in board.sheets]
            yield Sentence(_("Map: {sheets}.").format(sheets=", ".join(names) or _("named terrain")))
        case ev.SideChosen(side):
            yield Sentence(_("Side: {side}.").format(side=side))
        case ev.Fielded(tag, side, _serial, mech):
            where = terms.position(battle, battle.units[tag])
            about = ", ".join(
                filter(None, [mech.name, _("a token") if event.token else "", mech.pilot.name, where])
            )
            yield Sentence(_("{side} fields {tag}: {about}.").format(side=side, tag=tag, about=about))
        case ev.Tied():
            if not any(isinstance(later, ev.TurnBegun) for later in line.events):
                yield Sentence(_("A tie: roll again."))
        case ev.TurnBegun(turn, order):
            text = _("Turn {turn}: {side} has the initiative.")
            yield Sentence(text.format(turn=turn, side=order[-1]), "turn")
        case ev.Ended(winner, ending):
            text = _("The battle is over: {result}.")
            yield Sentence(text.format(result=terms.result(winner, ending)), "turn")
        case ev.Noted(text):
            yield Sentence(_("Note: {text}").format(text=text), "note")
        case ev.Noticed(notice, ruling):
            if ruling:
                yield Sentence(_("Ruling, in spite of this: {why}").format(why=message_for(notice)), "note")
            else:
                yield Sentence(message_for(_with_names(notice, battle)), "notice")
        case ev.SideRolled() | ev.RulesChanged() | ev.GroundChanged() | ev.PhaseBegun() | ev.TookEffect():
            pass
        case _:
            assert_never(event)


def _roll_event(event: ev.RollEvent, line: Line, battle: Battle) -> Iterator[Sentence]:
    match event:
        case ev.Rolled(roll):
            if text := result_text(event, battle, dice_text(event, credit=not all_by_program(line))):
                yield Sentence(capital(text))
            if isinstance(roll, FallRoll) and (turn := turn_after_fall(event, battle)):
                yield Sentence(turn, "mark")
        case ev.DiceWaiting(roll, dice):
            text = _("Kept until its turn: {roll}.")
            yield Sentence(text.format(roll=describe_roll(ev.Rolled(roll, dice, ""))))
        case ev.DiceUnused():
            yield Sentence(unused_text(event), "notice")
        case ev.Owed() | ev.Deferred() | ev.Released() | ev.Promoted() | ev.Done() | ev.RollsDropped():
            pass
        case _:
            assert_never(event)


def _unit_event(event: ev.UnitEvent, line: Line, index: int, battle: Battle) -> Iterator[Sentence]:
    match event:
        case ev.Moved():
            if _has_own_sentence(event, line, index):
                yield Sentence(_move(event, line, battle))
        case ev.Held(tag):
            yield Sentence(_("{name} holds.").format(name=unit_name(battle, tag)))
        case ev.Declared():
            yield Sentence(_declaration(event, line, battle))
        case ev.ShotModified(tag, label, modifiers):
            text = _("{name}'s {weapon} now needs {need} ({parts}).")
            need, parts = sum(modifiers.values()), terms.sum_of(modifiers)
            yield Sentence(text.format(name=unit_name(battle, tag), weapon=label, need=need, parts=parts))
        case ev.Heated(tag, heat, parts):
            text, sources = _("{name}: heat {heat} ({parts})."), terms.sum_of(parts, terms.HEAT_PARTS)
            yield Sentence(text.format(name=unit_name(battle, tag), heat=heat, parts=sources))
        case ev.StatusChanged(tag, status):
            texts = {
                "destroyed": _("{name} is destroyed."),
                "withdrawn": _("{name} withdraws."),
                "active": _("{name} is back in the battle."),
            }
            yield Sentence(texts[status].format(name=unit_name(battle, tag)), "loss")
        case ev.Marked(tag, mark, present):
            if present and (words := mark_text(mark)):
                yield Sentence(terms.labelled(unit_name(battle, tag), words) + ".", "mark")
        case ev.PilotKilled(tag):
            yield Sentence(_("{name}: the pilot is killed.").format(name=unit_name(battle, tag)), "loss")
        case ev.Doomed(tag):
            if battle.units[tag].active:
                text = _("{name} is wrecked, but fights to the end of the phase.")
                yield Sentence(text.format(name=unit_name(battle, tag)), "loss")
        case (
            ev.HitLanded()
            | ev.HitChanged()
            | ev.TokenHit()
            | ev.Damaged()
            | ev.LocationLost()
            | ev.Flooded()
            | ev.SlotMarked()
            | ev.Wounded()
            | ev.Jammed()
            | ev.BinLoaded()
            | ev.Changed()
        ):
            if sentence := mark_sentence(event, line, index, battle):
                yield sentence
        case (
            ev.Placed()
            | ev.PointsSet()
            | ev.ShotsSet()
            | ev.PilotChanged()
            | ev.PsrCalledFor()
            | ev.PsrsAsked()
        ):
            pass
        case _:
            assert_never(event)


def _declaration(event: ev.Declared, line: Line, battle: Battle) -> str:
    attack, token = event.attack, battle.units[event.tag].token
    if isinstance(line.command, c.Brush):
        text = _("{name} tries to brush off a pod: {shots}.")
        return text.format(name=unit_name(battle, event.tag), shots=", ".join(map(_shot, attack.shots)))
    if attack.physical_kind or token:
        text = _("{name} attacks {target}: {shots}.")
    elif attack.shots[0].indirect:
        text = _("{name} fires indirectly at {target}, range {range}: {shots}.")
    else:
        text = _("{name} fires at {target}, range {range}: {shots}.")
    name, target = unit_name(battle, event.tag), unit_name(battle, attack.target)
    if battle.rules.structure:
        target += f" ({_side_struck(event, line, battle)})"
    shots = ", ".join(
        _stated_shot(shot) if token else _shot(shot, _changed_damage(battle, event.tag, shot))
        for shot in attack.shots
    )
    return text.format(name=name, target=target, range=attack.range, shots=shots)


def _stated_shot(shot: Shot) -> str:
    """A token's attack has no sheet to give its damage."""
    text = _("{shot}, damage {points}").format(shot=_shot(shot), points=terms.shot_damage(shot))
    if shot.group in (0, shot.damage):
        return text
    return _("{shot} in groups of {points}").format(shot=text, points=shot.group)


def _side_struck(event: ev.Declared, line: Line, battle: Battle) -> str:
    """The side, and the other one if the positions left a choice that nobody made."""
    side, attacker, target = event.attack.side, battle.units[event.tag], battle.units[event.attack.target]
    said = isinstance(line.command, c.Fire | c.PhysicalAttack | c.TokenAttack) and line.command.options.side
    if not said and attacker.hex and target.hex and target.facing:
        other = tied_side(attacker.hex, target.hex, target.facing)
        if other and side == hit_side(attacker.hex, target.hex, target.facing):
            text = _("{side}, a tie with the {other}")
            return text.format(side=term(terms.SIDES, side), other=term(terms.SIDES, other))
    return term(terms.SIDES, side)


def _with_names(notice: Notice, battle: Battle) -> Notice:
    """What an attack does is read aloud. Other notices keep the tags, which the referee may have to type."""
    if (
        notice.code not in play.ATTACKS
        and notice.code not in melee.MESSAGES
        and notice.code not in ground.REMARKS
        and notice.code not in water.REMARKS
    ):
        return notice
    names = {
        key: unit_name(battle, str(tag)) for key, tag in notice.values.items() if key in ("tag", "target")
    }
    return Notice(notice.code, notice.values | names)


def _has_own_sentence(event: ev.Moved, line: Line, index: int) -> bool:
    """A fall rewrites the move, and has its own words for that."""
    again = any(isinstance(other, ev.Moved) and other.tag == event.tag for other in line.events[:index])
    if event.after_rolls:
        return True
    return not again and isinstance(line.command, c.MoveUnit | c.RestStand | c.Rise | c.Initiative)


def _move(event: ev.Moved, line: Line, battle: Battle) -> str:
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


def _changed_damage(battle: Battle, tag: str, shot: Shot) -> str:
    """The shot's damage in words, if the range or an item has changed it; else ""."""
    mode = fire_mode_of(battle.units[tag], shot, battle.rules) if battle.rules.equipment else None
    if mode is None or (mode.missiles, mode.damage) == (shot.missiles, shot.damage):
        return ""
    return _("damage {points}").format(points=terms.shot_damage(shot))


def _shot(shot: Shot, damage: str = "") -> str:
    how = term(terms.LOCATIONS, shot.aim) if shot.aim else term(terms.FIRE_MODES, shot.mode)
    how = ", ".join(filter(None, [how, damage]))
    name = terms.shot_name(shot.label)
    if shot.cluster_modifiers:
        cluster = f"{term(terms.ROLLS, 'cluster')} {terms.sum_of(shot.cluster_modifiers)}"
        how = f"{how}, {cluster}" if how else cluster
    return f"{name} ({how}) {shot.need}+" if how else f"{name} {shot.need}+"
