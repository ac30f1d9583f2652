"""The rules of one battle: an edition, and the switches as that battle has them."""

from referee.frozen import frozen
from referee.rules.board import STANDARD_TERRAINS, TERRAINS, Terrain
from referee.rules.editions import EDITIONS
from referee.rules.editions.edition import Edition

HOUSE_RULES = (
    "several_targets",
    "fire_at_once",
    "weapon_by_weapon",
    "minimum_range",
    "arcs",
    "arm_falls_off",
    "program_rolls",
)
OPTIONS = tuple(dict.fromkeys(name for edition in EDITIONS.values() for name in edition.options))
CHAPTERS = (
    *("criticals", "wounds", "heat", "piloting", "physical"),
    *("equipment", "underwater", "ground", "domino", "withdrawal"),  # The standard rules start without these.
)


@frozen
class Rules:
    """One battle's edition, by `name`, and its switches. It is stored in the battle's log."""

    name: str = "quickstart"
    # What the players may switch with `rule NAME on|off`.
    several_targets: bool = False
    fire_at_once: bool = False
    weapon_by_weapon: bool = False
    minimum_range: bool = False
    arcs: bool = False
    arm_falls_off: bool = False
    program_rolls: bool = False  # The program rolls clusters, locations and criticals.
    initiative_die: bool = False  # Losing the initiative adds to a side's later rolls.
    consciousness_last: bool = False  # A phase's consciousness roll follows its piloting rolls and falls.
    torso_roll: bool = False  # The roll against being crippled is made even without forced withdrawal.
    criticals: bool = False
    wounds: bool = False
    heat: bool = False
    piloting: bool = False
    physical: bool = False
    equipment: bool = False
    underwater: bool = False
    ground: bool = False
    domino: bool = False
    withdrawal: bool = False
    # What tells the rule sets apart.
    structure: bool = False  # Structure, rear armor and the side that is hit.
    full_movement: bool = False  # Jumping, lying down, limping on one leg.
    full_terrain: bool = False  # Levels, water, rough, rubble and partial cover.
    full_fire: bool = False  # Arm arcs, twists, secondary targets, immobile targets and aimed shots.
    full_turn: bool = False  # Declarations in turn, and victory as the turn ends.

    @property
    def edition(self) -> Edition:
        """The tables and policies."""
        return EDITIONS[self.name]

    @property
    def skidding(self) -> bool:
        """Whether a 'Mech may skid."""
        return self.ground and bool(self.edition.skid_modifiers)

    @property
    def terrains(self) -> tuple[Terrain, ...]:
        """Those that these rules know."""
        if not self.full_terrain:
            return ("clear", "light", "heavy")
        return TERRAINS if self.ground else STANDARD_TERRAINS

    @property
    def switches(self) -> dict[str, bool]:
        """Those that the players may set with `rule`, as they now stand."""
        names = HOUSE_RULES + self.edition.options + (CHAPTERS if self.structure else ())
        return {name: getattr(self, name) for name in names}

    @property
    def house_rules(self) -> dict[str, bool]:
        """The switches that differ from the rule set as published."""
        published = RULE_SETS[self.name].switches
        return {name: on for name, on in self.switches.items() if on != published[name]}


RULE_SETS = {name: Rules(name, **dict.fromkeys(edition.switches, True)) for name, edition in EDITIONS.items()}
QUICKSTART, STANDARD, TOTAL = RULE_SETS["quickstart"], RULE_SETS["standard"], RULE_SETS["total"]
