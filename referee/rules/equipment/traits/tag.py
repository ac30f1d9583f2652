"""TAG does no damage: a hit designates its target. It is rolled before other fire."""

from referee.rules.equipment.traits.trait import Trait

TAG = Trait("tag", designates=True)
