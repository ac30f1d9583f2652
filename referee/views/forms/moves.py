"""The forms for a move, for standing up and for ejecting."""

from collections.abc import Sequence

from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.i18n.terms import capital
from referee.notation.short import digits
from referee.views.choices.moves import MoveChoices, hexes_to, move_choices
from referee.views.choices.options import Option
from referee.views.forms.fields import (
    Field,
    FormView,
    Values,
    facing_field,
    line,
    numbers,
    optional_field,
    place_fields,
    place_words,
    terrain_field,
    yes_no,
)


def rise_form(battle: Battle, tag: str) -> FormView:
    view = move_choices(battle, tag)
    usual = view.rising_modes[0].code
    fields = [Field("mode", _("Movement"), view.rising_modes, usual), facing_field(view.facing)]

    def write(values: Values) -> str:
        return line("rise", tag, values["mode"], values["facing"])

    return FormView(battle.units[tag].mech.name, fields, write)


def move_form(battle: Battle, tag: str) -> FormView:
    view = move_choices(battle, tag)
    modes = {mode.code: mode for mode in view.modes}
    boosters = [booster.code for booster in view.boosters]

    def moving(values: Values) -> bool:
        return modes[values["mode"]].moves

    def on_foot(values: Values) -> bool:
        return modes[values["mode"]].on_foot

    def running(values: Values) -> bool:
        return bool(values["mode"] == "run")

    def unhurried(values: Values) -> bool:
        return values["mode"] not in ("run", "jump")

    def backward(values: Values) -> bool:
        return modes[values["mode"]].may_go_backward

    def counted(values: Values) -> bool:
        return on_foot(values) and not (view.map_counts and (values["hex"] or values["steps"]))

    def mp_note(values: Values) -> str:
        mp = chosen_mp(view, values)
        return "" if mp is None else _("MP {points}").format(points=mp)

    def distance_note(values: Values) -> str:
        hexes = hexes_to(battle, tag, digits(values["hex"]))
        return "" if hexes is None else _("{hexes} in a straight line").format(hexes=hexes)

    mode_labels = [(mode.code, mode.label) for mode in view.modes]
    counts = numbers(range(view.least_count, 16), "–")
    unjam = Field(
        "unjam",
        _("Clears its jams"),
        yes_no(),
        False,
        _("and makes no attack"),
        shown=unhurried,
        is_main=True,
    )
    position = [
        *place_fields(_("Ends in hex"), view.facing, moving),
        Field("steps", _("Or steps"), hint=_("optional: F forward, B back, L and R turn"), shown=on_foot),
    ]
    on_the_way = [Field(key, label, counts, None, shown=counted) for key, label in view.counts]
    end_terrain = terrain_field(battle, _("Terrain at the end"))
    placed = bool(battle.units[tag].hex or battle.board.sheets)
    fields = [
        Field("mode", _("Movement"), mode_labels, view.usual_mode, note=mp_note, runs_on=True),
        Field(
            "hexes",
            _("Hexes entered"),
            numbers(range(31), "?"),
            None,
            shown=lambda values: moving(values) and not values["steps"],
            note=distance_note,
        ),
        *([unjam] if view.may_unjam else []),
        *(
            Field(
                booster.code,
                f"{capital(booster.label)} ({booster.note})",
                yes_no(),
                False,
                shown=running,
                is_main=True,
            )
            for booster in view.boosters
        ),
        *([*position, end_terrain, *on_the_way] if placed else [*on_the_way, end_terrain]),
        Field("back", _("Backward"), yes_no(), False, shown=backward),
    ]
    if view.other_ground:
        fields += [
            optional_field("ground", _("Other ground"), view.other_ground, shown=counted),
            Field(
                "how_many",
                _("Hexes of it"),
                numbers(range(1, 16)),
                1,
                shown=lambda values: counted(values) and bool(values["ground"]),
            ),
            Field(
                "road",
                _("Last hex by road"),
                yes_no(),
                False,
                shown=lambda values: counted(values) and bool(values["terrain"]),
            ),
        ]
    if view.may_skid:
        fields.append(Field("skid", _("Skid roll after hexes"), numbers(range(30), "–"), None, shown=counted))
    if view.may_drop_prone:
        fields.append(Field("prone", _("Then lies down"), yes_no(), False, shown=on_foot))
    if view.charge_targets:
        enemies = [(enemy, enemy) for enemy in view.charge_targets]
        fields.append(optional_field("charge_target", _("Charges or dives on"), enemies, _("no"), moving))
    if not placed:
        fields += position

    def write(values: Values) -> str:
        keys = ("steps", *(count.code for count in view.counts), "back", "prone", "unjam", "road", "skid")
        options = {key: values.get(key) for key in (*keys, *boosters)}
        if values.get("ground"):
            options[values["ground"]] = values["how_many"]
        options[modes[values["mode"]].charge] = values.get("charge_target")
        described = values["hexes"] is not None or any(
            options.get(key) for key in ("steps", "turns", "prone", *boosters)
        )
        if on_foot(values) and not described:
            raise IncompleteLine("missing", what="hexes")
        end = {"to": place_words(values), "in_": values["terrain"]}
        return line("move", tag, values["mode"], values["hexes"], **options, **end)

    return FormView(view.label, fields, write)


def chosen_mp(view: MoveChoices, values: Values) -> int | None:
    """The MP for the mode and the boosters that a move's form holds; None for a token."""
    if values["mode"] == "run" and view.boosters:
        return view.running_mp[sum(bool(values.get(booster.code)) for booster in view.boosters)]
    return next(mode.mp for mode in view.modes if mode.code == values["mode"])


def eject_form(battle: Battle, units: Sequence[Option], likeliest: str) -> FormView:
    fields = [Field("tag", _("'Mech"), units, likeliest), terrain_field(battle, _("The pilot lands in"))]
    return FormView(_("A pilot ejects"), fields, lambda v: line("eject", v["tag"], in_=v["terrain"]))
