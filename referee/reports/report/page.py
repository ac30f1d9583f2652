"""Filling in the report's template. Every word is chosen here; the template holds none."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from referee.battle import objectives
from referee.battle.state import Battle
from referee.history.history import Corrected, History
from referee.i18n import terms
from referee.i18n.language import N_, _, ngettext
from referee.i18n.terms import capital, term, unit_name
from referee.reports import logs
from referee.reports.report import charts, hexmap
from referee.reports.report.parts import Card, Column, Row, Table, grouped, mech_card
from referee.reports.report.templating import decimal, page_html, side_classes
from referee.rules.board import TERRAINS
from referee.rules.unit import Unit
from referee.views import tally
from referee.views.force_value import bv_text, force_of, shows_values, tons_fielded
from referee.views.narration.sentence import Sentence
from referee.views.score import objective_text
from referee.views.sheet import unit_sheet
from referee.views.unit import largest_figure

_WORDS = {
    "report": N_("After-action report"),
    "forces": N_("Forces"),
    "numbers": N_("Damage and hits"),
    "armor": N_("Armor by turn"),
    "dice": N_("Dice"),
    "map": N_("Moves"),
    "story": N_("The battle, turn by turn"),
    "corrections": N_("Corrections"),
    "struck": N_("Struck or no longer needed"),
    "mech": N_("'Mech"),
    "dealt": N_("Dealt"),
    "taken": N_("Taken"),
    "kills": N_("Kills"),
    "attacks": N_("Shots"),
    "hits": N_("Hits"),
    "expected": N_("Expected"),
    "turn": N_("Turn"),
    "score": N_("Score"),
    "objectives": N_("Objectives"),
    "about_numbers": N_(
        "Damage is counted in points marked on the sheet. Expected hits add up the chance of every "
        "to-hit roll made, physical attacks included."
    ),
    "about_armor": N_("Points of armor on each side's 'Mechs as the turn ended. A wreck counts for none."),
    "about_dice": N_("The bars count each side's 2D6 rolls. The line is what fair dice would give."),
    "about_map": N_(
        "A number marks where a 'Mech ended that turn. A dotted line joins two hexes when the way between "
        "them is not known; a question mark is the last place known."
    ),
}


class Force(NamedTuple):
    name: str
    about: str
    cards: list[Card]
    score: tally.Score
    about_dice: str
    bars: list[charts.Bar]


class Chapter(NamedTuple):
    turn: int
    title: str
    lines: list[tuple[int, list[Sentence]]]


def render(history: History) -> str:
    """The whole page."""
    battle = history.battle
    scores, dice = tally.scores(history), tally.dice_totals(history)
    corrections = [entry for entry in history.not_undone if isinstance(entry.body, Corrected)]
    return page_html(
        "report.html",
        _WORDS,
        title=battle.name,
        result=_result(battle),
        facts=_facts(history),
        color=side_classes(battle.sides),
        points=objectives.scores(battle),
        objectives=_objectives(battle),
        awards=_awards(battle),
        structure=largest_figure(battle).has_structure,
        forces=[_force(battle, side, scores, dice[side]) for side in battle.sides],
        scores=scores,
        armor=charts.line_chart(tally.armor_by_turn(history)) if battle.turn else None,
        map=hexmap.battle_map(history),
        terrains={name: term(terms.TERRAINS, name) for name in TERRAINS if name != "clear"},
        chapters=_chapters(history),
        corrections=[(entry.number, f"{logs.clock(entry)} · {entry.said}") for entry in corrections],
        struck=[(line.number, logs.struck_text(line)) for line in logs.struck_lines(history)],
    )


def _objectives(battle: Battle) -> Table:
    columns = [Column(_("Objective"), "text"), Column(_("Achieved by"), "text")]
    rows = [
        Row([objective_text(objective), ", ".join(objectives.achieved_by(battle, objective)) or _("nobody")])
        for objective in battle.objectives
    ]
    return Table(columns, rows)


def _awards(battle: Battle) -> Table:
    columns = [
        Column(_("Turn")),
        Column(_("Side"), "text side"),
        Column(_("Reason"), "text"),
        Column(_("Points")),
    ]
    rows = [
        Row([award.turn, award.side, award.objective or award.reason, grouped(award.points, "+")], award.side)
        for award in battle.awards
    ]
    return Table(columns, rows)


def _result(battle: Battle) -> str:
    text = terms.result(battle.winner, battle.ending)
    return text if battle.winner else capital(text)  # A side's name stays as it was typed.


def _facts(history: History) -> list[str]:
    battle = history.battle
    turns = ngettext("{count} turn", "{count} turns", battle.turn).format(count=battle.turn)
    facts = [
        f"{history.entries[0].time.astimezone():%Y-%m-%d}" if history.entries else "",
        _("{turns} of {limit}").format(turns=turns, limit=battle.turn_limit) if battle.turn_limit else turns,
        term(terms.RULE_SETS, battle.rules.name),
        ", ".join(sheet.name for sheet in battle.board.sheets if sheet.name != "blank"),
    ]
    return [fact for fact in facts if fact]


def _force(battle: Battle, side: str, scores: dict[str, tally.Score], dice: Counter[int]) -> Force:
    units = battle.units_of(side)
    about = _("{standing} of {count} still in the field · {tons} tons fielded").format(
        standing=sum(unit.active for unit in units),
        count=len(units),
        tons=tons_fielded(battle, side),
    )
    if shows_values(battle):
        about += " · " + bv_text(force_of(battle, side).total).replace(" ", "\xa0")
    rolls = dice.total()
    about_dice = ngettext("{count} roll, averaging {mean}", "{count} rolls, averaging {mean}", rolls).format(
        count=rolls, mean=decimal(sum(dice.elements()) / (rolls or 1))
    )
    cards = [_card(battle, unit, scores[unit.tag]) for unit in units]
    total = tally.total_score([scores[unit.tag] for unit in units])
    return Force(side, about, cards, total, about_dice, charts.dice_bars(dice) if rolls else [])


def _card(battle: Battle, unit: Unit, score: tally.Score) -> Card:
    sheet = unit_sheet(battle, unit)
    mech = sheet.mech
    if unit.status == "destroyed":
        killer = unit_name(battle, unit.destroyed_by)
        remarks = [_("Destroyed by {name}.").format(name=killer)] if killer else []
    else:
        remarks = [*sheet.statements, *sheet.losses]
        if sheet.heat and sheet.heat.now:
            remarks.append(_("Heat: {heat}.").format(heat=sheet.heat.now))
    if score.kills:
        remarks.insert(
            0, _("Kills: {list}.").format(list=", ".join(unit_name(battle, t) for t in score.kills))
        )
    status = "survived" if unit.active and battle.over else unit.status
    if unit.token:
        kind = " · ".join(
            filter(None, [capital(_("a token")), mech.pilot, sheet.value and bv_text(sheet.value)])
        )
        return Card(sheet, kind, term(terms.STATUSES, status), "", remarks, token=True)
    return mech_card(sheet, term(terms.STATUSES, status), remarks)


def _chapters(history: History) -> list[Chapter]:
    stories = zip(history.states[1:], logs.story(history), strict=True)
    return [
        Chapter(
            turn,
            _("Turn {turn}").format(turn=turn) if turn else capital(_("set-up")),
            [(line.number, sentences) for _state, (line, sentences) in lines],
        )
        for turn, lines in groupby(stories, key=lambda pair: pair[0].turn)
    ]
