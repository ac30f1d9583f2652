"""What lets a pilot eject from an IndustrialMech, and what takes the whole head along."""

from referee.rules.equipment.traits.trait import Trait

SEAT = Trait("ejection_seat")
FULL_HEAD = Trait("full_head_ejection", equipment_only=False)
