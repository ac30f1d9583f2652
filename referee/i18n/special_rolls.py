"""The players' words for each `SpecialCheck` and `SpecialRoll`."""

from typing import NamedTuple

from referee.i18n.language import N_, _
from referee.i18n.terms import ROLLS, term


class RollWords(NamedTuple):
    """For a special roll. The sentences may use {name}, {target}, {weapon}, {place}, {value} and {need}."""

    name: str
    purpose: str  # Ends "Roll 2D6 for the Atlas's MASC roll: ...".
    success: str  # Ends "Atlas, MASC roll: 8, ...". For a roll with no target number, {count} is its total.
    failure: str = ""
    of_target: bool = False  # It goes by the name of the 'Mech that it bears on, whoever rolls it.
    purpose_alone: bool = False  # Its purpose says it all, and ends "Roll 2D6 for ...".


# By the roll's `why`.
SPECIAL_ROLLS: dict[str, RollWords] = {
    "inferno": RollWords(
        N_("inferno roll"),
        N_("{need} or more keeps its infernos safe"),
        N_("they are safe"),
        N_("a bin explodes"),
    ),
    "own_heat": RollWords(
        N_("extra heat"), N_("what the {weapon} adds to its own heat"), N_("it gains {count} heat")
    ),
    "plasma": RollWords(
        N_("plasma heat"),
        N_("the heat that the {target} takes from the {weapon}"),
        N_("{count} heat for {target}"),
        purpose_alone=True,
    ),
    "unjam": RollWords(
        N_("unjamming roll"),
        N_("{need} or more clears weapon {place}"),
        N_("weapon {place} is cleared"),
        N_("weapon {place} stays jammed"),
    ),
    "masc": RollWords(
        N_("MASC roll"),
        N_("{need} or more, or it fails and strikes the legs"),
        N_("it holds"),
        N_("it fails and strikes the legs"),
    ),
    "masc_leg": RollWords(
        N_("MASC failure"), N_("1 to 3 strikes the left leg, and 4 to 6 the right"), N_("for the leg struck")
    ),
    "masc_quad_leg": RollWords(
        N_("MASC failure"),
        N_("1 to 4 strikes FLL, FRL, RLL or RRL, and 5 or 6 is rolled again"),
        N_("for the leg struck"),
    ),
    "supercharger": RollWords(
        N_("supercharger roll"),
        N_("{need} or more, or the engine may be hit"),
        N_("it holds"),
        N_("the engine may be hit"),
    ),
    "radical": RollWords(
        N_("radical heat sink roll"),
        N_("{need} or more, or the system is destroyed"),
        N_("it holds"),
        N_("the system is destroyed"),
    ),
    "single_missile": RollWords(
        N_("missile roll"),
        N_("{need}+ gets the {weapon} past the anti-missile system"),
        N_("it gets through"),
        N_("it is shot down"),
    ),
    "missile_stopped": RollWords(
        N_("missile roll"),
        N_("on {need}+ the anti-missile system stops the {weapon}"),
        N_("it is shot down"),
        N_("it gets through"),
    ),
    "torso_lost": RollWords(
        N_("piloting roll for its lost torso"),
        N_("{need} or more keeps it from being crippled"),
        N_("it fights on"),
        N_("it is crippled"),
    ),
    "brush": RollWords(
        N_("brush-off roll"),
        N_("{need}+ removes the pod"),
        N_("the pod comes off"),
        N_("it punches itself"),
    ),
    "bog": RollWords(
        N_("bog roll"), N_("{need} or more keeps going"), N_("it keeps going"), N_("it bogs down")
    ),
    "free": RollWords(
        N_("roll to get free"), N_("{need} or more gets out"), N_("it is free"), N_("it stays stuck")
    ),
    "quicksand": RollWords(
        N_("quicksand roll"),
        N_("{need} turns the swamp to quicksand"),
        N_("the swamp turns to quicksand"),
        N_("no quicksand"),
    ),
    "ice": RollWords(
        N_("ice roll"), N_("{need} or more breaks the ice"), N_("the ice gives way"), N_("the ice holds")
    ),
    "skid_dodge": RollWords(
        N_("roll to dodge"),
        N_("{need} or more avoids the skidding 'Mech"),
        N_("it dodges"),
        N_("it fails to dodge"),
    ),
    "collision": RollWords(
        N_("collision roll"),
        N_("{need} or more skids into the {target}"),
        N_("it skids into the {target}"),
        N_("it misses the {target}"),
    ),
    "dodge": RollWords(
        N_("roll to dodge"),
        N_("{need} or more steps out of the way"),
        N_("it dodges"),
        N_("it fails to dodge"),
    ),
    "fall_on": RollWords(
        N_("collision roll"),
        N_("{need} or more falls onto the {target}"),
        N_("it falls onto the {target}"),
        N_("it misses the {target}"),
    ),
    "lance": RollWords(
        N_("lance roll"),
        N_("{need}+ pierces the armor of the {place}"),
        N_("it pierces the armor"),
        N_("the armor holds"),
    ),
    "apod": RollWords(
        N_("A-pod roll"),
        N_("each platoon in the hex takes that, less 1"),
        N_("less 1 for each platoon in the hex"),
    ),
    "bpod": RollWords(N_("B-pod roll"), N_("the damage to {target}"), N_("on {target}")),
    "scatter": RollWords(
        N_("scatter roll"),
        N_("the direction of the miss, with 1 for north and then clockwise"),
        N_("at a distance of {value}"),
    ),
    "tsemp": RollWords(
        N_("TSEMP roll"),
        N_("with a modifier of {value}, 7+ hampers {target} and 9+ shuts it down"),
        N_("with a modifier of {value}"),
    ),
    "push_location": RollWords(
        N_("push location"), N_("whether the hands meet spikes"), N_("on the punch table")
    ),
    "spikes_break": RollWords(
        N_("roll for spikes"), N_("{need}+ breaks those of {target}"), N_("they break"), N_("they hold")
    ),
    "whip": RollWords(
        N_("whip roll"),
        N_("{need}+ entangles the leg of {target}"),
        N_("the leg is entangled"),
        N_("the leg slips free"),
    ),
    "ejection": RollWords(
        N_("ejection roll"),
        N_("{need} or more lands the pilot safely, and each full 2 short is a wound"),
        N_("the pilot lands safely"),
        N_("a hard landing"),
    ),
    "girder": RollWords(
        N_("search of the rubble"), N_("{need} or more finds a girder"), N_("a girder"), N_("nothing")
    ),
    "breach": RollWords(
        N_("breach roll"),
        N_("{need} or more floods the {target}'s {place}"),
        N_("the water gets into the {target}"),
        N_("the {target}'s armor holds"),
    ),
    "hull": RollWords(
        N_("breach roll"),
        N_("{need} or more keeps the water out of the {target}'s {place}"),
        N_("the {target}'s armor holds"),
        N_("the water gets into the {target}"),
    ),
    "case_ii": RollWords(
        N_("CASE II roll"),
        N_("{need} or more spares its {place} a critical check"),
        N_("no critical check"),
        N_("a critical check follows"),
        of_target=True,
    ),
    "engine_explosion": RollWords(
        N_("engine explosion roll"),
        N_("{need} or more explodes it"),
        N_("the engine explodes"),
        N_("no explosion"),
        of_target=True,
    ),
    "engine_start": RollWords(
        N_("roll to start the engine"),
        N_("{need} or more starts it"),
        N_("the engine starts"),
        N_("the engine stays stalled"),
    ),
    "reactive": RollWords(
        N_("reactive armor roll"),
        N_("a 2 sets off the armor of its {place}"),
        N_("the armor holds"),
        N_("the armor goes off"),
        of_target=True,
    ),
    "stall": RollWords(
        N_("roll against stalling"),
        N_("{need} or more keeps the engine running"),
        N_("the engine runs on"),
        N_("the engine stalls"),
    ),
}


def roll_term(name: str) -> str:
    """What a roll is called, from its kind or, for a special roll, its reason."""
    return _(SPECIAL_ROLLS[name].name) if name in SPECIAL_ROLLS else term(ROLLS, name)
