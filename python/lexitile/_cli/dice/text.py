"""Grids as plain text."""

from collections.abc import Sequence

from ... import Grid


def grid_picture(grid: Grid, view: Sequence[Sequence[tuple[int, int]]] | None = None) -> str:
    """`view` is the cells of each row, if the grid is turned."""
    view = view or [[(row, col) for col in range(grid.cols)] for row in range(grid.rows)]
    rows = [[grid[cell].capitalize() for cell in row] for row in view]
    width = max(2, *(len(face) for row in rows for face in row))
    return "\n".join(" ".join(face.ljust(width) for face in row).rstrip() for row in rows)
