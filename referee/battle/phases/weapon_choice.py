"""Which weapons a declaration fires."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle.draft import Draft
from referee.battle.weapons import find_weapon, spend, spends_on_hit
from referee.errors import RuleError
from referee.rules.electronics.shots import fires_unasked
from referee.rules.geometry import AttackGeometry
from referee.rules.tohit import fired_with, in_arc, weapon_shot
from referee.rules.unit import Shot, Unit


def choose_shots(
    draft: Draft, tag: str, target: Unit, geometry: AttackGeometry, command: c.Fire
) -> tuple[Shot, ...]:
    """The weapons named, or all that have a shot. Each spends ammunition before the next is judged."""
    taken = draft[tag].fired_indexes
    mounts, layout = draft[tag].design.weapons_under(draft.rules), draft[tag].layout
    shots: list[Shot] = []
    refused: list[Shot] = []

    def take(shot: Shot) -> None:
        shots.append(shot)
        if not spends_on_hit(draft[tag], shot, draft.rules):
            spend(draft, tag, shot)

    options = command.options
    linked: list[int] = []
    for word in command.weapons:
        index, mode = find_weapon(draft[tag], word, draft.rules, taken + linked)
        if (first := fired_with(draft[tag], draft.rules, index)) is not None:
            linked.append(index)
            index = first  # Any gun of an array stands for all of it.
        if any(shot.weapon == index and (shot.one_location or first is not None) for shot in shots):
            continue
        if not options.lean and (arm := mounts[index].place_among(layout.forelimbs)):
            options = replace(options, lean=layout.other_forelimb(arm))  # In case it is prone.
        shot = weapon_shot(draft.rules, draft[tag], target, geometry, options, index, mode.name)
        if index in taken:
            raise RuleError("weapon_twice", tag=tag, weapon=mounts[index].weapon.name)
        draft.require(draft.rules.heat or not mode.heats_target, mode.name)
        if shot.impossible and not (shot.impossible == "sight" and not geometry.visible):
            draft.breach("impossible", weapon=shot.label, reason=shot.impossible, need=shot.need)
        taken.append(index)
        take(shot)
    if command.weapons:
        return tuple(shots)
    overruled = replace(geometry, visible=True)
    for index, mount in enumerate(mounts):
        bears = in_arc(draft.rules, draft[tag], geometry, command.options, mount)
        if index in taken or (mount.rear and not bears):
            continue
        shot = weapon_shot(draft.rules, draft[tag], target, overruled, command.options, index)
        if shot.designates and not fires_unasked(draft.rules, draft.battle.active, draft[tag], index):
            continue
        if shot.impossible:
            refused.append(shot)
        else:
            take(shot)
    if not shots and not refused:
        raise RuleError("no_weapon_left", tag=tag)
    if not shots:
        nearest = min(refused, key=lambda shot: _REASONS_BY_NEARNESS.index(shot.impossible))
        reason = nearest.impossible or "disabled"
        draft.breach("no_shot", tag=tag, target=target.tag, reason=reason, need=nearest.need)
        for shot in refused:
            if shot.impossible == reason:
                take(shot)
    return tuple(shots)


# From the reason that comes nearest to a shot, to the furthest.
_REASONS_BY_NEARNESS = (
    "over_12",
    "aim",
    "stealth",
    "in_sight",
    "no_spotter",
    "shield",
    "recharging",
    "not_designated",
    "too_close",
    "arc",
    "range",
    "surface",
    "submerged",
    "dry",
    "sight",
    "ammo",
    "linked",
    "direct_only",
    "disabled",
    None,
)
