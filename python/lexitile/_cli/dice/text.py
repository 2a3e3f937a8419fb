"""Grids as plain text."""

from collections.abc import Sequence

from ... import Grid, Lexicon
from ..text import capitals


def face_of(grid: Grid, cell: tuple[int, int], words: Lexicon) -> str:
    """A face as a die shows it, such as Qu."""
    letters = grid[cell].lower()
    return capitals(letters[0], words) + letters[1:]


def grid_picture(grid: Grid, words: Lexicon) -> str:
    cols = range(grid.cols)
    return aligned([[face_of(grid, (row, col), words) for col in cols] for row in range(grid.rows)])


def aligned(rows: Sequence[Sequence[str]]) -> str:
    width = max(2, *(len(cell) for row in rows for cell in row))
    return "\n".join(" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)
