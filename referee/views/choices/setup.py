"""What setting up a battle calls for."""

from referee.battle.state import Battle


def is_quick_start(battle: Battle) -> bool:
    """Whether its rules know only armor, and so have no use for piloting or later equipment."""
    return not battle.rules.structure
