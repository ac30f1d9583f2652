"""Make long campaigns quickly: build_campaigns.py TURNS FOLDER BATTLES...

The first battle is played. Each later one is set up and ended as usual, and has a copy of the first one's
stored turns in between. This needs the working tree's own modules.
"""

import sys
from pathlib import Path

from material import AFTER_BATTLE, Battle

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import copy_campaign
from referee.store.entry_rows import Row


def add_turns(campaign: Campaign, turns: list[Row]) -> None:
    head, log = campaign.records.head.id, campaign.log or 0
    rows = [row._replace(id=head + number, log=log) for number, row in enumerate(turns, 1)]
    campaign.store.append_rows([row._replace(checksum=row.expected_checksum) for row in rows])
    campaign.refresh()


def build(battle: Battle, folder: Path, sizes: list[int]) -> None:
    """Write `N.db` for each size: four roster 'Mechs have met four fresh ones N times."""
    campaign = Campaign()
    campaign.run("\n".join(["price armor 1", *battle.set_up("AS7-D", "AS7-D")]))
    set_up = campaign.records.head.id
    campaign.run("\n".join(battle.lines(1, len(battle.turns))))
    turns = campaign.store.rows(after=set_up)
    for number in range(1, max(sizes) + 1):
        if number > 1:
            campaign.run("\n".join(battle.set_up("", "AS7-D")))
            add_turns(campaign, turns)
        campaign.run("\n".join(AFTER_BATTLE))
        if number in sizes:
            copy_campaign(campaign, folder / f"{number}.db")


if __name__ == "__main__":
    turn_count, target, *battles = sys.argv[1:]
    build(Battle(per_side=4, turns=int(turn_count)), Path(target), list(map(int, battles)))
