"""Print the seconds that a first proposal takes, reading the catalogue included: time_opponent.py FILE."""

import gc
import random
import sys
from pathlib import Path
from time import perf_counter

from referee.campaign.campaign import Campaign
from referee.campaign.opponent import OpponentFinder, Wanted, to_match
from referee.store.migrations import load_tables

if __name__ == "__main__":
    gc.set_threshold(500_000, 20, 20)  # As the command does.
    campaign = Campaign(Path(sys.argv[1]), read_only=True)
    battle = campaign.battle
    load_tables()  # As the table screen does after its first frame.
    started = perf_counter()
    wanted = Wanted("Opponent", *to_match(battle, "Opponent"))
    OpponentFinder(campaign, battle, wanted, random.Random(1).random).propose()
    print(perf_counter() - started)
