"""A position as SVG, for `to_svg` and notebooks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import TYPE_CHECKING

from .. import _svg as svg

if TYPE_CHECKING:
    from ._binding import Move, Position
    from ._values import Tile

_SQUARES = {
    ".": ("#2f6353", ""),
    "d": ("#5b9bc4", "2L"),
    "t": ("#2c64b0", "3L"),
    "q": ("#5a4aa8", "4L"),
    "D": ("#cf8189", "2W"),
    "T": ("#bd4b43", "3W"),
    "Q": ("#8c2a4d", "4W"),
}
_NEW_TILE, _BLANK_INK = ("#ffe95c", "#c9a91c"), "#b3261e"
_GUTTER, _LINE = 30, 34
_SCALE = 0.55


def position_svg(
    position: Position,
    move: Move | None,
    names: Sequence[str] = (),
    scores: Sequence[int] = (),
) -> str:
    """The board with `move` laid on it, and below it the rack and the scores."""
    rules, scores = position.rules, scores or position.scores
    rows, cols = len(rules.premiums), len(rules.premiums[0])
    shapes = [*_squares(rules.premiums, rules.centre)]
    for square, tile in position.board.items():
        shapes += _tile(*_centre(*square), tile, svg.TILE)
    for square, tile in move.placements.items() if move else ():
        shapes += _tile(*_centre(*square), tile, _NEW_TILE)

    rack = position.rack_tiles
    across = max(cols, rules.rack_size)
    middle = _centre(0, 0)[0] + (across - 1) * svg.PITCH // 2
    y = _centre(rows, 0)[1] + 14
    for slot, tile in enumerate(rack):
        shapes += _tile(middle + (2 * slot + 1 - len(rack)) * svg.PITCH // 2, y, tile, svg.TILE)
    y += svg.PITCH - 8 if rack else -_LINE // 2

    captions = [f"{name}: {score}" for name, score in zip(names, scores, strict=False)]
    captions = captions or [" – ".join(map(str, scores))]
    if move:
        captions.insert(0, f"{move} for {move.score}")
    for caption in captions:
        shapes.append(svg.text(middle, y, caption, 24, svg.CHALK))
        y += _LINE

    width, height = across * svg.PITCH + _GUTTER, y - _LINE // 2
    shapes = [f'<g transform="scale({_SCALE})">', *shapes, "</g>"]
    title = f"Crossword board, {move}" if move else "Crossword board"
    return svg.picture(title, round(width * _SCALE), round(height * _SCALE), svg.FELT, shapes)


def _centre(row: int, col: int) -> tuple[int, int]:
    x, y = svg.centre(row, col)
    return x + _GUTTER, y + _GUTTER


def _squares(premiums: Sequence[str], centre: tuple[int, int]) -> Iterator[str]:
    for col, letter in enumerate(ascii_uppercase[: len(premiums[0])]):
        yield svg.text(_centre(0, col)[0], _GUTTER - 6, letter, 20, svg.CHALK)
    for row, symbols in enumerate(premiums):
        yield svg.text(_GUTTER + 4, _centre(row, 0)[1], str(row + 1), 20, svg.CHALK, anchor="end")
        for col, symbol in enumerate(symbols):
            x, y = _centre(row, col)
            colour, label = _SQUARES[symbol]
            yield svg.square(x, y, svg.PITCH - 3, colour, radius=5)
            if (row, col) == centre:
                yield svg.text(x, y, "★", 34, svg.CHALK)
            elif label:
                yield svg.text(x, y, label, 21, svg.CHALK)


def _tile(x: int, y: int, tile: Tile, colours: tuple[str, str]) -> Iterator[str]:
    yield svg.piece(x, y, colours, radius=5)
    size = (34, 26, 20)[min(len(tile.letters), 3) - 1]
    yield svg.text(x - 3, y - 4, tile.letters, size, _BLANK_INK if tile.is_blank else svg.INK)
    if not tile.is_blank:
        yield svg.text(x + 26, y + 15, str(tile.points), 15, svg.INK, anchor="end")
