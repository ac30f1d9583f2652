"""The designs that come with the program."""

from functools import cache
from pathlib import Path

from referee.rules.design import Design
from referee.store.listings import DesignListing, design_listing
from referee.text import squeeze

_FOLDER = Path(__file__).parent / "data" / "designs"


@cache
def bundled_designs() -> dict[str, Design]:
    """By full name."""
    from referee.formats.toml_design import parse_toml  # It imports pydantic.

    designs = [parse_toml(path.read_text("utf-8"), path.stem) for path in sorted(_FOLDER.glob("*.toml"))]
    return {design.name: design for design in designs}


@cache
def bundled_listings() -> list[DesignListing]:
    return [design_listing(design, name) for name, design in bundled_designs().items()]


def with_bundled(stored: list[DesignListing]) -> list[DesignListing]:
    """All the listings, oldest first. A bundled design is the oldest, unless a stored row gives its place."""
    bundled = {listing.name: listing for listing in bundled_listings()}
    listings = []
    for listing in stored:
        if listing.digest:
            listings.append(listing)
        elif listing.name in bundled:
            listings.append(bundled.pop(listing.name))
    return [*bundled.values(), *listings]


def find_bundled(name: str) -> Design | None:
    """The design with this full name, model or chassis. No import is stored under one of these names."""
    return _by_any_name().get(squeeze(name))


@cache
def _by_any_name() -> dict[str, Design]:
    return {
        squeeze(name): bundled_designs()[listing.name]
        for listing in bundled_listings()
        for name in (listing.name, listing.model, listing.chassis)
    }
