"""What the campaign settles in a token's lines before they are decided."""

from dataclasses import replace
from pathlib import Path

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.phases.tokens import labels_of
from referee.campaign.updates import OpenCatalogue
from referee.errors import FileError, NotationError
from referee.history.history import History
from referee.notation.reader import MAX_NAME_LENGTH
from referee.rules.tokens import UNNAMED_ATTACK, free_label


def token_or_mech(command: c.FieldToken, catalogue: OpenCatalogue, base: Path) -> c.FieldToken | c.FieldUnit:
    """A line whose words name a design, such as `Token TK-1`, fields that 'Mech.

    Raises FileError for a design that cannot be read, and NotationError for a name that is too long.
    """
    if command.design and not catalogue().error():
        try:
            catalogue().design(command.design, base)
        except FileError as error:
            if error.code not in ("design_unknown", "design_misspelt"):
                raise
        else:
            shared = {key: value for key, value in vars(command).items() if key not in ("name", "kind")}
            return c.FieldUnit(**shared)
    if len(command.name) > MAX_NAME_LENGTH:
        raise NotationError("name_too_long", limit=MAX_NAME_LENGTH)
    return replace(command, name=command.name or command.tag, design="")


def with_label(
    command: c.TokenAttack, history: History, old: c.Command | None, correcting: bool
) -> c.TokenAttack:
    """The attack with a name of its own, so that its dice stay with it when another is struck or inserted."""
    tag = command.tag
    if isinstance(old, c.TokenAttack) and old.tag == tag:
        return replace(command, weapon=command.weapon or old.weapon)
    if correcting:
        events = (event for line in history.lines for event in line.events)
        attacks = (event.attack for event in events if isinstance(event, ev.Declared) and event.tag == tag)
        taken = {shot.label for attack in attacks for shot in attack.shots}
    else:
        taken = labels_of(history.battle.unit(tag))
    name = command.weapon or UNNAMED_ATTACK
    return replace(command, weapon=free_label(name, taken)) if name in taken else command
