"""SVG pictures of grids and boards, for `to_svg` and notebooks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from ._native import Board, Grid, Letter

_PITCH = 64
_SIDE = 56
_MARGIN = 10
_CAPTION_HEIGHT = 18

_TRAY, _FELT, _INK, _CHALK = "#22364d", "#1f4a3d", "#22262e", "#f4f1e8"
# The top of a piece, and its shaded edge.
_DIE = ("#f7f3e8", "#c4bca6")
_LIT_DIE = ("#ffdf85", "#cfa23c")
_FIRST_DIE = ("#9be3b0", "#55a871")
_BLOCKED_DIE = ("#3d5169", "#31445b")
_TILE = ("#f3d9a4", "#bd9a58")
_ROUTE = "#e0612f"
_PLAIN_SQUARE, _DOUBLE_SQUARE, _HIGH_SQUARE, _LOW_SQUARE = (
    "#2f6353",
    "#3a78ad",
    "#bd4b43",
    "#4c5058",
)


def grid_svg(grid: Grid, cells: Sequence[tuple[int, int]]) -> str:
    """The grid's dice, with arrows along `cells`."""
    shapes = []
    for row in range(grid.rows):
        for col in range(grid.cols):
            face, (x, y) = grid[row, col], _centre(row, col)
            if face == "#":
                shapes.append(_piece(x, y, _BLOCKED_DIE, radius=12))
                continue
            colours = _DIE
            if (row, col) in cells:
                colours = _FIRST_DIE if (row, col) == cells[0] else _LIT_DIE
            size = {1: 30, 2: 25}.get(len(face), 19)
            shapes.append(_piece(x, y, colours, radius=12))
            shapes.append(_text(x, y - 2, face[0] + face[1:].lower(), size, _INK))
    shapes += map(_arrow, cells, cells[1:])
    return _picture(f"Grid {grid}", grid.cols * _PITCH, grid.rows * _PITCH, _TRAY, shapes)


def board_svg(board: Board) -> str:
    """The board's squares and tiles, with each multiplier under its square."""
    shapes = []
    for index, multiplier in enumerate(board.multiplier):
        x, y = _centre(0, index)
        shapes.append(_square(x, y, _PITCH - 2, _square_colour(multiplier), radius=6))
        if (tile := board.get_letter(index)) is not None:
            shapes += _tile(x, y, tile)
        shapes.append(_text(x, y + _PITCH // 2 + 12, f"×{multiplier}", 13, _CHALK))
    title = f"Board {board.read_board_word()}".rstrip()
    return _picture(title, len(board.multiplier) * _PITCH, _PITCH + _CAPTION_HEIGHT, _FELT, shapes)


def _square_colour(multiplier: int) -> str:
    if multiplier < 1:
        return _LOW_SQUARE
    return {1: _PLAIN_SQUARE, 2: _DOUBLE_SQUARE}.get(multiplier, _HIGH_SQUARE)


def _tile(x: int, y: int, tile: Letter) -> list[str]:
    capital = tile.letter.upper()
    letter = capital if len(capital) == 1 else tile.letter  # ß would become SS.
    return [
        _piece(x, y, _TILE, radius=5),
        _text(x - 2, y - 5, letter, 28, _INK),
        _text(x + 24, y + 16, str(tile.points), 11, _INK, anchor="end"),
    ]


def _centre(row: int, col: int) -> tuple[int, int]:
    return _MARGIN + col * _PITCH + _PITCH // 2, _MARGIN + row * _PITCH + _PITCH // 2


def _piece(x: int, y: int, colours: tuple[str, str], radius: int) -> str:
    top, edge = colours
    return _square(x, y, _SIDE, edge, radius) + _square(x, y, _SIDE, top, radius, shorter_by=4)


def _square(x: int, y: int, side: int, fill: str, radius: int, shorter_by: int = 0) -> str:
    return (
        f'<rect x="{x - side // 2}" y="{y - side // 2}" width="{side}" '
        f'height="{side - shorter_by}" rx="{radius}" fill="{fill}"/>'
    )


def _arrow(start: tuple[int, int], end: tuple[int, int]) -> str:
    """An arrow across the gap between two cells, which leaves their letters clear."""
    (x1, y1), (x2, y2) = _centre(*start), _centre(*end)
    # The matrix turns the arrow from pointing right, and enlarges it on a diagonal's wider gap.
    across, down = end[1] - start[1], end[0] - start[0]
    matrix = f"{across} {down} {-down} {across} {(x1 + x2) // 2} {(y1 + y2) // 2 - 2}"
    return f'<path d="M-13-3H3V-7L13 0L3 7V3H-13Z" transform="matrix({matrix})" fill="{_ROUTE}"/>'


def _text(x: int, y: int, text: str, size: int, fill: str, anchor: str = "middle") -> str:
    # Not every viewer knows dominant-baseline, so capitals are centred by their usual height.
    baseline = y + round(size * 0.36)
    return (
        f'<text x="{x}" y="{baseline}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">'
        f"{_escaped(text)}</text>"
    )


def _escaped(text: str) -> str:
    # XML has no way to write most control characters, not even as entities.
    return escape("".join(char if char.isprintable() else "\ufffd" for char in text))


def _picture(title: str, width: int, height: int, ground: str, shapes: Iterable[str]) -> str:
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-weight="bold" '
        'font-family="Helvetica, Arial, DejaVu Sans, sans-serif">',
        f"<title>{_escaped(title)}</title>",
        f'<rect width="{width}" height="{height}" rx="14" fill="{ground}"/>',
        *shapes,
        "</svg>\n",
    ]
    # Character references keep the picture right in whatever encoding it is saved.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()
