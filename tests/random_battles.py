"""Seeded random battles, for the tests of what must hold in any battle."""

import os
import random
from collections.abc import Iterator
from functools import cache

from referee.battle.phases.initiative import rolling_sides
from referee.battle.turns import waiting
from referee.campaign.campaign import Campaign
from referee.errors import Breach, Refusal
from referee.formats.bundled import library_listings
from referee.rules.equipment.traits import ITEM_SWITCHES, switched_locations
from referee.rules.hexes import FACINGS, Hex, ahead, bearing, direction, distance
from referee.rules.layouts.biped import BIPED
from referee.rules.mobility import allowance
from referee.rules.routes import follow
from referee.rules.ruleset import RULE_SETS
from tests.shared import rows, shared

DESIGNS = {
    "as7": "AS7-D",
    "aws": "AWS-8Q",
    "com": "COM-2D",
    "enf": "ENF-4R",
    "grf": "GRF-1N",
    "hbk": "HBK-4G",
    "her": "HER-2S",
    "jen": "JR7-D",
    "lct": "LCT-1V",
    "rfl": "RFL-3N",
    "whm": "WHM-6R",
    "wsp": "WSP-1A",
}
SIDES = ("Davion", "Kurita", "Liao")
FIELD = [f"{column:02}{row:02}" for column in range(5, 11) for row in range(5, 11)]
WOODS = ["light", "heavy"]
HASTY_TURN = 6  # From then on the referee adds damage, so that a battle without a limit ends soon.


def random_battle(
    campaign: Campaign, seed: int, rules: str = "quickstart", turns: int | None = 3, tokens: bool = False
) -> Iterator[str]:
    """Begin a battle and play it with typed dice, yielding each accepted line once it is entered.

    It stops when the battle is over, or when `turns` turns are played; None plays on to the end.
    Refused lines are tried too, and not yielded. The state is read afresh for each line.
    With `tokens`, each side also fields a token.
    """
    table = table_for(campaign, seed, rules, tokens)
    for line in table.setup():
        campaign.enter(line)
        yield line
    while not table.finished(turns):
        yield table.play()


def table_for(campaign, seed, rules, tokens=False):
    return (LaterTable if RULE_SETS[rules].equipment else Table)(campaign, seed, rules, tokens)


class Table:
    """Players who act at random, and a referee who now and then steps in."""

    def __init__(self, campaign, seed, rules, tokens=False):
        self.campaign, self.seed, self.rules, self.tokens = campaign, seed, rules, tokens
        self.random = random.Random(f"{rules} {seed}")
        self.standard = RULE_SETS[rules].structure
        self.terrains = WOODS + ["rough", "rubble", "water"] * self.standard

    @property
    def battle(self):
        return self.campaign.battle

    def finished(self, turns):
        battle = self.battle
        played = battle.phase == "initiative" and turns is not None and battle.turn >= turns
        return not battle.owed and (battle.over or played)

    def play(self):
        """Enter one line: a whim if it is accepted, else the plain line that must be."""
        for _ in range(3):
            line = self.aside() if self.chance(0.06) else self.whim()
            try:
                try:
                    return self.enter(line)
                except Breach:
                    if self.chance(0.15):
                        return self.enter(f"{line} !")
            except Refusal:
                continue
        return self.enter(self.plain())

    def enter(self, line):
        line = " ".join(line.split())
        self.campaign.enter(line)
        return line

    def chance(self, share):
        return self.random.random() < share

    def maybe(self, share, words):
        return words if self.chance(share) else ""

    def pick(self, *choices):
        return self.random.choice(choices)

    def number(self, least, most):
        return self.random.randint(least, most)

    def setup(self):
        yield f'battle "Random {self.seed}" rules {self.rules}'
        for name, on in self.battle.rules.switches.items():
            if name != "program_rolls" and self.chance(0.1 if self.standard else 0.25):
                yield f"rule {name} {'off' if on else 'on'}"
        placed = self.pick(0, 0.7, 1, 1)
        if placed and self.chance(0.6):
            if self.chance(0.5):
                yield "map blank"
            for terrain in self.terrains:
                yield f"terrain {terrain} {' '.join(self.random.sample(FIELD, 2))}"
            if self.standard:
                yield f"terrain level {self.number(1, 2)} {' '.join(self.random.sample(FIELD, 4))}"
        tags, hexes = self.random.sample(list(DESIGNS), 6), self.random.sample(FIELD, 6)
        for side in SIDES[: self.pick(2, 2, 3)]:
            yield f"side {side}"
            for _ in range(self.number(1, 2)):
                tag = tags.pop()
                skill = self.maybe(0.3, f" gunnery {self.number(2, 5)} piloting {self.number(3, 6)}")
                place = self.maybe(placed, f" at {hexes.pop()} {self.pick(*FACINGS)}")
                yield f"unit {tag} {self.design(tag)}{skill}{place}"
            if self.tokens:
                place = self.maybe(placed, f" at {self.number(5, 10):02}1{SIDES.index(side) + 1} N")
                yield f"unit {side[0].lower()}tank token Vedette{place}"

    def design(self, tag):
        return DESIGNS[tag]

    def plain(self):
        battle = self.battle
        if battle.owed:
            return self.dice(battle.owed[0].dice)
        if battle.phase == "initiative":
            return "initiative " + " ".join(self.dice(2) for _ in rolling_sides(battle))
        return "move rest stand" if battle.phase == "movement" else "hold rest"

    def whim(self):
        battle = self.battle
        if battle.owed:
            return self.rolls()
        if battle.phase == "initiative" and battle.turn >= HASTY_TURN and self.chance(0.7):
            if tokens := [unit.tag for unit in battle.active if unit.token]:
                return f"set {self.pick(*tokens)} destroyed"
            return f"damage {self.pick(*battle.active).tag} {self.pick(*BIPED.torsos)} {self.number(10, 30)}"
        if battle.phase == "initiative" or self.chance(0.05):
            return self.plain()
        unit = self.pick(*waiting(battle))
        enemy = self.pick(*(battle.enemies(unit) or [unit]))
        if battle.phase == "movement":
            return self.move(unit, enemy)
        if battle.phase == "physical":
            return self.physical_kind(unit, enemy)
        return self.fire(self.pick(unit, unit, unit, *battle.active), enemy)

    def dice(self, count):
        faces = [self.number(1, 6) for _ in range(count)]
        return "+".join(map(str, faces)) if self.chance(0.2) else str(sum(faces))

    def rolls(self):
        """One roll, a run of them, or another unit's first. A run may guess wrongly what comes next."""
        owed = self.battle.owed
        tag = self.pick(*owed).unit if self.chance(0.15) else owed[0].unit
        counts = [step.dice for step in owed if step.unit == tag] + [2] * self.pick(0, 0, 1, 2)
        dice = " ".join(map(self.dice, counts[: self.pick(1, 2, len(counts))]))
        return f"roll {tag} {dice}" if tag != owed[0].unit else self.pick("", "roll ", f"roll {tag} ") + dice

    def move(self, unit, enemy):
        battle, start = self.battle, f"move {unit.tag}"
        if unit.prone and self.chance(0.8):
            return f"rise {unit.tag} {self.maybe(0.3, 'run')} {self.maybe(0.5, self.pick(*FACINGS))}"
        mode = self.pick("stand", "walk", "walk", "run", "run", "jump" if self.standard else "walk")
        if mode == "stand":
            return f"{start} stand"
        mp = allowance(unit, battle.rules, battle.ground(unit), mode) + self.chance(0.1)
        hexes = self.number(0, 8 if unit.token else mp)
        last = self.maybe(0.12 * self.standard, f"{'dfa' if mode == 'jump' else 'charge'} {enemy.tag}")
        last = last or self.maybe(0.03 * self.standard, "prone")
        if mode == "jump" and enemy.hex and self.chance(0.8):
            landing = battle.board.label(ahead(enemy.hex, self.pick(*FACINGS)))
            return f"{start} jump {self.maybe(not unit.hex, hexes)} to {landing} {self.pick(*FACINGS)} {last}"
        if mode != "jump" and unit.hex and unit.facing and self.chance(0.9):
            steps = self.steps(unit, enemy.hex or Hex(8, 8), max(1, hexes))
            move_steps, facing = follow(steps, unit.hex, unit.facing)
            end = battle.board.label(move_steps[-1].hex if move_steps else unit.hex)
            return (
                f"{start} {mode} {self.pick(f'steps {steps}', f'{len(move_steps)} to {end} {facing}')} {last}"
            )
        counts = self.maybe(0.3, f"{self.pick(*self.terrains)} 1") + self.maybe(0.3, " turns 1")
        return f"{start} {mode} {hexes} {counts} {self.maybe(0.2, f'in {self.pick(*self.terrains)}')} {last}"

    def steps(self, unit, goal, count):
        """Mostly towards the goal, so that the 'Mechs meet."""
        steps, place, facing = "", unit.hex, unit.facing
        for _ in range(count):
            if self.chance(0.1) or distance(place, goal) == 0:
                steps += self.pick(*"FBLR")
            elif direction(place, goal) != facing:
                steps += "R" if bearing(place, facing, goal) > 0 else "L"
            elif distance(place, goal) > 1:
                steps += "F"
            move_steps, facing = follow(steps, unit.hex, unit.facing)
            place = move_steps[-1].hex if move_steps else unit.hex
        return steps or "B"

    def fire(self, unit, enemy):
        if self.chance(0.1):
            return f"hold {unit.tag}"
        if unit.token:
            spread = self.pick("10", "12 groups 5", "1 cluster 10", "2 cluster 4 side rear")
            return f"attack {unit.tag} {enemy.tag} {self.number(4, 10)} {spread}"
        weapons = self.weapon_words(unit)
        named = " ".join(self.random.sample(weapons, min(len(weapons), self.number(1, 2))))
        options = [
            self.maybe(0.1 if unit.hex and enemy.hex else 1, f"range {self.pick(1, 2, 3, 3, 5, 8)}"),
            self.maybe(0.15, f"{self.pick(*WOODS)} {self.number(1, 2)}"),
            self.maybe(0.1, f"in {self.pick(*self.terrains)}"),
            self.maybe(0.15, f"side {self.pick('left', 'right', 'rear')}"),
            self.maybe(0.3, f"with {named}"),
            self.maybe(0.05, f"mod {self.number(-2, 2)} dusk"),
            self.maybe(0.15 * self.standard, self.pick("twist left", "twist right", "cover on", "flip")),
            self.maybe(0.5 * (self.standard and enemy.helpless), f"aim {self.pick(*enemy.layout.locations)}"),
        ]
        self.random.shuffle(options)
        return f"fire {unit.tag} {enemy.tag} {' '.join(options)}"

    def weapon_words(self, unit):
        return [str(number) for number in range(1, len(unit.design.weapons) + 1)]

    def physical_kind(self, unit, enemy):
        if self.chance(0.15):
            return f"hold {unit.tag}"
        kind = self.pick("punch", "punch", "kick", "kick", "push", "club")
        limb = self.maybe(0.3 * (kind == "punch"), f"with {self.pick('LA', 'RA')}")
        return f"{kind} {unit.tag} {enemy.tag} {limb}"

    def aside(self):
        """The referee's own hand."""
        unit = self.pick(*self.battle.units.values())
        tag, location = unit.tag, self.pick(*unit.layout.locations)
        if unit.token:
            other = self.pick(*self.battle.units)
            return self.pick(f"set {tag} destroyed by {other}", f"set {tag} active", f"withdraw {tag}")
        lines = [
            f"damage {tag} {location} {self.number(1, 20)} {self.maybe(0.2, 'rear')}",
            f"set {tag} armor {location} {self.number(1, max(1, unit.design.armor[location]))}",
            f"set {tag} at {self.pick(*FIELD)} {self.pick(*FACINGS)}",
            f"set {tag} in {self.pick('clear', *self.terrains)}",
            f"set {tag} shots {self.number(1, 2)} {self.number(0, 3)}",
            "note The wind rises",
            self.maybe(0.2, f"withdraw {tag}") or "note All quiet",
        ]
        if self.standard:
            lines += [
                f"set {tag} heat {self.number(5, 32)}",
                f"set {tag} wounds {self.number(0, 4)}",
                f"set {tag} slot {location} {self.number(1, 6)} hit",
                f"fall {tag}",
            ]
        return self.pick(*lines)


@cache
def later_designs():
    """Those of the corpus that have later equipment or four legs; without the corpus, the bundled ones."""
    if not os.environ.get("REFEREE_SHARED"):
        return [listing.name for listing in library_listings(())]
    listed = rows("corpus", "mtf-later-expected.csv")
    return [shared("corpus", row["file"]).as_posix() for row in listed if row["config"] in ("Biped", "Quad")]


class LaterTable(Table):
    """With any design, its equipment, and every kind of ground."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.terrains += [
            "deep",
            "swamp",
            "mud",
            "ice",
            "pavement",
            "road",
            "bridge",
            "building",
            "deep_snow",
        ]

    def design(self, tag):
        return f'"{self.pick(*later_designs())}"'

    def weapon_words(self, unit):
        rules = self.battle.rules
        return [
            self.pick(str(number), *(f"{number}:{mode.name}" for mode in mount.weapon.modes_under(rules)))
            for number, mount in enumerate(unit.design.weapons, 1)
        ]

    def whim(self):
        battle = self.battle
        if not battle.owed and self.chance(0.3 if battle.phase == "initiative" else 0.08):
            return self.equipment(self.pick(*battle.active or battle.units.values()))
        return super().whim()

    def equipment(self, unit):
        battle, tag = self.battle, unit.tag
        friends = [other.tag for other in battle.active if other.side == unit.side]
        lines = [
            f"link {' '.join(friends)}",
            f"load {tag} {self.number(1, 4)} {self.pick('inferno', 'precision', 'ap', 'semiguided', 'srm')}",
            f"pickup {tag} {self.pick('tree', 'limb', 'girder')}",
            f"brush {tag}",
            f"set {tag} edge north",
            self.maybe(0.3, f"eject {tag}") or f"set {tag} flooded {self.pick(*unit.layout.locations)}",
        ]
        for word in switched_locations(unit, battle.rules):
            lines += [f"switch {tag} {word} {self.pick(*ITEM_SWITCHES[word].settings)}"] * 4
        return self.pick(*lines)

    def move(self, unit, enemy):
        line = super().move(unit, enemy)
        if self.chance(0.04):
            return f"move {unit.tag} {self.pick('tracks', 'umu')} {self.number(0, 3)}"
        if " run " in line and self.chance(0.5):
            return f"{line} {self.pick('masc', 'supercharger', 'masc supercharger', 'skid 2')}"
        return f"{line} unjam" if unit.jammed and self.chance(0.7) else line

    def fire(self, unit, enemy):
        friend = self.pick(*(other.tag for other in self.battle.units.values() if other.side == unit.side))
        options = f"spotter {friend}", "indirect", "c3 2", "ecm", f"aim {self.pick(*enemy.layout.locations)}"
        verb, tag, *rest = super().fire(unit, enemy).split()
        if verb == "fire" and self.chance(0.2):
            rest.insert(1, self.pick(*options))
        return " ".join([verb, tag, *rest])

    def physical_kind(self, unit, enemy):
        return f"swing {unit.tag} {enemy.tag}" if self.chance(0.3) else super().physical_kind(unit, enemy)
