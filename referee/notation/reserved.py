"""The reserved words: the keywords of the first release, in every spelling.

A reserved verb beats a tag at the start of a line, a reserved option ends an unquoted name, and a name that
is a reserved word is written in quotes. Never add to this list: old scripts may use any other word as a tag
or in a name, so a later keyword counts only where the line can mean nothing else.
"""

from referee.text import fold

_WORDS = """
    accidente add aim ajouter all ameliorer amend ammo annuler appui arc arcs arm_falls_off
    arme_par_arme armor armour arret arriere artillerie at avant avec back bascule bataille battle bd
    below beside bg blank blessures blindage bouger bras_arrache camp campagne campaign carte chaleur
    chances charge charger chute clear club cluster copie copy corriger cote couche coups courir course
    couvert cover criticals critiques ct damage dans decombres deep degage degats dense depenser dernier
    dessous dfa dispersion distance dommages double droite earn eau emplacement en end ensuite face fall
    fin fire fire_at_once fixer flip force forward front gagner garder gauche gunnery hache hatchet hd
    heat heavy hit hold immobile improve in inconscient initiation initiative inserer insert intact jd
    jet jeter jg jump keep kick la last lean left leger legere level levels light ligne line ll lourde
    lt map marche marcher massue minimum_range mod mouvement move munitions mvc n ne niveau niveaux no
    non note nw odds off ok on oui pas passer physical physique pied pilot pilotage pilote piloting
    pivots plusieurs_cibles poing portee portee_minimale pousser price prix profonde prone puis punch
    push quickstart ra range rayer rear recharger recul recuperer redo reformer regle regles relever
    reload repair reparer replier reprendre rest reste rester resume retablir retire retournee right
    rise rl roll rough rt rubble rule rules run s salvage saut sauter se set several_targets shots show
    shutdown side slot so spend stand standard steps strike structure sw table tc td te terrain tete tg
    then tir tir_immediat tirer to torsion touche tour tous tout turn turned turns twist unconscious
    undo unit unite vainqueur vers vierge viser voir walk water weapon_by_weapon winner with withdraw
    wounds
"""
RESERVED = frozenset(_WORDS.split())


def is_reserved(word: str) -> bool:
    return fold(word) in RESERVED
