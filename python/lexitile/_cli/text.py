"""Plain text that several commands print."""

import textwrap
from collections.abc import Iterable

from .. import Grid

WIDTH = 79


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2 words`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def indented(words: Iterable[str]) -> str:
    return textwrap.fill(" ".join(words), WIDTH, initial_indent="  ", subsequent_indent="  ")


def grid_picture(grid: Grid) -> str:
    rows = [[grid[row, col].capitalize() for col in range(grid.cols)] for row in range(grid.rows)]
    width = max(2, *(len(face) for row in rows for face in row))
    return "\n".join(" ".join(face.ljust(width) for face in row).rstrip() for row in rows)
