"""The players' words for weapons and physical attacks."""

from referee.i18n.language import N_

PHYSICAL_ATTACKS = {
    "punch": N_("punch"),
    "kick": N_("kick"),
    "club": N_("club"),
    "hatchet": N_("hatchet"),
    "swing": N_("melee weapon"),
    "push": N_("push"),
    "charge": N_("charge"),
    "dfa": N_("death from above"),
}

MELEE_WEAPONS = {
    "hatchet": N_("hatchet"),
    "sword": N_("sword"),
    "retractable_blade": N_("retractable blade"),
    "mace": N_("mace"),
    "lance": N_("lance"),
    "claw": N_("claw"),
    "small_vibroblade": N_("small vibroblade"),
    "medium_vibroblade": N_("medium vibroblade"),
    "large_vibroblade": N_("large vibroblade"),
    "flail": N_("flail"),
    "chain_whip": N_("chain whip"),
    "rock_cutter": N_("rock cutter"),
    "backhoe": N_("backhoe"),
    "wrecking_ball": N_("wrecking ball"),
    "chainsaw": N_("chainsaw"),
    "dual_saw": N_("dual saw"),
    "combine": N_("combine"),
    "mining_drill": N_("mining drill"),
    "heavy_duty_pile_driver": N_("pile driver"),
    "spot_welder": N_("spot welder"),
    "small_shield": N_("small shield"),
    "medium_shield": N_("medium shield"),
    "large_shield": N_("large shield"),
}

FIRE_MODES = {
    "double": N_("double"),
    "cluster": N_("cluster"),
    "heat": N_("heat"),
    **{str(shots): f"×{shots}" for shots in range(1, 7)},
    "lrm": N_("LRM"),
    "srm": N_("SRM"),
    "standard": N_("standard"),
    "er": N_("ER"),
    "he": N_("HE"),
    "precision": N_("precision"),
    "ap": N_("armor-piercing"),
    "flechette": N_("flechette"),
    "semiguided": N_("semi-guided"),
    "explosive": N_("explosive"),
    "haywire": N_("haywire"),
    "ecm": N_("ECM"),
    "nemesis": N_("Nemesis"),
    "inferno": N_("inferno"),
    "homing": N_("homing"),
    "fragmentation": N_("fragmentation"),
    "srmfragmentation": N_("SRM fragmentation"),
}

GUIDANCES = {"artemis": N_("Artemis"), "artemis_v": N_("Artemis V"), "narc": N_("Narc")}

# What a sheet says of a weapon with this trait.
TRAITS = {
    "torpedo": N_("only under water"),
    "tag": N_("designates"),
    "c3_master": N_("links C3"),
    "c3_boosted": N_("boosted"),
    "built_in_artemis": N_("Artemis"),
    "artillery": N_("blast, 7–17 hexes"),
    "cannon": N_("blast"),
    "tsemp": N_("may shut down"),
    "recharges": N_("every other turn"),
    "gauss": N_("explodes"),
    "extended_lrm": N_("half the missiles within minimum"),
    "thunderbolt": N_("half damage within minimum"),
    "recoil": N_("piloting roll after moving"),
    "jam_cancels": N_("jams"),
    "uneven_heat": N_("+1D6 heat"),
    "rotary": N_("1 to 6 shots"),
    "m_pod": N_("one shot"),
    "re_engineered": N_("full damage to hardened, ferro-lamellor and reflective armor"),
    "streak": N_("all hit"),
}
