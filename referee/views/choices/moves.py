"""The moves open to a 'Mech."""

from typing import NamedTuple

from referee.battle.state import Battle
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.board import COUNTED_GROUND
from referee.rules.equipment.traits.guns import clearable_jams
from referee.rules.hexes import Facing, distance
from referee.rules.mobility import allowance, extra_modes, on_four_legs
from referee.rules.physical import charge_kind
from referee.rules.unit import ORDINARY_MODES, MoveMode, PhysicalKind, Unit
from referee.views.boosters import BoosterOption, booster_options, running_with_options
from referee.views.choices.options import Option, options, unit_label
from referee.views.tables import move_modes


class ModeOption(NamedTuple):
    code: MoveMode
    label: str
    mp: int | None  # None for a token.
    moves: bool
    on_foot: bool  # It crosses terrain, and can be given step by step.
    may_go_backward: bool
    charge: PhysicalKind  # What this move is if it ends on another 'Mech.


class MoveChoices(NamedTuple):
    tag: str
    label: str
    facing: Facing | None
    modes: tuple[ModeOption, ...]
    usual_mode: MoveMode
    rising_modes: tuple[Option, ...]  # For a try to stand up.
    counts: tuple[Option, ...]  # What may be counted on the way.
    least_count: int  # A count of 0 only says something against a map.
    map_counts: bool  # The map gives the counts, once the end of the move is known.
    may_drop_prone: bool
    may_unjam: bool
    boosters: tuple[BoosterOption, ...]
    running_mp: tuple[int, ...]  # By how many of those are chosen.
    charge_targets: tuple[str, ...]  # Tags.
    other_ground: tuple[Option, ...] = ()  # Rarer terrain that may be counted. With any, roads count too.
    may_skid: bool = False


def move_choices(battle: Battle, tag: str) -> MoveChoices:
    unit, rules, mapped = battle.units[tag], battle.rules, bool(battle.board.ground)
    if unit.token:
        return _token_moves(battle, unit)
    extras = extra_modes(unit, rules)
    mp = {mode: allowance(unit, rules, battle.ground(unit), mode) for mode in (*move_modes(rules), *extras)}
    modes = tuple(
        _mode(mode, points, mode in extras and extras[mode].on_foot)
        for mode, points in mp.items()
        if (points or mode in ("stand", "walk", "run")) and _is_open(unit, mode)
    )
    usual: MoveMode = "walk" if mp["walk"] else "stand"
    if unit.move:  # It has tried to stand up, and goes on as it began.
        usual = unit.move.mode
    counts = [
        Option("light", _("Of which light woods")),
        Option("heavy", _("Of which heavy woods")),
        Option("turns", _("Hexsides turned")),
    ]
    if on_four_legs(unit.effective):
        counts.append(Option("shifts", _("Of which lateral shifts")))
    if rules.full_terrain:
        counts += [
            Option("rough", _("Of which rough")),
            Option("rubble", _("Of which rubble")),
            Option("water", _("Of which water")),
            Option("levels", _("Levels up and down")),
        ]
    return MoveChoices(
        tag=tag,
        label=unit_label(battle, unit),
        facing=unit.facing,
        modes=modes,
        usual_mode=usual,
        rising_modes=options(terms.MODES, (unit.move.mode,) if unit.move else ("walk", "run")),
        counts=tuple(counts),
        least_count=0 if mapped else 1,
        map_counts=mapped and unit.hex is not None,
        may_drop_prone=rules.full_movement and not unit.prone,
        may_unjam=bool(clearable_jams(unit, rules)),
        boosters=booster_options(unit, rules),
        running_mp=running_with_options(unit, rules),
        charge_targets=tuple(enemy.tag for enemy in battle.enemies(unit)) if rules.physical else (),
        other_ground=options(terms.TERRAINS, COUNTED_GROUND if rules.ground else ()),
        may_skid=rules.skidding,
    )


def hexes_to(battle: Battle, tag: str, label: str) -> int | None:
    """From a 'Mech to the hex with this label, in a straight line; None if either is unknown."""
    start = battle.units[tag].hex
    if start is None:
        return None
    try:
        return distance(start, battle.board.find(label.upper()))
    except Refusal:
        return None


def _is_open(unit: Unit, mode: MoveMode) -> bool:
    """A move that has begun goes on in the same way, or stops. A prone 'Mech cannot jump."""
    if unit.move:
        return mode in ("stand", unit.move.mode)
    return not (unit.prone and mode == "jump")


def _token_moves(battle: Battle, token: Unit) -> MoveChoices:
    """Nothing is counted, since its MP are kept on paper."""
    return MoveChoices(
        tag=token.tag,
        label=unit_label(battle, token),
        facing=token.facing,
        modes=tuple(_mode(mode, None) for mode in ORDINARY_MODES),
        usual_mode="walk",
        rising_modes=(),
        counts=(),
        least_count=0,
        map_counts=False,
        may_drop_prone=False,
        may_unjam=False,
        boosters=(),
        running_mp=(),
        charge_targets=(),
    )


def _mode(mode: MoveMode, mp: int | None, like_walking: bool = False) -> ModeOption:
    return ModeOption(
        code=mode,
        label=terms.term(terms.MODES, mode),
        mp=mp,
        moves=mode != "stand",
        on_foot=like_walking or mode in ("walk", "run"),
        may_go_backward=like_walking or (mode == "walk" and mp is not None),
        charge=charge_kind(mode),
    )
