"""What a 'Mech may do in place of a move or an attack: eject, or pick up a club."""

from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.battle.withdrawal import must_withdraw
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.clubs import can_hold_club, clubs_at_hand
from referee.rules.ejection import why_not_eject
from referee.views.choices.options import Option, unit_label


def may_eject(battle: Battle, crippled_only: bool = False) -> tuple[Option, ...]:
    """The 'Mechs whose pilots may eject now; if so asked, only those that are forced to withdraw."""
    if battle.phase != "movement" or not battle.rules.structure:
        return ()
    return tuple(
        Option(unit.tag, unit_label(battle, unit))
        for unit in waiting(battle)
        if not (unit.token or unit.move or why_not_eject(unit))
        and (not crippled_only or must_withdraw(battle, unit))
    )


def club_options(battle: Battle, tag: str) -> tuple[Option, ...]:
    """What the 'Mech could pick up now. Each code is the end of a `pickup` line."""
    unit = battle.units[tag]
    if not (battle.phase == "declaration" and battle.rules.physical and can_hold_club(unit)) or unit.declared:
        return ()
    found = []
    for club in clubs_at_hand(battle.ground(unit), battle.units.values()):
        if club == "girder":
            found += [
                Option("girder medium", _("Look for a girder in a medium building's rubble")),
                Option("girder heavy", _("Look for a girder in a heavy building's rubble")),
                Option("girder hardened", _("Look for a girder in a hardened building's rubble")),
            ]
        else:
            found.append(
                Option(club, _("Pick up {club} as a club").format(club=terms.term(terms.CLUBS, club)))
            )
    return tuple(found)
