"""Whether the open campaign is still safe in its file, and the key that saves it to a new one if not."""

import asyncio
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Protocol

from textual.app import App
from textual.message import Message

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change
from referee.campaign.open_copy import OpenCopy
from referee.campaign.places import remember_campaign
from referee.campaign.plan import REFEREE
from referee.campaign.recovery import Recovery
from referee.errors import DamagedFile, MissingFile, Refusal
from referee.i18n.explain import message_for
from referee.i18n.language import N_, _
from referee.i18n.recovery import reopening_hint

# For each fault: the words in the title bar, and the message.
_FAULTS = {
    "gone": (
        N_("file is gone · F8"),
        N_("The campaign file was moved or deleted. Put it back, or press F8 to save all to a new file."),
    ),
    "damaged": (
        N_("file is damaged · F8"),
        N_("The campaign file is damaged. F8 saves all that is sound to a new file, and play goes on there."),
    ),
    "replaced": (
        N_("file was replaced · F8"),
        N_("The campaign file was replaced by this one. F8 saves the campaign that was open to a new file."),
    ),
}


class DamageFound(Message):
    """Posted by a screen with no prompt, so that the one below it offers the recovery."""

    def __init__(self, damage: DamagedFile) -> None:
        super().__init__()
        self.damage = damage


class Owner(Protocol):
    """What the watch needs from the application."""

    @property
    def campaign(self) -> Campaign: ...

    def say(self, text: str, style: str) -> None: ...

    def warn(self, text: str) -> None: ...

    def show_lines(self, title: str, lines: list[str]) -> None: ...

    def open_campaign(self, campaign: Campaign) -> None: ...

    def phones_waiting(self) -> AbstractAsyncContextManager[None]: ...


class FileWatch:
    """The application tells it of every change, every poll of the file, and every refusal."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self.saving = False
        self.recovered: Path | None = None  # The file that the latest recovery made.
        self._copy: OpenCopy | None = None
        self._earlier: list[OpenCopy] = []  # Of campaigns that are no longer open, and are in no file.
        self._read_error: Refusal | None = None  # Of the latest poll.
        self._damaged = self._replaced = False
        self._announced: str | None = None

    @property
    def warning(self) -> str:
        """What the title bar says in place of "saved"; "" if all is well."""
        if fault := self._fault():
            return _(_FAULTS[fault][0])
        return _("cannot read the file") if self._read_error else ""

    def unsaved(self) -> list[OpenCopy]:
        """The campaigns that would be lost if the program ended now."""
        if self._copy and isinstance(self._read_error, MissingFile | DamagedFile):
            return [*self._earlier, self._copy]
        return list(self._earlier)

    def start(self) -> None:
        """Watch the campaign that is now open, in place of any other."""
        self._earlier = self.unsaved()
        if self._copy and self._copy not in self._earlier:
            self._copy.close()
        campaign = self._owner.campaign
        self._copy = OpenCopy(campaign, campaign.path) if campaign.path else None
        self._read_error, self._damaged, self._replaced, self._announced = None, False, False, None

    def changed(self, change: Change) -> None:
        if self._copy is None:
            return
        self._read_error = None
        if change.replaced or not self._copy.catch_up():
            self._earlier.append(self._copy)
            self._copy = None
            self.start()
            self._replaced = True
        elif change.actor == REFEREE:  # The referee has chosen to play on in the new file.
            self._replaced = False
        self._owner.warn(self.warning)

    def polled(self, error: Refusal | None) -> None:
        if self._copy is None:
            return
        self._read_error = error
        backups = self._owner.campaign.records.backups
        for notice in backups.take_notices():
            self._owner.say(message_for(notice), "loss")
        self._damaged |= backups.found_damage
        fault = self._fault()
        if fault and fault != self._announced:
            self._owner.say(_(_FAULTS[fault][1]), "loss")
        elif self._announced and not fault and not error:
            self._owner.say("", "plain")
        self._announced = fault
        self._owner.warn(self.warning)

    def refused(self, refusal: Refusal) -> str | None:
        """What to say in place of a refusal that comes of this campaign's file, with the way out."""
        if not self._copy or refusal.file != self._owner.campaign.store.file.name:
            return None
        if isinstance(refusal, MissingFile):
            self._read_error, self._announced = refusal, "gone"
        elif isinstance(refusal, DamagedFile):
            self._damaged, self._announced = True, "damaged"
        else:
            return None
        self._owner.warn(self.warning)
        return _(_FAULTS[self._announced][1])

    async def recover(self, app: App[None]) -> None:
        """Save the campaign to a new file, and open that. Raises StorageError."""
        if self._copy and self._fault() in ("gone", "damaged"):
            copy = self._copy
        elif self._earlier:
            copy = self._earlier[-1]
        else:
            self._owner.say(_("No fault is known in the file. To verify all of it: referee check"), "notice")
            return
        async with self._owner.phones_waiting():  # What they wrote meanwhile would stay in the old file.
            await self._save(copy, app)

    async def _save(self, copy: OpenCopy, app: App[None]) -> None:
        def progress(done: int, total: int) -> None:
            app.call_from_thread(self._owner.say, f"{_('Recovering')}… {100 * done // total} %", "notice")

        self._owner.say(f"{_('Recovering')}…", "notice")
        self.saving = True
        try:
            recovery = await asyncio.to_thread(copy.save, progress)
        finally:
            self.saving = False
        campaign = Campaign(recovery.path)
        if copy is self._copy:
            self._copy = None
        else:
            self._earlier.remove(copy)
        copy.close()
        self._owner.open_campaign(campaign)
        self.show_account(recovery)

    def show_account(self, recovery: Recovery) -> None:
        """Say what a recovery kept and lost, over the campaign that it made."""
        self.recovered = recovery.path
        remember_campaign(recovery.path)
        lines = [*map(message_for, recovery.notices), reopening_hint(str(recovery.path))]
        self._owner.show_lines(_("Recovery"), lines)

    def _fault(self) -> str | None:
        if isinstance(self._read_error, MissingFile):
            return "gone"
        if self._damaged or isinstance(self._read_error, DamagedFile):
            return "damaged"
        return "replaced" if self._replaced else None
