"""Reading TOML as people type it into a pydantic model, with errors that name the field."""

import re
import tomllib
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from referee.errors import FileError
from referee.formats.textfile import tidy
from referee.text import nearest

Model = TypeVar("Model", bound=BaseModel)

_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_PASTED = re.compile("[\u200b\ufeff]|^```.*", re.MULTILINE)  # What comes along from a web page or a chat.
_DOUBLE_QUOTES = re.compile("« ?| ?»|[“”„]")
_SINGLE_QUOTES = re.compile("[‘’]")
# Far above any design, and low enough that tomllib, which is quadratic in dotted keys, stays quick.
_MAX_LINE_LENGTH = 2000
_CODES = {
    "missing": "design_field_missing",
    "greater_than_equal": "design_too_low",
    "less_than_equal": "design_too_high",
    "int_type": "design_whole_number",
    "int_parsing": "design_whole_number",
    "int_from_float": "design_whole_number",
    "multiple_of": "design_tons",
    "literal_error": "design_choice",
    "bool_type": "design_true_or_false",
    "bool_parsing": "design_true_or_false",
    "string_type": "design_text",
    "too_long": "design_too_many",
}


def read_toml(text: str, model: type[Model], spelling: Callable[[str], str]) -> Model:
    """The model that the text describes. `spelling` gives the model's own form of a key. Raises FileError."""
    try:
        return model.model_validate(_respelled(_parse(text), spelling))
    except RecursionError:
        raise FileError("design_syntax", text="") from None
    except ValidationError as failure:
        # A misspelt key explains a missing one, so it comes first.
        error = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise _file_error(error, model) from None


def _parse(text: str) -> dict[str, Any]:
    text = _PASTED.sub("", _SPACES.sub(" ", text))
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > _MAX_LINE_LENGTH:
            raise FileError("design_syntax", text=tidy(line)).at(line=number)
    # Curly quotes are straightened only if need be, since a name may hold some.
    doubles = _DOUBLE_QUOTES.sub('"', text)
    reached = 0  # The last line that any attempt got to.
    for attempt in (text, doubles, _SINGLE_QUOTES.sub("'", doubles)):
        try:
            return tomllib.loads(attempt)
        except ValueError as error:
            found = re.search(r"at line (\d+)", str(error))
            reached = max(reached, int(found[1]) if found else text.rstrip().count("\n") + 1)
    raise FileError("design_syntax", text=tidy(lines[reached - 1])).at(line=reached)


def _respelled(value: Any, spelling: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_respelled(each, spelling) for each in value]
    if not isinstance(value, dict):
        return value
    respelled = {}
    for key, each in value.items():
        if spelling(key) in respelled:
            raise FileError("design_field_twice", field=tidy(key))
        respelled[spelling(key)] = _respelled(each, spelling)
    return respelled


def _file_error(error: ErrorDetails, model: type[BaseModel]) -> FileError:
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in error["loc"])
    field = tidy("".join(parts).lstrip("."))
    if error["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        keys = [key for part in (schema, *schema["$defs"].values()) for key in part["properties"]]
        guess = nearest(tidy(str(error["loc"][-1])), keys)
        if guess == error["loc"][-1]:
            return FileError("design_field_misplaced", field=field)
        if guess:
            return FileError("design_field_misspelt", field=field, guess=guess)
        return FileError("design_field_unknown", field=field)
    context = error.get("ctx", {})
    given = error["input"]
    fit_to_show = isinstance(given, str | float) or (isinstance(given, int) and abs(given) < 10**9)
    return FileError(
        _CODES.get(error["type"], "design_field_shape"),
        field=field,
        value=tidy(str(given)) if fit_to_show else "…",
        limit=context.get("ge", context.get("le", context.get("max_length", 0))),
        choices=", ".join(re.findall(r"'(\w+)'", str(context.get("expected", "")))),
    )
