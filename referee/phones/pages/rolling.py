"""The panel for a die: what it is for, and a key for each total."""

from typing import NamedTuple

from referee.battle import pending as p
from referee.battle.objectives import is_out_of_turns
from referee.battle.open_rolls import without_dice
from referee.battle.outcomes import results_for
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.keywords import translate_result
from referee.i18n.language import _
from referee.i18n.terms import capital, unit_name
from referee.notation.lexer import in_quotes
from referee.phones.moments import initiative_moment, phase_moment, turn_moment
from referee.phones.pages.keys import Key, choosing, entering
from referee.phones.pages.player import Player
from referee.phones.pages.reading import Overview
from referee.views.choices.turn import initiative_sides
from referee.views.modifiers import sum_text
from referee.views.rolls import result_warning, roll_view
from referee.views.tables import totals


class RollPanel(NamedTuple):
    subject: str  # It differs for each roll.
    kicker: str
    title: str
    dice: list[Key]
    programs: Key
    need: str = ""
    chance: str = ""
    reasons: str = ""
    results: tuple[Key, ...] = ()  # In place of dice.
    swap: Key | None = None  # Between the dice and results that are too many to show beside them.
    units: tuple[Key, ...] = ()
    others: tuple[Key, ...] = ()
    overview: Overview | None = None
    template: str = "roll"


def initiative_panel(player: Player) -> RollPanel | None:
    """None unless one of the player's sides has yet to roll."""
    battle, own = player.battle, {unit.side for unit in player.units}
    side = next((side for side in initiative_sides(battle) if side in own), None)
    if side is None or len(battle.active_sides) < 2:
        return None
    line, moment = f"initiative {in_quotes(side)}", initiative_moment(player.campaign, side)
    remark = _("A tie: roll again.") if battle.initiative.get(side) else ""
    if is_out_of_turns(battle):
        remark = _("The last turn is over. Roll only to play on.")
    return RollPanel(
        subject=f"{moment}.{side}",
        kicker=_("turn {turn}").format(turn=battle.turn + 1),
        title=terms.labelled(capital(_("initiative")), side),
        dice=[entering(str(total), [f"{line} {total}"], moment) for total in totals(2)],
        programs=entering(_("Roll for me"), [line], moment),
        reasons=remark,
    )


def roll_panel(player: Player) -> RollPanel | None:
    """For the player's next roll; None if there is none. One that a 'Mech's owner must make comes first."""
    battle, own = player.battle, player.tags
    first: dict[str, p.PendingRoll] = {}
    for owed in without_dice(battle, battle.owed):
        if owed.unit in own:
            first.setdefault(owed.unit, owed)
    if not first:
        return None
    tags = sorted(first, key=lambda tag: bool(first[tag].weapon))
    tag, units = player.pick(tags, f"{phase_moment(player.campaign)}.roller")
    roll, moment = first[tag], turn_moment(player.campaign)
    view = roll_view(battle, roll)

    def giving(label: str, said: object) -> Key:
        return entering(label, [f"roll {said} for {view.id}"], moment)

    dice = [giving(str(total), total) for total in totals(view.dice)]
    results, swap = [giving(label, word) for word, label in _results(battle, roll).items()], None
    reasons = sum_text(view.modifiers)
    if len(results) > 2:
        shown = player.chosen.get("results") == view.id
        swap = choosing(
            _("Give the dice") if shown else _("Give only the result"), {"results": "" if shown else view.id}
        )
        dice, results = (results if shown else dice), []
        if shown:
            reasons = result_warning(battle, roll) or reasons
    title = _title(battle, roll)  # A whole sentence names the roll itself.
    return RollPanel(
        subject=view.id,
        kicker=" · ".join(filter(None, [unit_name(battle, tag), title and view.name, f"{view.dice}D6"])),
        title=title or view.sentence,
        dice=dice,
        programs=giving(_("Roll for me"), ""),
        need="" if view.need is None else f"{view.need}+",
        chance="" if view.chance is None else f"{view.chance:.0%}",
        reasons=reasons,
        results=tuple(results),
        swap=swap,
        units=tuple(units),
    )


def _title(battle: Battle, roll: p.PendingRoll) -> str:
    """Shorter words for the two commonest rolls; "" for any other."""
    values = {"weapon": terms.shot_name(roll.weapon), "target": unit_name(battle, roll.target)}
    if isinstance(roll, p.ToHitRoll):
        return capital(_("{weapon} at the {target}: {need} or more").format(need=roll.need, **values))
    if isinstance(roll, p.LocationRoll) and roll.weapon and not roll.heat_only and roll.unit != roll.target:
        return capital(
            _("{weapon}: where does {points} damage land on the {target}?").format(
                points=roll.points, **values
            )
        )
    return ""


def _results(battle: Battle, roll: p.PendingRoll) -> dict[str, str]:
    """Each result that the roll can have, with its label."""
    labels = {}
    for word, outcome in results_for(battle, roll).items():
        labels[word] = capital(terms.abbreviation(translate_result(word)))
        if isinstance(roll, p.HalfRoll | p.SlotRoll) and outcome.slot is not None:
            design = battle.units[roll.target].design
            labels[word] = (
                f"{outcome.slot + 1} {terms.slot_name(design, design.slots[roll.location][outcome.slot])}"
            )
    return labels
