"""The panel for a move."""

from dataclasses import replace
from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.phones.moments import turn_moment
from referee.phones.pages.board import BoardView
from referee.phones.pages.filled import Control, FilledForm, Sending, Trial, sending, try_out
from referee.phones.pages.keys import Key, choosing
from referee.phones.pages.other_actions import FormPanel, other_actions, other_form
from referee.phones.pages.placing import place_keys
from referee.phones.pages.player import Player
from referee.phones.pages.small_board import (
    ROWS,
    facing_keys,
    hex_keys,
    scroll_keys,
    scrolled_to,
    small_board,
    tapped_hex,
)
from referee.rules.hexes import Hex, ahead, direction, distance
from referee.rules.unit import Unit
from referee.views.choices.moves import MoveChoices, move_choices
from referee.views.forms.fields import Values
from referee.views.forms.moves import chosen_mp, move_form
from referee.views.narration.forecasts import move_forecast
from referee.views.narration.story import narrate
from referee.views.reach import within_reach

_DETOUR = 2  # Hexes more than the straight line that a tapped hex is tried with, if a way is open.
_TOKEN_HEXES = 17
_FIRST_OPTIONS = ("back", "prone", "charge_target")  # The board does not tell these.


class MovePanel(NamedTuple):
    title: str
    conditions: str
    units: list[Key]
    modes: list[Key]
    board: BoardView | None
    hexes: dict[Hex, Key]  # For those of the board. One beyond its MP in a straight line has no key.
    too_far: set[Hex]  # These are gray, but keep their keys: a tap says why, and the referee may allow it.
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
    reach, goal = _TOKEN_HEXES if mp is None else mp, tapped_hex(battle, form)
    trial = _likeliest(battle, unit, form, goal if mode.moves else None, reach)
    moved = trial.after.units[tag] if trial.after else None
    if moved and not _has_moved(moved):
        moved = replace(moved, hex=goal, facing=form.values["facing"])
    board, hexes, scroll, too_far = None, {}, [], set()
    if mode.moves and (middle := _middle(player, unit, form, reach, mode.may_go_backward)):
        board, scroll = small_board(battle, middle, moved if goal else None), scroll_keys(form, middle)
        keys = hex_keys(battle, form, board).items()
        hexes = {place: key for place, key in keys if not unit.hex or distance(unit.hex, place) <= reach}
        if mode.on_foot and mp is not None and unit.hex and unit.facing:
            too_far = hexes.keys() - within_reach(battle, unit, mode, mp)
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
    others = other_actions(player, tag) + place_keys(player, [unit])
    foot = sending(trial, pgettext("page", "Move"), _forecast(battle, trial, tag), moment)
    if board and not goal and not (trial.line or foot.warning):
        foot = foot._replace(forecast=_("Tap the hex where it ends"))
    if _has_no_way(trial):  # Any cost would be that of a way that does not exist.
        foot = foot._replace(forecast="")
        if not form.is_chosen("hexes"):
            foot = foot._replace(warning=_("No open way reaches {hex}.").format(hex=form.values["hex"]))
    return MovePanel(
        title=" · ".join(filter(None, [terms.chassis(unit.mech), terms.position(battle, unit)])),
        conditions=", ".join(terms.conditions(unit)),
        subject=tag,
        units=units,
        modes=_mode_keys(form, view),
        board=board,
        hexes=hexes,
        too_far=too_far,
        scroll=scroll,
        facings=facing_keys(form) if goal and mode.moves else [],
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


def _likeliest(battle: Battle, unit: Unit, form: FilledForm, goal: Hex | None, reach: int) -> Trial:
    """Fill in the hexes and the facing that were not tapped, with the first that the rules take.

    Failing that, it is the first for which a way is open, so that the refusal gives a true cost.
    """
    if not (goal and unit.hex):
        return try_out(battle, form)
    apart, allowed = distance(unit.hex, goal), dict(form.fields["hexes"].choices)
    counts = [form.values["hexes"]] if form.is_chosen("hexes") else range(apart, max(apart, reach) + 1)
    facings = [form.values["facing"]]
    if apart and not form.is_chosen("facing"):
        facings.append(direction(unit.hex, goal))
    refused: list[tuple[Values, Trial]] = []
    for count in (count for count in counts if count in allowed):
        if refused and count > apart + _DETOUR and not _has_no_way(refused[-1][1]):
            break
        for facing in dict.fromkeys(facings):
            form.values |= {"hexes": count, "facing": facing}
            if not (trial := try_out(battle, form)).refusal:
                return trial
            refused.append((dict(form.values), trial))
    if not refused:
        return try_out(battle, form)
    form.values, trial = min(refused, key=lambda tried: _has_no_way(tried[1]))
    return trial


def _has_no_way(trial: Trial) -> bool:
    return trial.refusal is not None and trial.refusal.code == "no_way"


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


def _middle(player: Player, unit: Unit, form: FilledForm, reach: int, backward: bool) -> Hex | None:
    """The hex in the middle of the small board; None if positions are not in use."""
    if scrolled := scrolled_to(player, form):
        return scrolled
    middle = unit.hex or next((other.hex for other in player.battle.active if other.hex), None)
    if middle and unit.facing:
        furthest = ROWS // 2 - backward  # A hex behind it stays in view if it may go there.
        for _step in range(min((reach + 1) // 2, furthest)):
            middle = ahead(middle, unit.facing)
    return middle
