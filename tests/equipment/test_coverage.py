"""How much of the library is refereed: the corpus's designs, and every name in the ranking of equipment."""

import re

from referee.formats.files import read_design
from referee.rules.equipment.table import known
from tests.shared import rows, shared

LAST_RANK = 72


def test_every_biped_and_quad_of_the_first_two_levels_is_wholly_refereed():
    listed = rows("corpus", "mtf-expected.csv") + rows("corpus", "mtf-later-expected.csv")
    designs = [
        read_design(shared("corpus", row["file"])) for row in listed if row["config"] in ("Biped", "Quad")
    ]
    legal = [design for design in designs if design.level <= 2]
    assert len(legal) > 300
    assert {design.name: design.unrefereed for design in legal if design.unrefereed} == {}


def test_every_name_of_the_commoner_equipment_is_known_and_refereed():
    ranked = [row for row in rows("reference", "equipment-ranking.csv") if 0 < int(row["rank"]) <= LAST_RANK]
    names = [
        name for row in ranked for name in re.findall(r"[^; ][^;]*", row["names_as_the_product_shows_them"])
    ]
    assert len(names) > 300
    names.remove("LAM Fuel Tank")  # No LAM can be fielded.
    names.remove("Armored Components")  # No item has that name: files mark each such slot.
    items = {name: [known(name, clan=clan) for clan in (False, True)] for name in names}
    assert [
        name for name, found in items.items() if not any(item and not item.unrefereed for item in found)
    ] == []
