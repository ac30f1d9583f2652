"""Checking a campaign file, copying it, and finding a backup to go back to."""

from pathlib import Path

from referee.campaign.places import free_path
from referee.campaign.records import Records, deeds_in
from referee.errors import Refusal
from referee.roster.build import build_roster
from referee.roster.state import BattleResult, summary_of, tours_of
from referee.store.backups import automatic_backups, back_up
from referee.store.event_store import OWN_LOG


def check(campaign: Records) -> tuple[int, int]:
    """Refuses unless the file is whole and its entries add up to its caches. Counts battles and entries."""
    book = campaign.book.snapshot()  # So that a writer need not wait for the check.
    if not book.database.intact():
        raise book.database.fault("damaged")
    records, listed = book.records(), book.summaries()
    if [record.id for record in records] != list(range(1, len(records) + 1)):
        raise book.database.fault("entries_missing")
    logs = dict.fromkeys(record.log for record in records if record.log != OWN_LOG)
    histories = [history for history in map(book.history, logs) if history.lines]
    tours: list[tuple[int, BattleResult]] = []
    for number, history in enumerate(histories, 1):
        tours += [(number, tour) for tour in tours_of(history, number)]
    summaries = [summary_of(history, number) for number, history in enumerate(histories, 1)]
    deeds = deeds_in([record for record in records if record.log == OWN_LOG])
    on_table = book.current() in [summary.log for summary in listed] if listed else not book.current()
    if summaries != listed or tours != book.tours() or not on_table:
        raise book.database.fault("battles_differ")
    if build_roster(tours, deeds) != book.roster():
        raise book.database.fault("roster_differs")
    return len(histories), len(records)


def copy_campaign(campaign: Records, target: Path) -> None:
    back_up(campaign.book.database, target)


def newest_good_backup(path: Path) -> Path | None:
    for backup in automatic_backups(path):
        try:
            check(Records(backup, read_only=True))
        except Refusal:
            continue
        return backup
    return None


def recover(path: Path, backup: Path) -> Path:
    """A copy of the backup to play on, beside the damaged file, which is left alone."""
    target = free_path(path.parent, f"{path.stem} recovered", path.suffix)
    copy_campaign(Records(backup, read_only=True), target)
    return target
