"""Flipping one bit of a campaign file, and seeing whether it is believed.

`python -m tests.store.flips 1000` tries that many flips on each file, and prints the counts.
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check_file
from referee.errors import DamagedFile, NewerFormat
from referee.reports.answers import battle_answer, roster_answer, show_answer
from tests.play import DUEL, played
from tests.store.format_1 import FROZEN

PAGE = 4096
VERSION_BYTES = range(60, 64)
FORMAT_1_FILES = [FROZEN, *sorted(Path(__file__).parents[1].glob("releases/0.1.0/*/*.db"))]
SCRIPT = f"""{DUEL}
damage enf CT 5
end
price armor 2
repair enf armor CT 2
battle Second
side Davion
unit enf
side Kurita
unit lct LCT-1V
damage enf LT 3
end
earn Davion 100
resume 1
insert 7 damage hbk LA 4
resume 2
battle Third
side Davion
unit shd SHD-2H
earn Davion 5
undo
"""


def format_2_file(folder):
    played(SCRIPT, folder / "sound.db")
    return folder / "sound.db"


def flips(data, count, seed):
    """Offsets and bits. Most bytes are those of values, so SQLite's own are picked far more often."""
    chance, pages = random.Random(seed), range(PAGE, len(data), PAGE)
    trees = [start for start in pages if data[start] in (2, 5, 10, 13)]
    inner = [start for start in trees if data[start] != 13]  # Indexes and interior pages.
    roots = [start for start in trees if start < 8 * PAGE]

    def number(offset):
        return int.from_bytes(data[offset : offset + 2])

    def pointers(start):
        return start + (8 if data[start] in (10, 13) else 12)

    def in_page_header(start):
        return chance.randrange(start, pointers(start) + 2 * number(start + 3))

    def in_cell_header(start):
        cell = start + number(pointers(start) + 2 * chance.randrange(max(1, number(start + 3))))
        return min(cell + chance.randrange(14), start + PAGE - 1)

    places = [
        lambda: chance.randrange(120),
        lambda: chance.randrange(number(105), PAGE),  # The schema.
        lambda: in_page_header(chance.choice(trees)),
        lambda: in_page_header(chance.choice(inner)),
        lambda: in_cell_header(chance.choice(trees)),
        lambda: in_cell_header(chance.choice(inner)),
        lambda: in_cell_header(chance.choice(roots)),
        lambda: chance.randrange(len(data)),
    ]
    return [(places[index % len(places)](), chance.randrange(8)) for index in range(count)]


def results(path, tag):
    """What each step of an evening gives, one at a time."""
    campaign = Campaign(path)
    yield campaign.records.head.id, campaign.number
    battles = campaign.battles()
    yield [battle_answer(battle, campaign.number) for battle in battles]
    for battle in battles:
        history = campaign.history_of(battle.number)
        yield [entry.id for entry in history.entries], show_answer(history.battle)
    yield roster_answer(campaign.roster), campaign.orders()
    campaign.run(f"battle Next\nside Liao\nunit {tag} !\nearn Liao 7")
    yield show_answer(campaign.battle)
    again = Campaign(path, read_only=True)
    yield show_answer(again.battle), roster_answer(again.roster)


class Trial:
    """Flips of one sound file. Each is tried on a fresh copy in `folder`."""

    def __init__(self, sound, folder):
        self.data, self.path = sound.read_bytes(), folder / "flipped.db"
        self.path.write_bytes(self.data)
        self.tag = Campaign(self.path, read_only=True).roster_tags[0]
        self.expected = list(results(self.path, self.tag))

    def verdict(self, offset, bit):
        """Whether the flip is refused, found only by `check`, or harmless. Anything else fails."""
        flipped = bytearray(self.data)
        flipped[offset] ^= 1 << bit
        self.path.write_bytes(flipped)
        shutil.rmtree(f"{self.path}.backups", ignore_errors=True)
        refusals = (DamagedFile, NewerFormat) if offset in VERSION_BYTES else DamagedFile
        try:
            for found, expected in zip(results(self.path, self.tag), self.expected, strict=True):
                assert found == expected, f"Bit {bit} of byte {offset} was believed."
        except refusals:
            self.path.write_bytes(flipped)
            assert not _passes_check(self.path), f"Check passes bit {bit} of byte {offset}."
            return "refused"
        self.path.write_bytes(flipped)
        return "harmless" if _passes_check(self.path) else "found by check"

    def count(self, count, seed):
        return Counter(self.verdict(*flip) for flip in flips(self.data, count, seed))


def _passes_check(path):
    try:
        check_file(path)
    except (DamagedFile, NewerFormat):
        return False
    return True


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for file in [format_2_file(Path(name)), *FORMAT_1_FILES]:
            print(file.name, dict(Trial(file, Path(name)).count(int(sys.argv[1]), seed=2)))
