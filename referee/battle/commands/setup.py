"""The commands that set a battle up."""

from dataclasses import field
from typing import Literal

from referee.battle.commands.base import BaseCommand, Position
from referee.errors import Notice
from referee.frozen import frozen
from referee.rules.board import Board, Terrain
from referee.rules.mech import Mech


@frozen
class Recruit:
    """A 'Mech that the campaign has looked up, so that deciding needs no catalogue or roster."""

    tag: str
    serial: str
    mech: Mech
    veteran: bool = False
    side: str = ""  # In the roster.
    breach: Notice | None = None  # Why it should not be fielded.
    notices: tuple[Notice, ...] = ()


@frozen
class Begin(BaseCommand):
    """`battle`: begin a battle under the named edition, with these `switches` changed."""

    name: str
    rules: str = "quickstart"
    switches: dict[str, bool] = field(default_factory=dict)
    kind: Literal["battle"] = "battle"


@frozen
class SetRules(BaseCommand):
    """`rule`: switch house rules or chapters on or off."""

    switches: dict[str, bool]
    kind: Literal["rule"] = "rule"


@frozen
class LayMap(BaseCommand):
    """`map`: lay out mapsheets. The campaign looks up `board`."""

    rows: tuple[tuple[tuple[str, bool], ...], ...]  # Each sheet's name, and whether it is turned.
    board: Board | None = field(default=None, compare=False)
    kind: Literal["map"] = "map"


@frozen
class NameTerrain(BaseCommand):
    """`terrain`: give hexes a terrain, a level or both."""

    terrain: Terrain | None
    hexes: tuple[str, ...]
    level: int | None = None
    height: int | None = None  # Of a building or a bridge.
    kind: Literal["terrain"] = "terrain"


@frozen
class ChooseSide(BaseCommand):
    """`side`: add a side, or pick the one that the next 'Mechs join."""

    name: str
    kind: Literal["side"] = "side"


@frozen
class SetLimit(BaseCommand):
    """`limit`: how large a side's force may be, or with no `side` every one. 0 lifts it; None leaves it."""

    bv: int | None = None
    tons: int | None = None
    side: str | None = None
    kind: Literal["limit"] = "limit"


@frozen
class SetBattleValue(BaseCommand):
    """`set ... bv`, `set ... tons`: what a unit counts for in its force. 0 takes it back; None leaves it."""

    tag: str
    bv: int | None = None
    tons: int | None = None
    kind: Literal["set_battle_value"] = "set_battle_value"


@frozen
class FieldUnit(BaseCommand):
    """`unit`: field a fresh 'Mech or, with no design, one of the roster. The campaign looks up `recruit`."""

    tag: str
    design: str | None = None
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    at: Position | None = None
    terrain: Terrain | None = None
    copy: Mech | None = field(default=None, compare=False)  # In the line: an export needs no other file.
    recruit: Recruit | None = field(default=None, compare=False)
    roster_tag: str | None = None  # For a roster 'Mech that has another tag there than in this battle.
    with_previous: bool = field(default=False, compare=False)  # One `field` entered it and the line before.
    kind: Literal["unit"] = "unit"


@frozen
class FieldToken(BaseCommand):
    """`unit ... token`: field a stand-in for a unit that is kept on paper."""

    tag: str
    name: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    at: Position | None = None
    terrain: Terrain | None = None
    design: str = field(default="", compare=False)  # The words as typed, which may name a design instead.
    kind: Literal["token"] = "token"


@frozen
class FieldForce(BaseCommand):
    """`force`: field the 'Mechs of a force file."""

    file: str
    recruits: tuple[Recruit, ...] = field(default=(), compare=False)
    notices: tuple[Notice, ...] = field(default=(), compare=False)
    kind: Literal["force"] = "force"


# fmt: off
SetupCommand = (
    Begin | SetRules | LayMap | NameTerrain | ChooseSide | FieldUnit | FieldToken | FieldForce
    | SetLimit | SetBattleValue
)
# fmt: on
