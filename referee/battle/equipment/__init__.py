"""What items do in a battle beyond their traits: their commands, rolls and marks. One module for each."""

# Importing a module registers its rules.
from referee.battle.equipment import (  # noqa: F401
    artillery,
    c3,
    capacitor,
    coolant,
    drone,
    engines,
    guns,
    harjel,
    industrial,
    infantry_pods,
    melee,
    munitions,
    narc,
    reactive_armor,
    sealing,
    shields,
    spikes,
    switching,
    tag,
    tracks,
    tsemp,
    turrets,
    umu,
)
