"""The board on the screen. Its colours are among the 256 that every terminal has."""

from collections.abc import Container
from dataclasses import dataclass
from string import ascii_uppercase

from rich.cells import cell_len, set_cell_size
from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from ...crossword import Tile
from .draft import ACROSS, DOWN, Draft, Square

GUTTER = 3
CELL_SIZES = [(6, 3), (5, 2), (4, 2), (3, 1)]
"""Columns and rows for a square, of which the largest that fits is used."""
NARROW = (2, 1)

PLAIN = ("#303030", "#3a3a3a")
PREMIUMS = {
    "d": ("2L", "#5f87af"),
    "t": ("3L", "#005faf"),
    "q": ("4L", "#5f5faf"),
    "D": ("2W", "#af5f87"),
    "T": ("3W", "#af0000"),
    "Q": ("4W", "#870087"),
}
TILE, LAST_TILE, GOOD_TILE, OTHER_TILE = "#ffd7af", "#ffff87", "#afffaf", "#ffffff"
CURSOR, INK, BLANK_INK, FAINT_INK, CHALK = "#ffaf00", "#080808", "#d70000", "#875f00", "#eeeeee"
ARROWS = {ACROSS: "→", DOWN: "↓"}
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class BoardView(Widget):
    """Where the rows do not all fit, it shows those around the cursor."""

    DEFAULT_CSS = "BoardView { width: 1fr; height: 1fr; text-wrap: nowrap; text-overflow: clip; }"

    @dataclass
    class Clicked(Message):
        square: Square

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._premiums, self._centre = draft.position.rules.premiums, draft.position.rules.centre
        self._top = 0
        self.show(draft, (), is_good=False, has_cursor=False)

    def show(
        self, draft: Draft, last_laid: Container[Square], *, is_good: bool, has_cursor: bool
    ) -> None:
        self._draft, self._last_laid = draft, last_laid
        self._is_good, self._has_cursor = is_good, has_cursor
        self.refresh()

    def offset_of(self, square: Square) -> tuple[int, int]:
        """The column and the row, in this widget, of a square's top left corner."""
        width, height = self._cell_size()
        spare = self.size.width - GUTTER - width * len(self._premiums[0])
        return max(spare, 0) // 2 + GUTTER + square[1] * width, 1 + (square[0] - self._top) * height

    def on_click(self, click: events.Click) -> None:
        (left, top), (width, height) = self.offset_of((0, 0)), self._cell_size()
        row, col = (click.y - top) // height, (click.x - left) // width
        if row in self._rows_shown() and 0 <= col < len(self._premiums[0]):
            self.post_message(self.Clicked((row, col)))

    def render(self) -> Text:
        (width, height), rows = self._cell_size(), self._rows_shown()
        cols, (cursor_row, cursor_col) = range(len(self._premiums[0])), self._draft.cursor
        margin = " " * (self.offset_of((0, 0))[0] - GUTTER)

        def label(text: str, is_current: bool) -> tuple[str, str]:
            return text, f"bold {CURSOR}" if is_current and self._has_cursor else "#8a8a8a"

        letters = (label(_centred(ascii_uppercase[col], width), col == cursor_col) for col in cols)
        corner = ARROWS[self._draft.step] if self._has_cursor else ""
        lines = [Text.assemble(margin, label(_centred(corner, GUTTER), True), *letters)]
        more = {rows[0]: "▲", rows[-1]: "▼"} | {0: " ", len(self._premiums) - 1: " "}
        for row in rows:
            cells = [self._cell((row, col), width, height) for col in cols]
            for y in range(height):
                number = f"{row + 1:>2}{more.get(row, ' ')}" if y == (height - 1) // 2 else ""
                parts = (cell[y] for cell in cells)
                lines.append(
                    Text.assemble(margin, label(number.ljust(GUTTER), row == cursor_row), *parts)
                )
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def _cell_size(self) -> tuple[int, int]:
        rows, cols = len(self._premiums), len(self._premiums[0])
        for width, height in CELL_SIZES:
            is_low_enough = height == 1 or 1 + rows * height <= self.size.height
            if is_low_enough and GUTTER + cols * width <= self.size.width:
                return width, height
        return NARROW

    def _rows_shown(self) -> range:
        rows, cursor = len(self._premiums), self._draft.cursor[0]
        shown = max(1, min(rows, (self.size.height - 1) // self._cell_size()[1]))
        # One row beyond the cursor stays in sight, so that clicks alone can reach every row.
        top = min(max(self._top, cursor + 2 - shown), cursor - 1)
        self._top = max(0, min(top, rows - shown))
        return range(self._top, self._top + shown)

    def _cell(self, square: Square, width: int, height: int) -> list[Text]:
        draft = self._draft
        is_cursor = self._has_cursor and square == draft.cursor
        if square in draft.laid:
            colour = GOOD_TILE if self._is_good else OTHER_TILE
            return _tile(draft.laid[square][1], CURSOR if is_cursor else colour, width, height)
        if square in draft.board:
            colour = LAST_TILE if square in self._last_laid else TILE
            return _tile(draft.board[square], CURSOR if is_cursor else colour, width, height)
        face, colour = PREMIUMS.get(self._premiums[square[0]][square[1]], ("", ""))
        face, style = "★" if square == self._centre else face, f"{CHALK} on "
        style += colour or PLAIN[sum(square) % 2]
        if is_cursor:
            face, style = ARROWS[draft.step], f"bold {INK} on {CURSOR}"
        faces = [face if y == (height - 1) // 2 else "" for y in range(height)]
        return [Text(_centred(each, width), style) for each in faces]


def _tile(tile: Tile, colour: str, width: int, height: int) -> list[Text]:
    """A blank is in small red letters, and has no points."""
    face = tile.letters.lower() if tile.is_blank else tile.letters
    points = "" if tile.is_blank else str(tile.points)
    ink, faint = f"bold {BLANK_INK if tile.is_blank else INK} on {colour}", f"not bold {FAINT_INK}"
    if height > 1:  # There is room for an edge below it and to its right.
        faces = [face if y == (height - 1) // 2 else "" for y in range(height - 1)]
        lines = [Text.assemble(_centred(it, width - 1), ("▕", faint), style=ink) for it in faces]
        foot = f"{points.rjust(width - 1)}▕", f"{faint} underline"
        return [*lines, Text.assemble(foot, style=ink)]
    if cell_len(face + points) <= width and width > NARROW[0]:
        lead = " " * (cell_len(face + points) < width)
        line = Text.assemble(lead + face, (points.translate(LOWERED), faint), style=ink)
        line.pad_right(width - line.cell_len)
        return [line]
    return [Text(_centred(face.replace("·", "") if width < 3 else face, width), ink)]


def _centred(text: str, width: int) -> str:
    return set_cell_size(" " * ((width - cell_len(text) + 1) // 2) + text, width)
