"""Whatever a file holds, reading it gives a result or a worded refusal."""

import io
import random
import re
import zipfile

import pytest

from referee.errors import Refusal
from referee.formats.files import read
from referee.formats.mul import read_force
from referee.rules.design import Design
from referee.rules.explosions import explosion_damage
from referee.rules.layouts.biped import BIPED
from referee.rules.mech import Mech
from referee.rules.ruleset import QUICKSTART, STANDARD, TOTAL
from referee.rules.unit import Unit
from tests.formats.samples import ARM, BOARD, EXAMPLE, FORCE, mtf, worded

ROUNDS = 500
ODD = [
    "",
    "0",
    "-1",
    "7",
    "1e9",
    "9" * 5000,
    "²",
    "nan",
    "true",
    "[]",
    "{}",
    '"',
    ":",
    "|",
    "(R)",
    "\0",
    "&",
    "<",
    "\n",
    "é" * 300,
]
UNIT = mtf(
    LA=ARM + ["ISAC20"] * 8, LT=["ISAC20"] * 2 + ["RL10", "ISAC20 Ammo|ISMASC", "ISMG Ammo (100)", "ISCASE"]
)
BUNDLED = EXAMPLE.parents[1] / "referee" / "formats" / "data" / "designs" / "atlas-as7-d.toml"


def mutations(text, seed):
    dice = random.Random(seed)
    for _ in range(ROUNDS):
        pieces = re.findall(r"\w+|\W", text) if dice.random() < 0.6 else text.splitlines(keepends=True)
        for _ in range(dice.randint(1, 3)):
            pieces[dice.randrange(len(pieces))] = dice.choice(dice.choice([ODD, pieces]))
        data = "".join(pieces).encode()
        yield data if dice.random() < 0.9 else data[: dice.randrange(len(data))] + dice.randbytes(3)


def check(design):
    """What the engine relies on."""
    assert 0 < len(design.name) <= 80
    assert [len(design.slots[place]) for place in BIPED.locations] == [6, 12, 12, 12, 12, 12, 6, 6]
    slots = [slot for place in BIPED.locations for slot in design.slots[place]]
    assert {slot.item for slot in slots if slot.part == "weapon"} == set(range(len(design.weapons)))
    unit = Unit("tag", "side", "", Mech.fresh(design), Mech.fresh(design))
    assert all(explosion_damage(unit, slot, TOTAL) >= 0 for slot in slots)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.mtf", UNIT), ("a.toml", EXAMPLE.read_text()), ("b.toml", BUNDLED.read_text()), ("a.board", BOARD)],
    ids=["mtf", "toml", "toml with slots", "board"],
)
def test_designs_and_maps(tmp_path, name, text):
    for data in mutations(text, name):
        (tmp_path / name).write_bytes(data)
        try:
            result = read(tmp_path / name)
        except Refusal as refusal:
            assert refusal.file and worded(refusal)
        else:
            if isinstance(result, Design):
                check(result)


@pytest.mark.parametrize("rules", [QUICKSTART, STANDARD], ids=lambda rules: rules.name)
def test_forces(tmp_path, catalogue, rules):
    for data in mutations(FORCE, rules.name):
        (tmp_path / "a.mul").write_bytes(data)
        try:
            force = read_force(tmp_path / "a.mul", catalogue, rules)
        except Refusal as refusal:
            assert refusal.file and worded(refusal)
        else:
            assert all(map(worded, force.notices))
            for mech in force.mechs:
                assert not mech.wrecked(rules)
                assert all(0 <= mech.armor[place] <= mech.design.armor[place] for place in BIPED.locations)


def test_zips(tmp_path, catalogue):
    packed, dice = io.BytesIO(), random.Random(1)
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("é.board"), BOARD, zipfile.ZIP_DEFLATED)
    for number in range(ROUNDS):
        data = bytearray(packed.getvalue())
        for _ in range(dice.randint(1, 3)):
            data[dice.randrange(len(data))] = dice.choice([0, 1, 255, dice.randrange(256)])
        (tmp_path / f"{number}.zip").write_bytes(data)
    imported = catalogue.add([tmp_path])
    assert len(imported.added + imported.unchanged + imported.skipped) == ROUNDS
    assert all(skip.file and worded(skip) for skip in imported.skipped)
