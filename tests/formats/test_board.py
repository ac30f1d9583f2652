import pytest

from referee.formats.board import parse_board
from referee.rules.board import Ground, Mapsheet
from tests.formats.samples import BOARD, refusal

GROUND = {
    "0201": Ground(level=1, woods=1),
    "0301": Ground(depth=2),
    "0102": Ground(level=-1, rough=True),
    "0202": Ground(woods=2, other=("road",), exits=9),
}


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        '# A licence\ntag "size 9"\ndescription "A hex"\n' + BOARD,
        BOARD.replace("hex 0", "hex "),
        BOARD.replace("hex 0301", "hex 0101"),
        BOARD.replace("end\n", ""),
        BOARD.replace("end", 'hex 0103 0 "woods:1" ""\nend'),
        BOARD.upper().replace(" ", "\t"),
    ],
    ids=["plain", "remarks", "no zeros", "mislabelled", "no end", "one too many", "capitals"],
)
def test_a_map(text):
    assert parse_board(text, "Glade") == Mapsheet("Glade", 3, 2, GROUND)


def test_a_missing_hex_moves_no_other():
    sheet = parse_board(BOARD.replace('hex 0101 0 "" ""\n', ""), "Glade")
    assert sheet.ground == GROUND | {"0101": Ground(other=("unmapped",))}


def test_sides_above_99():
    hexes = [f'hex {column:02}{row:02} 0 "" ""' for row in range(1, 103) for column in range(1, 121)]
    hexes[-1] = 'hex 120102 3 "" ""'
    assert parse_board("\n".join(["size 120 102", *hexes]), "Wide").ground == {"120102": Ground(level=3)}


@pytest.mark.parametrize(
    ("terrains", "ground"),
    [
        ("water:0", Ground()),
        ("rubble:2", Ground(rubble=True)),
        ("foliage_elev:1;woods:1", Ground(woods=1, trees=1)),
        ("woods:3", Ground(woods=2, trees=3, other=("ultra_woods",))),
        ("jungle:2", Ground(woods=2, other=("jungle",))),
        (
            "building:2:8;bldg_cf:40;bldg_elev:2;black_ice:1",
            Ground(other=("black_ice", "building"), building=2),
        ),
    ],
)
def test_terrain(terrains, ground):
    assert parse_board(f'size 1 1\nhex 0101 0 "{terrains}" ""', "").ground.get("0101", Ground()) == ground


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("", "map_not_board", None),
        ("size 0 0\nend", "map_bad_line", 1),
        ("size 900 900", "map_too_large", 1),
        (BOARD.replace("0201 1", "0201 high"), "map_bad_line", 4),
        (BOARD.replace("water:2", "water:deep"), "map_bad_terrain", 5),
        (BOARD.partition("hex 0302")[0], "map_too_few_hexes", None),
        (BOARD.replace("size 3 2", "size 3 1"), "map_too_many_hexes", 8),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text, code, line):
    refused = refusal(parse_board, text, "Glade")
    assert (refused.code, refused.line) == (code, line)
