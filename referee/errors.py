"""What can go wrong, as codes and values. `referee.i18n` turns them into sentences."""

from dataclasses import field
from typing import Self

from referee.frozen import frozen

Value = str | int


@frozen
class Notice:
    """Something worth telling that blocks nothing."""

    code: str
    values: dict[str, Value] = field(default_factory=dict)


def notice(code: str, /, **values: Value) -> Notice:
    return Notice(code, values)


class Refusal(Exception):
    """The base of every expected error: what was asked is not done, and nothing has changed.

    The class says what kind of thing went wrong. `code` and `values` only choose and fill the sentence.
    """

    def __init__(self, code: str, /, **values: Value) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
        self.file: str | None = None
        self.line: int | None = None
        self.script: tuple[str | None, int] | None = None  # The script, and the line of it, that was refused.
        self.remarks: tuple[Notice, ...] = ()  # They go on from its sentence: the cause, or the way out.
        self.details: tuple[Notice, ...] = ()
        self.offer: str | None = None  # A line that would do what was meant.

    def remarking(self, *remarks: Notice) -> Self:
        self.remarks += remarks
        return self

    def at(self, file: str | None = None, line: int | None = None) -> Self:
        """Name the file and line at fault, unless a more exact place is already known."""
        if self.file is None:
            self.file, self.line = file, self.line or line
        return self


class InputError(Refusal):
    """The fault is in what was entered: another line may do."""


class NotationError(InputError):
    """The line cannot be read."""


class IncompleteLine(NotationError):
    """The line is right so far, and stops short."""


class UnknownVerb(NotationError):
    """The line starts with neither a verb nor a tag."""


class RuleError(InputError):
    """The line can be read, but makes no sense in the battle or the roster as they stand."""


class Breach(RuleError):
    """The line is against the rules of the game. The referee may overrule that with `!`."""


class TooLate(Breach):
    """The line may have been right a moment ago: a correction can put it where it belongs."""


class WrongDiceCount(RuleError):
    """An initiative has more or fewer rolls than there are sides to roll."""


class NotAllowed(Refusal):
    """A player has asked for what only the referee, or another player, may do."""


class StaleError(Refusal):
    """The line was meant for a state that someone else has since changed."""


class FileError(Refusal):
    """A design, map, force, script or catalogue cannot be read, or a document cannot be written."""


class StorageError(Refusal):
    """The campaign file cannot be read or written just now. The same line may work later."""


class DamagedFile(StorageError):
    """The campaign file is not whole, or is not a campaign."""


class MissingFile(StorageError):
    """There is no file of that name: it may have been moved or deleted."""


class SQLiteFailed(StorageError):
    """SQLite gave an error that is not damage, and has no sentence of its own here."""


class NewerFormat(StorageError):
    """The file was written by a later release."""


class LockedFile(StorageError):
    """Another program has the file locked."""


class WriteFailed(StorageError):
    """The disk refused a write. It may be full."""
