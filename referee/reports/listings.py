"""Plain text for a terminal: the battle, the odds, the roster and the list of battles."""

from referee.battle.phases.declaration import AttackOdds
from referee.battle.state import Battle
from referee.campaign.outcome import Outcome
from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import abbreviation, term
from referee.reports.columns import Row, columns
from referee.roster.state import Member, Roster, Summary
from referee.rules.design import LOCATIONS
from referee.rules.geometry import AttackGeometry
from referee.rules.mech import Layer, Mech
from referee.rules.ruleset import RULE_SETS, Rules
from referee.rules.tables import chance
from referee.rules.unit import Shot, Unit
from referee.views.narration.changes import conditions, order_report, payment_reason, revision_report
from referee.views.narration.next_action import next_action
from referee.views.narration.story import narrate


def outcome_text(outcome: Outcome, notices: bool = True) -> list[str]:
    """What followed from a line. `notices` keeps those that are part of its story."""
    if isinstance(outcome.answer, Battle):
        return battle_text(outcome.answer)
    if outcome.answer:
        return odds_text(outcome.after, outcome.answer)
    if outcome.line:
        told = narrate(outcome.line, outcome.before, outcome.after)
        return [sentence.text for sentence in told if notices or sentence.tone != "notice"]
    if outcome.revision:
        return [outcome.text, *(f"  {row}" for row in revision_report(outcome.revision))]
    return order_report(outcome.order_result) if outcome.order_result else []


def heading(battle: Battle) -> str:
    moment = _("turn {turn}").format(turn=battle.turn) if battle.turn else _("set-up")
    phase = term(terms.PHASES, battle.phase) if battle.turn or battle.over else ""
    if battle.turn and battle.phase == "initiative":
        moment, phase = _("end of turn {turn}").format(turn=battle.turn), ""
    return " · ".join(filter(None, [battle.name, moment, phase]))


def battle_text(battle: Battle) -> list[str]:
    rows = [f"{heading(battle)} · {term(terms.RULE_SETS, battle.rules.name)}"]
    for side in battle.sides:
        rows += ["", side]
        for unit in (unit for unit in battle.units.values() if unit.side == side):
            about = [
                unit.design.name,
                unit.mech.pilot.name,
                terms.position(battle, unit),
                *unit_state(battle, unit),
            ]
            rows.append(f"  {unit.tag}  {' · '.join(filter(None, about))}")
            rows += [f"    {row}" for row in damage_text(unit.mech, battle.rules)]
    return [*rows, "", next_action(battle)]


def unit_state(battle: Battle, unit: Unit) -> list[str]:
    if not unit.active:
        return [term(terms.STATUSES, unit.status)]
    heat = [_("heat {heat}").format(heat=unit.heat)] if battle.rules.heat and unit.heat else []
    wounds = [_("wounds {count}").format(count=unit.mech.wounds)] if unit.mech.wounds else []
    return [*conditions(unit), *heat, *wounds]


def damage_text(mech: Mech, rules: Rules) -> list[str]:
    def points(layer: Layer) -> str:
        left = mech.points(layer)
        cells = (f"{abbreviation(place)} {left[place]}" for place in LOCATIONS if place in left)
        return terms.labelled(term(terms.LAYERS, layer), "  ".join(cells))

    hits = [terms.placed_slot_name(mech.design, place, slot) for place, slot, _turn in mech.criticals]
    rows = [
        points("armor"),
        *([points("rear"), points("structure")] if rules.structure else []),
        weapons_text(mech, rules),
    ]
    return rows + (
        [_("critical hits: {hits}").format(hits=", ".join(hits))] if hits and rules.structure else []
    )


def weapons_text(mech: Mech, rules: Rules) -> str:
    weapons = []
    for index, mount in enumerate(mech.design.weapons):
        shots = mech.shots_for(index, rules)
        note = _("lost") if not mech.weapon_works(index) else "" if shots is None else str(shots)
        weapons.append(mount.weapon.name + (f" ({note})" if note else ""))
    return ", ".join(weapons)


def between_text(battle: Battle, geometry: AttackGeometry) -> str:
    """The hexes to look at for woods."""
    if not geometry.lines or not geometry.lines[0]:
        return ""
    return _("Between: {hexes}").format(
        hexes=_(" or ").join(terms.hex_list(battle, line) for line in geometry.lines)
    )


def shot_odds(shot: Shot) -> str:
    return (
        term(terms.IMPOSSIBLE, shot.impossible)
        if shot.impossible
        else f"{shot.need}+ {chance(shot.need):.0%}"
    )


def odds_text(battle: Battle, chances: AttackOdds) -> list[str]:
    title = _("{attacker} at {target}, range {range}").format(
        attacker=chances.attacker.tag, target=chances.target.tag, range=chances.geometry.range
    )
    shots = [
        (
            number,
            shot.label,
            shot_odds(shot),
            terms.sum_of(shot.modifiers) if shot.impossible in (None, "over_12") else "",
        )
        for number, shot in enumerate(chances.shots, 1)
    ]
    return [
        title,
        *filter(None, [between_text(battle, chances.geometry)]),
        *(f"  {row}" for row in columns(shots)),
    ]


def member_row(member: Member) -> Row:
    mech, rules = member.mech, RULE_SETS[member.rules]
    state = (
        _("in battle {number}").format(number=member.away)
        if member.away
        else term(terms.STATUSES, member.fate)
    )
    return (
        member.tag,
        mech.design.name,
        member.side,
        mech.pilot.name or "-",
        "-" if member.away or member.fate == "destroyed" else f"{mech.share_left(rules):.0%}",
        state,
    )


def roster_rows(roster: Roster) -> list[Row]:
    return [
        (_("Tag"), _("Design"), _("Side"), _("Pilot"), _("Left"), _("State")),
        *map(member_row, roster.members.values()),
    ]


def pilot_rows(roster: Roster) -> list[Row]:
    return [(_("Pilot"), _("Tag"), _("Gunnery"), _("Piloting"), _("Battles"), _("Kills"))] + [
        (c.pilot.name or "-", tag or "-", c.pilot.gunnery, c.pilot.piloting, c.battles, c.kills)
        for c, tag in roster.pilots
    ]


def ledger_rows(roster: Roster) -> list[Row]:
    rows: list[Row] = [(_("Side"), _("Amount"), _("Reason"))]
    rows += [(side, amount, _("funds now")) for side, amount in roster.funds.items()]
    rows += [(p.side, f"{p.amount:+}", payment_reason(p)) for p in reversed(roster.ledger)]
    return rows + [
        ("", price, _("price: {work}").format(work=term(terms.WORKS, work)))
        for work, price in roster.prices.items()
    ]


def battle_rows(battles: list[Summary], current: int) -> list[Row]:
    def state(battle: Summary) -> str:
        if battle.ending:
            return terms.result(battle.winner, battle.ending)
        return _("in progress") if battle.number == current else _("paused")

    return [(_("No."), _("Battle"), _("Date"), _("Turns"), _("Result"))] + [
        (b.number, b.name, f"{b.started.astimezone():%Y-%m-%d}", b.turn, state(b)) for b in battles
    ]


def roster_text(roster: Roster) -> list[str]:
    if not roster.members and not roster.ledger:
        return [_("The roster is empty.")]
    rows = [*filter(None, [roster.name]), *columns(roster_rows(roster)), "", *columns(pilot_rows(roster))]
    return rows + (["", *columns(ledger_rows(roster))] if roster.ledger or roster.prices else [])
