"""A board as SVG, for `to_svg` and notebooks."""

from .. import _svg as svg
from .._native import Board

_CAPTION_HEIGHT = 18
_PLAIN_SQUARE, _DOUBLE_SQUARE, _HIGH_SQUARE, _LOW_SQUARE = (
    "#2f6353",
    "#3a78ad",
    "#bd4b43",
    "#4c5058",
)


def board_svg(board: Board) -> str:
    """The board's squares and tiles, with each multiplier under its square."""
    shapes = []
    for index, multiplier in enumerate(board.multiplier):
        x, y = svg.centre(0, index)
        shapes.append(svg.square(x, y, svg.PITCH - 2, _square_colour(multiplier), radius=6))
        if (tile := board.get_letter(index)) is not None:
            shapes += svg.tile(x, y, _capital(tile.letter), tile.points)
        shapes.append(svg.text(x, y + svg.PITCH // 2 + 12, f"×{multiplier}", 13, svg.CHALK))
    title = f"Board {board.read_board_word()}".rstrip()
    return svg.picture(
        title, len(board.multiplier) * svg.PITCH, svg.PITCH + _CAPTION_HEIGHT, svg.FELT, shapes
    )


def _square_colour(multiplier: int) -> str:
    if multiplier < 1:
        return _LOW_SQUARE
    return {1: _PLAIN_SQUARE, 2: _DOUBLE_SQUARE}.get(multiplier, _HIGH_SQUARE)


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter  # ß would become SS.
