"""The reference vectors and the corpus, which live outside the project."""

import csv
import os
from pathlib import Path

import pytest


def shared(*parts):
    """A path under REFEREE_SHARED. Skips the test when that is unset."""
    root = os.environ.get("REFEREE_SHARED")
    if not root:
        pytest.skip("REFEREE_SHARED does not name the folder of MegaMek's answers and files")
    return Path(root, *parts)


def rows(*parts):
    with shared(*parts).open(encoding="utf-8", newline="") as file:
        found = list(csv.DictReader(file))
    assert found
    return found


def vectors(name):
    return rows("reference", "vectors", name)
