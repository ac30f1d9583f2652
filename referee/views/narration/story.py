"""A line of the log in words fit to read aloud."""

from collections.abc import Iterator
from typing import assert_never

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.apply import after
from referee.battle.decide import Line
from referee.battle.objectives import scores
from referee.battle.pending import FallRoll, InitiativeRoll
from referee.battle.state import Battle
from referee.errors import Notice
from referee.i18n import terms
from referee.i18n.equipment import mark_text
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_keyword, translate_line
from referee.i18n.language import _
from referee.i18n.messages import READ_ALOUD
from referee.i18n.terms import capital, term, unit_name
from referee.notation.write import write
from referee.views.force_value import limit_text
from referee.views.narration.attack_text import attack_text
from referee.views.narration.damage_text import mark_sentence
from referee.views.narration.electronics import network_text
from referee.views.narration.move_text import has_own_sentence, move_text
from referee.views.narration.next_action import initiative_dice_text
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
from referee.views.score import award_text, objective_text, score_text


def narrate(line: Line, before: Battle, battle: Battle | None = None) -> list[Sentence]:
    """The line's sentences: at least one. `battle` is the state after it, for a caller who has that."""
    battle = battle or after(before, line.events)
    sentences = list(_opening(line, battle))
    opening_says_all = isinstance(line.command, c.SetSlot | c.SetFlooded | c.SetValue)
    for index, event in enumerate(line.events):
        if isinstance(line.command, c.Link) and isinstance(event, ev.Marked):
            continue
        if opening_says_all and isinstance(event, ev.SlotMarked | ev.Flooded | ev.Wounded | ev.Changed):
            continue
        if isinstance(event, ev.BattleEvent):
            sentences += _battle_event(event, line, battle)
        elif isinstance(event, ev.RollEvent):
            sentences += _roll_event(event, line, battle)
        elif isinstance(event, ev.Heated):
            sentences.append(_heat(event, after(before, line.events[:index])))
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
    if isinstance(command, c.SetPlace) and command.at and command.at.facing and not command.terrain:
        text = _("{name} is placed at {hex}, facing {facing}.")
        name = unit_name(battle, battle.unit(command.tag).tag)
        yield Sentence(
            text.format(name=name, hex=command.at.hex, facing=translate_keyword(command.at.facing))
        )
    elif isinstance(
        command,
        c.SetPlace
        | c.SetPoints
        | c.SetShots
        | c.SetSlot
        | c.SetFlooded
        | c.SetValue
        | c.SetStatus
        | c.SetBattleValue,
    ):
        _verb, _space, rest = translate_line(write(command)).partition(" ")
        yield Sentence(_("The referee sets: {line}").format(line=rest))
    elif isinstance(command, c.Damage) and command.by:
        name, target = (unit_name(battle, battle.unit(tag).tag) for tag in (command.by, command.tag))
        text = _("{name} deals {points} damage to {target}.")
        yield Sentence(text.format(name=name, points=command.points, target=target))
    elif isinstance(command, c.SetEdge):
        entering = battle.rules.edition.walks_on and not battle.turn
        text = _("{side} enters from the {edge}.") if entering else _("{side} withdraws toward the {edge}.")
        yield Sentence(text.format(side=battle.unit(command.tag).side, edge=term(terms.EDGES, command.edge)))
    elif isinstance(command, c.Link) and len(command.tags) > 1:
        yield Sentence(network_text(battle, command.tags), "mark")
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
        case ev.LimitSet(side, limit):
            yield Sentence(limit_text(side, limit))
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
            if event.bonuses:
                yield Sentence(initiative_dice_text(event.bonuses), "mark")
        case ev.ObjectiveSet(objective):
            yield Sentence(_("Objective: {objective}.").format(objective=objective_text(objective)))
        case ev.ObjectiveDropped(name):
            yield Sentence(_("“{name}” is no longer an objective.").format(name=name))
        case ev.TurnLimitSet(turns):
            text = _("Turn {turn} is the last.") if turns else _("The battle has no turn limit.")
            yield Sentence(text.format(turn=turns))
        case ev.PointsAwarded(award):
            yield Sentence(award_text(award))
            yield _score(battle)
        case ev.Ended(winner, ending):
            text = _("The battle is over: {result}.")
            yield Sentence(text.format(result=terms.result(winner, ending)), "turn")
            if scores(battle) and not isinstance(line.command, c.AwardPoints):
                yield _score(battle)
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


def _score(battle: Battle) -> Sentence:
    return Sentence(_("Score: {score}.").format(score=score_text(scores(battle))))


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


def _heat(event: ev.Heated, before: Battle) -> Sentence:
    parts = terms.sum_of(event.parts, terms.HEAT_PARTS)
    if carried := before.units[event.tag].heat:
        parts = _("{heat} before {parts}").format(heat=carried, parts=parts).strip()
    text = _("{name}: heat {heat} ({parts}).")
    return Sentence(text.format(name=unit_name(before, event.tag), heat=event.heat, parts=parts))


def _unit_event(event: ev.UnitEvent, line: Line, index: int, battle: Battle) -> Iterator[Sentence]:
    match event:
        case ev.Moved():
            if has_own_sentence(event, line, index):
                yield Sentence(move_text(event, line, battle))
        case ev.Held(tag):
            yield Sentence(_("{name} holds.").format(name=unit_name(battle, tag)))
        case ev.Declared():
            yield Sentence(attack_text(event, line, battle))
        case ev.ShotModified(tag, label, modifiers):
            text = _("{name}'s {weapon} now needs {need} ({parts}).")
            need, why = sum(modifiers.values()), terms.sum_of(modifiers)
            yield Sentence(text.format(name=unit_name(battle, tag), weapon=label, need=need, parts=why))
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
            ev.Heated()
            | ev.Placed()
            | ev.PointsSet()
            | ev.ShotsSet()
            | ev.PilotChanged()
            | ev.PsrCalledFor()
            | ev.PsrsAsked()
            | ev.TorsoSpared()
        ):
            pass
        case _:
            assert_never(event)


def _with_names(notice: Notice, battle: Battle) -> Notice:
    """A notice that is not read aloud keeps its tags, which the referee may have to type."""
    if notice.code not in READ_ALOUD:
        return notice
    names = {
        key: unit_name(battle, str(tag)) for key, tag in notice.values.items() if key in ("tag", "target")
    }
    return Notice(notice.code, notice.values | names)
