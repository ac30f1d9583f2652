"""Anti-missile systems. `rules.anti_missile` says which of them engage an attack."""

from referee.rules.equipment.traits.trait import Switch, Trait

SWITCH = Switch("ams", settings=("on", "off"))

AMS = Trait("ams", needs_power=True, switch=SWITCH)
LASER_AMS = Trait("laser_ams", needs_power=True, switch=SWITCH)
CLAN_LASER_AMS = Trait("clan_laser_ams", needs_power=True, switch=SWITCH)
THB_LASER_AMS = Trait("thb_laser_ams", needs_power=True, switch=SWITCH)
APDS = Trait("apds", needs_power=True, switch=SWITCH)
