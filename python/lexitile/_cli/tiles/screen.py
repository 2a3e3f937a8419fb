"""The Shortcut Scrabble screen."""

from collections.abc import Iterator

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Digits, Footer, Label

from ... import Board, Letter, Lexicon
from ..messages import printable
from ..play.screen.pieces import Colours, Look, Piece, Tray
from ..play.screen.review import WordReview
from ..play.screen.table import Table
from ..play.session import Reply
from ..play.summary import Summary
from ..text import capitals
from .session import AIM, FULL_GAME, TilesSession

TILE = Colours("#f3d9a4", "#b08d4c")
VALID_TILE = Colours("#c4ecb0", "#7aa866")
CHOSEN_TILE = Colours("#ffa047", "#c06d1f")
CHALK = "#f4f1e8"
# One of a 256-colour terminal's own, where a darker green would merge with the felt.
PLAIN_SQUARE = Colours("#5f875f", "#5f875f", CHALK)
SQUARES = {2: Colours("#3a78ad", "#3a78ad", CHALK), 3: Colours("#b04a43", "#b04a43", CHALK)}


class TilesScreen(Table[TilesSession]):
    CSS_PATH = "screen.tcss"
    RULES = (
        f"{AIM}\n\n"
        "Pick a square with the arrows, its number or a click. Then type a letter or click a tile. "
        "A letter that you do not hold uses a blank.\n\n"
        "Backspace or a click takes a tile back. Each hint shows one more letter of the best word."
    )

    def __init__(self, session: TilesSession) -> None:
        super().__init__(session)
        self.cursor = 0
        self.chosen_blank: int | None = None
        self.board = Tray(1, len(session.game.board.multiplier), id="board", noted=True)
        self.hand = Tray(1, len(session.game.hand), id="hand", noted=True)

    def compose(self) -> ComposeResult:
        yield Label("S H O R T C U T   S C R A B B L E", id="title")
        with HorizontalGroup(id="status"):
            with VerticalGroup():
                yield Label(id="verdict", markup=False)
                yield Label(id="message", markup=False)
            score = Digits(id="score")
            score.border_title = "Score"
            yield score
        yield self.board
        yield self.hand
        yield Footer()

    def on_mount(self) -> None:
        self._show(Reply(f"Type a letter or click a tile. Backspace takes it back. {FULL_GAME}"))

    def on_key(self, key: events.Key) -> None:
        # Not bindings, which the letters in a burst of keys would overtake.
        character = key.character if key.is_printable else None
        if key.key in ("left", "right", "space"):
            self._point_at(self.cursor + (-1 if key.key == "left" else 1))
        elif key.key in ("backspace", "delete"):
            self._erase()
        elif character and character.isdecimal():
            self._point_at(int(character))
        elif character:
            self._place(character, self.chosen_blank)

    @on(Piece.Clicked, "#board")
    def _click_square(self, click: Piece.Clicked) -> None:
        self._point_at(click.index)
        if self._is_filled(click.index):
            self._show(self.session.take_back(click.index))

    @on(Piece.Clicked, "#hand")
    def _click_tile(self, click: Piece.Clicked) -> None:
        tile = self.session.game.hand[click.index]
        if tile and tile.letter == "?":
            self._show(Reply("Type the letter that the blank stands for."), blank=click.index)
        elif tile:
            self._place(tile.letter, click.index)

    def action_clear(self) -> None:
        self.cursor = 0
        self._show(self.session.clear())

    def review(self, summary: Summary) -> WordReview:
        tray = Tray(1, len(self.board.pieces), id="board", noted=True)
        return WordReview(
            summary, tray, lambda word: _board_looks(self.session.showing(word).board)
        )

    def _erase(self) -> None:
        """As in a line of text, an empty square gives way to the one before it."""
        if not self._is_filled(self.cursor):
            self._point_at(self.cursor - 1)
        if self._is_filled(self.cursor):
            self._show(self.session.take_back(self.cursor))

    def _place(self, letter: str, slot: int | None) -> None:
        reply = self.session.place(letter, self.cursor, slot)
        self._show(reply)
        if reply.ok:
            self._point_at(self.cursor + len(self.session.words.spell(letter)))

    def _point_at(self, square: int) -> None:
        if 0 <= square < len(self.board.pieces):
            self.cursor = square
            self._show_pieces()
            self.board.pieces[square].scroll_visible(animate=False)

    def _is_filled(self, square: int) -> bool:
        return any(self.session.game.board.get_entries()[square : square + 1])

    def _show(self, reply: Reply, blank: int | None = None) -> None:
        self.chosen_blank = blank
        self.say(reply)
        self.query_one("#verdict", Label).update(printable(self.session.verdict))
        self.query_one("#score", Digits).update(str(self.session.game.score))
        self._show_pieces()

    def _show_pieces(self) -> None:
        for square, look in enumerate(_board_looks(self.session.game.board)):
            self.board.pieces[square].show(look._replace(marked=square == self.cursor))
        for slot, tile in enumerate(self.session.game.hand):
            colours = CHOSEN_TILE if slot == self.chosen_blank else TILE
            self.hand.pieces[slot].show(
                _tile_look(tile, colours, self.session.words) if tile else None
            )


def _board_looks(board: Board) -> Iterator[Look]:
    valid, words = board.word_validation(board.read_board_word()), board.words
    for square, multiplier in enumerate(board.multiplier):
        bonus = "" if multiplier == 1 else f"×{multiplier}"
        if tile := board.get_letter(square):
            yield _tile_look(tile, VALID_TILE if valid else TILE, words)._replace(left_note=bonus)
        else:
            yield Look(SQUARES.get(multiplier, PLAIN_SQUARE), bonus, left_note=str(square))


def _tile_look(tile: Letter, colours: Colours, words: Lexicon) -> Look:
    face = "" if tile.letter == "?" else printable(capitals(tile.letter, words))
    return Look(colours, face, right_note=str(tile.points))
