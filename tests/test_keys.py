"""The keys of the benchmark's recorded turn. The benchmark itself also counts those of the first release."""

import runpy
from pathlib import Path

TYPIST = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "benchmark" / "type_turn.py"))


def test_the_recorded_turn_takes_fewer_keys_than_in_the_first_release():
    released, count_keys = TYPIST["TURN"]["released_keys"], TYPIST["count_keys"]
    lines, battle = TYPIST["type_turn"]("dice")
    assert count_keys(lines) <= released
    assert (battle["turn"], battle["phase"], battle["owed"]) == (1, "initiative", [])
    for way in ("rest", "results"):
        lines, same = TYPIST["type_turn"](way)
        assert 3 * count_keys(lines) <= 2 * released
        assert same["units"] == battle["units"]
