"""What a token does, and what is done to it. Its own rules and its damage are kept on paper."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.draft import Draft, decides
from referee.battle.pending import Hit, LocationRoll, Pending
from referee.battle.phases.declaration import check_target, declare
from referee.battle.turns import check_turn, may_add_attack
from referee.errors import RuleError
from referee.rules.geometry import attack_geometry, hit_side_counts
from referee.rules.hexes import Facing, Hex, Path, distance
from referee.rules.routes import follow
from referee.rules.tables import CLUSTERS
from referee.rules.tokens import UNNAMED_ATTACK, free_label, stated_shot
from referee.rules.unit import Attack, Move, Unit

_NeedsSheet = (
    c.LoadBins
    | c.Rise
    | c.Damage
    | c.Fall
    | c.SetPoints
    | c.SetShots
    | c.SetSlot
    | c.SetFlooded
    | c.Eject
    | c.PickUp
    | c.SetValue
)


def check_has_sheet(draft: Draft, command: c.Command) -> None:
    """Raises RuleError if the command needs a record sheet, and is for a token."""
    if isinstance(command, c.Fire | c.PhysicalAttack) and draft[command.tag].token:
        raise RuleError("token_attack", tag=draft[command.tag].tag, target=command.target)
    if isinstance(command, _NeedsSheet) or (isinstance(command, c.Hold) and command.twist):
        unit = draft[command.tag or ""]
        if unit.token:
            raise RuleError("token_no_sheet", tag=unit.tag)


def move(draft: Draft, token: Unit, command: c.MoveUnit) -> None:
    """Record a walk, a run or a jump. What it costs, and the ground that it may cross, are not judged."""
    if command.charge_target:
        raise RuleError("token_attack", tag=token.tag, target=command.charge_target)
    if command.prone:
        raise RuleError("token_no_sheet", tag=token.tag)
    board = draft.battle.board
    goal = board.find(command.to.hex) if command.to else None
    if command.steps:
        entered, counted, path, facing = _by_steps(draft, token, command, command.steps)
        place = path[-1] if path else None
        if goal and place and goal != place:
            draft.breach("steps_end_elsewhere", hex=board.label(place), facing=facing or "N")
    else:
        entered = counted = _hexes_entered(draft, token, command, goal)
        path = (token.hex, goal) if token.hex and goal else ()
        place = None if entered else token.hex
        facing = None if entered or command.turns else token.facing
    place, facing = goal or place, (command.to and command.to.facing) or facing
    if place and entered and (other := draft.battle.occupant(place, besides=token.tag)):
        draft.breach("hex_taken", hex=board.label(place), tag=other.tag)
    draft.emit(ev.Moved(token.tag, Move(command.mode, counted, path=path if entered else ())))
    draft.emit(ev.Placed(token.tag, place, facing, command.terrain or (None if entered else token.terrain)))


@decides(c.TokenAttack)
def attack(draft: Draft, command: c.TokenAttack) -> None:
    """Declare one attack with the figures stated. Raises RuleError or Breach."""
    battle, token, target = draft.battle, draft[command.tag], draft[command.target]
    if not token.token:
        raise RuleError("mech_attack", tag=token.tag, target=target.tag)
    if token.tag == target.tag:
        raise RuleError("own_target", tag=token.tag)
    if command.cluster and command.cluster not in CLUSTERS:
        raise RuleError("no_such_cluster", size=command.cluster)
    declared = token.declared and battle.phase in ("declaration", "fire")
    if declared and not may_add_attack(battle, token):
        draft.too_late("already_declared", tag=token.tag)
    check_turn(draft, token, "declaration", late=declared)
    check_target(draft, token, target)
    draft.require(draft.rules.full_fire or not command.options.cover, "cover")
    geometry = attack_geometry(battle.board, draft.rules, token, target, command.options)
    label = free_label(command.weapon or UNNAMED_ATTACK, labels_of(token))
    shot = stated_shot(token, label, command.need, command.damage, command.cluster or 0, command.groups or 0)
    if geometry.through_water and geometry.own_submerged and not geometry.target_submerged:
        shot = replace(shot, from_below=True)
    side = geometry.side if hit_side_counts(draft.rules, target) else "front"
    stated = Attack(
        target.tag, (shot,), geometry.range or 0, side=side, cover=geometry.cover, between=geometry.sight.path
    )
    declare(draft, token, stated, defer=battle.phase == "declaration")


def labels_of(token: Unit) -> set[str]:
    """Those of the attacks that it has declared this turn."""
    return {shot.label for attack in token.attacks for shot in attack.shots}


def announce_hits(draft: Draft, rolls: list[Pending]) -> list[Pending]:
    """Given the rolls that follow from one hit, those to owe: a token is told its damage, and has none."""
    hits = [roll for roll in rolls if isinstance(roll, Hit) and draft[roll.target].token]
    if not hits:
        return rolls
    first, token = hits[0], draft[hits[0].target]
    if isinstance(first, LocationRoll) and first.heat_only:
        draft.change(token.tag, "outside_heat", token.outside_heat + first.points)
    else:
        groups = tuple(hit.points // hit.hits for hit in hits for _ in range(hit.hits))
        draft.emit(ev.TokenHit(token.tag, groups, first.hit_side, first.credited_to))
    return [roll for roll in rolls if roll not in hits]


@decides(c.SetStatus)
def set_status(draft: Draft, command: c.SetStatus) -> None:
    """Destroy a token, or bring back one that is destroyed or withdrawn. Raises RuleError."""
    battle, token = draft.battle, draft[command.tag]
    if not token.token:
        raise RuleError("not_a_token", tag=token.tag)
    if command.status == "active":
        if token.active and not token.doomed:
            raise RuleError("is_active", tag=token.tag)
        draft.emit(ev.StatusChanged(token.tag, "active"))
        if battle.ending in ("victory", "draw"):  # It is decided again, between two turns.
            draft.emit(ev.PhaseBegun("initiative"))
        return
    by = draft[command.by].tag if command.by else ""
    if by == token.tag:
        raise RuleError("own_target", tag=by)
    if token.doomed and by in ("", token.destroyed_by):
        raise RuleError("is_destroyed", tag=token.tag)
    draft.emit(ev.Doomed(token.tag, by))
    # The fire that destroyed it has taken effect by now, though this is an attack phase too.
    if battle.phase == "physical" and not battle.dice_rolled and token.status != "destroyed":
        draft.emit(ev.StatusChanged(token.tag, "destroyed"))


def _by_steps(
    draft: Draft, token: Unit, command: c.MoveUnit, steps: str
) -> tuple[int, int, Path, Facing | None]:
    """The hexes entered, those that count against being hit, the hexes known, and the last facing."""
    if command.mode == "jump":
        raise RuleError("jump_steps")
    move_steps, facing = follow(steps, token.hex, token.facing)
    if command.hexes not in (None, len(move_steps)):
        raise RuleError("steps_and_hexes", entered=len(move_steps), hexes=command.hexes or 0)
    places = [token.hex, *(move_step.hex for move_step in move_steps)]
    path = tuple(place for place in places if place) if all(places) else ()
    if not all(map(draft.battle.board.contains, path)):
        draft.breach("off_the_map", tag=token.tag)
        path = ()
    return len(move_steps), move_steps[-1].counted if move_steps else 0, path, facing


def _hexes_entered(draft: Draft, token: Unit, command: c.MoveUnit, goal: Hex | None) -> int:
    apart = distance(token.hex, goal) if token.hex and goal else None
    if command.hexes is None:
        if apart is not None and (command.mode == "jump" or not apart):
            return apart
        if command.turns and not goal:
            return 0
        raise RuleError("hexes_needed", tag=token.tag)
    if goal and apart and apart > command.hexes:
        draft.breach("too_far", hex=draft.battle.board.label(goal), apart=apart, hexes=command.hexes)
    return command.hexes
