"""The players' words for the things that the core knows by code."""

from collections.abc import Mapping

from referee.battle.state import Battle
from referee.i18n.language import N_, _
from referee.rules.design import Bin, Design, Location, Slot
from referee.rules.mech import Mech
from referee.rules.tokens import UNNAMED_ATTACK
from referee.rules.unit import Modifiers, Shot, Unit

LOCATIONS = {
    "HD": N_("head"),
    "CT": N_("center torso"),
    "LT": N_("left torso"),
    "RT": N_("right torso"),
    "LA": N_("left arm"),
    "RA": N_("right arm"),
    "LL": N_("left leg"),
    "RL": N_("right leg"),
    "FLL": N_("front left leg"),
    "FRL": N_("front right leg"),
    "RLL": N_("rear left leg"),
    "RRL": N_("rear right leg"),
}
# Each language has its own abbreviations, and the notation accepts them all.
_ABBREVIATIONS = (
    N_("HD"),
    N_("CT"),
    N_("LT"),
    N_("RT"),
    N_("LA"),
    N_("RA"),
    N_("LL"),
    N_("RL"),
    N_("FLL"),
    N_("FRL"),
    N_("RLL"),
    N_("RRL"),
    N_("SW"),
    N_("NW"),
)
PHASES = {
    "initiative": N_("initiative"),
    "movement": N_("movement"),
    "declaration": N_("declaration"),
    "fire": N_("fire"),
    "physical": N_("physical attacks"),
    "blows": N_("physical attacks"),
    "heat": N_("heat"),
    "end": N_("end of turn"),
    "over": N_("over"),
}
MODES = {
    "stand": N_("standing"),
    "walk": N_("walking"),
    "run": N_("running"),
    "jump": N_("jumping"),
    "tracks": N_("on tracks"),
    "umu": N_("swimming"),
}
RULE_SETS = {
    "quickstart": N_("quick-start rules"),
    "standard": N_("standard rules"),
    "total": N_("Total Warfare rules"),
}
TECHS = {"inner_sphere": N_("Inner Sphere"), "clan": N_("Clan"), "mixed": N_("mixed technology")}
LAYOUTS = {"biped": N_("biped"), "quad": N_("quad")}
ENGINES = {
    "fusion": N_("Fusion engine"),
    "xl": N_("XL engine"),
    "xxl": N_("XXL engine"),
    "light": N_("Light engine"),
    "compact": N_("Compact engine"),
    "combustion": N_("Combustion engine"),
    "fuel_cell": N_("Fuel cell engine"),
    "fission": N_("Fission engine"),
}
SWITCHES = {
    "several_targets": N_("Several targets for one 'Mech"),
    "fire_at_once": N_("Roll each attack as it is declared"),
    "weapon_by_weapon": N_("Finish one weapon before the next"),
    "minimum_range": N_("Minimum ranges"),
    "arcs": N_("Firing arcs are enforced"),
    "arm_falls_off": N_("An arm is lost with its torso"),
    "program_rolls": N_("The program rolls what follows a hit"),
    "criticals": N_("Critical hits"),
    "wounds": N_("Wounds and consciousness"),
    "heat": N_("Heat"),
    "piloting": N_("Piloting rolls and falls"),
    "physical": N_("Physical attacks"),
    "equipment": N_("Later equipment and special ammunition"),
    "underwater": N_("Fire under water, and flooding"),
    "ground": N_("Roads, bridges, buildings and soft ground"),
    "domino": N_("The domino effect"),
    "withdrawal": N_("Crippled 'Mechs must withdraw"),
}
TERRAINS = {
    "clear": N_("clear"),
    "light": N_("light woods"),
    "heavy": N_("heavy woods"),
    "rough": N_("rough"),
    "rubble": N_("rubble"),
    "water": N_("water"),
    "deep": N_("deep water"),
    "pavement": N_("pavement"),
    "road": N_("road"),
    "bridge": N_("bridge"),
    "building": N_("building"),
    "swamp": N_("swamp"),
    "mud": N_("mud"),
    "sand": N_("sand"),
    "snow": N_("snow"),
    "deep_snow": N_("deep snow"),
    "ice": N_("ice"),
    "jungle": N_("jungle"),
    "heavy_jungle": N_("heavy jungle"),
    "ultra_rough": N_("ultra-rough"),
    "ultra_woods": N_("ultra-heavy woods"),
    "ultra_rubble": N_("ultra rubble"),
    "quicksand": N_("quicksand"),
    "fuel_tank": N_("fuel tank"),
}
# What a whole map has.
FEATURES = TERRAINS | {
    "hills": N_("hills"),
    "road": N_("roads"),
    "building": N_("buildings"),
    "bridge": N_("bridges"),
}
SIDES = {"front": N_("front"), "left": N_("left side"), "right": N_("right side"), "rear": N_("rear")}
BRACKETS = {"short": N_("short"), "medium": N_("medium"), "long": N_("long")}
CRIPPLING = {
    "side_torso": N_("a side torso is destroyed"),
    "limbs": N_("three limbs have lost structure"),
    "torsos": N_("two torsos have lost their front armor and some structure"),
    "engine": N_("two engine hits"),
    "engine_and_gyro": N_("an engine hit and a gyro hit"),
    "sensors": N_("two sensor hits"),
    "wounds": N_("four wounds or more"),
    "gyro": N_("gyro destroyed"),
    "grounded": N_("it cannot stand up"),
    "disarmed": N_("no weapons to speak of"),
}
EDGES = {
    "north": N_("north edge"),
    "south": N_("south edge"),
    "east": N_("east edge"),
    "west": N_("west edge"),
}
CLUBS = {"tree": N_("a tree"), "limb": N_("a limb"), "girder": N_("a girder")}
LOCATION_STATES = {"unusable": N_("unusable"), "flooded": N_("flooded"), "destroyed": N_("destroyed")}
LAYERS = {"armor": N_("armor"), "rear": N_("rear armor"), "structure": N_("structure")}
STATUSES = {
    "active": N_("active"),
    "destroyed": N_("destroyed"),
    "withdrawn": N_("withdrawn"),
    "survived": N_("survived"),
    "new": N_("new"),
    "rebuilt": N_("rebuilt"),
}
WORKS = {
    "armor": N_("armor"),
    "structure": N_("structure"),
    "criticals": N_("critical hits"),
    "ammo": N_("ammunition"),
    "wounds": N_("wounds"),
}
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
    "streak": N_("all hit"),
}
IMPOSSIBLE = {
    "sight": N_("no line of sight"),
    "range": N_("out of range"),
    "surface": N_("cannot cross the surface"),
    "submerged": N_("useless under water"),
    "dry": N_("only under water"),
    "arc": N_("out of arc"),
    "ammo": N_("no ammunition"),
    "linked": N_("fires with its array"),
    "disabled": N_("out of action"),
    "over_12": N_("needs more than 12"),
    "fired": N_("that limb has fired"),
    "level": N_("wrong height"),
    "direct_only": N_("no indirect fire"),
    "no_spotter": N_("needs a spotter"),
    "in_sight": N_("in sight, so not indirectly"),
    "aim": N_("cannot aim there"),
    "stealth": N_("too stealthy for a second target"),
    "shield": N_("behind its shield"),
    "recharging": N_("recharging"),
    "not_designated": N_("no TAG on the target"),
    "too_close": N_("too close"),
    "not_passive": N_("shield not passive"),
}
ROLLS = {
    "initiative": N_("initiative"),
    "to_hit": N_("to-hit roll"),
    "cluster": N_("cluster roll"),
    "aim": N_("aiming roll"),
    "location": N_("location roll"),
    "critical": N_("critical check"),
    "half": N_("slot roll, first die"),
    "slot": N_("slot roll"),
    "piloting": N_("piloting roll"),
    "fall": N_("fall roll"),
    "warrior": N_("roll against a wound"),
    "consciousness": N_("consciousness roll"),
    "waking": N_("waking roll"),
    "shutdown": N_("shutdown roll"),
    "restart": N_("restart roll"),
    "explosion": N_("explosion roll"),
    "check": N_("special roll"),
    "amount": N_("special roll"),
}
# Modifiers, and the reasons for a piloting roll.
REASONS = {
    "stated": N_("as stated"),
    "base": N_("base"),
    "attacker_moved": N_("own move"),
    "target_moved": N_("target moved"),
    "target_jumped": N_("target jumped"),
    "woods_between": N_("woods between"),
    "target_woods": N_("in woods"),
    "indirect_fire": N_("indirect fire"),
    "spotter_moved": N_("spotter moved"),
    "spotter_attacked": N_("spotter attacked"),
    "is_spotting": N_("spotting"),
    "c3_network": N_("C3"),
    "targeting_computer": N_("targeting computer"),
    "aimed_shot": N_("aimed shot"),
    "artemis": N_("Artemis"),
    "artemis_v": N_("Artemis V"),
    "apollo": N_("Apollo"),
    "narc_pod": N_("Narc pod"),
    "homing_pod": N_("homing pod"),
    "anti_missile": N_("anti-missile system"),
    "apds": N_("APDS"),
    "brushing": N_("brushing off"),
    "semi_guided": N_("semi-guided"),
    "haywire_pod": N_("haywire pod"),
    "null_signature": N_("null signature"),
    "void_signature": N_("void signature"),
    "own_void_signature": N_("own void signature"),
    "chameleon": N_("chameleon shield"),
    "stealth": N_("stealth armor"),
    "harjel": N_("HarJel"),
    "head_damage": N_("head structure lost"),
    "landing": N_("where the pilot lands"),
    "cover": N_("cover"),
    "range": N_("range"),
    "minimum_range": N_("too close"),
    "precision": N_("precision rounds"),
    "unjamming": N_("clearing a jam"),
    **dict.fromkeys(
        ("recoil_light", "recoil_medium", "recoil_heavy", "recoil_assault"), N_("heavy Gauss recoil")
    ),
    "weapon": N_("weapon"),
    "heat": N_("heat"),
    "target_prone": N_("target prone"),
    "target_immobile": N_("target immobile"),
    "aimed_head": N_("aimed at the head"),
    "secondary": N_("second target"),
    "attacker_prone": N_("prone"),
    "sensors": N_("sensors"),
    "actuators": N_("actuators"),
    "blow": N_("kind of attack"),
    "claw": N_("claw"),
    "rear_kick": N_("backward"),
    "artillery": N_("artillery"),
    "interference": N_("TSEMP interference"),
    "lance": N_("lance"),
    "shield": N_("own shield"),
    "double_strength": N_("triple-strength myomer"),
    "called_blow": N_("aimed attack"),
    "gyro": N_("gyro hit"),
    "gyro_lost": N_("gyro destroyed"),
    "leg_lost": N_("leg destroyed"),
    "four_legs": N_("four legs"),
    "hip": N_("hip hit"),
    "upper_leg": N_("upper leg hit"),
    "lower_leg": N_("lower leg hit"),
    "foot": N_("foot hit"),
    "heavy_damage": N_("20+ damage"),
    "kicked": N_("kicked"),
    "missed_kick": N_("missed a kick"),
    "missed_mace": N_("missed with a mace"),
    "rebounded": N_("struck itself"),
    "entangled": N_("leg entangled"),
    "pushed": N_("pushed"),
    "rammed": N_("was charged or landed on"),
    "charged": N_("made a charge"),
    "landed": N_("landed on a 'Mech"),
    "dfa": N_("missed its landing"),
    "shutdown": N_("shutting down"),
    "water": N_("entering water"),
    "deep": N_("entering deep water"),
    "very_deep": N_("entering deep water"),
    "rubble": N_("entering rubble"),
    "swamp": N_("swamp"),
    "mud": N_("mud"),
    "sand": N_("sand"),
    "deep_snow": N_("deep snow"),
    "ice": N_("ice"),
    "jungle": N_("jungle"),
    "heavy_jungle": N_("heavy jungle"),
    "snow_bog": N_("bogging in snow"),
    "skid": N_("skid"),
    "hexes_moved": N_("hexes moved"),
    "skid_drop": N_("skidded over an edge"),
    "ice_broke": N_("the ice broke"),
    "attacker_skidded": N_("own skid"),
    "target_skidded": N_("target skidded"),
    "target_stuck": N_("target stuck"),
    "collision": N_("collision"),
    "domino": N_("domino effect"),
    "fell_on": N_("fell onto a 'Mech"),
    "rise": N_("standing up"),
    "unsteady_run": N_("ran while damaged"),
    "unsteady_jump": N_("jumped while damaged"),
    "hard_landing": N_("landing on prototype jets"),
    "industrial_tsm": N_("industrial TSM"),
    "aes": N_("AES"),
    "levels": N_("levels fallen"),
    "hardened": N_("hardened armor"),
    "commercial": N_("commercial armor"),
    "reinforced": N_("reinforced structure"),
    "industrial": N_("industrial structure"),
    "piercing": N_("armor-piercing"),
    "case_ii": N_("CASE II"),
    "fall": N_("fall"),
    "fire_control": N_("fire control"),
    "small_cockpit": N_("small cockpit"),
    "torso_cockpit": N_("torso cockpit"),
    "command_console": N_("command console"),
    "drone": N_("drone"),
}
HEAT_PARTS = {
    "stealth": N_("stealth armor"),
    "null_signature": N_("null signature"),
    "void_signature": N_("void signature"),
    "chameleon": N_("chameleon shield"),
    "nova": N_("Nova CEWS"),
    "movement": N_("movement"),
    "weapons": N_("weapons"),
    "vibroblade": N_("vibroblade"),
    "engine": N_("engine"),
    "outside": N_("enemy weapons"),
    "capacitor": N_("PPC capacitor"),
    "sinks": N_("heat sinks"),
    "partial_wing": N_("partial wing"),
    "radical": N_("radical heat sinks"),
    "coolant": N_("coolant pod"),
    "coolant_leak": N_("coolant leak"),
    "water": N_("water"),
}
PARTS = {
    "engine": N_("engine"),
    "gyro": N_("gyro"),
    "cockpit": N_("cockpit"),
    "sensors": N_("sensors"),
    "life_support": N_("life support"),
    "shoulder": N_("shoulder"),
    "upper_arm": N_("upper arm"),
    "lower_arm": N_("lower arm"),
    "hand": N_("hand"),
    "hip": N_("hip"),
    "upper_leg": N_("upper leg"),
    "lower_leg": N_("lower leg"),
    "foot": N_("foot"),
    "heat_sink": N_("heat sink"),
    "jump_jet": N_("jump jet"),
    "hatchet": N_("hatchet"),
    "case": N_("CASE"),
    "empty": N_("empty"),
}


def term(words: Mapping[str, str], code: object) -> str:
    """The word for a code, from one of the dictionaries above. A code that it lacks stays as it is."""
    return _(words[str(code)]) if str(code) in words else str(code)


def abbreviation(code: str) -> str:
    """Of a location or a facing."""
    return _(code) if code in _ABBREVIATIONS else code


def capital(text: str) -> str:
    """A name such as `iNarc` stays as it is."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def labelled(label: object, value: object) -> str:
    """`label: value`, spaced as the language has it."""
    return _("{label}: {value}").format(label=label, value=value)


def signed(number: int) -> str:
    """`+2` or `−2`, with a true minus sign."""
    return f"{number:+}".replace("-", "−")


def with_half(points: int, half: bool) -> str:
    """So many points, of which one may be half gone: `7`, `6½` or `½`."""
    return f"{points - 1 or ''}½" if half else str(points)


def span(first: int, last: int) -> str:
    """`1–3`; `3` if that is all, and a dash if there is nothing."""
    if last < first:
        return "–"
    return str(last) if last == first else f"{first}–{last}"


def house_rule(switch: str, on: bool) -> str:
    text = _("House rule on: {rule}.") if on else _("House rule off: {rule}.")
    return text.format(rule=term(SWITCHES, switch))


def conditions(unit: Unit) -> tuple[str, ...]:
    """Whether it is prone or shut down, and its pilot unconscious or dead."""
    words = []
    if unit.prone:
        words.append(_("prone"))
    if unit.shutdown:
        words.append(_("shut down"))
    if unit.mech.pilot_dead:
        words.append(_("pilot dead"))
    elif unit.blackout is not None:
        words.append(_("unconscious"))
    return tuple(words)


def chassis(mech: Mech) -> str:
    """The 'Mech's name without the model, or a second name in brackets."""
    return mech.name.removesuffix(mech.design.model).partition(" (")[0].strip() or mech.name


def unit_name(battle: Battle, tag: str) -> str:
    """What to say aloud: `Hunchback`, with its tag if there is another."""
    if tag not in battle.units:
        return tag
    name = chassis(battle.units[tag].mech)
    twins = sum(chassis(unit.mech) == name for unit in battle.units.values())
    return name if twins == 1 else f"{name} {tag}"


def shot_name(label: str, short: bool = False) -> str:
    """A weapon keeps the name on its sheet; a physical attack is put into words."""
    kind, _space, limb = label.partition(" ")
    if kind == UNNAMED_ATTACK:
        return _("attack") + label.removeprefix(kind)
    names = MELEE_WEAPONS if kind in MELEE_WEAPONS and limb in LOCATIONS else PHYSICAL_ATTACKS
    if kind not in names:
        return label
    name = term(names, kind)
    if not limb:
        return name
    return f"{name} {abbreviation(limb)}" if short else f"{name} ({term(LOCATIONS, limb)})"


def shot_damage(shot: Shot) -> str:
    """`10`, or `6×2` for missiles."""
    return f"{shot.missiles}×{shot.damage}" if shot.missiles else str(shot.damage)


def slot_name(design: Design, slot: Slot) -> str:
    if slot.part == "weapon":
        return design.weapons[slot.item].weapon.name
    if slot.part == "ammo":
        return _("{weapon} ammunition").format(weapon=bin_name(design.bins[slot.item]))
    return slot.name or term(PARTS, slot.part)


def bin_name(bin: Bin) -> str:
    """`LB 10-X AC cluster`."""
    return " ".join(filter(None, [bin.ammo, term(FIRE_MODES, bin.kind), term(GUIDANCES, bin.guidance)]))


def placed_slot_name(design: Design, place: Location, slot: int) -> str:
    """`CT gyro`."""
    return f"{abbreviation(place)} {slot_name(design, design.slots[place][slot])}"


def modifier_text(code: str, value: int, words: Mapping[str, str] = REASONS) -> str:
    """`4 base` or `+2 own move`."""
    number = str(value) if code in ("base", "stated") else f"{value:+}"
    return f"{number} {term(words, code)}"


def sum_of(modifiers: Modifiers, words: Mapping[str, str] = REASONS) -> str:
    """`4 base +2 own move +1 in woods`."""
    return " ".join(modifier_text(code, value, words) for code, value in modifiers.items())


def position(battle: Battle, unit: Unit) -> str:
    """`0811 N`, or as much of it as is known."""
    return " ".join(
        filter(None, [unit.hex and battle.board.label(unit.hex), abbreviation(unit.facing or "")])
    )


def result(winner: str | None, ending: str | None) -> str:
    """How a battle ended, or that it has not."""
    if ending is None:
        return _("unfinished")
    if winner:
        return _("{side} wins").format(side=winner)
    return _("a draw") if ending == "draw" else _("ended with no winner")
