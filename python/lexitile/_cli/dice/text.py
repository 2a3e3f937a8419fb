"""Grids as plain text."""

from collections.abc import Sequence

from ... import Grid


def grid_picture(grid: Grid) -> str:
    return aligned(
        [[grid[row, col].capitalize() for col in range(grid.cols)] for row in range(grid.rows)]
    )


def aligned(rows: Sequence[Sequence[str]]) -> str:
    width = max(2, *(len(cell) for row in rows for cell in row))
    return "\n".join(" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)
