"""What a token may do, and what the referee may say of one."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.geometry import AttackOptions, attack_geometry, hit_side_counts
from referee.rules.tables import CLUSTERS
from referee.rules.tohit import movement_modifiers
from referee.rules.unit import Unit
from referee.views.choices.options import Option, options, unit_label


class TokenAttackChoices(NamedTuple):
    title: str
    note: str  # What is known that goes into the target number.
    clusters: tuple[int, ...]
    sides: tuple[Option, ...]
    may_name_cover: bool


class DestroyChoices(NamedTuple):
    tokens: tuple[Option, ...]
    units: tuple[Option, ...]  # Those that may get the credit.
    likely_token: str | None  # One that was attacked this turn, and who attacked it.
    likely_attacker: str | None


def attack_choices(battle: Battle, tag: str, target_tag: str) -> TokenAttackChoices:
    token, target = battle.units[tag], battle.units[target_tag]
    return TokenAttackChoices(
        title=f"{tag} → {unit_label(battle, target)}",
        note=target_note(battle, token, target),
        clusters=tuple(CLUSTERS),
        sides=options(terms.SIDES, terms.SIDES) if hit_side_counts(battle.rules, target) else (),
        may_name_cover=battle.rules.full_fire and not target.token,
    )


def target_note(battle: Battle, token: Unit, target: Unit) -> str:
    """The range and the movement modifiers, for the player who works out the token's target number."""
    reach = attack_geometry(battle.board, battle.rules, token, target, AttackOptions()).range
    moves = {name: value for name, value in movement_modifiers(battle.rules, token, target).items() if value}
    where = _("position unknown") if reach is None else _("range {range}").format(range=reach)
    return ", ".join(filter(None, [where, terms.sum_of(moves)]))


def destroy_choices(battle: Battle) -> DestroyChoices:
    tokens = [unit for unit in battle.active if unit.token and not unit.doomed]
    tags = [token.tag for token in tokens]
    attacked = (
        (attack.target, unit.tag)
        for unit in battle.units.values()
        for attack in unit.attacks
        if attack.target in tags
    )
    likely = next(attacked, (tags[0] if tags else None, None))
    return DestroyChoices(_named(tokens), _named(battle.units.values()), *likely)


def tokens_out(battle: Battle) -> tuple[Option, ...]:
    """The tokens that are destroyed or have withdrawn."""
    return _named(unit for unit in battle.units.values() if unit.token and (unit.doomed or not unit.active))


def _named(units: Iterable[Unit]) -> tuple[Option, ...]:
    return tuple(Option(unit.tag, f"{unit.tag} {terms.chassis(unit.mech)}") for unit in units)
