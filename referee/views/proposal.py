"""A proposed force in words."""

from collections import Counter
from itertools import count

from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.campaign.opponent import Proposal, side_to_fill
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.rules.mech import Pilot
from referee.text import fold
from referee.views.force_value import bv_text, over_limit, unknown_text
from referee.views.mech import design_mp, member_share_left


def usual_side(battle: Battle, roster: str | None = None) -> str:
    """The side to propose for. A new one is called after the side whose `roster` it is taken from."""
    if side := side_to_fill(battle):
        return side
    if roster and not battle.side(roster):
        return roster
    names = (_("Side {number}").format(number=number) for number in count(len(battle.sides) + 1))
    return next(name for name in names if not battle.side(name))


def last_opponent(campaign: Campaign) -> str | None:
    """The side that this battle's sides last fought, of those that are not in it."""
    battle = campaign.battle
    for summary in reversed(campaign.battles()):
        absent = [side for side in summary.sides if not battle.side(side)]
        if 0 < len(absent) < len(summary.sides):
            return absent[0]
    return None


def usual_skills(campaign: Campaign, side: str) -> tuple[int, int]:
    """The commonest gunnery and piloting of the side in its last battle; the usual ones, for a new side."""
    for summary in reversed(campaign.battles()):
        if fold(side) in map(fold, summary.sides):
            battle = campaign.history_of(summary.number).battle
            pilots = [unit.mech.pilot for unit in battle.units_of(battle.side(side) or "") if not unit.token]
            if pilots:
                return Counter((pilot.gunnery, pilot.piloting) for pilot in pilots).most_common(1)[0][0]
    return Pilot.gunnery, Pilot.piloting


def damage_note(battle: Battle) -> str:
    """That values take no account of damage, if a 'Mech in the battle has any; else ""."""
    shares = {unit.tag: unit.mech.share_left(battle.rules) for unit in battle.active_mechs}
    damaged = ", ".join(f"{tag} {min(share, 0.99):.0%}" for tag, share in shares.items() if share < 1)
    return _("Values are those of undamaged 'Mechs. Left: {mechs}.").format(mechs=damaged) if damaged else ""


def usual_level(battle: Battle) -> int:
    """The highest rules level to propose. Later designs carry equipment that only its chapter referees."""
    return 2 if battle.rules.equipment else 1


def proposed_rows(proposal: Proposal) -> list[list[str]]:
    """For each 'Mech: its name, value, tons and MP; and its year or, in the roster, what is left."""
    rows = []
    for _candidate, tag, mech, member in proposal.mechs:
        design = mech.design
        left = member and _("{percent}% left").format(percent=round(100 * member_share_left(member)))
        rows.append(
            [
                f"{tag}: {mech.name}" if member else mech.name,
                bv_text(proposal.force.units[tag]),
                _("{tons} t").format(tons=design.tons),
                "/".join(map(str, design_mp(design.walk, design.jump))),
                left or str(design.year or ""),
            ]
        )
    return rows


def proposal_notes(battle: Battle, proposal: Proposal) -> list[str]:
    """What the side would come to, and then any warnings."""
    wanted, force = proposal.wanted, proposal.force
    if len(force.units) > len(proposal.mechs):
        text = _(
            "With those already fielded: Battle Value {total} for {value} ({difference:+}), {tons} tons."
        )
    else:
        text = _("Battle Value {total} for {value} ({difference:+}), {tons} tons.")
    total = force.total.bv
    notes = [
        text.format(total=total, value=wanted.value, difference=total - wanted.value, tons=force.tons),
        *map(message_for, over_limit(wanted.side, force, battle.limit_of(wanted.side))),
        unknown_text(force.total),
    ]
    return list(filter(None, notes))
