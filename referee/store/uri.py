"""The name by which SQLite opens a file."""

from pathlib import PurePath


def sqlite_uri(path: PurePath, parameters: str) -> str:
    r"""The URI of an absolute path.

    SQLite refuses a URI that names a host, so that of `\\nas\games\c.db` goes into the path:
    `file:////nas/games/c.db`.
    """
    location = path.as_uri().removeprefix("file://")
    if not location.startswith("/"):
        location = "//" + location
    return f"file://{location}?{parameters}"
