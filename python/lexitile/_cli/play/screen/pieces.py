"""Dice, tiles and squares, drawn in half-block pixels, and the trays that hold them."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid, ScrollableContainer
from textual.message import Message
from textual.widget import Widget

from . import font

LARGE = 5
"""The rows that a piece needs for a large letter. It is twice as many columns wide."""

MARK = "#ffd166"

Pixels = list[list[str | None]]


class Colours(NamedTuple):
    body: str
    edge: str
    ink: str = "#22262e"


class Look(NamedTuple):
    colours: Colours
    face: str = ""
    left_note: str = ""
    right_note: str = ""
    marked: bool = False
    badge: str = ""


class Piece(Widget):
    """One cell of a tray. It shows nothing while it has no look."""

    @dataclass
    class Clicked(Message):
        index: int
        tray: Widget

        @property
        def control(self) -> Widget:
            return self.tray

    def __init__(self, index: int, tray: Widget) -> None:
        super().__init__()
        self._index, self._tray = index, tray
        self.look: Look | None = None

    def show(self, look: Look | None) -> None:
        if look != self.look:
            self.look = look
            self.refresh()

    def on_click(self) -> None:
        self.post_message(self.Clicked(self._index, self._tray))

    def render(self) -> Text:
        if self.look is None or not self.size:
            return Text()
        return _draw(self.look, self.size.width - 1, self.size.height)


class Tray(ScrollableContainer, can_focus=False):
    """Pieces in rows, as large as the space allows. `noted` pieces get a row for their notes."""

    def __init__(self, rows: int, cols: int, *, id: str, noted: bool = False) -> None:
        super().__init__(id=id)
        self.pieces = [Piece(index, self) for index in range(rows * cols)]
        self.rows, self._cols, self._note_rows = rows, max(cols, 1), int(noted)
        self._grid = Grid(*self.pieces)

    def compose(self) -> ComposeResult:
        yield self._grid

    def turn(self) -> None:
        self.rows, self._cols = self._cols, self.rows
        self.on_resize()

    def on_resize(self) -> None:
        space = self.content_size
        fitting = min(space.height // self.rows - self._note_rows, space.width // self._cols // 2)
        side = max(2, min(LARGE, fitting))
        # The smallest piece has no room for its notes, unless it is given a row to spare.
        note_rows = self._note_rows or int(side == 2 and space.height >= 3 * self.rows)
        styles = self._grid.styles
        styles.grid_size_columns, styles.grid_size_rows = self._cols, self.rows
        styles.width, styles.height = 2 * side * self._cols, (side + note_rows) * self.rows


def _draw(look: Look, width: int, height: int) -> Text:
    """A block with a shaded lower edge. The top pixel row is the gap to the piece above."""
    body, edge, ink = look.colours
    pixels: Pixels = [[colour] * width for colour in [None, *[body] * (2 * height - 2), edge]]
    large = height >= LARGE and width >= 2 * LARGE - 1
    if look.marked:
        pixels[1], pixels[-1] = [MARK] * width, [MARK] * width
        for across in pixels[1:]:
            across[0] = across[-1] = MARK
    elif large:
        for x in (0, -1):
            pixels[1][x], pixels[-2][x], pixels[-1][x] = None, edge, None
    glyph = font.glyph(look.face) if large else []
    for y, row in enumerate(glyph, 2):
        for x, pixel in enumerate(row, (width - len(row)) // 2):
            pixels[y][x] = ink if pixel == "#" else body

    lines = [
        Text.assemble(*map(_half_blocks, pixels[y], pixels[y + 1])) for y in range(0, 2 * height, 2)
    ]

    def write(text: str, row: int, col: int) -> None:
        line, col = lines[row], max(col, 0)
        label = Text(text, Style(color=ink, bgcolor=body, bold=True))
        lines[row] = Text.assemble(line[:col], label, line[col + cell_len(text) :])

    if not glyph:
        face = look.face[:1] + look.face[1:].lower()
        write(face, min(height // 2, max(height - 2, 1)), (width - cell_len(face)) // 2)
    write(look.badge, 0, 0)
    if height > 3:
        write(look.left_note, height - 2, 1)
    if height > LARGE:
        write(look.right_note, height - 2, width - 1 - len(look.right_note))
    elif height > 2:  # The face leaves room only in the corner.
        write(look.right_note, height - 1, width - len(look.right_note))
    return Text("\n", no_wrap=True).join(lines)


def _half_blocks(upper: str | None, lower: str | None) -> tuple[str, Style]:
    if upper == lower:
        return " ", Style(bgcolor=upper)
    if lower is None:
        return "▀", Style(color=upper)
    return "▄", Style(color=lower, bgcolor=upper)
