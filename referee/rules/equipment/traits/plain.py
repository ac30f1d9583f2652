"""Equipment that has no effect in a fight between 'Mechs: it is a slot, and no more."""

from referee.rules.equipment.traits.trait import Trait

NO_EFFECT = Trait("no_effect")
