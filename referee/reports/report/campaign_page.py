"""Filling in the campaign page's template. Every word is chosen here; the template holds none."""

from collections import Counter, defaultdict
from typing import NamedTuple

from referee.campaign.over_time import CampaignOverTime, Service
from referee.i18n import terms
from referee.i18n.language import N_, _, ngettext
from referee.i18n.terms import capital, term
from referee.reports.listings import battle_state, member_state
from referee.reports.report import charts
from referee.reports.report.parts import Card, Column, Noted, Row, Table, grouped, mech_card
from referee.reports.report.templating import page_html, side_classes
from referee.roster.state import Career, Member, Roster, Summary, career_key
from referee.views.economy import account_texts
from referee.views.force_value import bv_text, roster_shows_values, total_of, value_of
from referee.views.mech import member_share_left
from referee.views.narration.changes import payment_reason
from referee.views.score import score_text
from referee.views.sheet import member_sheet

MAX_CARDS = 40  # A larger roster is listed in tables, with no figures.
_WORDS = {
    "report": N_("Campaign"),
    "battles": N_("Battles"),
    "battle": N_("Battle"),
    "roster": N_("Roster"),
    "pilots": N_("Pilots"),
    "fallen": N_("The fallen"),
    "contracts": N_("Contracts"),
    "funds": N_("Funds"),
    "ledger": N_("Ledger"),
    "about_funds": N_("Each side's funds after a battle and the payments that followed it. 0 is the start."),
}


class Force(NamedTuple):
    name: str
    about: str
    cards: list[Card]  # Empty if the roster is too large for them.
    table: Table


class PilotRecord(NamedTuple):
    career: Career
    member: Member | None
    service: Service | None  # None before a first battle.

    @property
    def name(self) -> str:
        unnamed = _("Pilot of {tag}").format(tag=self.member.tag) if self.member else ""
        return self.career.pilot.name or unnamed

    @property
    def skills(self) -> str:
        """`3/5`, or `4/5 → 3/5` if they have changed since the first battle."""
        pilots = [self.service.began_as, self.career.pilot] if self.service else [self.career.pilot]
        return " → ".join(dict.fromkeys(f"{pilot.gunnery}/{pilot.piloting}" for pilot in pilots))


def render(campaign: CampaignOverTime, name: str) -> str:
    """The whole page. `name` is its title if the campaign has no name of its own."""
    roster, battles = campaign.roster, campaign.battles
    members = list(roster.members.values())
    records = _pilot_records(campaign, members)
    forces = _forces(members, roster_shows_values(roster))
    tables = {
        "battles": _battles(campaign),
        "pilots": _pilots([record for record in records if not record.career.dead], roster.has_economy),
        "fallen": _fallen([record for record in records if record.career.dead], battles),
        "contracts": _contracts(roster),
        "ledger": _ledger(campaign),
        "totals": _totals(campaign),
    }
    used = {
        "battles": battles,
        "roster": members,
        "pilots": tables["pilots"].rows,
        "fallen": tables["fallen"].rows,
        "contracts": tables["contracts"].rows,
        "funds": campaign.payments,
    }
    sides = [*roster.sides, *(side for battle in battles for side in _sides(campaign, battle))]
    return page_html(
        "campaign.html",
        _WORDS,
        title=roster.name or name,
        result=_wins(campaign),
        facts=_facts(battles),
        color=side_classes(list(dict.fromkeys(sides))),
        sections=[section for section, contents in used.items() if contents],
        forces=forces,
        structure=any(card.sheet.mech.has_structure for force in forces for card in force.cards),
        chart=charts.line_chart(campaign.funds_by_battle()) if battles and campaign.payments else None,
        **tables,
    )


def _sides(campaign: CampaignOverTime, battle: Summary) -> list[str]:
    return list(map(campaign.roster.side, battle.sides))


def _date(battle: Summary) -> str:
    return f"{battle.started.astimezone():%Y-%m-%d}"


def _wins(campaign: CampaignOverTime) -> str:
    wins = Counter(campaign.roster.side(battle.winner) for battle in campaign.battles if battle.winner)
    return " · ".join(
        terms.labelled(side, ngettext("{count} win", "{count} wins", count).format(count=count))
        for side, count in wins.most_common()
    )


def _facts(battles: list[Summary]) -> list[str]:
    facts = [ngettext("{count} battle", "{count} battles", len(battles)).format(count=len(battles))]
    if battles:
        facts.append(" – ".join(dict.fromkeys([_date(battles[0]), _date(battles[-1])])))
    return facts


def _battles(campaign: CampaignOverTime) -> Table:
    columns = [Column(_("No.")), Column(_("Battle"), "text"), Column(_("Result"), "text side")]
    rows = []
    for summary in campaign.battles:
        turns = ngettext("{count} turn", "{count} turns", summary.turn).format(count=summary.turn)
        name = Noted(summary.name, [_date(summary), term(terms.RULE_SETS, summary.rules), turns])
        state = battle_state(summary, campaign.current)
        result = Noted(state if summary.winner else capital(state), [score_text(summary.scores)])
        rows.append(
            Row([summary.number, name, result], summary.winner and campaign.roster.side(summary.winner))
        )
    return Table(columns, rows)


def _forces(members: list[Member], with_values: bool) -> list[Force]:
    by_side: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        by_side[member.side].append(member)
    with_cards = len(members) <= MAX_CARDS
    return [_force(side, own, with_cards, with_values) for side, own in by_side.items()]


def _force(side: str, members: list[Member], with_cards: bool, with_values: bool) -> Force:
    standing = [member for member in members if member.fate != "destroyed"]
    wrecks = [member for member in members if member.fate == "destroyed"]
    about = [
        ngettext("{count} 'Mech", "{count} 'Mechs", len(standing)).format(count=len(standing)),
        _("{tons} tons").format(tons=grouped(sum(member.mech.design.tons for member in standing))),
    ]
    if with_values and standing:
        about.append(bv_text(total_of(member.mech for member in standing)))
    if wrecks:
        about.append(ngettext("{count} wreck", "{count} wrecks", len(wrecks)).format(count=len(wrecks)))
    cards = [_card(member, with_values) for member in standing + wrecks] if with_cards else []
    columns = [
        Column(_("Tag"), "text side"),
        Column(_("Design"), "text"),
        Column(_("Left")),
        Column(_("State"), "text"),
    ]
    rows = [_member_row(member, with_values) for member in standing + wrecks]
    return Force(side, " · ".join(about), cards, Table(columns, rows))


def _card(member: Member, with_value: bool) -> Card:
    sheet = member_sheet(member)._replace(value=value_of(member.mech) if with_value else None)
    remarks = [] if member.fate == "destroyed" else [*sheet.statements, *sheet.losses]
    return mech_card(sheet, member_state(member), remarks)


def _member_row(member: Member, with_value: bool) -> Row:
    mech, is_wreck = member.mech, member.fate == "destroyed"
    left = "–" if is_wreck else f"{member_share_left(member):.0%}"
    value = bv_text(value_of(mech)) if with_value else ""
    design = Noted(mech.name, [_("{tons} tons").format(tons=mech.design.tons), mech.pilot.name, value])
    return Row([member.tag, design, left, member_state(member)], member.side, "out" if is_wreck else "")


def _pilot_records(campaign: CampaignOverTime, members: list[Member]) -> list[PilotRecord]:
    """Those who have a name or a 'Mech, the most kills first."""
    seats = {career_key(member.mech.pilot, member.serial): member for member in members}
    records = [
        PilotRecord(career, seats.get(key), campaign.services.get(key))
        for key, career in campaign.roster.careers.items()
        if career.pilot.name or key in seats
    ]
    return sorted(records, key=lambda record: (-record.career.kills, -record.career.battles))


def _pilots(records: list[PilotRecord], with_points: bool) -> Table:
    """`with_points` adds what each has to improve with."""
    columns = [Column(_("Pilot"), "text side"), Column(_("Skills")), Column(_("Battles")), Column(_("Kills"))]
    if with_points:
        columns.append(Column(_("Points")))
    rows = []
    for record in records:
        career, mech = record.career, record.member and record.member.mech
        wounds = _("wounds {count}").format(count=mech.wounds) if mech and mech.wounds else ""
        name = Noted(record.name, [career.side, mech.name if mech else "", wounds])
        points = [career.points] if with_points else []
        rows.append(Row([name, record.skills, career.battles, career.kills, *points], career.side))
    return Table(columns, rows)


def _fallen(records: list[PilotRecord], battles: list[Summary]) -> Table:
    columns = [
        Column(_("Pilot"), "text side"),
        Column(_("Last battle"), "text"),
        Column(_("Battles")),
        Column(_("Kills")),
    ]
    rows = []
    for record in sorted(records, key=lambda record: record.service.last_battle if record.service else 0):
        career, service = record.career, record.service
        last = service and Noted(
            f"{service.last_battle}. {battles[service.last_battle - 1].name}", [service.design]
        )
        name = Noted(record.name, [career.side, record.skills])
        rows.append(Row([name, last or "", career.battles, career.kills], career.side))
    return Table(columns, rows)


def _contracts(roster: Roster) -> Table:
    """Those of the sides that have had one."""
    rows = []
    for side, account in roster.accounts.items():
        if account.signed:
            conditions, *progress = account_texts(roster, side)
            rows.append(Row([side, Noted(capital(conditions), progress)], side))
    return Table([Column(_("Side"), "text side"), Column(_("Contract"), "text")], rows)


def _totals(campaign: CampaignOverTime) -> Table:
    columns = [
        Column(_("Side"), "text side"),
        *(Column(title) for title in (_("Income"), _("Spending"), _("Funds"))),
    ]
    rows = []
    for side, funds in campaign.roster.funds.items():
        income = sum(each.amount for each in campaign.roster.ledger if each.side == side and each.amount > 0)
        rows.append(Row([side, grouped(income), grouped(income - funds), grouped(funds)], side))
    return Table(columns, rows)


def _ledger(campaign: CampaignOverTime) -> Table:
    """The latest payment first, each with the funds that it left."""
    columns = [
        Column(_("Battle")),
        Column(_("Side"), "text side"),
        Column(_("Reason"), "text"),
        Column(_("Amount")),
        Column(_("Funds")),
    ]
    rows, funds = [], Counter[str]()
    for battle, payment in campaign.payments:
        funds[payment.side] += payment.amount
        amounts = grouped(payment.amount, "+"), grouped(funds[payment.side])
        rows.append(Row([battle or "–", payment.side, payment_reason(payment), *amounts], payment.side))
    return Table(columns, rows[::-1])
