"""The refusals and notices of the chapters `ground` and `domino`."""

from referee.i18n.language import N_

# These are read aloud, so they name the 'Mech and not its tag.
REMARKS = {
    "bridge_overloaded": N_("Left to you: the bridge in {hex} bears {tons} tons, and collapses under {tag}."),
    "enters_building": N_("Left to you: {tag} enters or lands on the building in {hex}."),
    "ice_breaks": N_("The ice in {hex} breaks under {tag}."),
    "in_quicksand": N_("Left to you: {tag} is in quicksand."),
    "no_room": N_("{tag} cannot be displaced, and stays."),
    "skids_by_hand": N_(
        "{tag} skids the way that it was going before the turn. Hexes slid: {count}. Move it on the board."
    ),
    "skids_into_wall": N_("{tag} is stopped by higher ground or a building."),
    "skids_off": N_("{tag} skids off the map, and is lost."),
    "skids_to": N_("{tag} skids to {hex}. Hexes slid: {count}."),
    "stops_in": N_("{tag} gets no further than {hex}."),
}
MESSAGES = REMARKS | {
    "bridge_side": N_("The bridge in {hex} can be entered only at its ends, and is too low to pass beneath."),
    "ends_in_dense_woods": N_("{tag} cannot end its move in ultra-heavy woods."),
    "is_stuck": N_("{tag} is stuck, and can neither move nor turn."),
    "map_lacks_heights": N_(
        "This map was stored without the heights of its bridges and buildings, so they are ignored. "
        "Import its file again, and lay it again."
    ),
    "may_skid": N_(
        "If {tag} turned on pavement or ice and went on, it may skid. "
        "Add the hexes that it had entered by then, as in: skid 3"
    ),
    "skid_at_end": N_("A skid needs a hex to go on to. The turn is after {count} hexes, of {hexes} in all."),
    "skid_walking": N_("{tag} can skid only at a run, or at a walk on ice. Name the ice, as in: ice 1"),
    "stuck_on_the_way": N_("{tag} is stuck before the end of its move. Say where: set {tag} at HEX FACING"),
    "went_turning": N_(
        "{tag} is taken to have gone {steps}, and may skid where it turned. "
        "If it went otherwise, give the steps."
    ),
    "woods_too_dense": N_("A 'Mech cannot enter the ultra-heavy woods in {hex}."),
}
