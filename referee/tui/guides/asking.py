"""What the guides share: menus of things to do, forms that end in a line, and common fields."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n import terms
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.rules.hexes import FACINGS
from referee.tui.dialogs.form import Field, Form, Values, numbers
from referee.tui.dialogs.menu import Menu
from referee.tui.dialogs.typed_numbers import digits
from referee.tui.guides.host import Host
from referee.views.choices.options import terrain_options

Guide = Callable[[Host], Awaitable[object]]
Choice = tuple[Guide | str, str]  # A guide to run or a line to enter, and its label.


async def follow(host: Host, choice: Guide | str | None) -> object:
    """Run a guide, or enter lines until one is refused. The result is false if nothing came of it."""
    if isinstance(choice, str):
        for line in choice.split("\n"):
            if not await host.enter(translate_line(line)):
                return False
        return True
    return await choice(host) if choice else None


async def offer(host: Host, title: str, choices: Sequence[Choice], start: int = 0) -> object:
    """Show a menu and follow the choice. None if the referee went back."""
    choice = await host.ask(Menu(title, choices, start))
    if not choice:
        return None
    return await follow(host, choice) or False


async def fill(host: Host, title: str, fields: Sequence[Field], write: Callable[[Values], str]) -> bool:
    """Show a form, enter the line that `write` makes of its values, and say whether that was accepted."""
    return bool(await follow(host, await host.ask(Form(host.campaign, title, fields, write))))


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


def skill_fields(gunnery: int | None = None, piloting: int | None = None) -> list[Field]:
    usual = "" if gunnery is not None else _("usual")
    return [
        Field("gunnery", _("Gunnery"), numbers(range(13), usual), gunnery, runs_on=True),
        Field("piloting", _("Piloting"), numbers(range(13), usual), piloting),
    ]


def _given(value: object) -> bool:
    return value is not None and value is not False and value != ""
