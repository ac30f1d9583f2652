"""What a guide needs from the application that runs it."""

from typing import Protocol, TypeVar

from textual.screen import Screen

from referee.campaign.campaign import Campaign
from referee.notation.parse import Request
from referee.tui.selection import HomeSelection
from referee.views.forms.fields import Values

Answer = TypeVar("Answer")


class Host(Protocol):
    design_filters: Values  # Those that the next list of designs starts with.
    typed_path: str  # What followed the guide's word at the prompt. Its file picker starts with that.

    @property
    def campaign(self) -> Campaign:
        """The open campaign, for reading. A guide changes it only through `enter`."""

    @property
    def home_selection(self) -> HomeSelection | None:
        """What the home screen points at. None at the table."""

    async def ask(self, dialog: Screen[Answer]) -> Answer:
        """Show a dialog and wait for its answer. Raises StaleError if play has moved on meanwhile."""

    async def enter(self, line: str) -> bool:
        """Carry out a line as if it were typed, and say whether it was accepted.

        Several lines are entered together, all or nothing.
        """

    async def submit(self, request: Request) -> bool:
        """As `enter`, for a request that no line says. Raises Refusal."""

    def say(self, text: str, style: str) -> None:
        """Show a message above the prompt."""

    def perform(self, action: str, argument: str = "") -> None:
        """Do one of `actions.ACTIONS`, by name."""

    def replay(self, battle: str | None) -> None:
        """Open the replay screen."""

    def open_campaign(self, campaign: Campaign) -> None:
        """Leave the open campaign for another."""
