import re
from pathlib import Path

import pytest

import referee
from referee import Refused, Table
from tests.play import DUEL

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_manuals_example_prints_what_it_says(capsys):
    code, printed = re.search(
        r"```python\n(.*?)```.*?```text\n(.*?)```", PAGE.read_text("utf-8"), re.S
    ).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_the_public_names():
    assert referee.__all__ == ["Refused", "Table"]
    assert not hasattr(referee, "Campaign")


def test_two_tables_share_a_file():
    first, second = Table("c.db"), Table(Path("c.db"))
    first.enter(DUEL)
    assert second.enter("damage hbk CT 6") == ["Hunchback, center torso: mark 6 armor, 20 left."]
    assert first.ask()["units"]["hbk"]["armor"]["CT"] == 20
    assert list(first.roster()["units"]) == ["enf", "hbk"]


def test_a_refusal_says_where_and_changes_nothing():
    table = Table()
    table.enter(DUEL)
    before = table.ask()
    for lines, breach in (("initiative 8 5\nmove hbk walk 9", True), ("initiative 8 5\nroll 13", False)):
        with pytest.raises(Refused, match="line 2: ") as caught:
            table.enter(lines)
        assert (caught.value.line, caught.value.breach) == (2, breach)
    with pytest.raises(Refused, match="question"):
        table.ask("withdraw hbk")
    assert table.ask() == before
    with pytest.raises(Refused, match="cannot be opened"):
        Table(".")
