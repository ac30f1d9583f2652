"""Everything that a campaign or a catalogue can hold, as text in which no class is named.

`python -m tests.old_records.schema` writes it down for the newest format version.
"""

import dataclasses
from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from referee.campaign.receipts import Receipt
from referee.records import upgrades
from referee.records.adapters import stored_name
from referee.records.codec import Body
from referee.rules.board import Mapsheet
from referee.rules.editions import EDITIONS
from referee.rules.equipment.traits import TRAITS
from referee.store import catalogue_migrations, migrations

# The snapshots of these versions describe files that users have, and never change.
RELEASED = (1, 2)


def snapshot_path():
    return Path(__file__).parent / f"format-{migrations.schema().version}.txt"


def schema():
    rows = [
        f"records: version {upgrades.latest_version()}",
        f"editions: {' '.join(EDITIONS)}",
        f"traits: {' '.join(sorted(TRAITS))}",
    ]
    for file, kept in (("campaign", migrations.schema()), ("catalogue", catalogue_migrations.SCHEMA)):
        rows.append(f"{file}: version {kept.version}")
        rows += [
            f"{file} {name}: {' '.join(table.columns.keys())}"
            for name, table in kept.load_tables().tables.items()
        ]
    names = {}

    def describe(annotation, place):
        """A record is called by its `kind`, or else after the first field that holds one."""
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Literal:
            return " | ".join(sorted(map(repr, arguments)))
        if origin in (Union, UnionType):
            return " | ".join(sorted(describe(member, place) for member in arguments))
        if origin:
            return f"{origin.__name__}[{', '.join(describe(argument, place) for argument in arguments)}]"
        if not dataclasses.is_dataclass(annotation) and not hasattr(annotation, "_fields"):
            return "..." if annotation is ... else annotation.__name__
        if annotation not in names:
            kind = getattr(annotation, "kind", None)
            name = names[annotation] = f"{place.rpartition('.')[2]}:{kind}" if kind else place
            for index, (field, hint) in enumerate(get_type_hints(annotation).items()):
                label = f"{name}.{index if hasattr(annotation, '_fields') else stored_name(field)}"
                rows.append(f"{label} = {describe(hint, label)}")
        return f"<{names[annotation]}>"

    describe(Body, "entry")
    describe(Mapsheet, "mapsheet")
    describe(Receipt, "receipt")
    return "\n".join(sorted(rows)) + "\n"


if __name__ == "__main__":
    if migrations.schema().version in RELEASED:
        raise SystemExit("This format version is released. Add a new one first.")
    snapshot_path().write_text(schema(), encoding="utf-8")
