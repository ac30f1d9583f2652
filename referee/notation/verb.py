"""The record that describes a verb, and the values that its functions take and give."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal, NamedTuple

from referee.battle.commands import BaseCommand
from referee.battle.state import Battle
from referee.frozen import frozen
from referee.notation.lexer import Word, quote
from referee.notation.reader import Reader
from referee.rules.board import Board
from referee.rules.design import LOCATIONS
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit
from referee.text import fold


class Text(NamedTuple):
    """Part of a written line: free text, which is quoted only where it must be."""

    text: str


class Copy(NamedTuple):
    """Part of a written line: the 'Mech or map that an export carries after `copy`."""

    value: Mech | Board | None


class InnerLine(NamedTuple):
    """Part of a written line: another command's line."""

    command: BaseCommand
    followed_by: str = ""  # Words that come next, and must not be read as part of its last name.


Parts = Sequence[str | int | Text | Copy | InnerLine | None]  # None and "" are left out.


class Name(str):
    """A completion that is a tag or a name, and so is never translated."""


@frozen
class PartialLine:
    """A line that is being typed, and what can be offered to complete it."""

    words: list[Word]  # The finished words, from the verb on.
    keys: list[str | None]  # The keyword that each of them spells.
    stem: str  # The word that is being typed.
    battle: Battle
    roster: Iterable[str]

    @property
    def argument(self) -> int:
        """Which word is being typed: 1 is the first after the verb."""
        return len(self.words)

    def unit(self, argument: int = 1) -> Unit | None:
        """The 'Mech in play that this word after the verb names, if any."""
        if argument >= self.argument:
            return None
        tag = fold(self.words[argument].text)
        return next((unit for unit in self.battle.active if fold(unit.tag) == tag), None)

    def tags(self) -> list[str]:
        """Those of the 'Mechs in play that the line does not have yet."""
        typed = [word.text for word in self.words[1:]]
        return [Name(unit.tag) for unit in self.battle.active if unit.tag not in typed]

    def roster_tags(self) -> list[str]:
        return [Name(tag) for tag in self.roster]

    def sides(self) -> list[str]:
        return [Name(quote(side)) for side in self.battle.sides]

    def terrains(self) -> Sequence[str]:
        """Those that the battle's rules have."""
        return self.battle.rules.terrains

    def locations(self, argument: int = 1) -> Sequence[str]:
        """Those of the 'Mech that this word after the verb names; of every layout, if it names none."""
        unit = self.unit(argument)
        return unit.layout.locations if unit else LOCATIONS


def _offer_nothing(line: PartialLine) -> Iterable[str]:
    return ()


def _always(command: BaseCommand) -> bool:
    return True


@frozen
class Verb:
    """All that the notation knows about one verb.

    A new verb takes no word away from old scripts: a line that also reads as a short form, with the verb
    as a tag, is that short form. See `reserved`.
    """

    word: str
    french: str  # Its spellings, separated by spaces. The first is the one shown; "" if it is the same.
    example: str  # A whole line, for the help.
    help: str  # What the example does. Mark it with `N_`.
    commands: tuple[type[BaseCommand], ...]  # The classes that `read` makes.
    read: Callable[[Reader], BaseCommand]  # From the words after the verb.
    write: Callable[[Any], Parts]  # From a command to the words after the verb.
    complete: Callable[[PartialLine], Iterable[str]] = _offer_nothing  # The words that could come next.
    words: Mapping[str, str] = field(default_factory=dict)  # Its own option words, each with its French.
    writes: Callable[[Any], bool] = _always  # If several verbs make one class: which commands are its own.
    # A closing `!` marks a ruling. But it is part of closing "text", and of a "name" that it is joined to;
    # and after a correction's inner "line" or its "answers", `read` deals with it.
    ends_in: Literal["options", "text", "name", "line", "answers"] = "options"
    takes_design: bool = False  # A design's name follows the tag, and is completed from the catalogue.
    design_for_tag: bool = False  # A design's name may stand in the tag's place, and is completed likewise.
    short_options: bool = False  # At the prompt, `l1`, `th` and the like may follow its two first words.
    needs: str = ""  # A field of `Rules`. The help and the completions leave it out where that is off.
    suggested: bool = True  # False keeps it out of completions and of "Did you mean".

    def applies(self, rules: Rules) -> bool:
        """Whether it is worth offering under these rules. It is read under any."""
        return not self.needs or bool(getattr(rules, self.needs))
