"""What the guides share: menus of things to do, forms that end in a line, and common fields."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any

from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n import terms
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.rules.board import TERRAINS
from referee.rules.hexes import FACINGS
from referee.rules.unit import Unit
from referee.tui.dialogs.form import Field, Form, Values, numbers
from referee.tui.dialogs.menu import Menu
from referee.tui.guides.host import Host

Guide = Callable[[Host], Awaitable[object]]
Choice = tuple[Guide | str, str]  # A guide to run or a line to enter, and its label.


async def follow(host: Host, choice: Guide | str | None) -> object:
    if isinstance(choice, str):
        for line in choice.split("\n"):
            if not await host.enter(translate_line(line)):
                return False
        return True
    return await choice(host) if choice else None


async def offer(host: Host, title: str, choices: Sequence[Choice], start: int = 0) -> object:
    """None if the referee went back."""
    choice = await host.ask(Menu(title, choices, start))
    return await follow(host, choice) or False if choice else None


async def fill(host: Host, title: str, fields: Sequence[Field], write: Callable[[Values], str]) -> bool:
    return bool(await follow(host, await host.ask(Form(host.campaign, title, fields, write))))


def line(*words: object, **options: object) -> str:
    """The words, then each option that has a value. A trailing _ is dropped from its name."""
    said = [
        f"{name.rstrip('_')} {'' if value is True else value}".strip()
        for name, value in options.items()
        if _given(value)
    ]
    return " ".join([*(str(word) for word in words if _given(word)), *said])


def named(text: str, what: str = "name") -> str:
    if not text:
        raise IncompleteLine("missing", what=what)
    return quote(text)


def worded(table: Mapping[str, str], codes: Iterable[str], unsaid: str = "") -> list[tuple[Any, str]]:
    first: list[tuple[Any, str]] = [(None, unsaid)] if unsaid else []
    return first + [(code, terms.term(table, code)) for code in codes]


def unit_label(battle: Battle, unit: Unit) -> str:
    return " · ".join(
        filter(None, [f"{unit.tag}  {unit.design.name}", unit.side, terms.position(battle, unit)])
    )


def unit_field(battle: Battle, chosen: str | None = None) -> Field:
    choices = [(unit.tag, f"{unit.tag} {terms.chassis(unit.design)}") for unit in battle.units.values()]
    return Field("tag", _("'Mech"), choices, chosen if chosen in battle.units else choices[0][0])


def place_fields(
    label: str, facing: str | None = None, shown: Callable[[Values], object] = bool
) -> list[Field]:
    facings = [(facing, terms.abbreviation(facing)) for facing in FACINGS]
    return [
        Field("hex", label, hint=_("optional, as printed: 0507"), shown=shown),
        Field(
            "facing",
            _("Facing"),
            facings,
            facing or "N",
            shown=lambda values: shown(values) and values["hex"],
        ),
    ]


def spot(values: Values) -> str | None:
    return f"{values['hex']} {values['facing']}" if values["hex"] else None


def terrain_field(battle: Battle, label: str) -> Field:
    terrains = TERRAINS if battle.rules.full_terrain else TERRAINS[:3]
    return Field("terrain", label, worded(terms.TERRAINS, terrains, "–"), None)


def skill_fields(gunnery: int | None = None, piloting: int | None = None) -> list[Field]:
    usual = "" if gunnery is not None else _("usual")
    return [
        Field("gunnery", _("Gunnery"), numbers(range(13), usual), gunnery),
        Field("piloting", _("Piloting"), numbers(range(13), usual), piloting),
    ]


def _given(value: object) -> bool:
    return value is not None and value is not False and value != ""
