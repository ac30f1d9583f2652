"""A declared attack in words."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.decide import Line
from referee.battle.state import Battle
from referee.battle.weapons import fire_mode_of
from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import term, unit_name
from referee.rules.arcs import hit_side, tied_side
from referee.rules.unit import Shot
from referee.views.fire_notes import fired_together, weapons_text


def attack_text(event: ev.Declared, line: Line, battle: Battle) -> str:
    attack, token = event.attack, battle.units[event.tag].token
    if isinstance(line.command, c.Brush):
        text = _("{name} tries to brush off a pod: {shots}.")
        return text.format(name=unit_name(battle, event.tag), shots=", ".join(map(_shot, attack.shots)))
    if attack.physical_kind or token:
        text = _("{name} attacks {target}: {shots}.")
    elif attack.shots[0].indirect:
        text = _("{name} fires indirectly at {target}, range {range}: {shots}.")
    else:
        text = _("{name} fires at {target}, range {range}: {shots}.")
    name, target = unit_name(battle, event.tag), unit_name(battle, attack.target)
    if battle.rules.structure:
        target += f" ({_side_struck(event, line, battle)})"
    shots = ", ".join(
        _stated_shot(shot) if token else _shot(shot, _changed_damage(battle, event.tag, shot))
        for shot in attack.shots
    )
    return text.format(name=name, target=target, range=attack.range, shots=shots)


def _side_struck(event: ev.Declared, line: Line, battle: Battle) -> str:
    """The side, and the other one if the positions left a choice that nobody made."""
    side, attacker, target = event.attack.side, battle.units[event.tag], battle.units[event.attack.target]
    said = isinstance(line.command, c.Fire | c.PhysicalAttack | c.TokenAttack) and line.command.options.side
    if not said and attacker.hex and target.hex and target.facing:
        other = tied_side(attacker.hex, target.hex, target.facing)
        if other and side == hit_side(attacker.hex, target.hex, target.facing):
            text = _("{side}, a tie with the {other}")
            return text.format(side=term(terms.SIDES, side), other=term(terms.SIDES, other))
    return term(terms.SIDES, side)


def _stated_shot(shot: Shot) -> str:
    """A token's attack has no sheet to give its damage."""
    text = _("{shot}, damage {points}").format(shot=_shot(shot), points=terms.shot_damage(shot))
    if shot.group in (0, shot.damage):
        return text
    return _("{shot} in groups of {points}").format(shot=text, points=shot.group)


def _changed_damage(battle: Battle, tag: str, shot: Shot) -> str:
    """The shot's damage in words, if the range or an item has changed it; else ""."""
    mode = fire_mode_of(battle.units[tag], shot, battle.rules) if battle.rules.equipment else None
    if mode is None or (mode.missiles, mode.damage) == (shot.missiles, shot.damage):
        return ""
    damage = _("damage {points}").format(points=terms.shot_damage(shot))
    if not shot.one_location or shot.weapon is None:
        return damage
    # An array names its guns: the number in its label counts those of one kind, and is not the sheet's.
    return f"{weapons_text(fired_together(battle.units[tag], battle.rules, shot.weapon))}, {damage}"


def _shot(shot: Shot, damage: str = "") -> str:
    how = term(terms.LOCATIONS, shot.aim) if shot.aim else term(terms.FIRE_MODES, shot.mode)
    how = ", ".join(filter(None, [how, damage]))
    name = terms.shot_name(shot.label)
    if shot.cluster_modifiers:
        cluster = f"{term(terms.ROLLS, 'cluster')} {terms.sum_of(shot.cluster_modifiers)}"
        how = f"{how}, {cluster}" if how else cluster
    return f"{name} ({how}) {shot.need}+" if how else f"{name} {shot.need}+"
