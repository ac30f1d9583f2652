"""The panel for a move."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from referee.battle.state import Battle
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.phones.moments import turn_moment
from referee.phones.pages.board import BoardView, board_view
from referee.phones.pages.filled import Control, FilledForm, Sending, Trial, sending, try_out
from referee.phones.pages.keys import Key, choosing
from referee.phones.pages.other_actions import FormPanel, other_actions, other_form
from referee.phones.pages.player import Player
from referee.rules.hexes import FACINGS, Hex, ahead, direction, distance
from referee.rules.unit import Unit
from referee.views.choices.moves import MoveChoices, move_choices
from referee.views.forms.moves import chosen_mp, move_form
from referee.views.hexes import describe_hex
from referee.views.narration.forecasts import move_forecast
from referee.views.narration.story import narrate

_COLUMNS, _ROWS = 8, 7  # As many hexes as a thumb can tell apart on the narrowest phone.
_DETOUR = 2  # Hexes more than the straight line that a tapped hex is tried with.
_TOKEN_HEXES = 17
_FIRST_OPTIONS = ("back", "prone", "charge_target")  # The board does not tell these.
_ARROWS = dict(zip(FACINGS, "↑↗↘↓↙↖", strict=True))


class MovePanel(NamedTuple):
    title: str
    conditions: str
    units: list[Key]
    modes: list[Key]
    board: BoardView | None
    hexes: dict[Hex, Key]  # For those of the board. One out of reach has no key.
    scroll: list[Key]
    facings: list[Key]
    controls: list[Control]  # Those that are often needed.
    hex_count: list[Control]  # The hexes entered, unless the board gives them.
    more: Key
    further: list[Control]  # Empty until `more` is tapped.
    rise: Key | None  # It leads the panel of a 'Mech that is prone.
    others: list[Key]
    sending: Sending
    subject: str  # When it changes, the page goes back to its top.
    template: str = "move"


def move_panel(player: Player, tags: list[str]) -> MovePanel | FormPanel:
    """For one of these 'Mechs, which have yet to move."""
    battle, moment = player.battle, turn_moment(player.campaign)
    tag, units = player.pick(tags, f"{moment}.mover")
    if panel := other_form(player, tag, units):
        return panel
    unit, view = battle.units[tag], move_choices(battle, tag)
    form = FilledForm(move_form(battle, tag), f"{moment}.{tag}.move", player.chosen)
    mode = next(mode for mode in view.modes if mode.code == form.values["mode"])
    mp = chosen_mp(view, form.values)
    reach, goal = _TOKEN_HEXES if mp is None else mp, _hex(battle, form.values["hex"])
    trial = _likeliest(battle, unit, form, goal if mode.moves else None)
    moved = trial.after.units[tag] if trial.after else None
    if moved and not _has_moved(moved):
        moved = replace(moved, hex=goal, facing=form.values["facing"])
    board, hexes, scroll = None, {}, []
    if mode.moves and (middle := _middle(player, unit, form, reach, mode.may_go_backward)):
        columns, rows = _around(middle.column, _COLUMNS), _around(middle.row, _ROWS)
        board, scroll = board_view(battle, columns, rows, moved if goal else None), _scroll_keys(form, middle)
        hexes = {
            place: choosing(
                cell.label,
                form.choice(hex=cell.label, hexes=""),
                place == goal,
                spoken=describe_hex(battle, place),
            )
            for place, cell in board.cells.items()
            if not unit.hex or distance(unit.hex, place) <= reach
        }
    counted = mode.moves and not unit.hex
    main = [key for key in form.fields if form.fields[key].is_main and key not in ("mode", "hexes")]
    if form.values.get("charge_target") or (goal and goal in [enemy.hex for enemy in battle.enemies(unit)]):
        main.append("charge_target")
    rest = [
        key
        for key in form.fields
        if key not in (*main, "mode", "facing") and not (key == "hexes" and counted)
    ]
    if board:
        rest.sort(key=lambda key: key not in _FIRST_OPTIONS)
    others = other_actions(player, tag)
    foot = sending(trial, pgettext("page", "Move"), _forecast(battle, trial, tag), moment)
    if board and not goal and not (trial.line or foot.warning):
        foot = foot._replace(forecast=_("Tap the hex where it ends"))
    return MovePanel(
        title=" · ".join(filter(None, [terms.chassis(unit.mech), terms.position(battle, unit)])),
        conditions=", ".join(terms.conditions(unit)),
        subject=tag,
        units=units,
        modes=_mode_keys(form, view),
        board=board,
        hexes=hexes,
        scroll=scroll,
        facings=_facing_keys(form) if goal and mode.moves else [],
        controls=form.controls(main),
        hex_count=[form.number_keys("hexes", range(reach + 1))] if counted else [],
        more=form.more_key(),
        further=form.controls(rest) if form.is_chosen("more") else [],
        rise=others.pop(0) if unit.prone and others else None,
        others=others,
        sending=foot,
    )


def _mode_keys(form: FilledForm, view: MoveChoices) -> list[Key]:
    mp = {mode.code: chosen_mp(view, form.values | {"mode": mode.code}) for mode in view.modes}
    return [
        choosing(
            terms.capital(mode.label),
            form.choice(mode=mode.code),
            on=mode.code == form.values["mode"],
            note=_("MP {points}").format(points=mp[mode.code]) if mp[mode.code] else "",
        )
        for mode in view.modes
    ]


def _facing_keys(form: FilledForm) -> list[Key]:
    keys = zip(form.keys("facing", FACINGS), _ARROWS.values(), strict=True)
    return [key._replace(note=arrow, spoken=terms.labelled(_("Facing"), key.label)) for key, arrow in keys]


def _likeliest(battle: Battle, unit: Unit, form: FilledForm, goal: Hex | None) -> Trial:
    """Fill in the hexes and the facing that were not tapped, with the first that the rules take."""
    if not (goal and unit.hex):
        return try_out(battle, form)
    apart = distance(unit.hex, goal)
    counts = [form.values["hexes"]] if form.is_chosen("hexes") else range(apart, apart + _DETOUR + 1)
    facings = [form.values["facing"]]
    if apart and not form.is_chosen("facing"):
        facings.append(direction(unit.hex, goal))
    tries = [{"hexes": count, "facing": facing} for count in counts for facing in dict.fromkeys(facings)]
    allowed = dict(form.fields["hexes"].choices)
    for values in (each for each in tries if each["hexes"] in allowed):
        form.values |= values
        if not (trial := try_out(battle, form)).refusal:
            return trial
    form.values |= tries[0] if tries[0]["hexes"] in allowed else {}
    return try_out(battle, form)


def _forecast(battle: Battle, trial: Trial, tag: str) -> str:
    if not (trial.line and trial.after):
        return ""
    if not _has_moved(trial.after.units[tag]):
        return _("The roll comes first, and then the move.")
    story = [text for text, tone in narrate(trial.line, battle, trial.after) if tone != "turn"]
    moves = [text for text in story if terms.unit_name(battle, tag) in text]
    return " ".join([*(moves[:2] or story[:1]), move_forecast(trial.after, trial.after.units[tag])])


def _has_moved(unit: Unit) -> bool:
    """Not if its move waits for a roll, such as that for MASC."""
    return bool(unit.move and unit.move.done)


def _hex(battle: Battle, label: str) -> Hex | None:
    with suppress(Refusal):
        return battle.board.find(label) if label else None
    return None


def _middle(player: Player, unit: Unit, form: FilledForm, reach: int, backward: bool) -> Hex | None:
    """The hex in the middle of the small board; None if positions are not in use."""
    column, _comma, row = player.chosen.get(f"{form.name}.middle", "").partition(",")
    if column.isdecimal() and row.isdecimal():
        return Hex(int(column), int(row))
    middle = unit.hex or next((other.hex for other in player.battle.active if other.hex), None)
    if middle and unit.facing:
        furthest = _ROWS // 2 - backward  # A hex behind it stays in view if it may go there.
        for _step in range(min((reach + 1) // 2, furthest)):
            middle = ahead(middle, unit.facing)
    return middle


def _around(middle: int, count: int) -> range:
    first = max(1, middle - count // 2)
    return range(first, first + count)


def _scroll_keys(form: FilledForm, middle: Hex) -> list[Key]:
    ways = {
        "←": (-3, 0, _("west")),
        "↑": (0, -3, _("north")),
        "↓": (0, 3, _("south")),
        "→": (3, 0, _("east")),
    }
    return [
        choosing(
            arrow,
            form.choice(middle=f"{max(1, middle.column + across)},{max(1, middle.row + down)}"),
            spoken=terms.labelled(_("Show more of the board"), name),
        )
        for arrow, (across, down, name) in ways.items()
    ]
