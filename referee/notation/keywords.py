"""The notation's keywords, and their French and other spellings. No spelling has two meanings."""

from referee.text import fold

# fmt: off
VERBS = {
    "battle": "bataille", "rule": "règle", "map": "carte", "terrain": "", "side": "camp côté",
    "unit": "unité", "force": "", "initiative": "", "move": "mouvement bouger", "rise": "relever",
    "fire": "tir tirer", "hold": "passer", "punch": "poing", "kick": "pied", "club": "massue",
    "hatchet": "hache", "push": "pousser", "charge": "charger", "dfa": "mvc", "roll": "jet jeter",
    "odds": "chances", "show": "voir", "damage": "dommages dégâts", "fall": "chute", "set": "fixer",
    "note": "", "withdraw": "replier", "end": "fin", "undo": "annuler", "redo": "rétablir",
    "amend": "corriger", "insert": "insérer", "strike": "rayer", "resume": "reprendre", "repair": "réparer",
    "reload": "recharger", "salvage": "récupérer", "retire": "réformer", "add": "ajouter",
    "pilot": "pilote", "improve": "améliorer", "earn": "gagner", "spend": "dépenser", "price": "prix",
    "campaign": "campagne", "keep": "garder", "check": "vérifier",
}
OPTIONS = {
    "rules": "règles", "quickstart": "initiation", "standard": "", "on": "oui", "off": "non",
    "several_targets": "plusieurs_cibles", "fire_at_once": "tir_immédiat",
    "weapon_by_weapon": "arme_par_arme", "minimum_range": "portée_minimale", "arcs": "",
    "arm_falls_off": "bras_arraché", "criticals": "critiques", "wounds": "blessures", "heat": "chaleur",
    "physical": "physique", "blank": "vierge", "beside": "puis", "below": "dessous", "turned": "retournée",
    "copy": "copie", "gunnery": "artillerie", "piloting": "pilotage", "at": "en", "to": "vers",
    "in": "dans", "clear": "dégagé", "light": "légère léger", "heavy": "dense lourde", "rough": "accidenté",
    "rubble": "décombres", "water": "eau", "deep": "profonde", "level": "niveau", "levels": "niveaux",
    "stand": "immobile rester", "walk": "marche marcher", "run": "course courir", "jump": "saut sauter",
    "rest": "reste", "all": "tout tous", "steps": "pas", "back": "recul", "turns": "pivots",
    "prone": "couché", "range": "portée distance", "with": "avec", "mod": "", "cover": "couvert",
    "line": "ligne", "arc": "", "front": "face", "forward": "avant", "left": "gauche", "right": "droite",
    "rear": "arrière", "twist": "torsion", "flip": "bascule", "lean": "appui", "aim": "viser", "table": "",
    "double": "", "cluster": "dispersion", "armor": "armour blindage", "structure": "", "ammo": "munitions",
    "shots": "coups", "slot": "emplacement", "hit": "touché", "ok": "intact", "shutdown": "arrêt",
    "unconscious": "inconscient", "turn": "tour", "winner": "vainqueur", "then": "ensuite",
    "last": "dernier", "HD": "TE tête", "CT": "TC", "LT": "TG", "RT": "TD", "LA": "BG", "RA": "BD",
    "LL": "JG", "RL": "JD", "N": "", "NE": "", "SE": "", "S": "", "SW": "SO", "NW": "NO",
    "for": "pour", "accept": "accepter", "changes": "changements",
}
# fmt: on
SPELLINGS = {
    fold(spelling): keyword
    for keyword, others in (VERBS | OPTIONS).items()
    for spelling in (keyword, *others.split())
}
STEPS = {"f": "F", "b": "B", "l": "L", "r": "R", "a": "F", "g": "L", "d": "R"}  # Avant, gauche, droite.


def keyword(word: str) -> str | None:
    return SPELLINGS.get(fold(word))
