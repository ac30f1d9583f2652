"""The panels for reading: a 'Mech's sheet, the log, the replay, and a spectator's view."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.phones.pages.board import BoardView, whole_board
from referee.phones.pages.keys import Key, choosing
from referee.phones.pages.player import Player
from referee.phones.pages.story import Story, WordedLine
from referee.reports.listings import turn_and_phase
from referee.views.narration.next_action import waiting_text
from referee.views.score import ObjectiveView, objective_views
from referee.views.sheet import Sheet, unit_sheet
from referee.views.unit import ForceView, UnitView, forces, unit_view

_LOG_LINES = 30  # At first, and more with each tap.
_LAST_RESULTS = 5
_ROOMY_UNITS = 10


class Overview(NamedTuple):
    """The battle at a glance."""

    board: BoardView | None
    forces: tuple[ForceView, ...]
    heat: dict[str, int]  # By tag, of those that have any.
    objectives: list[ObjectiveView]


def overview(battle: Battle, with_board: bool = True) -> Overview:
    heat = {unit.tag: unit.heat for unit in battle.active if unit.heat}
    return Overview(
        whole_board(battle) if with_board else None, forces(battle), heat, objective_views(battle)
    )


class WatchPanel(NamedTuple):
    due: str
    overview: Overview
    results: list[WordedLine]
    is_crowded: bool  # The forces need smaller type.
    invitation: Key | None  # For a player who has no 'Mech in this battle.
    template: str = "watch"


def watch_panel(player: Player, story: Story, invitation: Key | None) -> WatchPanel:
    battle = player.battle
    results = story.latest(player.campaign.history, _LAST_RESULTS)
    is_crowded = len(battle.units) > _ROOMY_UNITS
    return WatchPanel(waiting_text(battle), overview(battle), results, is_crowded, invitation)


class SheetPanel(NamedTuple):
    units: list[Key]
    unit: UnitView
    sheet: Sheet | None  # None for a token.
    template: str = "sheet"


def sheet_panel(player: Player) -> SheetPanel | None:
    """The player's own first 'Mech, until another is chosen. None if the battle has none."""
    battle = player.battle
    if not battle.units:
        return None
    tag, units = player.pick([*player.tags, *battle.units], "sheet")
    unit = battle.units[tag]
    return SheetPanel(units, unit_view(battle, unit), None if unit.token else unit_sheet(battle, unit))


class LogPanel(NamedTuple):
    lines: list[WordedLine]
    replay: Key
    older: Key | None
    template: str = "log"


class ReplayPanel(NamedTuple):
    title: str
    line: WordedLine
    overview: Overview
    steps: list[Key]
    close: Key
    template: str = "replay"


def log_panel(player: Player, story: Story) -> LogPanel | ReplayPanel:
    history, name = player.campaign.history, f"{player.campaign.log}.step"
    if (step := _number(player, name)) is not None:
        return _replay_panel(player, story, name, min(step, len(history.lines) - 1))
    count = _number(player, "log") or _LOG_LINES
    older = (
        choosing(_("Earlier lines"), {"log": str(count + _LOG_LINES)}) if count < len(history.lines) else None
    )
    replay = choosing(_("Replay"), {name: str(history.turn_end(0))})
    return LogPanel(story.latest(history, count), replay, older)


def _replay_panel(player: Player, story: Story, name: str, step: int) -> ReplayPanel:
    history = player.campaign.history
    battle, last = history.states[step + 1], len(history.lines) - 1
    starts = [n for n in range(last + 1) if history.states[n + 1].turn > history.states[n].turn]
    moves = (
        ("⇤", max((n for n in starts if n < step), default=0), _("Previous turn")),
        ("←", step - 1, _("Previous line")),
        ("→", step + 1, _("Next line")),
        ("⇥", min((n for n in starts if n > step), default=last), _("Next turn")),
    )
    steps = [
        choosing(sign, {name: str(to)}, spoken=text)
        if 0 <= to <= last and to != step
        else Key(sign, "", spoken=text)
        for sign, to, text in moves
    ]
    title = terms.labelled(_("Replay"), turn_and_phase(battle))
    return ReplayPanel(
        title, story.line_at(history, step), overview(battle), steps, choosing(_("Back"), {name: ""})
    )


def _number(player: Player, name: str) -> int | None:
    said = player.chosen.get(name, "")
    return int(said) if said.isdecimal() else None
