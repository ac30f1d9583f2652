"""Playing a finished battle again, as the ordinary lines that set it up."""

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.notation.write import write
from referee.roster.state import Roster
from referee.rules.mech import Pilot
from referee.rules.unit import Unit
from referee.text import fold
from referee.views.forms.crew import free_pilot_names, new_pilot, new_pilot_field
from referee.views.forms.fields import Field, FormView, Values, line, named


def may_play_again(roster: Roster, battle: Battle) -> bool:
    """Whether it is over, repairs are free, and each 'Mech is still its side's and in no other battle."""
    if not battle.over or roster.has_prices or len({unit.side for unit in battle.units.values()}) < 2:
        return False
    mechs = ((unit, roster.members.get(unit.serial)) for unit in battle.units.values() if not unit.token)
    return all(member and not member.away and fold(member.side) == fold(unit.side) for unit, member in mechs)


def rematch_form(roster: Roster, battle: Battle, name: str) -> FormView:
    """It asks for the new battle's name, and for a pilot in place of each who died."""
    members = {unit.tag: roster.members[unit.serial] for unit in battle.units.values() if not unit.token}
    names = free_pilot_names(roster)
    pilots = [new_pilot_field(member, next(names)) for member in members.values() if member.mech.pilot_dead]

    def write_lines(values: Values) -> str:
        lines = [f"repair {m.tag}" for m in members.values() if m.needs_repair or m.fate == "destroyed"]
        lines.append(line("battle", named(values["name"]), rules=battle.rules.name))
        if battle.rules.house_rules:
            lines.append(write(c.SetRules(battle.rules.house_rules)))
        for side in battle.sides:
            lines.append(line("side", quote(side)))
            for unit in battle.units_of(side):
                if member := members.get(unit.tag):
                    lines.append(line("unit", member.tag, pilot=new_pilot(member, values)))
                else:
                    lines.append(_token_line(unit))
        return "\n".join(lines)

    return FormView(_("Play again"), [Field("name", _("Name"), value=name), *pilots], write_lines)


def _token_line(token: Unit) -> str:
    pilot = token.mech.pilot
    gunnery = None if pilot.gunnery == Pilot.gunnery else pilot.gunnery
    piloting = None if pilot.piloting == Pilot.piloting else pilot.piloting
    return write(c.FieldToken(token.tag, token.mech.name, pilot.name or None, gunnery, piloting))
