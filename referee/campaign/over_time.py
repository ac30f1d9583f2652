"""What the roster does not remember: when each payment was made, and how each pilot's career went."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from referee.campaign.caches import Caches, Progress
from referee.campaign.campaign_log import given_orders
from referee.frozen import frozen
from referee.roster.build import apply_change
from referee.roster.state import Payment, Roster, Summary, career_key
from referee.roster.timeline import BattleResults, Fielding, timeline
from referee.rules.mech import Pilot
from referee.store.event_store import CAMPAIGN_LOG, EventStore


@frozen
class Service:
    """A pilot's first and last battles."""

    began_as: Pilot  # With the skills at the end of the first.
    last_battle: int
    design: str  # In the last.


@dataclass
class CampaignOverTime:
    battles: list[Summary]
    current: int  # The number of the battle on the table; 0 if there is none.
    roster: Roster
    # Each payment, after the number of the last battle begun before it. 0 is before the first.
    payments: list[tuple[int, Payment]] = field(default_factory=list)
    services: dict[str, Service] = field(default_factory=dict)  # By `career_key`.

    def funds_by_battle(self) -> dict[str, list[int]]:
        """Each side's funds at the start, and after each battle and the payments that followed it."""
        changes = {side: [0] * (len(self.battles) + 1) for side in self.roster.funds}
        for battle, payment in self.payments:
            changes[payment.side][battle] += payment.amount
        return {side: list(accumulate(amounts)) for side, amounts in changes.items()}


def campaign_over_time(store: EventStore, progress: Progress | None = None) -> CampaignOverTime:
    """Build the roster from the start, out of one battle's cached results at a time. Raises StorageError."""
    caches = Caches(store)
    return caches.read(lambda: _build(caches, progress))


def _build(caches: Caches, progress: Progress | None) -> CampaignOverTime:
    index = caches.index()
    current = index.number(index.current) if index.current else 0
    campaign = CampaignOverTime(caches.summaries(index), current, Roster())
    ledger = campaign.roster.ledger

    def battles() -> Iterator[BattleResults]:
        for number, log in enumerate(index.logs, 1):
            yield BattleResults(log, number, caches.results(log))
            if progress:
                progress(number, len(index.logs))

    for change in timeline(battles(), given_orders(caches.store.records(CAMPAIGN_LOG))):
        apply_change(campaign.roster, change)
        battle = bisect_right(index.logs, change.entry)
        campaign.payments += [(battle, payment) for payment in ledger[len(campaign.payments) :]]
        if isinstance(change, Fielding):
            _note_service(campaign, change)
    return campaign


def _note_service(campaign: CampaignOverTime, fielding: Fielding) -> None:
    member = fielding.result.member
    key = career_key(member.mech.pilot, member.serial)
    service = Service(member.mech.pilot, fielding.battle, member.mech.name)
    if known := campaign.services.get(key):
        service = replace(service, began_as=known.began_as)
    campaign.services[key] = service
