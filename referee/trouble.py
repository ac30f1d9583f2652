"""What can go wrong, as codes and values. `referee.words` turns them into sentences."""

from dataclasses import dataclass, field

Value = str | int


@dataclass(frozen=True)
class Notice:
    """Something worth telling that blocks nothing."""

    code: str
    values: dict[str, Value] = field(default_factory=dict)


def notice(code: str, /, **values: Value) -> Notice:
    return Notice(code, values)


class Refusal(Exception):
    """An input that was not taken. Nothing has changed."""

    def __init__(self, code: str, /, **values: Value) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
        self.file: str | None = None
        self.line: int | None = None
        self.script: tuple[str | None, int] | None = None  # The script, and the line of it, that was refused.
        self.details: tuple[Notice, ...] = ()
        self.offer: str | None = None  # A line that would do what was meant.

    def at(self, file: str | None = None, line: int | None = None) -> "Refusal":
        """Say where the trouble is, unless a more exact place is already known."""
        if self.file is None:
            self.file, self.line = file, self.line or line
        return self


class Breach(Refusal):
    """Against the rules of the game: the referee may overrule it with `!`."""
