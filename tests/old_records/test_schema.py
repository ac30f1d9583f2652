"""A later release adds a stored value, and the user opens its file in this one."""

import pytest

from referee.campaign.campaign import Campaign
from referee.errors import DamagedFile, StorageError
from referee.notation.copies import pack
from referee.records import upgrades
from referee.rules.mech import Pilot
from referee.store import migrations
from tests.old_records.schema import schema, snapshot_path
from tests.play import DUEL, played, refused


def test_what_is_stored_is_what_its_format_version_says():
    """If this fails, follow “Add a stored field” in docs/architecture.md."""
    assert schema().splitlines() == snapshot_path().read_text(encoding="utf-8").splitlines()


def test_a_new_stored_value_changes_the_schema(monkeypatch):
    before = schema()
    monkeypatch.setitem(Pilot.__annotations__, "edge", int)
    assert len(set(schema().splitlines()) - set(before.splitlines())) == 1


def test_no_class_is_named_in_it():
    assert "Pilot" not in schema() and "Fielded" not in schema()


def test_a_file_of_the_next_format_is_called_newer_and_not_damaged(tmp_path):
    with pytest.MonkeyPatch.context() as later_release:
        later_release.setattr(upgrades, "STEPS", [*upgrades.STEPS, lambda record: record])
        later_release.setattr(migrations, "STEPS", [*migrations.STEPS, lambda connection: None])
        copy = pack(played(DUEL, tmp_path / "later.db").battle.units["enf"].mech)
    with pytest.raises(StorageError) as caught:
        Campaign(tmp_path / "later.db")
    assert caught.value.code == "newer_format" and not isinstance(caught.value, DamagedFile)
    assert refused(played(DUEL), f"unit new Enforcer copy {copy}").code == "newer_copy"
