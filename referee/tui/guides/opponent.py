"""Finding an opponent: asking for a force, swapping its 'Mechs, and fielding it."""

import random

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.campaign.opponent import OpponentFinder, Proposal, Wanted, side_to_fill, to_match
from referee.errors import IncompleteLine, InputError, RuleError, notice
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.notation.reader import MAX_NAME_LENGTH
from referee.notation.short import digits
from referee.reports.columns import columns
from referee.roster.state import Member
from referee.rules.limits import MAX_VALUE
from referee.rules.mech import Pilot
from referee.rules.opponent import MAX_MECHS, Candidate
from referee.text import read_figure
from referee.tui.dialogs.form import Form
from referee.tui.dialogs.menu import Menu, Picker
from referee.tui.guides.host import Host
from referee.tui.guides.members import described_member
from referee.tui.screens.design_picker import NAME_WIDTH
from referee.tui.styles import fit
from referee.views.design_rows import design_figures
from referee.views.forms.design_filters import basic_filters, design_filter, further_filters
from referee.views.forms.fields import Field, Values, numbers, skill_fields
from referee.views.proposal import (
    damage_note,
    last_opponent,
    proposal_notes,
    proposed_rows,
    usual_level,
    usual_side,
    usual_skills,
)

_ACTIONS = 3  # The rows of the menu that come before the 'Mechs.


async def find_opponent(host: Host) -> bool:
    """Say whether a force was fielded."""
    fields = _fields(host)
    found: list[tuple[OpponentFinder, Proposal]] = []

    def propose(values: Values) -> str:
        """The form shows at once if there is no such force, and what is the nearest."""
        finder = OpponentFinder(
            host.campaign, host.campaign.battle, _wanted(host.campaign, values), random.random
        )
        found[:] = [(finder, finder.propose())]
        host.design_filters.update(year=values["year"], tech=values["tech"])
        return ""

    while await host.ask(Form(None, _("Find an opponent"), fields, propose)) is not None:
        if proposal := await _review(host, *found[0]):
            return await _field(host, proposal)
    return False


async def _field(host: Host, proposal: Proposal) -> bool:
    """Field the force, then go back to the side that was being set up: a latecomer is one of the players'."""
    before = host.campaign.battle
    side = before.current_side
    await host.submit(proposal.request())
    if before.units_of(side) and (opponent := host.campaign.battle.current_side) != side:
        await host.submit(c.ChooseSide(side))
        fielded = notice("force_fielded", name=opponent, tags=", ".join(mech.tag for mech in proposal.mechs))
        host.say(f"{message_for(fielded)} " + _("The next 'Mechs join {side}.").format(side=side), "notice")
    return True


def _usual_side(campaign: Campaign) -> str:
    """As `usual_side`, but the campaign's last opponent comes before a side with a new name."""
    return side_to_fill(campaign.battle) or last_opponent(campaign) or usual_side(campaign.battle)


def _fields(host: Host) -> list[Field]:
    battle, roster = host.campaign.battle, host.campaign.roster
    side = _usual_side(host.campaign)
    value, count = to_match(battle, side)
    waiting = dict.fromkeys(member.side for member in roster.members.values() if not member.away)
    sources: list[tuple[str | None, str]] = [(None, _("the catalogue"))]
    sources += [(name, _("the roster of {side}").format(side=name)) for name in waiting]
    sources.append(("", _("the whole roster")))
    skills = skill_fields(*usual_skills(host.campaign, side))
    for field in skills:
        field.shown = lambda values: values["from"] is None
    return [
        Field("total", _("Battle Value"), value=str(value or ""), hint=_("of the whole side, as in 6000")),
        Field("count", _("'Mechs"), numbers(range(1, MAX_MECHS + 1)), min(count, MAX_MECHS)),
        Field("side", _("For the side"), value=side),
        Field("from", _("From"), sources, None, shown=lambda values: waiting),
        *skills,
        *basic_filters(_("Tons of each"), usual_level(battle)),
        *further_filters(_("Value of each"), host.design_filters),
    ]


def _wanted(campaign: Campaign, values: Values) -> Wanted:
    """Raises InputError."""
    total, side = read_figure(digits(values["total"])), " ".join(values["side"].split())
    if not values["total"].strip():
        raise IncompleteLine("no_value_to_match")
    if not total or total > MAX_VALUE:
        raise InputError("out_of_bounds", word=values["total"], least=1, most=MAX_VALUE)
    if not side:
        raise IncompleteLine("missing", what="side")
    if len(side) > MAX_NAME_LENGTH:
        raise InputError("name_too_long", limit=MAX_NAME_LENGTH)
    if values["from"] and side == _usual_side(campaign):
        side = usual_side(campaign.battle, values["from"])
    pilot = Pilot("", values["gunnery"], values["piloting"]) if values["from"] is None else Pilot()
    return Wanted(side, total, values["count"], values["from"], design_filter(values), pilot)


async def _review(host: Host, finder: OpponentFinder, proposal: Proposal) -> Proposal | None:
    """The force as the referee accepts it. None to go back to the form."""
    row, problem = 0, ""
    while True:
        labels = [_("Field this force"), _("Ask again"), _("Change what is asked for")]
        labels += [_("Swap {mech}").format(mech=text) for text in columns(proposed_rows(proposal))]
        battle = host.campaign.battle
        note = "\n".join(filter(None, [*proposal_notes(battle, proposal), problem, damage_note(battle)]))
        title = _("Proposed for {side}").format(side=proposal.wanted.side)
        picked = await host.ask(Menu(title, list(enumerate(labels)), row, note))
        if picked is None or picked == 2:
            return None
        if picked == 0:
            return proposal
        row, problem = picked, ""
        try:
            if row < _ACTIONS:
                proposal, problem = _another(finder, proposal)
            else:
                proposal = await _swap(host, finder, proposal, row - _ACTIONS)
        except RuleError as refusal:
            problem = f"✗ {message_for(refusal)}"


def _another(finder: OpponentFinder, proposal: Proposal) -> tuple[Proposal, str]:
    """Another force or, with words that say so, the same."""
    if other := finder.another(proposal):
        return other, ""
    return proposal, message_for(notice("no_other_force"))


async def _swap(host: Host, finder: OpponentFinder, proposal: Proposal, index: int) -> Proposal:
    """Raises RuleError if no other 'Mech fits."""
    candidates = finder.replacements(proposal, index)
    if not candidates:
        raise RuleError("no_replacement")
    title = _("In place of {name}").format(name=proposal.mechs[index].mech.name)
    new = await host.ask(Picker.of(title, list(zip(candidates, _labels(finder, candidates), strict=True))))
    return finder.swapped(proposal, index, new) if new else proposal


def _labels(finder: OpponentFinder, candidates: list[Candidate]) -> list[str]:
    sources = [(candidate, finder.source(candidate)) for candidate in candidates]
    members = [described_member(source, True) for _candidate, source in sources if isinstance(source, Member)]
    return columns(members) + [
        fit(source.name, NAME_WIDTH) + design_figures(source, candidate.value, with_value=True)
        for candidate, source in sources
        if not isinstance(source, Member)
    ]
