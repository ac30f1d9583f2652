"""The words for a result that is given in place of dice."""

import re

from referee.rules.hexes import FACINGS
from referee.rules.locations import LOCATIONS

# Each keyword with its other spellings, as in `Verb.words`. `slot` takes a number.
# fmt: off
RESULT_WORDS = dict.fromkeys((*LOCATIONS, *FACINGS), "") | {
    "hit": "touché", "miss": "manqué raté", "pass": "réussi", "fail": "échec échoué",
    "blown": "arraché", "upper": "haut", "lower": "bas", "slot": "emplacement",
    "front": "face", "rear": "arrière", "left": "gauche", "right": "droite",
    "engine": "moteur", "gyro": "gyroscope", "cockpit": "", "sensors": "senseurs", "life_support": "survie",
    "shoulder": "épaule", "upper_arm": "haut_du_bras", "lower_arm": "avant_bras", "hand": "main",
    "hip": "hanche", "upper_leg": "cuisse", "lower_leg": "tibia", "foot": "cheville",
    "weapon": "arme", "ammo": "munitions", "heat_sink": "radiateur", "jump_jet": "réacteur_de_saut",
}
# fmt: on
_COUNT = re.compile("[x×]([0-9]{1,3})")


def result_of(key: str | None) -> str | None:
    """The result that a word gives, by its keyword or else its folded text; None if it gives none."""
    if count := _COUNT.fullmatch(key or ""):
        return f"x{int(count[1])}"
    return key if key in RESULT_WORDS else None
