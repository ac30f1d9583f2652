"""What a move or an attack will cost, in words."""

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.heat import heat_after, heat_effects
from referee.rules.mobility import cannot_stand, walking_mp
from referee.rules.tables import chance
from referee.rules.tohit import movement_modifiers
from referee.rules.unit import Unit


def heat_forecast(battle: Battle, unit: Unit, more_weapons: int = 0) -> str:
    """The heat that the 'Mech will end the turn on, and its effects; "" if the rules have no heat.

    `more_weapons` is heat that is not yet declared.
    """
    rules = battle.rules
    if unit.token or not rules.heat:
        return ""
    cost = heat_effects(rules, unit.mech, heat_after(rules, unit, battle.ground(unit), more_weapons))
    effects = []
    if cost.mp:
        effects.append(_("-{mp} MP").format(mp=cost.mp))
    if cost.to_hit:
        effects.append(_("+{modifier} to hit").format(modifier=cost.to_hit))
    if not chance(cost.shutdown):
        effects.append(_("shuts down"))
    elif cost.shutdown:
        effects.append(_("shutdown {need}+").format(need=cost.shutdown))
    if cost.inferno:
        effects.append(_("infernos {need}+").format(need=cost.inferno))
    if cost.explosion:
        effects.append(_("explosion {need}+").format(need=cost.explosion))
    text = _("Ends on heat {heat}: {effects}")
    return text.format(heat=cost.heat, effects=", ".join(effects) or _("no effect"))


def move_forecast(battle: Battle, unit: Unit) -> str:
    """What the move that the 'Mech has made adds to its own shots, and to those at it."""
    modifiers = movement_modifiers(battle.rules, unit, unit)
    own = modifiers.pop("attacker_moved")
    own += modifiers.pop("attacker_skidded", 0)
    woods = battle.rules.edition.woods_modifiers.get(battle.ground(unit).terrain, 0)
    text = _("Fires at +{own}, is hit at {target}.")
    if woods:
        text = _("Fires at +{own}, is hit at {target} ({woods} of it for the woods).")
    return text.format(own=own, target=terms.signed(sum(modifiers.values()) + woods), woods=woods)


def stays_down(before: Battle, command: object) -> bool:
    """Whether the command has a prone 'Mech stand still, which could have tried to stand up."""
    if not isinstance(command, c.MoveUnit) or command.mode != "stand":
        return False
    unit = before.unit(command.tag)
    return (
        unit.prone
        and not unit.move
        and bool(walking_mp(unit, before.rules))
        and not cannot_stand(unit.effective, before.rules)
    )


def fire_forecast(battle: Battle, unit: Unit) -> list[str]:
    """For the attack that the 'Mech has just declared: the heat, and the sum for its first weapon."""
    shot = unit.attacks[-1].shots[0]
    texts = [heat_forecast(battle, unit), terms.labelled(shot.label, terms.sum_of(shot.modifiers))]
    return [f"{text}." for text in texts if text]
