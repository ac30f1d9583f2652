"""Screens that follow the campaign, whoever changes it."""

from referee.campaign.dispatcher import Change
from referee.errors import Refusal


class Follower:
    """A screen that the application tells of every change while it is open, on top or not."""

    def follow(self, change: Change) -> None:
        """Draw the campaign again. It already shows the change."""
        raise NotImplementedError

    def show_read_error(self, error: Refusal | None) -> None:
        """The file cannot be read just now, so the screen may be behind. With None, it can again."""
