"""Write the index of the bundled designs: python scripts/index_designs.py"""

import json
from dataclasses import asdict

from referee.formats.bundled import FOLDER, INDEX, read_bundled
from referee.store.listings import design_listing


def index() -> str:
    """The text of the index, with a line for each design."""
    lines = []
    for path in sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.toml")):
        design = read_bundled(path)
        listing = json.dumps(asdict(design_listing(design, design.name)), ensure_ascii=False)
        lines.append(f'"{path}": {listing}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    INDEX.write_text(index(), encoding="utf-8")
