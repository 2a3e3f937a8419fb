"""A grid as SVG, for `to_svg` and notebooks."""

from collections.abc import Sequence

from .. import _svg as svg
from .._native import Grid

_TRAY = "#22364d"
_DIE = ("#f7f3e8", "#c4bca6")
_LIT_DIE = ("#ffdf85", "#cfa23c")
_FIRST_DIE = ("#9be3b0", "#55a871")
_BLOCKED_DIE = ("#3d5169", "#31445b")
_ROUTE = "#e0612f"


def grid_svg(grid: Grid, cells: Sequence[tuple[int, int]]) -> str:
    """The grid's dice, with arrows along `cells`."""
    shapes = []
    for row in range(grid.rows):
        for col in range(grid.cols):
            face, (x, y) = grid[row, col], svg.centre(row, col)
            if face == "#":
                shapes.append(svg.piece(x, y, _BLOCKED_DIE, radius=12))
                continue
            colours = _DIE
            if (row, col) in cells:
                colours = _FIRST_DIE if (row, col) == cells[0] else _LIT_DIE
            size = {1: 30, 2: 25}.get(len(face), 19)
            shapes.append(svg.piece(x, y, colours, radius=12))
            shapes.append(svg.text(x, y - 2, face[0] + face[1:].lower(), size, svg.INK))
    shapes += map(_arrow, cells, cells[1:])
    return svg.picture(f"Grid {grid}", grid.cols * svg.PITCH, grid.rows * svg.PITCH, _TRAY, shapes)


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> str:
    """An arrow across the gap between two cells, which leaves their letters clear."""
    (x1, y1), (x2, y2) = svg.centre(*start), svg.centre(*end)
    # The matrix turns the arrow from pointing right, and enlarges it on a diagonal's wider gap.
    across, down = end[1] - start[1], end[0] - start[0]
    matrix = f"{across} {down} {-down} {across} {(x1 + x2) // 2} {(y1 + y2) // 2 - 2}"
    return f'<path d="M-13-3H3V-7L13 0L3 7V3H-13Z" transform="matrix({matrix})" fill="{_ROUTE}"/>'
