"""The table screen's forms, filled in by tapping, and what their lines would do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from referee.battle import commands as c
from referee.battle.decide import Line, decide
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.errors import Breach, IncompleteLine, Refusal, TooLate
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.notation.parse import parse
from referee.phones.pages.keys import Key, choosing, entering
from referee.views.forms.fields import Field, FormView, Values

_MOST_KEYS = 6  # A number with more choices gets a stepper.


class Control(NamedTuple):
    """One field, as keys."""

    label: str
    kind: Literal["choices", "numbers", "stepper"]
    keys: list[Key]  # For a stepper, less and more.
    value: str = ""
    note: str = ""


class FilledForm:
    """A form with the values that a page has chosen. `name` tells its choices from other forms'."""

    def __init__(self, form: FormView, name: str, chosen: Mapping[str, str]) -> None:
        self.form, self.name, self._chosen = form, name, chosen
        self.fields = {field.key: field for field in form.fields}
        self.values: Values = {field.key: self._value(field) for field in form.fields}

    def is_chosen(self, key: str) -> bool:
        return f"{self.name}.{key}" in self._chosen

    def is_shown(self, key: str) -> bool:
        return key in self.fields and bool(self.fields[key].shown(self.values))

    def choice(self, **values: object) -> dict[str, str]:
        """What a key sends to give fields these values. "" puts one back as the form had it."""
        return {f"{self.name}.{key}": str(value) for key, value in values.items()}

    def line(self) -> str:
        """Raises Refusal."""
        return self.form.write(
            {key: value if self.is_shown(key) else None for key, value in self.values.items()}
        )

    def note(self, key: str) -> str:
        field = self.fields[key]
        try:
            return field.note(self.values) if field.note else field.hint
        except Refusal:  # The preview says why.
            return ""

    def control(self, key: str) -> Control:
        field = self.fields[key]
        values, labels = zip(*field.choices, strict=True)
        if len(values) <= _MOST_KEYS or type(values[-1]) is not int:
            return Control(field.label, "choices", self.keys(key, values), note=self.note(key))
        at = values.index(self.values[key])
        steps = ("−", at - 1, _("{field}: less")), ("+", at + 1, _("{field}: more"))
        keys = [
            choosing(sign, self.choice(**{key: values[to]}), spoken=text.format(field=field.label))
            if 0 <= to < len(values)
            else Key(sign, "", spoken=text.format(field=field.label))
            for sign, to, text in steps
        ]
        return Control(field.label, "stepper", keys, labels[at], self.note(key))

    def number_keys(self, key: str, numbers: Iterable[int]) -> Control:
        """The field with a key for each of these numbers, so that one tap gives it."""
        return Control(self.fields[key].label, "numbers", self.keys(key, numbers))

    def keys(self, key: str, values: Iterable[object]) -> list[Key]:
        labels = dict(self.fields[key].choices)
        return [
            choosing(labels[value], self.choice(**{key: value}), on=value == self.values[key])
            for value in values
            if value in labels
        ]

    def controls(self, keys: Iterable[str]) -> list[Control]:
        """For those of these fields that apply now. Free text is left out: no keyboard opens in play."""
        fields = (self.fields[key] for key in keys if self.is_shown(key))
        return [self.control(field.key) for field in fields if field.choices and not field.is_referees]

    def _value(self, field: Field) -> object:
        said = self._chosen.get(f"{self.name}.{field.key}")
        if said is None or not field.choices:
            return said or field.value
        return next((value for value, _label in field.choices if str(value) == said), field.value)


class Trial(NamedTuple):
    """What a form's line would do. With a breach, it is what the referee's ruling would make of it."""

    text: str = ""
    line: Line | None = None  # None if it cannot be entered.
    after: Battle | None = None
    refusal: Refusal | None = None


def try_out(battle: Battle, form: FilledForm) -> Trial:
    text = ""
    try:
        text = form.line()
        try:
            return Trial(text, *_decided(battle, text))
        except TooLate:
            raise
        except Breach as breach:
            return Trial(text, *_decided(battle, text, ruling=True), breach)
    except Refusal as refusal:
        return Trial(text, refusal=refusal)


def _decided(battle: Battle, text: str, ruling: bool = False) -> tuple[Line, Battle]:
    command = parse(text.partition("\n")[0], battle)
    assert isinstance(command, c.Command)
    return decide(battle, replace(command, ruling=ruling), 0, Dice)


class Sending(NamedTuple):
    """The foot of a form: what it would do, and the key that sends it."""

    forecast: str
    warning: str
    key: Key


def sending(trial: Trial, label: str, forecast: str, moment: str, earlier: Sequence[str] = ()) -> Sending:
    """`earlier` are lines to send along with the form's own."""
    if isinstance(trial.refusal, IncompleteLine):
        return Sending("", "", Key(label, ""))
    warning = message_for(trial.refusal) if trial.refusal else ""
    if trial.line is None:
        return Sending("", warning, Key(label, ""))
    lines = [*earlier, *trial.text.split("\n")]
    return Sending(forecast, warning, entering(_("Ask the referee") if warning else label, lines, moment))
