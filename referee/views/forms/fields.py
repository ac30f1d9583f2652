"""What a form is made of, the fields that many have, and writing its line."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n import terms
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.notation.short import digits
from referee.rules.hexes import FACINGS
from referee.rules.mech import Pilot
from referee.views.choices.options import terrain_options

Values = dict[str, Any]


@dataclass
class Field:
    """One question of a form: a pick from `choices` (each a value and its label), or else free text."""

    key: str
    label: str
    choices: Sequence[tuple[Any, str]] = ()
    value: Any = ""  # Kept current while the form is open.
    hint: str = ""
    shown: Callable[[Values], object] = lambda values: True
    note: Callable[[Values], str] | None = None  # Replaces the hint, from the values of the whole form.
    detail: Callable[[Values], str] | None = None  # It follows the note, and explains it.
    idle: Callable[[Values], bool] | None = None  # Whether its tick counts for nothing, as things stand.
    runs_on: bool = False  # A number typed after its value is for the next field: 7 5, or walk 4.
    dice: bool = False  # It is a roll of 2D6, so its value may also be the faces, as text: "3+4".
    is_main: bool = False  # It is often needed. A small screen shows the others only when asked.
    is_referees: bool = False  # A player is not offered it.


class FormView(NamedTuple):
    title: str
    fields: Sequence[Field]
    write: Callable[[Values], str]  # The line that the values come to. It may raise Refusal.


def numbers(values: Iterable[int], blank: str = "") -> list[tuple[int | None, str]]:
    """Choices for a number. With `blank`, the first has that label and the value None."""
    first: list[tuple[int | None, str]] = [(None, blank)] if blank else []
    return first + [(value, str(value)) for value in values]


def yes_no() -> list[tuple[bool, str]]:
    return [(False, _("no")), (True, _("yes"))]


def line(*words: object, **options: object) -> str:
    """The words, then each option that has a value. A trailing _ is dropped from its name."""
    parts = [str(word) for word in words if _given(word)]
    for name, value in options.items():
        if value is True:
            parts.append(name.rstrip("_"))
        elif _given(value):
            parts.append(f"{name.rstrip('_')} {value}")
    return " ".join(parts)


def named(text: str, what: str = "name") -> str:
    """The text, quoted for a line. Raises IncompleteLine, naming `what`, if it is empty."""
    if not text:
        raise IncompleteLine("missing", what=what)
    return quote(text)


def optional_field(
    key: str,
    label: str,
    options: Iterable[tuple[str, str]],
    blank: str = "–",
    shown: Callable[[Values], object] = bool,
) -> Field:
    """A pick from codes and their labels. It starts on `blank`, whose value is None."""
    return Field(key, label, [(None, blank), *options], None, shown=shown)


def unit_field(battle: Battle, chosen: str | None = None) -> Field:
    choices = [(unit.tag, f"{unit.tag} {terms.chassis(unit.mech)}") for unit in battle.units.values()]
    return Field("tag", _("'Mech"), choices, chosen if chosen in battle.units else choices[0][0])


def place_fields(
    label: str, facing: str | None = None, shown: Callable[[Values], object] = bool
) -> list[Field]:
    """A hex, and a facing once the hex is given."""
    return [
        Field("hex", label, hint=_("optional, as printed: 0507"), shown=shown),
        facing_field(facing, lambda values: shown(values) and values["hex"]),
    ]


def facing_field(facing: str | None, shown: Callable[[Values], object] = bool) -> Field:
    facings = [(code, terms.abbreviation(code)) for code in FACINGS]
    return Field("facing", _("Facing"), facings, facing or "N", shown=shown)


def place_words(values: Values) -> str | None:
    """The answers to `place_fields`, as notation."""
    return f"{digits(values['hex'])} {values['facing']}" if values["hex"] else None


def terrain_field(battle: Battle, label: str) -> Field:
    return optional_field("terrain", label, terrain_options(battle))


def target_terrain_field(battle: Battle, target: str) -> Field:
    """Left alone, it names the terrain that is counted anyway."""
    terrain = battle.ground(battle.units[target]).terrain
    known = _("known: {terrain}").format(terrain=terms.term(terms.TERRAINS, terrain))
    blank = "–" if terrain == "clear" else known
    return optional_field("terrain", _("Target stands in"), terrain_options(battle), blank)


def skill_fields(gunnery: int = Pilot.gunnery, piloting: int = Pilot.piloting) -> list[Field]:
    return [
        Field("gunnery", _("Gunnery"), numbers(range(13)), gunnery, runs_on=True),
        Field("piloting", _("Piloting"), numbers(range(13)), piloting),
    ]


def _given(value: object) -> bool:
    return value is not None and value is not False and value != ""
