"""Declaring indirect fire, and keeping declared shots up to date as spotters and TAG come in."""

from referee.battle import events as ev
from referee.battle.draft import Draft
from referee.battle.pending import ToHitRoll
from referee.battle.weapons import fire_mode_of
from referee.errors import RuleError
from referee.rules.electronics.shots import updated_modifiers
from referee.rules.electronics.spotting import SPOTTING, designators, is_designated, spotted_by
from referee.rules.narc import HAYWIRE, carries
from referee.rules.unit import Unit


def check_spotter(draft: Draft, spotter: Unit, attacker: Unit, target: Unit) -> None:
    """Raises RuleError or Breach unless the unit may spot this target for this attacker."""
    if spotter.tag in (attacker.tag, target.tag):
        raise RuleError("spotter_not_friend", tag=spotter.tag, target=attacker.tag)
    if not spotter.active:
        draft.breach(f"is_{spotter.status}", tag=spotter.tag)
    if spotter.side != attacker.side:
        draft.breach("spotter_not_friend", tag=spotter.tag, target=attacker.tag)
    if spotter.helpless or spotter.moved.charge_target or carries(spotter, HAYWIRE):
        draft.breach("cannot_spot", tag=spotter.tag)
    if spotted_by(spotter) not in ("", target.tag):
        draft.breach("spots_another", tag=spotter.tag, target=spotted_by(spotter))


def note_spotting(draft: Draft, spotter: Unit, target: Unit) -> None:
    """A unit whose TAG has hit the target is its spotter already, and at no cost."""
    if spotter.tag not in designators(target):
        draft.mark(spotter.tag, SPOTTING, place=target.tag, until=draft.battle.turn)


def update_shots(draft: Draft) -> None:
    """Change the target numbers of the weapons that are declared but not rolled, where they are outdated."""
    battle = draft.battle
    if not any(spotted_by(unit) or designators(unit) for unit in battle.units.values() if unit.marks):
        return
    owed = {
        (roll.unit, roll.weapon) for roll in battle.pending + battle.deferred if isinstance(roll, ToHitRoll)
    }
    for unit in battle.active_mechs:
        for attack in unit.volleys:
            target, spotter = draft[attack.target], battle.units.get(attack.spotter)
            designated = is_designated(battle.units, target, unit.side)
            for shot in attack.shots:
                mode = fire_mode_of(unit, shot, draft.rules)
                if mode and not shot.designates and (unit.tag, shot.label) in owed:
                    modifiers = updated_modifiers(
                        draft.rules, unit, target, mode, shot.modifiers, spotter, designated
                    )
                    if modifiers != shot.modifiers:
                        draft.emit(ev.ShotModified(unit.tag, shot.label, modifiers))
