"""From a line to what it asks for."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal, get_args

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.errors import IncompleteLine, NotationError, Refusal, UnknownVerb
from referee.notation import short
from referee.notation.actions import ACTIONS, read_weapon
from referee.notation.answers import MAX_ENTRY, answers_start, read_answers
from referee.notation.copies import unpack
from referee.notation.keywords import VERBS
from referee.notation.lexer import MAX_LINE_LENGTH, Option, Word, Words, is_dice, split
from referee.roster import orders as o
from referee.rules.board import TERRAINS, Board
from referee.rules.design import LOCATIONS
from referee.rules.mech import Layer, Mech
from referee.rules.ruleset import CHAPTERS, HOUSE_RULES, RULE_SETS
from referee.text import nearest

Request = c.Command | c.RollFor | c.CheckTurn | c.Correction | c.Odds | c.Show | c.Undo | o.Order | o.Resume
MAX_AMOUNT = 10**12
MAX_PATH_LENGTH = 1000
_FREE_TEXT = ("note", "earn", "spend")  # A closing `!` is part of what they say.
_NAMING = ("battle", "side", "campaign", "resume")  # So is one that is joined to the name.
_CORRECTIONS = get_args(Literal["amend", "insert", "strike"])


def parse(
    line: str,
    battle: Battle | None = None,
    at_prompt: bool = False,
    before: Callable[[int], Battle] | None = None,
) -> Request | None:
    """None for a blank line or a comment. Short forms need the battle; in a correction, as it was `before`.

    At the prompt, the start of a tag will do anywhere, and AZERTY's top row gives digits.
    """
    battle = battle or Battle()
    words = split(short.from_azerty(line, battle) if at_prompt else line)
    if words and words[0].key in _CORRECTIONS:
        return _correction(words, battle, at_prompt, before)
    return _read(words, battle, at_prompt) if words else None


def _unmarked(words: list[Word]) -> list[Word]:
    """Without the closing `!`, if there is one."""
    last = words[-1]
    if last.quoted or not last.text.endswith("!"):
        return words
    return words[:-1] + ([Word(last.text[:-1])] if last.text != "!" else [])


def _read(words: list[Word], battle: Battle, at_prompt: bool) -> Request:
    in_text = words[0].key in _FREE_TEXT or (words[0].key in _NAMING and words[-1].text != "!")
    ruling = not in_text and _unmarked(words) != words
    words = _unmarked(words) if ruling else words
    if words and (words[0].key not in VERBS or (words[0].key == "check" and not _is_check(words))):
        words = short.expand(words, battle)
    elif words and at_prompt:
        words = short.loosened(words, battle)
    rest = Words(words, partial(short.tag_meant, battle, at_prompt))
    verb = rest.accept(*VERBS)
    if verb not in _READERS:
        word = words[0].text[:80] if words else "!"
        raise UnknownVerb("unknown_verb", word=word, guess=nearest(word, [*VERBS, *battle.units]))
    request = _READERS[verb or ""](rest)
    rest.end()
    return replace(request, ruling=True) if ruling else request


def _is_check(words: list[Word]) -> bool:
    return len(words) == 4 and words[1].key == "turn" and len(words[3].text) > 5


def _check(words: Words) -> c.CheckTurn:
    words.one_of(["turn"])
    return c.CheckTurn(words.number(0, MAX_ENTRY), words.matching("[0-9a-f]{1,128}", "digest"))


def _correction(
    words: list[Word], battle: Battle, at_prompt: bool, before: Callable[[int], Battle] | None
) -> c.Correction:
    end = answers_start(_unmarked(words))
    if end < 3 or [word.key for word in _unmarked(words)[end - 2 : end]] != ["accept", "changes"]:
        return _plain_correction(words, battle, at_prompt, before)
    head = _unmarked(words[: end - 2])
    if not head[-1].quoted and answers_start(head) == len(head):
        with suppress(Refusal):
            return _plain_correction(words, battle, at_prompt, before)
    correction = _plain_correction(words[: end - 2] + words[end:], battle, at_prompt, before)
    return replace(correction, accept_changes=True)


def _plain_correction(
    words: list[Word], battle: Battle, at_prompt: bool, before: Callable[[int], Battle] | None
) -> c.Correction:
    rest = Words(words)
    action = rest.one_of(_CORRECTIONS)
    number = None
    if not rest.accept("last") and (rest.at_number() or action != "amend"):
        number = rest.number(1, MAX_ENTRY)
    unmarked = _unmarked(rest.left) if rest else []
    start = answers_start(unmarked)
    line = rest.left if start == len(unmarked) else unmarked[:start]
    values = read_answers(unmarked[start:])
    if action == "strike":
        Words(unmarked[:start]).end()
        return c.Correction(action, number, **values)
    if not line:
        raise IncompleteLine("missing", what="line")
    battle = before(number) if before and number else battle
    command = None if line[0].key in _CORRECTIONS else _read(line, battle, at_prompt)
    if not isinstance(command, c.Command):
        raise NotationError("not_a_battle_line")
    if action == "amend" and is_dice(line[0]) and isinstance(command, c.Initiative):
        command = c.Roll(command.dice, ruling=command.ruling)  # The line amended will say which it is.
    if start < len(unmarked) and unmarked != rest.left:  # The `!` may come after the answers.
        command = replace(command, ruling=True)
    return c.Correction(action, number, command, **values)


def _battle(words: Words) -> c.Begin:
    options: dict[str, Option] = {"rules": ("rules", lambda words: words.one_of(RULE_SETS))}
    if [word.key for word in words.left[:2]] in [["rules", name] for name in RULE_SETS]:
        words.left = words.left[2:] + words.left[:2]
        if len(words.left) == 2:
            raise IncompleteLine("missing", what="name")
    return c.Begin(words.name(until=options), **words.options(options))


def _rule(words: Words) -> c.SetRules:
    switches: dict[str, bool] = {}
    while words or not switches:
        name = words.one_of(HOUSE_RULES + CHAPTERS)
        switches[name] = words.one_of(["on", "off"]) == "on"
    return c.SetRules(switches)


def _map(words: Words) -> c.LayMap:
    rows: list[list[tuple[str, bool]]] = [[]]
    while True:
        name = words.accept("blank") or words.name(
            "file", ("beside", "below", "turned", "copy"), MAX_PATH_LENGTH
        )
        rows[-1].append((name, bool(words.accept("turned"))))
        joint = words.accept("beside", "below")
        if not joint:
            break
        rows += [[]] if joint == "below" else []
    board = unpack(Board, words.word("copy")) if words.accept("copy") else None
    return c.LayMap(tuple(map(tuple, rows)), board)


def _terrain(words: Words) -> c.NameTerrain:
    terrain = None if words.key == "level" else words.one_of(TERRAINS)
    level: int | None = None
    hexes: list[str] = []
    while words or not hexes:
        if words.accept("level"):
            level = words.number(-99, 99)
        else:
            hexes.append(words.spot().hex)
    return c.NameTerrain(terrain, tuple(hexes), level)


def _skill(words: Words) -> int:
    return words.number(0, 12)


def _crew(options: dict[str, Option]) -> dict[str, Option]:
    options |= {"gunnery": ("gunnery", _skill), "piloting": ("piloting", _skill)}
    options["pilot"] = ("pilot", lambda words: words.name(until=options))
    return options


_COPY: Option = ("copy", lambda words: unpack(Mech, words.word("copy")))
_PLACE: dict[str, Option] = {"at": ("at", Words.spot), "in": ("terrain", Words.terrain)}
_UNIT = _crew({**_PLACE, "copy": _COPY})
_ADD: dict[str, Option] = _crew({"side": ("side", lambda words: words.name(until=_ADD)), "copy": _COPY})
_ASSIGN = _crew({})


def _unit(words: Words) -> c.FieldUnit:
    tag = words.new_tag()
    design = words.name("design", _UNIT, MAX_PATH_LENGTH) if words and words.key not in _UNIT else None
    return c.FieldUnit(tag, design, **words.options(_UNIT))


def _add(words: Words) -> o.Add:
    tag, design, values = words.new_tag(), words.name("design", _ADD, MAX_PATH_LENGTH), words.options(_ADD)
    if "side" not in values:
        raise IncompleteLine("missing", what="side")
    return o.Add(tag, design, **values)


def _assign(words: Words) -> o.Assign:
    tag = words.new_tag()
    name = None if words.key in _ASSIGN else words.name(until=_ASSIGN)
    values = words.options(_ASSIGN)
    return o.Assign(tag, values.pop("pilot", name), **values)


def _set(words: Words) -> c.Command:
    tag = words.tag()
    if words.key in _PLACE:
        return c.SetPlace(tag, **words.options(_PLACE))
    if layer := words.accept(*get_args(Layer)):
        return c.SetPoints(tag, layer, words.location(), words.number())
    if words.accept("shots"):
        return c.SetShots(tag, read_weapon(words), words.number(0, 9999))
    if words.accept("slot"):
        return c.SetSlot(tag, words.location(), words.number(1, 12), words.one_of(["hit", "ok"]) == "hit")
    if flag := words.accept(*get_args(Literal["prone", "shutdown", "unconscious"])):
        return c.SetValue(tag, flag, int(words.switch()))
    numbers = {"heat": 999, "wounds": 6, "gunnery": 12, "piloting": 12}
    others = ["at", "in", *get_args(Layer), "shots", "slot", "prone", "shutdown", "unconscious"]
    name: Any = words.one_of([*others, *numbers])
    return c.SetValue(tag, name, words.number(0, numbers[name]))


def _damage(words: Words) -> c.Damage:
    tag, location, rear = words.tag(), words.location(), words.accept("rear")
    return c.Damage(tag, location, words.number(1), bool(rear or words.accept("rear")))


def _note(words: Words) -> c.Note:
    text = words.text()
    if not text:
        raise IncompleteLine("missing", what="text")
    if len(text) > MAX_LINE_LENGTH // 2:
        raise NotationError("line_too_long", limit=MAX_LINE_LENGTH // 2)
    return c.Note(text)


def _repair(words: Words, work: o.Work | None = None) -> o.Repair:
    tag = None if words.accept("all", "rest") else words.new_tag()
    location, points = None, None
    while words:
        if points is None and words.at_number():
            points = words.number(1)
        elif location is None and words.key in LOCATIONS:
            location = words.location()
        elif work is None:
            work = words.one_of(o.WORKS)
        else:
            break
    return o.Repair(tag, work, location, points)


def _pay(sign: int, words: Words) -> o.Pay:
    side = [words.word("side")]
    while words and not words.at_number():
        side.append(words.word("side"))
    name = Words([Word(" ".join(side), quoted=True)]).name()
    if any(re.fullmatch("[0-9]+([,.'’][0-9]{3})+", word) for word in side[1:]):
        raise NotationError("amount_in_groups")
    amount = words.number(1, MAX_AMOUNT)
    if words and not words.left[0].quoted and re.fullmatch("[0-9]{3}", words.left[0].text):
        raise NotationError("amount_in_groups")  # `1 500 ammo` could be either.
    return o.Pay(name, sign * amount, _note(words).text if words else "")


def _keep(words: Words) -> o.KeepMap:
    words.accept("map")
    name = words.name(until=["copy"])
    return o.KeepMap(name, unpack(Board, words.word("copy")) if words.accept("copy") else None)


_READERS: dict[str, Callable[[Words], Request]] = {
    **ACTIONS,
    "battle": _battle,
    "rule": _rule,
    "map": _map,
    "terrain": _terrain,
    "side": lambda words: c.ChooseSide(words.name()),
    "unit": _unit,
    "force": lambda words: c.FieldForce(words.name("file", longest=MAX_PATH_LENGTH)),
    "show": lambda words: c.Show(words.number(0, MAX_ENTRY) if words.accept("turn") else None),
    "check": _check,
    "damage": _damage,
    "fall": lambda words: c.Fall(words.tag(), words.number(0, 99) if words.accept("levels") else None),
    "set": _set,
    "note": _note,
    "withdraw": lambda words: c.Withdraw(words.tag()),
    "end": lambda words: c.End(words.name("side") if words.accept("winner") else None),
    "undo": lambda words: c.Undo(),
    "redo": lambda words: c.Undo(redo=True),
    "resume": lambda words: o.Resume(words.name("battle")),
    "repair": _repair,
    "reload": partial(_repair, work="ammo"),
    "salvage": lambda words: o.Salvage(words.new_tag(), words.name("side")),
    "retire": lambda words: o.Retire(words.new_tag()),
    "add": _add,
    "pilot": _assign,
    "improve": lambda words: o.Improve(
        words.new_tag(), words.one_of(get_args(Literal["gunnery", "piloting"]))
    ),
    "earn": partial(_pay, 1),
    "spend": partial(_pay, -1),
    "price": lambda words: o.Price(words.one_of(o.WORKS), words.number(0, MAX_AMOUNT)),
    "campaign": lambda words: o.NameCampaign(words.name()),
    "keep": _keep,
}
