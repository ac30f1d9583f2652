"""Playing a turn by choosing: initiative, moves and rolls."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.battle.phases.initiative import rolling_sides
from referee.battle.turns import next_side, waiting
from referee.errors import IncompleteLine, Refusal
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.hexes import distance
from referee.rules.mobility import allowance
from referee.rules.physical import charge_kind
from referee.rules.unit import MoveMode, Unit
from referee.tui.dialogs.form import Field, Values, numbers, yes_no
from referee.tui.guides.asking import (
    Choice,
    fill,
    line,
    offer,
    place_fields,
    spot,
    terrain_field,
    unit_label,
    worded,
)
from referee.tui.guides.host import Host
from referee.views.narration.next_action import roll_needed
from referee.views.narration.story import narrate


def in_turn(host: Host) -> list[Unit]:
    """Those yet to act, the side that is due first."""
    battle = host.campaign.battle
    due = next_side(battle)
    return sorted(waiting(battle), key=lambda unit: unit.side != due)


async def initiative(host: Host) -> bool:
    sides = rolling_sides(host.campaign.battle)
    fields = [
        Field(str(n), side, numbers(range(2, 13)), 7, shown=lambda values: not values["auto"])
        for n, side in enumerate(sides)
    ]
    fields.append(Field("auto", _("The program rolls"), yes_no(), False))
    return await fill(
        host,
        _("Initiative: 2D6 for each side"),
        fields,
        lambda v: line("initiative", *(v[str(n)] for n in range(len(sides)))),
    )


async def roll(host: Host) -> object:
    campaign = host.campaign
    battle, step = campaign.battle, campaign.battle.owed[0]
    choices: list[Choice] = []
    for total in range(step.dice, 6 * step.dice + 1):
        outcome = campaign.preview(c.Roll((Dice(total),)))
        told = narrate(outcome.line, battle, outcome.after)[0].text if outcome.line else ""
        choices.append((f"roll {total}", f"{total:>2}  {told}"))
    choices.append(("roll", _("Have the program roll")))
    return await offer(host, roll_needed(battle, step), choices, start=len(choices) // 2 - 1)


def move_choices(host: Host) -> list[Choice]:
    battle = host.campaign.battle
    choices: list[Choice] = []
    for unit in in_turn(host):
        if unit.prone:
            choices.append((partial(_rise, unit), _("{tag} tries to stand up").format(tag=unit.tag)))
        choices.append((partial(_move, unit), _("Move {unit}").format(unit=unit_label(battle, unit))))
    return [*choices, ("move rest stand", _("All the others stand still"))]


async def _rise(unit: Unit, host: Host) -> bool:
    fields = [
        Field("mode", _("Movement"), worded(terms.MODES, ("walk", "run")), "walk"),
        replace(place_fields("", unit.facing)[1], shown=bool),
    ]
    return await fill(
        host,
        unit.design.name,
        fields,
        lambda values: line("rise", unit.tag, values["mode"], values["facing"]),
    )


async def _move(unit: Unit, host: Host) -> bool:
    battle = host.campaign.battle
    rules, ground = battle.rules, battle.ground(unit)
    modes: list[MoveMode] = ["stand", "walk", "run", "jump"]
    mp = {mode: allowance(unit, rules, ground, mode) for mode in modes}

    def on_foot(values: Values) -> bool:
        return values["mode"] in ("walk", "run")

    def counted(values: Values) -> bool:
        """The map gives the terrain of a move whose two ends are known."""
        return on_foot(values) and not (
            battle.board.ground and unit.hex and (values["hex"] or values["steps"])
        )

    def apart(values: Values) -> str:
        with suppress(Refusal):
            if unit.hex:
                hexes = distance(unit.hex, battle.board.find(values["hex"].upper()))
                return _("{hexes} in a straight line").format(hexes=hexes)
        return ""

    def moving(values: Values) -> bool:
        return bool(values["mode"] != "stand")

    counts = {
        "light": _("Of which light woods"),
        "heavy": _("Of which heavy woods"),
        "turns": _("Hexsides turned"),
    }
    if rules.full_terrain:
        counts |= {
            "rough": _("Of which rough"),
            "rubble": _("Of which rubble"),
            "water": _("Of which water"),
            "levels": _("Levels up and down"),
        }
    first = unit.moved.mode if unit.move else "walk" if mp["walk"] else "stand"
    fields = [
        Field(
            "mode",
            _("Movement"),
            worded(terms.MODES, (mode for mode in modes if mode != "jump" or mp[mode])),
            first,
            note=lambda v: _("MP {points}").format(points=mp[v["mode"]]),
        ),
        Field(
            "hexes",
            _("Hexes entered"),
            numbers(range(31), "?"),
            None,
            shown=lambda v: moving(v) and not v["steps"],
            note=apart,
        ),
        *place_fields(_("Ends in hex"), unit.facing, moving),
        Field("steps", _("Or steps"), hint=_("optional: F forward, B back, L and R turn"), shown=on_foot),
        terrain_field(battle, _("Terrain at the end")),
        *(
            Field(key, label, numbers(range(not battle.board.ground, 16), "–"), None, shown=counted)
            for key, label in counts.items()
        ),
        Field("back", _("Backward"), yes_no(), False, shown=lambda values: values["mode"] == "walk"),
    ]
    if rules.full_movement:
        fields.append(Field("prone", _("Then lies down"), yes_no(), False, shown=on_foot))
    if rules.physical:
        enemies = [(None, _("no")), *((enemy.tag, enemy.tag) for enemy in battle.enemies(unit))]
        fields.append(Field("charge_target", _("Charges or dives on"), enemies, None, shown=moving))

    def write(values: Values) -> str:
        options = {key: values.get(key) for key in ("steps", *counts, "back", "prone")}
        options[charge_kind(values["mode"])] = values.get("charge_target")
        hexes = values["hexes"]
        if (
            hexes is None
            and on_foot(values)
            and not any(values.get(key) for key in ("steps", "turns", "prone"))
        ):
            raise IncompleteLine("missing", what="hexes")
        return line(
            "move",
            unit.tag,
            values["mode"],
            hexes,
            **options,
            to=spot(values),
            in_=values["terrain"],
        )

    return await fill(host, unit_label(battle, unit), fields, write)
