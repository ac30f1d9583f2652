"""The table screen's forms, filled in by tapping, and what their lines would do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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

_MOST_COUNTS = 5  # A number with more choices gets a stepper.
# An optional field with more choices, or longer ones, shows only its value until it is tapped.
_MOST_CHOICES, _LONGEST_CHOICE = 4, 20


class Control(NamedTuple):
    """One field, as keys."""

    label: str
    kind: Literal["choices", "counts", "numbers", "stepper", "tick", "folded"]
    keys: list[Key]  # For a stepper, less and more. A folded field has the key that opens it first.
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

    def more_key(self) -> Key:
        """It shows or hides the fields that are seldom needed."""
        opened = self.is_chosen("more")
        return choosing(_("Terrain and other options"), self.choice(more="" if opened else "yes"), opened)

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
        return self._worded(field.note) if field.note else field.hint

    def detail(self, key: str) -> str:
        detail = self.fields[key].detail
        return self._worded(detail) if detail else ""

    def control(self, key: str) -> Control:
        field = self.fields[key]
        values, labels = zip(*field.choices, strict=True)
        at, note = values.index(self.values[key]), self.note(key)
        if values[-1] is True:
            ticked = bool(self.values[key])
            return Control(
                field.label, "tick", [choosing(field.label, self.choice(**{key: not ticked}), ticked, note)]
            )
        if type(values[-1]) is not int:
            is_long = len(values) > _MOST_CHOICES or max(map(len, labels)) > _LONGEST_CHOICE
            if is_long and values[0] is None:
                return self._folded(field, labels[at])
            return Control(field.label, "choices", self.keys(key, values), note=note)
        if len(values) <= _MOST_COUNTS:
            return Control(field.label, "counts", self.keys(key, values), note=note)
        steps = ("−", at - 1, _("{field}: less")), ("+", at + 1, _("{field}: more"))
        keys = [
            choosing(sign, self.choice(**{key: values[to]}), spoken=text.format(field=field.label))
            if 0 <= to < len(values)
            else Key(sign, "", spoken=text.format(field=field.label))
            for sign, to, text in steps
        ]
        return Control(field.label, "stepper", keys, labels[at], note)

    def number_keys(self, key: str, numbers: Iterable[int]) -> Control:
        """The field with a key for each of these numbers, so that one tap gives it."""
        return Control(self.fields[key].label, "numbers", self.keys(key, numbers), note=self.note(key))

    def keys(self, key: str, values: Iterable[object]) -> list[Key]:
        labels = dict(self.fields[key].choices)
        return [self._choice_key(key, value, labels[value]) for value in values if value in labels]

    def controls(self, keys: Iterable[str]) -> list[Control]:
        """For those of these fields that apply now. Free text is left out: no keyboard opens in play."""
        fields = (self.fields[key] for key in keys if self.is_shown(key))
        return [self.control(field.key) for field in fields if field.choices and not field.is_referees]

    def _choice_key(self, key: str, value: object, label: str) -> Key:
        """It also folds the field that is open. What follows a dot in the label is in smaller type."""
        label, _dot, note = label.partition(" · ")
        return choosing(label, self.choice(open="", **{key: value}), value == self.values[key], note)

    def _folded(self, field: Field, value: str) -> Control:
        opened = self._chosen.get(f"{self.name}.open") == field.key
        keys = [
            choosing(
                field.label, self.choice(open="" if opened else field.key), opened, value.partition(" · ")[0]
            )
        ]
        if opened:
            keys += [self._choice_key(field.key, *choice) for choice in field.choices]
        return Control(field.label, "folded", keys)

    def _worded(self, words: Callable[[Values], str]) -> str:
        try:
            return words(self.values)
        except Refusal:  # The preview says why.
            return ""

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
        return Sending(_("Choose above."), "", Key(label, ""))
    warning = message_for(trial.refusal) if trial.refusal else ""
    if trial.line is None:
        return Sending("", warning, Key(label, ""))
    lines = [*earlier, *trial.text.split("\n")]
    return Sending(forecast, warning, entering(_("Ask the referee") if warning else label, lines, moment))
