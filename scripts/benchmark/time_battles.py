"""Time the lines of further battles, in each campaign in turn: time_battles.py TURNS ROUNDS FILE...

It prints, for each file, the seconds by kind of line: in a running program, and as the first after opening.
"""

import json
import sys
from collections import defaultdict
from time import perf_counter

from material import AFTER_BATTLE, Battle

from referee import Table
from referee.store.backup_worker import wait_for_backups

KINDS = {"unit": "fielding", "end": "ending", "repair": "order"}


def measure(battle: Battle, rounds: int, files: list[str]) -> dict[str, dict[str, list[float]]]:
    times: dict[str, dict[str, list[float]]] = {file: defaultdict(list) for file in files}
    tables = {file: Table(file) for file in files}

    def time_lines(lines: list[str], when: str) -> None:
        for line in lines:
            for file in files:
                if when == "first":
                    wait_for_backups()  # As the program before this one did, on leaving.
                    tables[file] = Table(file)
                started = perf_counter()
                tables[file].enter(line)
                kind = KINDS.get(line.split()[0], "ordinary")
                times[file][f"{when} {kind}"].append(perf_counter() - started)

    for when in ("running", "first") * rounds:
        begin, *fielding = battle.set_up("", "AS7-D")
        for table in tables.values():
            table.enter(begin)
        time_lines(fielding + battle.lines(1, 1), when)
        for table in tables.values():
            table.enter("\n".join(battle.lines(2, len(battle.turns))))
        time_lines(AFTER_BATTLE, when)
        wait_for_backups()
    return times


if __name__ == "__main__":
    turns, round_count, *paths = sys.argv[1:]
    print(json.dumps(measure(Battle(per_side=4, turns=int(turns)), int(round_count), paths)))
