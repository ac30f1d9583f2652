"""Results, handfuls and early dice, mixed with corrections: each stays with the roll it was given for."""

import random

import pytest

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.outcomes import results_for
from referee.battle.pending import LocationRoll
from referee.battle.phases.initiative import rolling_sides
from referee.battle.turns import waiting
from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.notation.write import write
from referee.reports.logs import json_lines, text_log
from referee.reports.scripts import notation_log
from tests.corrections.test_properties import Past, sheets
from tests.play import played
from tests.random_battles import Table

battles = pytest.mark.parametrize(("rules", "seed"), [("quickstart", 0), ("standard", 1), ("standard", 2)])


class Callers(Table):
    """Players who call out dice and results in any order. `meant` has the roll of each in their last line."""

    meant = None

    def enter(self, line):
        """A handful that starts on the roll on show is typed bare, at the prompt."""
        _start, _word, dice = line.partition(" locations ")
        if dice and self.battle.owed and next(iter(self.meant[1])) == self.battle.first_roll.id:
            self.campaign.enter(dice, at_prompt=True)
            return line
        return super().enter(line)

    def whim(self):
        battle = self.battle
        if battle.phase == "initiative" and not battle.owed:
            side = self.pick(*rolling_sides(battle))
            return (
                f"initiative winner {side}" if self.chance(0.2) else f"initiative {side} {self.number(6, 8)}"
            )
        if battle.phase == "movement" and not battle.owed:
            return "move rest stand"
        rolls = [roll for roll in battle.owed or battle.deferred if self.is_open(roll)]
        if battle.owed and not rolls:
            return self.plain()
        if not battle.owed and (not rolls or self.chance(0.5)):
            unit = self.pick(*waiting(battle))
            enemy = self.pick(*(battle.enemies(unit) or [unit]))
            if battle.phase == "physical":
                return self.physical_kind(unit, enemy)
            return f"fire {unit.tag} {enemy.tag} range {self.number(2, 3)}"
        roll = self.pick(*rolls)
        own = [other for other in rolls if other.unit == roll.unit]
        locations = [other for other in own if isinstance(other, LocationRoll)]
        if locations and self.chance(0.6):
            return self.call(f"roll {roll.unit} locations", locations[: self.number(1, 5)])
        if roll.weapon and (self.chance(0.3) or battle.rules.weapon_by_weapon):
            shots = [shot for attack in battle.units[roll.unit].attacks for shot in attack.shots]
            shot = next(shot for shot in shots if shot.label == roll.weapon)
            word = shot.location if shot.weapon is None else shot.weapon + 1
            first = next(o for o in battle.owed or own if (o.unit, o.weapon) == (roll.unit, roll.weapon))
            if self.is_open(first):
                return self.call(f"roll {roll.unit} with {word}", [first])
        if battle.owed:
            return self.call("roll", battle.owed[:1])
        return self.call(f"roll {roll.unit}", own[: self.number(1, 4)])

    def is_open(self, roll):
        return roll.id not in self.battle.waiting_dice

    def said(self, roll):
        results = list(results_for(self.battle, roll))
        return self.pick(*results) if results and self.chance(0.4) else self.dice(roll.dice)

    def call(self, start, rolls):
        said = {roll.id: self.said(roll) for roll in rolls}
        line = f"{start} {' '.join(said.values())}"
        self.meant = line, said
        return line


def correction(campaign, chance):
    """A change to this turn or the last: another die, another line, or a line struck."""
    history = campaign.history
    first = history.turn_end(max(0, history.battle.turn - 2))
    index = chance.randrange(
        min(max(first, len(history.lines) - 25), len(history.lines) - 1), len(history.lines)
    )
    line, before = history.lines[index], history.states[index]
    table = Callers(Past(before), chance.random(), before.rules.name)
    if chance.random() < 0.15 or before.over or len(before.active_sides) < 2:
        said = f"strike {line.number}"
    elif line.given and not isinstance(line.command, c.Initiative) and chance.random() < 0.8:
        dice = [str(given.dice) for given in line.given]
        which = chance.randrange(len(dice))
        dice[which] = table.dice(line.given[which].roll.dice)
        said = f"amend {line.number} roll {' '.join(dice)}"
    elif chance.random() < 0.4:
        unit = chance.choice(list(before.units))
        said = f"insert {line.number} set {unit} armor {chance.choice(['CT', 'LT', 'RT'])} 1"
    else:
        said = f"{chance.choice(['amend', 'amend', 'insert'])} {line.number} {table.whim()}"
    return f"{said} then roll strike all"


def dice_of(history):
    """All the dice that count or still wait, by their rolls."""
    rolled = [event for line in history.lines for event in line.rolled]
    dice = {event.roll.id: event.dice for event in rolled}
    assert len(dice) == len(rolled) and dice.keys().isdisjoint(history.battle.waiting_dice)
    return dice | history.battle.waiting_dice


def reported(lines):
    return {event.roll_id for line in lines for event in line.events if isinstance(event, ev.DiceUnused)}


def check_line(table):
    """Play a line. Its dice go where they were meant to, and all earlier ones stay or are reported."""
    before = table.campaign.history
    text = table.play()
    lines = table.campaign.history.lines[len(before.lines) :]
    old, new, gone = dice_of(before), dice_of(table.campaign.history), reported(lines)
    assert all(new.get(id) == dice or id in gone for id, dice in old.items())
    if table.meant and table.meant[0] == text:
        said = {id: words for id, words in table.meant[1].items() if id not in gone}
        assert {id: str(new[id]) for id in new.keys() - old.keys() if new[id].by == "table"} == said
    table.meant = None


def check_correction(campaign, chance):
    """Make a correction. Only its own line's rolls get other dice, and no dice go unreported."""
    before = campaign.history
    try:
        revision = campaign.enter(correction(campaign, chance)).revision
    except Refusal:
        assert campaign.history is before
        return
    after, target = campaign.history, before.lines[revision.body.start]
    typed = [line for line in revision.body.lines if line.number in (target.number, before.next_number)]
    if any(
        isinstance(line.command, c.Initiative)
        for line in (target, *typed, *(k.line for k in revision.conflicts))
    ):
        return  # The turns may have other numbers now.
    old, new = dice_of(before), dice_of(after)
    said = {given.roll.id for line in (target, *typed) for given in line.given}
    fresh = {rolled.roll.id for rolled in revision.fresh}
    unused = {rolled.roll.id for rolled in revision.unused} | reported(after.lines)
    # Dice that had lost their roll come back with it.
    earlier = {kept.roll.id: kept.dice for line in before.lines for kept in line.kept} | old
    assert all(
        new[id] == earlier[id] for id in new.keys() - said - fresh if id in earlier or new[id].by == "table"
    )
    assert old.keys() - new.keys() <= unused | said
    assert fresh & old.keys() <= unused
    campaign.enter("undo")
    assert campaign.history.states == before.states
    campaign.enter("redo")
    assert campaign.history.states == after.states


def seated(rules, seed, path=None):
    campaign = Campaign(path, create=True)
    campaign.dice.seed(seed)
    table = Callers(campaign, seed, rules)
    for line in table.setup():
        campaign.enter(line)
    if seed % 3 == 2:
        campaign.enter("rule program_rolls on")
    return table


def goes_on(table):
    return not table.finished(None) and len(table.battle.active_sides) > 1


def assert_exports(campaign):
    again = played(notation_log(campaign.history)).battle
    assert len(again.waiting_dice) == len(campaign.battle.waiting_dice)
    waits = [
        [battle.waiting_dice.get(roll.id) for roll in battle.owed] for battle in (again, campaign.battle)
    ]
    assert waits[0] == waits[1]
    assert sheets(again)[1:3] == sheets(campaign.battle)[1:3]  # The ids of some rolls hold entry numbers.


@battles
def test_no_die_lands_on_another_roll(rules, seed, tmp_path):
    table, chance = seated(rules, seed, tmp_path / "c.db"), random.Random(seed)
    campaign = table.campaign
    with campaign.transaction():
        for step in range(1, 61):
            if goes_on(table):
                check_line(table)
            if step % 4 == 0:
                check_correction(campaign, chance)
            if step % 20 == 0:
                assert_exports(campaign)
    assert Campaign(tmp_path / "c.db").history == campaign.history
    assert text_log(campaign.history) and json_lines(campaign.history)


@pytest.mark.parametrize(("rules", "seed"), [("standard", 1)])
def test_each_line_can_be_undone_and_amended_to_itself(rules, seed):
    table = seated(rules, seed + 100)
    campaign = table.campaign
    for _ in range(30):
        if goes_on(table):
            before = campaign.history
            table.play()
            after = campaign.history
            if after is not before:
                campaign.enter("undo")
                assert campaign.history.states == before.states
                campaign.enter("redo")
                assert campaign.history.states == after.states
    for line in campaign.history.lines:
        revision = campaign.preview(campaign.read(f"amend {line.number} {write(line.command)}")).revision
        assert revision.complete and not (revision.conflicts or revision.unused or revision.fresh)
        assert (revision.after, revision.body.lines) == (campaign.battle, (line,))
