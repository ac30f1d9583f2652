"""`frozen` compares, hashes and prints as a frozen dataclass does."""

from dataclasses import field, replace

import pytest

from referee.frozen import frozen


@frozen
class Shot:
    weapon: str
    damage: int = 5
    note: str = field(default="", compare=False)


@frozen(kw_only=True)
class AimedShot(Shot):
    location: str = "CT"


@frozen
class Miss:
    pass


@frozen
class Jam:
    pass


def test_records_are_equal_when_their_class_and_compared_fields_are():
    assert Shot("ml") == Shot("ml", 5, "late")
    assert Shot("ml") not in (Shot("ml", 3), AimedShot("ml"), ("ml", 5), None)
    assert Miss() == Miss() != Jam()
    assert len({Shot("ml"), Shot("ml", note="late"), replace(Shot("ml"), damage=3), Miss(), Miss()}) == 3


def test_a_record_prints_its_fields():
    assert repr(AimedShot("ml", location="HD")) == "AimedShot(weapon='ml', damage=5, note='', location='HD')"


def test_keyword_fields_are_not_taken_by_position():
    with pytest.raises(TypeError):
        AimedShot("ml", 5, "", "HD")
