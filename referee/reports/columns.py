"""Plain text in columns."""

from collections.abc import Sequence

from rich.cells import cell_len

Row = Sequence[object]


def columns(rows: Sequence[Row]) -> list[str]:
    """One line for each row, with its cells padded to line up on a terminal."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    padded = (
        [cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        for row in cells
    )
    return ["  ".join(row).rstrip() for row in padded]
