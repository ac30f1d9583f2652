"""Picking a design from the catalogue."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label
from textual.widgets.option_list import Option

from referee.errors import Refusal
from referee.formats.catalogue import Catalogue
from referee.formats.design_filter import DesignFilter
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.fields import FieldRow
from referee.tui.dialogs.menu import MAX_ROWS, Options, Picker
from referee.tui.screens.reader import lines_screen
from referee.tui.styles import fit
from referee.views.design_rows import design_figures, figures_heading, plain_figures
from referee.views.forms.design_filters import basic_filters, design_filter, further_filters
from referee.views.forms.fields import Field, Values

NAME_WIDTH = 28
_MOST_FOUND = 150
_INTRODUCTORY = DesignFilter(level=1)
_ROWS_WITH_VALUES = 13  # So that it fits 24 rows.


class DesignSearch:
    """A picker's filters, and the designs that they find.

    `last` has the year, the technology base and the order to start with, and is kept current.
    For beginners, introductory designs come first and the rules level is a further filter.
    """

    def __init__(self, catalogue: Catalogue, for_beginners: bool, with_values: bool, last: Values) -> None:
        self.catalogue, self.last, self.with_values = catalogue, last, with_values or any(last.values())
        orders = [
            (None, _("name")),
            (("value", False), _("value, lowest first")),
            (("value", True), _("value, highest first")),
            (("year", False), _("year, oldest first")),
            (("year", True), _("year, newest first")),
            (("tech", False), _("technology base")),
            (("tons", False), _("tons, lightest first")),
            (("tons", True), _("tons, heaviest first")),
        ]
        order = Field("sort", _("Sort by"), orders, last.get("sort"))
        self.further = [*further_filters(_("Battle Value"), last), order]
        tons, level = basic_filters(_("Tons"))
        self.fields = [tons, level, *self.further]
        self.for_beginners = for_beginners
        if self.for_beginners:
            self.further.append(level)

    def find(self, words: str, *filters: object) -> Options[str]:
        """`filters` are the values of its fields. Raises InputError for one that cannot be read."""
        values: Values = dict(zip((field.key for field in self.fields), filters, strict=True))
        wanted, (sort, reverse) = design_filter(values), values["sort"] or (None, False)
        self.last.update({key: values[key] for key in ("year", "tech", "sort")})
        designs = self.catalogue.search(words, wanted, None, True, sort, reverse)
        plain = self.for_beginners and not self.with_values
        if plain:
            designs = sorted(designs, key=lambda design: not _INTRODUCTORY.allows(design))
        found = []
        for design in designs[:_MOST_FOUND]:
            name = self.catalogue.name_as_searched(design, words)
            figures = plain_figures(design) if plain else design_figures(design, with_value=self.with_values)
            found.append((name, fit(name, NAME_WIDTH) + figures))
        return found


class DesignPicker(Picker[str]):
    """Its answer is a design's name. Unless `designs` is with values, F2 brings them and further filters."""

    DEFAULT_CSS = "DesignPicker #columns { color: $primary; padding: 0 1; text-wrap: nowrap; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "show_values"),
        Binding("f3", "show_steps"),
        Binding("tab", "next_field(1)"),
        Binding("shift+tab", "next_field(-1)"),
    ]

    def __init__(self, designs: DesignSearch, search: Callable[..., Options[str]]) -> None:
        super().__init__(_("Which design?"), search, designs.fields)
        self.designs = designs
        self.columns = Label(Content(fit(_("Design"), NAME_WIDTH) + figures_heading()), id="columns")
        self.more, self.steps = KeyButton("f2", _("More filters")), KeyButton("f3", _("Value step by step"))

    def above_list(self) -> Sequence[Widget]:
        return [*super().above_list(), self.columns]

    def further_buttons(self) -> Sequence[KeyButton]:
        return self.more, self.steps

    def on_mount(self) -> None:
        self._lay_out()

    def find_again(self) -> None:
        try:
            super().find_again()
        except Refusal as refusal:
            self.fill(())
            self.list.add_option(Option(Content(f"✗ {message_for(refusal)}"), disabled=True))

    def action_move(self, step: int) -> None:
        if self.options:
            super().action_move(step)

    def action_next_field(self, step: int) -> None:
        """Textual's own order goes by position, which a row that F2 has just shown may not have yet."""
        controls = [self.words, *(row.control for row in self.query(FieldRow) if row.display)]
        current = next((index for index, control in enumerate(controls) if control.has_focus_within), 0)
        self.set_focus(controls[(current + step) % len(controls)])

    def action_show_values(self) -> None:
        highlighted, self.designs.with_values = self.list.highlighted, True
        self._lay_out()
        self.find_again()
        self.list.highlighted = highlighted

    def action_show_steps(self) -> None:
        from referee.reports.value_text import value_text  # It loads the tables of values.

        if self.list.highlighted is None or not (name := self.options[self.list.highlighted][0]):
            return
        try:
            title, *lines = value_text(self.designs.catalogue.design(name, Path()))
        except Refusal as refusal:
            title, lines = name, [message_for(refusal)]
        self.app.push_screen(lines_screen(title, lines))

    def _lay_out(self) -> None:
        with_values = self.designs.with_values
        for row in self.query(FieldRow):
            row.display = with_values or row.field not in self.designs.further
        self.columns.display = self.steps.display = with_values
        self.more.display = not with_values
        self.list.styles.height = _ROWS_WITH_VALUES if with_values else MAX_ROWS
