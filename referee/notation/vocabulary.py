"""Wording a refusal of the notation for the rules in force: a beginner is offered only their words."""

from referee.errors import NotationError
from referee.notation.keywords import keyword
from referee.rules.board import COUNTED_GROUND, TERRAINS
from referee.rules.hexes import FACINGS
from referee.rules.ruleset import Rules
from referee.text import nearest

_ATTACK = {
    "full_fire": ("cover", "twist", "flip", "lean", "aim", "spotter"),
    "equipment": ("indirect", "c3", "ecm", "cluster"),
    "structure": ("side",),
    "heat": ("under",),
}
# For each verb, the words that mean nothing unless this field of `Rules` is on.
_NEEDS: dict[str, dict[str, tuple[str, ...]]] = {
    "move": {
        "full_terrain": ("rough", "rubble", "water", "deep", "levels"),
        "full_movement": ("jump", "prone", "shifts"),
        "ground": (*COUNTED_GROUND, "road"),
        "skidding": ("skid",),
        "equipment": ("unjam", "masc", "supercharger"),
        "physical": ("charge", "dfa"),
    },
    "fire": _ATTACK,
    "odds": _ATTACK,
    "attack": {"full_fire": ("cover",), "structure": ("side",)},
    "hold": {"full_fire": ("twist",)},
    "set": {
        "structure": (
            *("rear", "structure", "slot", "flooded", "edge"),
            *("prone", "shutdown", "unconscious", "heat", "wounds"),
        ),
        "ground": ("stuck",),
    },
}


def under_rules(error: NotationError, verb: str, rules: Rules) -> NotationError:
    """The error with only those of its choices that the rules have. One with no choices stays as it is."""
    if "choices" not in error.values:
        return error
    word, choices = str(error.values["word"]), str(error.values["choices"]).split(", ")
    if error.code == "unknown_option" and keyword(word) in FACINGS and {"to", "at"} & {*choices}:
        return NotationError("facing_alone")
    if choices == list(TERRAINS):
        choices = list(rules.terrains)
    elif verb == "rule" and "on" not in choices:
        choices = list(rules.switches)
    else:
        off = {key for name, keys in _NEEDS.get(verb, {}).items() if not getattr(rules, name) for key in keys}
        choices = [choice for choice in choices if choice not in off]
    if not choices:
        return NotationError("extra_word", word=word)
    values = error.values | {"choices": ", ".join(choices)}
    if "guess" in values:
        values["guess"] = nearest(word, choices)
    return type(error)(error.code, **values)
