"""The keys that one recorded turn costs, against those of the first release."""

import json
import tomllib
from typing import Any, NamedTuple

from tree import HERE, Tree

RELEASE = "2f84d33"  # Version 0.1.0.
# Each way of `type_turn.py`, with its name and the most that it may cost, as a share of the release's keys.
MEASURES = (
    ("dice", "Keys of a turn, every die given", 1.0),
    ("rest", "Keys, the program rolling the rest", 2 / 3),
    ("results", "The same, with results in place of dice", 2 / 3),
)


class KeyCount(NamedTuple):
    name: str
    goal: float
    keys: int
    released_keys: int


def count_keys(ours: Tree, release: Tree) -> list[KeyCount]:
    """Raises RuntimeError if a way of typing reaches another battle, or the recorded count is out of date."""
    released = json.loads(release.run_script("type_turn.py", "dice"))
    recorded = tomllib.loads((HERE / "recorded_turn.toml").read_text(encoding="utf-8"))["released_keys"]
    if released["keys"] != recorded:
        raise RuntimeError(f"recorded_turn.toml should say: released_keys = {released['keys']}")
    counts = []
    for way, name, goal in MEASURES:
        typed = json.loads(ours.run_script("type_turn.py", way))
        if not _contains(typed["battle"], released["battle"]):
            raise RuntimeError(f"{name}: the turn does not end as it does in the release")
        counts.append(KeyCount(name, goal, typed["keys"], released["keys"]))
    return counts


def _contains(new: Any, old: Any) -> bool:
    """Whether an answer is the release's, but for the fields added since."""
    if isinstance(old, dict):
        return all(key in new and _contains(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(_contains, new, old))
    return bool(new == old)
