"""From a command to its line, in the one long form."""

from collections.abc import Iterable, Mapping

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.notation.actions import FIRE, MOVE, PHYSICAL
from referee.notation.copies import pack
from referee.notation.lexer import Option, quote, split
from referee.notation.parse import Request
from referee.roster import orders as o
from referee.rules.board import Board
from referee.rules.mech import Mech
from referee.rules.physical import PHYSICAL_ATTACKS, charge_kind

Parts = list[object]


def write(request: Request, copies: bool = False) -> str:
    """With `copies`, a 'Mech or map that the command carries is written into the line."""
    parts = _action(request) or _setting(request, copies) or _order(request, copies)
    return " ".join(str(part) for part in [*parts, "!" * request.ruling] if part is not None and part != "")


def write_dice(dice: Iterable[Dice]) -> str:
    return " ".join("+".join(map(str, die.faces)) or str(die.total) for die in dice)


def _action(request: Request) -> Parts:
    match request:
        case c.Initiative(dice):
            return ["initiative", write_dice(dice)]
        case c.MoveUnit(tag, mode, hexes):
            options = {
                key: option
                for key, option in MOVE.items()
                if key not in PHYSICAL_ATTACKS or key == charge_kind(mode)
            }
            return ["move", tag, mode, hexes, *_options(vars(request), options)]
        case c.RestStand():
            return ["move rest stand"]
        case c.Rise(tag, mode, facing):
            return ["rise", tag, mode, facing]
        case c.Fire(tag, target, stated, weapons):
            order = ("range", "light", "heavy", "in", *FIRE)
            options = {key: FIRE[key] for key in order if key not in ("with", "mod")}
            values = vars(stated) | {"cover": {True: True, False: "off", None: None}[stated.cover]}
            named = ["with", *map(quote_weapon, weapons)] if weapons else []
            return ["fire", tag, target, *_options(values, options), *named, *_mods(stated.mods)]
        case c.PhysicalAttack(physical_kind, tag, target, stated, limbs, table):
            values = vars(stated) | {"limbs": " ".join(limbs) or None, "table": table, "mods": None}
            return [physical_kind, tag, target, *_options(values, PHYSICAL), *_mods(stated.mods)]
        case c.Odds(attack):
            return ["odds", *_action(attack)[1:]]
        case c.Hold(tag, twist):
            return ["hold", tag or "rest", twist and f"twist {twist}"]
        case c.Roll(dice, tag):
            return ["roll", tag, write_dice(dice)]
        case c.RollFor(roll_id, dice):
            return ["roll", write_dice(dice), "for", roll_id]
        case c.CheckTurn(turn, digest):
            return ["check turn", turn, digest]
        case c.Show(turn):
            return ["show", None if turn is None else f"turn {turn}"]
        case c.Undo(redo):
            return ["redo" if redo else "undo"]
        case c.Correction(action, number, command):
            then = " ".join(filter(None, [write_dice(request.then), "roll" * request.roll_rest]))
            line = write(command) if command else None
            if isinstance(command, c.Note):
                line = f"note {_quoted(command.text)}"
            answers = [
                (key, lines) for key, lines in (("keep", request.keep), ("strike", request.strike)) if lines
            ]
            said = [
                f"{key} {lines if lines == 'all' else ' '.join(map(str, lines))}" for key, lines in answers
            ]
            if request.accept_changes:
                said.append("accept changes")
            return [action, number or "last", line, then and f"then {then}", *said]
    return []


def _setting(request: Request, copies: bool) -> Parts:
    match request:
        case c.Begin(name, rules):
            return ["battle", quote(name), None if rules == "quickstart" else f"rules {rules}"]
        case c.SetRules(switches):
            return ["rule", *(f"{name} {'on' if on else 'off'}" for name, on in switches.items())]
        case c.LayMap(rows, board):
            sheets = [
                [(name if name == "blank" else quote(name)) + " turned" * t for name, t in row]
                for row in rows
            ]
            return ["map", " below ".join(" beside ".join(row) for row in sheets), _copy(board, copies)]
        case c.NameTerrain(terrain, hexes, level):
            return ["terrain", terrain, None if level is None else f"level {level}", *hexes]
        case c.ChooseSide(name):
            return ["side", quote(name)]
        case c.FieldUnit(tag, design):
            return [
                "unit",
                tag,
                design and quote(design),
                *_crew(request),
                *_place(request),
                _copy(request.copy, copies),
            ]
        case c.FieldForce(file):
            return ["force", quote(file)]
        case c.Damage(tag, location, points, rear):
            return ["damage", tag, location, points, "rear" * rear]
        case c.Fall(tag, levels):
            return ["fall", tag, None if levels is None else f"levels {levels}"]
        case c.SetPlace(tag):
            return ["set", tag, *_place(request)]
        case c.SetPoints(tag, layer, location, points):
            return ["set", tag, layer, location, points]
        case c.SetShots(tag, weapon, shots):
            return ["set", tag, "shots", weapon, shots]
        case c.SetSlot(tag, location, slot, hit):
            return ["set", tag, "slot", location, slot, "hit" if hit else "ok"]
        case c.SetValue(tag, "prone" | "shutdown" | "unconscious" as flag, value):
            return ["set", tag, flag, "on" if value else "off"]
        case c.SetValue(tag, name, value):
            return ["set", tag, name, value]
        case c.Note(text):
            return ["note", _text(text)]
        case c.Withdraw(tag):
            return ["withdraw", tag]
        case c.End(winner):
            return ["end", winner and f"winner {quote(winner)}"]
    return []


def _order(request: Request, copies: bool) -> Parts:
    match request:
        case o.Resume(battle):
            return ["resume", quote(battle)]
        case o.Repair(tag, work, location, points):
            return ["repair", tag or "all", work, location, points]
        case o.Salvage(tag, side):
            return ["salvage", tag, quote(side)]
        case o.Retire(tag):
            return ["retire", tag]
        case o.Add(tag, design, side):
            return [
                "add",
                tag,
                quote(design),
                "side",
                quote(side),
                *_crew(request),
                _copy(request.copy, copies),
            ]
        case o.Assign(tag, pilot):
            return ["pilot", tag, pilot and quote(pilot), *_crew(request)[1:]]
        case o.Improve(tag, skill):
            return ["improve", tag, skill]
        case o.Pay(side, amount, reason):
            said = _quoted(reason) if reason[:1].isdigit() else reason and _text(reason)
            return ["earn" if amount > 0 else "spend", quote(side), abs(amount), said]
        case o.Price(work, amount):
            return ["price", work, amount]
        case o.NameCampaign(name):
            return ["campaign", quote(name)]
        case o.KeepMap(name, board):
            return ["keep map", quote(name), _copy(board, copies)]
    raise AssertionError(request)


def quote_weapon(word: str) -> str:
    return quote(word) if split(word)[0].key in FIRE else word


def _options(values: Mapping[str, object], options: Mapping[str, Option]) -> Parts:
    parts: Parts = []
    for key, (name, _) in options.items():
        value = values[name]
        if value is not None and value is not False:
            parts += [
                key,
                None if value is True else _spot(value) if isinstance(value, c.Position) else value,
            ]
    return parts


def _mods(mods: tuple[tuple[int, str], ...]) -> Parts:
    return [f"mod {value} {quote(why)}" for value, why in mods]


def _spot(spot: c.Position) -> str:
    return f"{spot.hex} {spot.facing}" if spot.facing else spot.hex


def _place(command: c.FieldUnit | c.SetPlace) -> Parts:
    return [command.at and f"at {_spot(command.at)}", command.terrain and f"in {command.terrain}"]


def _crew(command: c.FieldUnit | o.Add | o.Assign) -> Parts:
    skills = [
        f"{name} {value}" for name in ("gunnery", "piloting") if (value := getattr(command, name)) is not None
    ]
    return [command.pilot and f"pilot {quote(command.pilot)}", *skills]


def _copy(value: Mech | Board | None, wanted: bool) -> str | None:
    return f"copy {pack(value)}" if value and wanted else None


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _text(text: str) -> str:
    """Free text stands as it is, unless it would read back differently."""
    words = split(text)
    same = "".join(word.raw for word in words) == text and not (len(words) == 1 and words[0].quoted)
    return text if same else _quoted(text)
