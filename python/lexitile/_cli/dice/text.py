"""Grids as plain text."""

from ... import Grid


def grid_picture(grid: Grid) -> str:
    rows = [[grid[row, col].capitalize() for col in range(grid.cols)] for row in range(grid.rows)]
    width = max(2, *(len(face) for row in rows for face in row))
    return "\n".join(" ".join(face.ljust(width) for face in row).rstrip() for row in rows)
