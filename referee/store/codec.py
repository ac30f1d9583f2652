"""Records to JSON and back. Each kind's validator is built when the first of that kind is met."""

import json
from functools import cache
from typing import Any, TypeVar, cast, get_args

from pydantic import TypeAdapter

from referee.battle.commands import Command
from referee.battle.decide import Line
from referee.battle.events import Event
from referee.battle.history import Corrected, Played, Undone
from referee.roster.state import Deed, Resumed

Body = Played | Corrected | Undone | Deed | Resumed
Record = TypeVar("Record")

_COMMANDS, _EVENTS = ({kind.kind: kind for kind in get_args(union)} for union in (Command, Event))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(record: object) -> str:
    # Every record is a dataclass of plain values, or a time.
    return json.dumps(record, default=_plain, ensure_ascii=False, separators=(",", ":"))


def decode(kind: type[Record], text: str) -> Record:
    record: Record = _adapter(cast(Any, kind)).validate_json(text)
    return record


def decode_body(text: str) -> Body:
    """Raises ValueError, KeyError or TypeError for what is not a body."""
    data = json.loads(text)
    match data["kind"]:
        case "played":
            return Played(_line(data["line"]))
        case "corrected":
            lines = tuple(map(_line, data["lines"]))
            return Corrected(
                data["action"], int(data["target"]), int(data["start"]), tuple(data["order"]), lines
            )
        case kind:
            body: Body = _adapter({"undone": Undone, "deed": Deed, "resumed": Resumed}[kind]).validate_python(
                data
            )
            return body


def _plain(value: Any) -> Any:
    return value.isoformat() if hasattr(value, "isoformat") else vars(value)


def _line(data: dict[str, Any]) -> Line:
    command = _adapter(_COMMANDS[data["command"]["kind"]]).validate_python(data["command"])
    events = tuple(_adapter(_EVENTS[event["kind"]]).validate_python(event) for event in data["events"])
    return Line(int(data["number"]), command, events, data["source"])
