"""Grids and Shortcut Scrabble's boards as SVG, for `to_svg` and notebooks."""

from collections.abc import Sequence

from . import _svg as svg
from ._native import Board, Grid

_TRAY = "#22364d"
_DIE = ("#f7f3e8", "#c4bca6")
_LIT_DIE = ("#ffdf85", "#cfa23c")
_FIRST_DIE = ("#9be3b0", "#55a871")
_BLOCKED_DIE = ("#3d5169", "#31445b")
_ROUTE = "#e0612f"
_CAPTION_HEIGHT = 18
_SQUARES = {1: "#2f6353", 2: "#3a78ad"}
_HIGH_SQUARE, _LOW_SQUARE = "#bd4b43", "#4c5058"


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


def board_svg(board: Board) -> str:
    """The board's squares and tiles, with each multiplier under its square."""
    shapes = []
    for index, multiplier in enumerate(board.multiplier):
        x, y = svg.centre(0, index)
        colour = _SQUARES.get(multiplier, _LOW_SQUARE if multiplier < 1 else _HIGH_SQUARE)
        shapes.append(svg.square(x, y, svg.PITCH - 2, colour, radius=6))
        if (tile := board.get_letter(index)) is not None:
            shapes.append(svg.piece(x, y, svg.TILE, radius=5))
            shapes.append(svg.text(x - 2, y - 5, _capital(tile.letter), 28, svg.INK))
            shapes.append(svg.text(x + 24, y + 16, str(tile.points), 11, svg.INK, anchor="end"))
        shapes.append(svg.text(x, y + svg.PITCH // 2 + 12, f"×{multiplier}", 13, svg.CHALK))
    title = f"Board {board.read_board_word()}".rstrip()
    return svg.picture(
        title, len(board.multiplier) * svg.PITCH, svg.PITCH + _CAPTION_HEIGHT, svg.FELT, shapes
    )


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter  # ß would become SS.
