"""Bring the French catalogue up to date with the source, compile it, and list what is left to translate.

Run it after changing a message or `referee.po`, and commit both the `.po` and the `.mo`.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
PO = ROOT / "referee/i18n/locale/fr/LC_MESSAGES/referee.po"
MO = PO.with_suffix(".mo")
# How many of each marker's first arguments are texts.
MARKERS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}


def marked(source: str) -> Iterator[Message]:
    """From the syntax tree, because Babel's extractor misses calls inside f-strings on Python 3.11."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        marker = ast.unparse(call.func).rpartition(".")[2]
        arguments = call.args[: MARKERS.get(marker, 0)]
        texts = [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]
        if len(texts) != MARKERS.get(marker):
            continue
        if marker == "pgettext":
            yield Message(texts[1], context=texts[0])
        else:
            yield Message(tuple(texts), ("", "")) if texts[1:] else Message(texts[0])


def read() -> Catalog:
    return read_po(BytesIO(PO.read_bytes()), abort_invalid=True)


def updated() -> Catalog:
    """The source's messages in the source's order, with the translations that they already have."""
    old, new = read(), Catalog()
    new.header_comment, new.mime_headers, new.fuzzy = old.header_comment, old.mime_headers, False
    for path in sorted((ROOT / "referee").rglob("*.py")):
        for message in marked(path.read_text(encoding="utf-8")):
            known = old.get(message.id, message.context)
            if known and known.id == message.id and not known.fuzzy:
                message.string, message.user_comments = known.string, known.user_comments
            message.locations = [(path.relative_to(ROOT).as_posix(), 0)]
            message.flags.clear()  # Babel takes a percent sign for a format field.
            new[message.id] = message
    return new


def untranslated(catalog: Catalog) -> list[Message]:
    return [m for m in catalog if m.id and not (all(m.string or [""]) and not m.fuzzy)]


def po_bytes(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalog, width=110, include_lineno=False)
    return file.getvalue()


def mo_bytes(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def main() -> int:
    catalog = updated()
    for gone in (m for m in read() if m.id and not catalog.get(m.id, m.context)):
        print(f"Dropped: {gone.id!r} = {gone.string!r}")  # To reuse, if the English was only reworded.
    PO.write_bytes(po_bytes(catalog))
    MO.write_bytes(mo_bytes(read()))
    left = untranslated(catalog)
    for message in left:
        print(f"Untranslated in {message.locations[0][0]}: {message.id!r}")
    print(f"{len(catalog) - len(left)} of {len(catalog)} messages are translated.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
