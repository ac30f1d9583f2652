"""A chassis with two names, as in `Mad Cat (Timber Wolf) Prime`: the Inner Sphere's, then the Clans'."""

import re

from referee.text import squeeze

_TWO_NAMES = re.compile(r"(.+?) \((.+?)\)")


def clan_name_first(name: str) -> str:
    """`Timber Wolf (Mad Cat) Prime`."""
    return _TWO_NAMES.sub(r"\2 (\1)", name, count=1)


def starts_with_clan_name(name: str, said: str) -> bool | None:
    """Whether `said` starts with the second name and not the first. None for neither, or for both."""
    both = _TWO_NAMES.match(name)
    if not both or squeeze(said).startswith(squeeze(both[0])):
        return None
    fitting = [each for each in both.groups() if squeeze(said).startswith(squeeze(each))]
    return max(fitting, key=len) == both[2] if fitting else None
