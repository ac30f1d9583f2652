"""Telling the referee what a change to a finished battle has done to the funds and the settlement."""

from referee.campaign.records import CampaignRecords
from referee.campaign.settling import settlement
from referee.errors import Notice, notice
from referee.frozen import frozen
from referee.roster.orders import ItemKind, Settle


@frozen
class FundsSnapshot:
    """What is compared before and after the change."""

    funds: dict[str, int]  # By side.
    tags: dict[str, str]  # Of the roster, by serial.
    fielded: set[str]  # The serials of the current battle's units.
    unsettled: set[tuple[ItemKind, str]] | None  # The keys of its items; None while it is unfinished.

    @staticmethod
    def of(records: CampaignRecords) -> "FundsSnapshot":
        def read() -> FundsSnapshot:
            roster, battle = records.roster, records.history.battle
            return FundsSnapshot(
                dict(roster.funds),
                dict(roster.directory.tags),
                {unit.serial for unit in battle.units.values()},
                {item.key for item in settlement(records, Settle()).items} if battle.over else None,
            )

        return records.read_roster(read)

    def changes(self, records: CampaignRecords) -> tuple[Notice, ...]:
        """Whose funds have changed since, which 'Mechs are back, and whether there is more to settle."""
        now, notices = FundsSnapshot.of(records), []
        for side in self.funds | now.funds:
            before, after = self.funds.get(side, 0), now.funds.get(side, 0)
            if before != after:
                notices.append(notice("funds_changed", name=side, before=before, after=after))
        gone = self.fielded - self.tags.keys()
        if back := [tag for serial, tag in now.tags.items() if serial in gone]:
            notices.append(notice("back_in_roster", tags=", ".join(back)))
        if self.unsettled is not None and now.unsettled and now.unsettled - self.unsettled:
            notices.append(notice("more_to_settle"))
        return tuple(notices)
