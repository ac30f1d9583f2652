"""A Streak launcher fires only when it has a lock, and then every missile hits."""

from referee.rules.equipment.traits.trait import Trait

STREAK = Trait("streak", equipment_only=False, spends_on_hit=True, all_missiles_hit=True)
