"""Finding a weapon by what the players call it, and spending its ammunition."""

import re
from collections.abc import Collection

from referee.battle import events as ev
from referee.battle.draft import Draft
from referee.errors import RuleError
from referee.rules.tohit import MODES, rounds
from referee.rules.unit import FireMode, Shot, Unit
from referee.text import fold, nearest, squeeze


def short_name(name: str) -> str:
    """`ll` for Large Laser, `uac5` for Ultra AC/5: initials, with abbreviations and numbers kept whole."""
    words = re.findall(r"[^\W_]+", name)
    return fold("".join(word if word.isupper() or word.isdigit() else word[0] for word in words))


def find_weapon(unit: Unit, word: str, taken: Collection[int] = ()) -> tuple[int, FireMode]:
    """By number or name. A name means the first such weapon that works and is not taken."""
    name, _, suffix = word.partition(":")
    mounts = unit.design.weapons
    if name.isascii() and name.isdigit():
        found = [int(name) - 1] if 0 < int(name) <= len(mounts) else []
    else:
        found = [n for n, mount in enumerate(mounts) if squeeze(mount.weapon.name) == squeeze(name)]
        found = found or [
            n for n, mount in enumerate(mounts) if short_name(mount.weapon.name) == squeeze(name)
        ]
    if not found:
        guess = nearest(name, [squeeze(mount.weapon.name) for mount in mounts])
        raise RuleError("unknown_weapon", tag=unit.tag, word=name, guess=guess)
    index = min(found, key=lambda n: (n in taken, not unit.usable(n)))
    mode = MODES.get(mounts[index].weapon.special, "") if suffix else ""
    if suffix != mode:
        raise RuleError("no_such_mode", weapon=mounts[index].weapon.name, word=suffix)
    return index, mode


def spend(draft: Draft, tag: str, shot: Shot) -> None:
    """A shot's heat and ammunition. The emptiest bin is used first: it is soonest safe from exploding."""
    assert shot.weapon is not None
    if draft.rules.heat:
        draft.change(tag, "weapon_heat", draft[tag].weapon_heat + shot.heat)
    if not draft[tag].design.weapons[shot.weapon].weapon.ammo:
        return
    for _ in range(rounds(shot.mode)):
        mech = draft[tag].effective
        bins = [n for n in mech.bins_for(shot.weapon, draft.rules, shot.mode == "cluster") if mech.shots[n]]
        if bins:
            bin = min(bins, key=mech.shots.__getitem__)
            draft.emit(ev.ShotsSet(tag, bin, mech.shots[bin] - 1))


def spends_on_hit(unit: Unit, shot: Shot) -> bool:
    return shot.weapon is not None and unit.design.weapons[shot.weapon].weapon.special == "streak"
