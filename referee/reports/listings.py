"""Plain text for a terminal: the battle, the odds, the roster and the list of battles."""

from referee.battle.objectives import scores
from referee.battle.state import Battle
from referee.campaign.outcome import Outcome, Valued
from referee.i18n import terms
from referee.i18n.language import _, ngettext
from referee.i18n.terms import term
from referee.reports.columns import Row, columns
from referee.roster.state import Member, Roster, Summary
from referee.views.attack import AttackView, ShotView, odds_view
from referee.views.economy import account_texts, figure_views
from referee.views.force_value import (
    bv_text,
    force_of,
    number_text,
    roster_shows_values,
    shown_values,
    total_of,
    total_text,
    unknown_text,
    value_of,
)
from referee.views.mech import MechView, member_share_left
from referee.views.modifiers import sum_text
from referee.views.narration.changes import order_report, payment_reason, revision_report
from referee.views.narration.next_action import next_action
from referee.views.narration.story import narrate
from referee.views.score import objective_views, score_text, turn_text
from referee.views.unit import UnitView, unit_view


def outcome_text(outcome: Outcome, notices: bool = True) -> list[str]:
    """What followed from a line. `notices` keeps those that are part of its story."""
    if isinstance(outcome.answer, Battle):
        return battle_text(outcome.answer)
    if isinstance(outcome.answer, Valued):
        from referee.reports.value_text import value_text  # It loads the tables of values.

        return value_text(*outcome.answer)
    if outcome.answer:
        return odds_text(odds_view(outcome.after, outcome.answer))
    if outcome.line:
        sentences = narrate(outcome.line, outcome.before, outcome.after)
        return [sentence.text for sentence in sentences if notices or sentence.tone != "notice"]
    if outcome.revision:
        return [outcome.text, *(f"  {row}" for row in revision_report(outcome.revision))]
    return order_report(outcome.order_result) if outcome.order_result else []


def heading(battle: Battle) -> str:
    """`First Blood · turn 2 · movement`."""
    return " · ".join(filter(None, [battle.name, turn_and_phase(battle)]))


def turn_and_phase(battle: Battle) -> str:
    """`turn 2 · movement`."""
    moment = turn_text(battle) if battle.turn else _("set-up")
    phase = terms.phase_name(battle) if battle.turn or battle.over else ""
    if battle.turn and battle.phase == "initiative":
        text = _("end of turn {turn} of {limit}") if battle.turn_limit else _("end of turn {turn}")
        moment, phase = text.format(turn=battle.turn, limit=battle.turn_limit), ""
    elif battle.turn_limit and not phase:
        phase = ngettext("{count} turn", "{count} turns", battle.turn_limit).format(count=battle.turn_limit)
    return " · ".join(filter(None, [moment, phase]))


def battle_text(battle: Battle) -> list[str]:
    """The answer to `show`."""
    rows = [f"{heading(battle)} · {term(terms.RULE_SETS, battle.rules.name)}"]
    units = [unit_view(battle, unit) for unit in battle.units.values()]
    values = shown_values(battle)
    for side in battle.sides:
        rows += ["", f"{side} · {total_text(battle, side)}" if values else side]
        if values and (why := unknown_text(force_of(battle, side).total)):
            rows.append(f"  {why}")
        for unit in (unit for unit in units if unit.side == side):
            about = [
                unit.mech.name,
                _("a token") if unit.token else "",
                unit.mech.pilot,
                bv_text(values[unit.tag]) if values else "",
                unit.position,
                *_unit_state(unit),
            ]
            rows.append(f"  {unit.tag}  {' · '.join(filter(None, about))}")
            if not unit.token:
                rows += [f"    {row}" for row in _damage_text(unit.mech)]
    return [*rows, *_score_rows(battle), "", next_action(battle)]


def _score_rows(battle: Battle) -> list[str]:
    points = scores(battle)
    if not points:
        return []
    rows = ["", terms.labelled(_("Score"), score_text(points))]
    for number, text, achieved in objective_views(battle):
        rows.append(f"  {number}  {' · '.join(filter(None, [text, achieved]))}")
    return rows


def _unit_state(unit: UnitView) -> list[str]:
    if unit.status != "active":
        return [term(terms.STATUSES, unit.status)]
    words = list(unit.conditions)
    if unit.uses_heat and unit.heat:
        words.append(_("heat {heat}").format(heat=unit.heat))
    if unit.mech.wounds:
        words.append(_("wounds {count}").format(count=unit.mech.wounds))
    return words


def _damage_text(mech: MechView) -> list[str]:
    rows = []
    for layer in mech.layers:
        cells = [
            f"{location.abbreviation} {points.left}"
            for location in mech.locations
            if (points := location.points(layer))
        ]
        rows.append(terms.labelled(term(terms.LAYERS, layer), "  ".join(cells)))
    rows.append(weapons_text(mech))
    if mech.flooded:
        rows.append(terms.labelled(_("flooded"), ", ".join(place.abbreviation for place in mech.flooded)))
    if mech.criticals and mech.has_structure:
        rows.append(
            _("critical hits: {hits}").format(hits=", ".join(hit.placed_name for hit in mech.criticals))
        )
    return rows


def weapons_text(mech: MechView) -> str:
    """`AC/10 (7), Large Laser (lost), Small Laser`."""
    texts = []
    for weapon in mech.weapons:
        if weapon.lost:
            texts.append(f"{weapon.name} ({weapon.fault})")
        elif weapon.shots is not None:
            texts.append(f"{weapon.name} ({weapon.shots})")
        else:
            texts.append(weapon.name)
    texts += [
        f"{melee.name} ({_('lost')})" if melee.lost else melee.full_name for melee in mech.melee_weapons
    ]
    return ", ".join(texts)


def _sums(shot: ShotView) -> str:
    return " · ".join(filter(None, [sum_text(shot.modifiers), shot.cluster_sum]))


def odds_text(attack: AttackView) -> list[str]:
    """The answer to `odds`."""
    title = _("{attacker} at {target}, range {range}")
    rows = [title.format(attacker=attack.attacker, target=attack.target, range=attack.range)]
    if attack.geometry and attack.geometry.between:
        rows.append(attack.geometry.between)
    shots = [
        (shot.number, shot.label, shot.odds, _sums(shot) if shot.has_need else "") for shot in attack.shots
    ]
    return rows + [f"  {row}" for row in columns(shots)]


def member_state(member: Member) -> str:
    if member.away:
        return _("in battle {number}").format(number=member.away)
    return term(terms.STATUSES, member.fate)


def member_row(member: Member) -> Row:
    mech = member.mech
    return (
        member.tag,
        mech.name,
        member.side,
        _pilot_name(mech.pilot.name, mech.pilot_dead),
        "-" if member.fate == "destroyed" else f"{member_share_left(member):.0%}",
        member_state(member),
    )


def roster_rows(roster: Roster, battle: Battle | None = None) -> list[Row]:
    """With a row of headings. A limit in the current `battle` is a reason to show Battle Values."""
    header, members = (
        (_("Tag"), _("Design"), _("Side"), _("Pilot"), _("Left"), _("State")),
        roster.members.values(),
    )
    if roster_shows_values(roster, battle):
        return [(*header, _("BV")), *map(valued_member_row, members)]
    return [header, *map(member_row, members)]


def valued_member_row(member: Member) -> Row:
    return (*member_row(member), number_text(value_of(member.mech)))


def pilot_rows(roster: Roster) -> list[Row]:
    rows: list[Row] = [(_("Pilot"), _("Tag"), _("Gunnery"), _("Piloting"), _("Battles"), _("Kills"))]
    pilots = roster.pilots
    for career, tag in pilots:
        pilot = career.pilot
        name = _pilot_name(pilot.name, career.dead)
        rows.append((name, tag or "-", pilot.gunnery, pilot.piloting, career.battles, career.kills))
    if not roster.has_economy:
        return rows
    points = [_("Points"), *(career.points for career, _tag in pilots)]
    return [(*row, cell) for row, cell in zip(rows, points, strict=True)]


def _pilot_name(name: str, dead: bool) -> str:
    if dead:
        return _("{name} (dead)").format(name=name).strip()
    return name or "-"


def ledger_rows(roster: Roster) -> list[Row]:
    rows: list[Row] = [(_("Side"), _("Amount"), _("Reason"))]
    rows += [(side, amount, _("funds now")) for side, amount in roster.funds.items()]
    if roster.has_economy:
        rows += [(side, "", text) for side in roster.accounts for text in account_texts(roster, side)]
    rows += [(p.side, f"{p.amount:+}", payment_reason(p)) for p in reversed(roster.ledger)]
    if roster.has_economy:
        changed = (view for view in figure_views(roster) if view.name in roster.figures)
        return rows + [("", view.value, view.label) for view in changed]
    return rows + [
        ("", price, _("price: {work}").format(work=term(terms.WORKS, work)))
        for work, price in roster.prices.items()
    ]


def battle_state(battle: Summary, current: int) -> str:
    """Its result, or that it has none yet. `current` is the number of the battle on the table."""
    if battle.ending:
        return terms.result(battle.winner, battle.ending)
    return _("in progress") if battle.number == current else _("paused")


def battle_rows(battles: list[Summary], current: int) -> list[Row]:
    """With a row of headings. A score has the winner's first. `current` is the battle on the table."""

    def state(battle: Summary) -> str:
        result = battle_state(battle, current)
        sides = sorted(battle.scores, key=lambda side: side != battle.winner)  # Their names would not fit.
        return f"{result} ({'–'.join(str(battle.scores[side]) for side in sides)})" if sides else result

    return [(_("No."), _("Battle"), _("Date"), _("Turns"), _("Result"))] + [
        (b.number, b.name, f"{b.started.astimezone():%Y-%m-%d}", b.turn, state(b)) for b in battles
    ]


def roster_text(roster: Roster, battle: Battle | None = None) -> list[str]:
    if not roster.members and not roster.funds:
        return [_("The roster is empty.")]
    mechs = (member.mech for member in roster.members.values())
    why_uncertain = unknown_text(total_of(mechs)) if roster_shows_values(roster, battle) else ""
    rows = [
        *filter(None, [roster.name]),
        *columns(roster_rows(roster, battle)),
        *filter(None, [why_uncertain]),
        "",
        *columns(pilot_rows(roster)),
    ]
    if roster.funds or roster.prices or roster.figures:
        rows += ["", *columns(ledger_rows(roster))]
    return rows
