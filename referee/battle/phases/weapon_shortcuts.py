"""`without`, `same` and `under`: choosing weapons without naming each one.

The log records the weapons that they came to, so a later correction never changes what was fired.
"""

from collections.abc import Iterable
from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.draft import Draft
from referee.battle.phases.weapon_choice import choose_shots
from referee.battle.weapons import find_weapon, weapons_named
from referee.errors import Breach, Notice, RuleError
from referee.rules.expected_damage import best_within_heat
from referee.rules.geometry import AttackGeometry
from referee.rules.heat import heat_after
from referee.rules.ruleset import Rules
from referee.rules.unit import Shot, Unit


def spell_out(draft: Draft, target: Unit, geometry: AttackGeometry, command: c.Fire) -> c.Fire:
    """The command with its shortcuts turned into weapon numbers. Raises RuleError if no weapon is left."""
    if not _has_shortcut(command):
        return command
    attacker = draft[command.tag]

    def try_out(words: Iterable[str], ruling: bool = False) -> tuple[Shot, ...]:
        trial = Draft(draft.battle, draft.number, ruling)
        return choose_shots(trial, attacker.tag, target, geometry, _with_weapons(command, words))

    if command.same:
        words = _last_turns_weapons(attacker, target, draft.rules)
    else:
        words = _numbered(attacker, command.weapons, draft.rules) or _words_for(try_out((), draft.ruling))
    left_out = {index for name in command.without for index in weapons_named(attacker, name, draft.rules)}
    words = [word for word in words if find_weapon(attacker, word, draft.rules)[0] not in left_out]
    if not words:
        raise RuleError("all_left_out", tag=attacker.tag)
    if not command.same and command.under is None:
        return _with_weapons(command, words)

    shots: tuple[Shot, ...] = ()
    refusals = []
    for word in words:
        try:
            shots = try_out([*_words_for(shots), word])
        except Breach as breach:
            refusals.append(breach)
            draft.emit(ev.Noticed(Notice(breach.code, breach.values)))
    if not shots:
        if not draft.ruling:
            raise refusals[0]
        shots = try_out(words, ruling=True)
    if command.under is not None:
        shots = _under_heat(draft, attacker, shots, command.under)
    return _with_weapons(command, _words_for(shots))


def as_declared(command: c.Fire, events: Iterable[ev.Event]) -> c.Fire:
    """The command for the log: with the weapons that its shortcuts came to."""
    if not _has_shortcut(command):
        return command
    shots = (shot for event in events if isinstance(event, ev.Declared) for shot in event.attack.shots)
    return _with_weapons(command, _words_for(shots))


def _has_shortcut(command: c.Fire) -> bool:
    return bool(command.without) or command.same or command.under is not None


def _with_weapons(command: c.Fire, words: Iterable[str]) -> c.Fire:
    return replace(command, weapons=tuple(words), without=(), same=False, under=None)


def _word_for(index: int, mode: str) -> str:
    return f"{index + 1}:{mode}" if mode else str(index + 1)


def _words_for(shots: Iterable[Shot]) -> list[str]:
    return [_word_for(shot.weapon, shot.mode) for shot in shots if shot.weapon is not None]


def _numbered(unit: Unit, words: Iterable[str], rules: Rules) -> list[str]:
    taken, numbered = unit.fired_indexes, []
    for word in words:
        index, mode = find_weapon(unit, word, rules, taken)
        taken.append(index)
        numbered.append(_word_for(index, mode.name))
    return numbered


def _last_turns_weapons(unit: Unit, target: Unit, rules: Rules) -> list[str]:
    """Those that it fired at this target, or else at any, and has not yet fired this turn.

    Ordinary ammunition is picked again, for the new range.
    """
    if not unit.last_fire:
        raise RuleError("no_last_fire", tag=unit.tag)
    attacks = [attack for attack in unit.last_fire if attack.target == target.tag] or unit.last_fire
    words = []
    for shot in (shot for attack in attacks for shot in attack.shots):
        if shot.weapon is not None and shot.weapon not in unit.fired_indexes:
            mode = unit.design.weapons[shot.weapon].weapon.mode(shot.mode, rules)
            words.append(_word_for(shot.weapon, "" if mode.ordinary else shot.mode))
    return words


def _under_heat(draft: Draft, unit: Unit, shots: tuple[Shot, ...], limit: int) -> tuple[Shot, ...]:
    """The best of the shots that end the turn below the limit. A notice names the others."""
    if not draft.rules.heat:
        draft.notice("no_heat_limit")
        return shots
    ground = draft.battle.ground(unit)

    def ends_on(weapon_heat: int) -> int:
        return heat_after(draft.rules, unit, ground, weapon_heat)

    chosen = best_within_heat(draft.rules, unit, shots, lambda weapon_heat: ends_on(weapon_heat) < limit)
    if not chosen:
        least = ends_on(min(shot.heat for shot in shots))
        raise RuleError("too_hot", tag=unit.tag, limit=limit, heat=least)
    if others := [shot.label for shot in shots if shot not in chosen]:
        heat = ends_on(sum(shot.heat for shot in chosen))
        draft.notice("left_out_for_heat", tag=unit.tag, heat=heat, names=", ".join(others))
    return chosen
