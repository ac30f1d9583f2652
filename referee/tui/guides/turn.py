"""Playing a turn by choosing: initiative, moves and rolls."""

from functools import partial

from referee.errors import IncompleteLine
from referee.i18n.keywords import translate_result
from referee.i18n.language import _
from referee.i18n.terms import capital
from referee.notation.lexer import in_quotes
from referee.tui.dialogs.form import Field, Values, numbers, yes_no
from referee.tui.dialogs.typed_numbers import digits
from referee.tui.guides.asking import (
    Choice,
    facing_field,
    fill,
    line,
    offer,
    optional_field,
    place_fields,
    place_words,
    terrain_field,
)
from referee.tui.guides.host import Host
from referee.tui.guides.leaving import ejection_choices
from referee.tui.guides.out_of_order import out_of_order_choices
from referee.views.choices.moves import hexes_to, move_choices
from referee.views.choices.turn import initiative_sides, units_to_act
from referee.views.rolls import possible_results, result_choices, roll_view


async def initiative(host: Host) -> bool:
    sides = {str(number): side for number, side in enumerate(initiative_sides(host.campaign.battle))}

    def is_asked(side: str, values: Values) -> bool:
        return not (values["auto"] or values["winner"]) and values["only"] in (None, side)

    fields = [
        Field(
            key,
            side,
            numbers(range(2, 13)),
            7,
            shown=partial(is_asked, side),
            runs_on=True,
            dice=True,
        )
        for key, side in sides.items()
    ]
    fields.append(Field("auto", _("The program rolls"), yes_no(), False))
    names = [(side, side) for side in sides.values()]
    fields.append(
        optional_field("only", _("Only one side"), names, shown=lambda values: not values["winner"])
    )
    winners = [(side, side) for side in host.campaign.battle.active_sides]
    fields.append(optional_field("winner", _("No dice; won by"), winners))

    def write(values: Values) -> str:
        if values["winner"]:
            return line("initiative", winner=in_quotes(values["winner"]))
        side = values["only"] and in_quotes(values["only"])
        return line("initiative", side, *(values[key] for key in sides))

    return await fill(host, _("Initiative: 2D6 for each side"), fields, write)


async def roll(host: Host) -> object:
    """Offer each total for the first roll, with what it would do."""
    battle = host.campaign.battle
    choices: list[Choice] = [
        (f"roll {total}", f"{total:>2}  {sentence}") for total, sentence in possible_results(host.campaign)
    ]
    choices.append(("roll", _("Have the program roll")))
    start = len(choices) // 2 - 1
    choices.append((_result, _("Give only the result")))
    choices.append(("roll all", _("Have the program roll the whole phase")))
    choices += out_of_order_choices(host)
    return await offer(host, roll_view(battle, battle.first_roll).sentence, choices, start)


async def _result(host: Host) -> object:
    """Offer each result that the first roll may have in place of dice."""
    battle = host.campaign.battle
    results = [(result, translate_result(result), text) for result, text in result_choices(host.campaign)]
    width = max(len(shown) for _word, shown, _text in results)
    choices: list[Choice] = [
        (f"roll {result} for {battle.first_roll.id}", f"{shown:<{width}}  {text}")
        for result, shown, text in results
    ]
    return await offer(host, roll_view(battle, battle.first_roll).sentence, choices)


def move_menu(host: Host) -> list[Choice]:
    choices: list[Choice] = []
    for unit in units_to_act(host.campaign.battle):
        if unit.may_rise:
            choices.append((partial(_rise, unit.tag), _("{tag} tries to stand up").format(tag=unit.tag)))
        choices.append((partial(_move, unit.tag), _("Move {unit}").format(unit=unit.label)))
    choices.append(("move rest stand", _("All the others stand still")))
    return choices + ejection_choices(host, crippled_only=True)


async def _rise(tag: str, host: Host) -> bool:
    battle = host.campaign.battle
    view = move_choices(battle, tag)
    fields = [Field("mode", _("Movement"), view.rising_modes, "walk"), facing_field(view.facing)]

    def write(values: Values) -> str:
        return line("rise", tag, values["mode"], values["facing"])

    return await fill(host, battle.units[tag].mech.name, fields, write)


async def _move(tag: str, host: Host) -> bool:
    battle = host.campaign.battle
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
        mp = modes[values["mode"]].mp
        if running(values) and view.boosters:
            mp = view.running_mp[sum(bool(values.get(booster.code)) for booster in view.boosters)]
        return "" if mp is None else _("MP {points}").format(points=mp)

    def distance_note(values: Values) -> str:
        hexes = hexes_to(battle, tag, digits(values["hex"]))
        return "" if hexes is None else _("{hexes} in a straight line").format(hexes=hexes)

    mode_labels = [(mode.code, mode.label) for mode in view.modes]
    counts = numbers(range(view.least_count, 16), "–")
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
        *(
            Field(booster.code, f"{capital(booster.label)} ({booster.note})", yes_no(), False, shown=running)
            for booster in view.boosters
        ),
        *place_fields(_("Ends in hex"), view.facing, moving),
        Field("steps", _("Or steps"), hint=_("optional: F forward, B back, L and R turn"), shown=on_foot),
        terrain_field(battle, _("Terrain at the end")),
        *(Field(key, label, counts, None, shown=counted) for key, label in view.counts),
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
    if view.may_unjam:
        fields.append(
            Field("unjam", _("Clears its jams"), yes_no(), False, _("and makes no attack"), shown=unhurried)
        )
    if view.may_drop_prone:
        fields.append(Field("prone", _("Then lies down"), yes_no(), False, shown=on_foot))
    if view.charge_targets:
        enemies = [(enemy, enemy) for enemy in view.charge_targets]
        fields.append(optional_field("charge_target", _("Charges or dives on"), enemies, _("no"), moving))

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

    return await fill(host, view.label, fields, write)
