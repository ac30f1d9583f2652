"""The verbs that take back or change what was recorded."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal, get_args

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.errors import IncompleteLine, NotationError
from referee.notation.lexer import Word, is_dice, without_ruling_mark
from referee.notation.reader import MAX_ENTRY, Option, Options, Reader
from referee.notation.verb import InnerLine, Parts, Verb
from referee.notation.verbs.shared import write_dice
from referee.text import N_

_Action = Literal["amend", "insert", "strike"]
_Entries = tuple[int, ...] | Literal["all"]
_ACCEPT_CHANGES = "accept changes"


def _read_then(reader: Reader) -> tuple[tuple[Dice, ...], bool]:
    """The dice, and whether the program rolls the rest. In `then roll 8`, `roll` only introduces the 8."""
    roll_before = bool(reader.accept("roll"))
    dice = reader.dice()
    roll_after = bool(reader.accept("roll"))
    return dice, roll_after or (roll_before and not dice)


def _read_entries(reader: Reader) -> _Entries:
    numbers = []
    while reader.at_number():
        numbers.append(reader.number(1, MAX_ENTRY))
    if numbers:
        return tuple(numbers)
    reader.one_of(["all"])
    return "all"


_ANSWERS: Options = {
    "then": Option("then", _read_then),
    "keep": Option("keep", _read_entries),
    "strike": Option("strike", _read_entries),
}


def _read_answers(reader: Reader) -> dict[str, Any]:
    """`then`, `keep` and `strike`, as fields of a correction."""
    values = reader.options(_ANSWERS)
    if "then" in values:
        values["then"], values["roll_rest"] = values["then"]
    return values


def _answers_start(reader: Reader, words: list[Word], results: bool = False) -> int:
    """The index of the first answer. A note may contain the same words, so they are sought from the end.

    With `results`, those count among the dice.
    """
    start = len(words)
    for index, word in reversed(list(enumerate(words))):
        key = reader.key_of(word)
        if key in _ANSWERS and index < start - 1:
            start = index
        elif results and reader.result_in(word):
            continue
        elif not (is_dice(word) or word.text.isdecimal() or key in ("all", "roll")):
            break
    return start


def _read_correction(action: _Action, reader: Reader) -> c.Correction:
    number = None
    if not reader.accept("last") and (reader.at_number() or action != "amend"):
        number = reader.number(1, MAX_ENTRY)
    words, reader.words = reader.words, []
    unmarked = without_ruling_mark(words)
    read = partial(_read_after_number, action, number, reader, words)
    said = [index for index, word in enumerate(unmarked) if reader.key_of(word) == "then"]
    if not said or not any(map(reader.result_in, unmarked[said[-1] :])):
        return read(results=False)

    # Unquoted text may end in "then left" or the like, and keeps those words.
    if not (said[-1] and unmarked[said[-1] - 1].quoted):
        with suppress(NotationError):
            return read(results=False)
    return read(results=True)


def _read_after_number(
    action: _Action, number: int | None, reader: Reader, words: list[Word], results: bool
) -> c.Correction:
    read = partial(_read_line_and_answers, action, number, reader, results)

    unmarked = without_ruling_mark(words)
    end = _answers_start(reader, unmarked, results)
    if [reader.key_of(word) for word in unmarked[:end][-2:]] != _ACCEPT_CHANGES.split():
        return read(words)

    # `accept` and `changes` are not reserved. A line that can take them, as tags or as the end of unquoted
    # text, does so; but a closing quote or another answer shows that the line has ended.
    before = without_ruling_mark(words[: end - 2])
    line_ended = bool(before) and (before[-1].quoted or _answers_start(reader, before, results) < len(before))
    if not line_ended:
        with suppress(NotationError):
            return read(words)
    answers = words[end:]
    if unmarked != words and end == len(unmarked):
        answers = [Word("!")]  # It may have been joined to `changes`.
    try:
        return replace(read(words[: end - 2] + answers), accept_changes=True)
    except NotationError:
        with suppress(NotationError):
            return read(words)
        raise


def _read_line_and_answers(
    action: _Action, number: int | None, reader: Reader, results: bool, words: list[Word]
) -> c.Correction:
    unmarked = without_ruling_mark(words)
    start = _answers_start(reader, unmarked, results)
    answers = _read_answers(reader.over(unmarked[start:]))
    if action == "strike":
        reader.over(unmarked[:start]).end()
        return c.Correction(action, number, **answers)

    line = unmarked[:start] if answers else words
    if not line:
        raise IncompleteLine("missing", what="line")
    if reader.key_of(line[0]) in get_args(_Action):
        raise NotationError("not_a_battle_line")
    command = reader.parse_inner(line, number)
    if not isinstance(command, c.Command):
        raise NotationError("not_a_battle_line")
    if action == "amend" and is_dice(line[0]) and isinstance(command, c.Initiative):
        command = c.Roll(command.dice, ruling=command.ruling)  # The amended entry will say which it is.
    if answers and unmarked != words:  # The `!` may come after the answers.
        command = replace(command, ruling=True)
    return c.Correction(action, number, command, **answers)


def _write_correction(correction: c.Correction) -> Parts:
    answers = []
    if correction.then or correction.roll_rest:
        answers += ["then", write_dice(correction.then)]
    if correction.roll_rest:
        answers.append("roll")
    for key, entries in (("keep", correction.keep), ("strike", correction.strike)):
        if entries == "all":
            answers += [key, "all"]
        elif entries:
            answers += [key, *map(str, entries)]
    if correction.accept_changes:
        answers.append(_ACCEPT_CHANGES)

    line = None
    if correction.command:
        followed_by = _ACCEPT_CHANGES if answers == [_ACCEPT_CHANGES] else ""
        if any(dice.result for dice in correction.then):
            followed_by = f"then {write_dice(correction.then)}"
        line = InnerLine(correction.command, followed_by)
    return [correction.number or "last", line, *answers]


def _correction(action: _Action, french: str, example: str, help: str) -> Verb:
    return Verb(
        word=action,
        french=french,
        example=example,
        help=help,
        commands=(c.Correction,),
        read=partial(_read_correction, action),
        write=_write_correction,
        writes=lambda correction: correction.action == action,
        words={"last": "dernier", "then": "ensuite", "accept": "accepter", "changes": "changements"},
        ends_in="answers" if action == "strike" else "line",
    )


VERBS = (
    Verb(
        word="undo",
        french="annuler",
        example="undo",
        help=N_("Take back the last line, correction or order"),
        commands=(c.Undo,),
        read=lambda reader: c.Undo(),
        write=lambda command: [],
        writes=lambda command: not command.redo,
    ),
    Verb(
        word="redo",
        french="rétablir",
        example="redo",
        help=N_("Put back what was just undone"),
        commands=(c.Undo,),
        read=lambda reader: c.Undo(redo=True),
        write=lambda command: [],
        writes=lambda command: command.redo,
    ),
    _correction("amend", "corriger", "amend 12 roll 7 6", N_("Replace an entry")),
    _correction("insert", "insérer", "insert 9 hold hbk", N_("Add a line before an entry")),
    _correction("strike", "rayer", "strike 9", N_("Remove an entry")),
)
