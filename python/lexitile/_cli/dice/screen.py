"""The Boggle screen."""

from collections.abc import Iterator
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.widgets import Button, Digits, Footer, Input, Label

from ..play.screen.notice import Notice
from ..play.screen.pieces import Colours, Look, Piece, Tray
from ..play.screen.review import WordReview
from ..play.screen.table import Table
from ..play.summary import Summary
from ..text import count
from .session import AIM, Cell, DiceSession

OPEN = Colours("#f7f3e8", "#b9b19b")
OUT_OF_REACH = Colours("#8793a1", "#66727f", "#39434f")
LIT = Colours("#ffd166", "#c2932c")
LAST_LIT = Colours("#ffa047", "#c06d1f")
FIRST_LIT = Colours("#9be3b0", "#55a871")
LETTER_BONUS = Colours("#afd7ff", "#5f87d7")
WORD_BONUS = Colours("#ffafaf", "#d75f5f")
BLOCKED = Colours("#3d5169", "#31445b")
HURRY_SECONDS = 20


class WordInput(Input):
    """Acts on keys in the order typed. Letters that arrive in a burst overtake Input's bindings."""

    # Before Textual 8.2.7, Input takes this key for itself.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+f", "screen.finish", "Finish")]

    def on_key(self, key: events.Key) -> None:
        if key.key in ("enter", "space", "comma"):
            self.hand_in()
        elif key.key == "backspace":
            self.action_delete_left()
        else:
            return
        key.stop().prevent_default()

    def hand_in(self) -> None:
        self.post_message(self.Submitted(self, self.value))
        self.clear()


class DiceScreen(Table[DiceSession]):
    CSS_PATH = "screen.tcss"
    RULES = (
        f"{AIM}\n\n"
        "Type a word, or click its dice in order: the bright ones may come next. "
        "Then press Enter or click Add.\n\n"
        "Each hint shows one more letter of the best word left."
    )
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+r", "turn", "Turn"),
        Binding("ctrl+p", "pause", "Pause"),
    ]

    def __init__(self, session: DiceSession) -> None:
        super().__init__(session)
        self.dice = session.game.grid
        self.path: list[Cell] = []
        self.clickable: list[Cell] = []
        self.tray = Tray(self.dice.rows, self.dice.cols, id="dice")
        shortest = count(session.game.min_length, "letter")
        self.entry = WordInput(placeholder=f"{shortest} or more", select_on_focus=False)

    @property
    def cells(self) -> list[Cell]:
        """The cell that each piece shows."""
        return [cell for row in self.session.view for cell in row]

    def compose(self) -> ComposeResult:
        yield Label("B O G G L E", id="title")
        with Horizontal():
            yield self.tray
            with Vertical(id="sheet"):
                with HorizontalGroup():
                    yield _titled(Digits(id="clock"), "Time")
                    yield _titled(Digits(id="score"), "Score")
                yield VerticalScroll(Label(id="words", markup=False), id="found", can_focus=False)
                yield Label(id="message", markup=False)
                with HorizontalGroup():
                    yield self.entry
                    add = Button("Add", variant="primary")
                    add.can_focus = False  # Typing always goes to the word.
                    yield add
        yield Footer()

    def on_mount(self) -> None:
        self._show_sheet()
        self._follow_entry()
        self.set_interval(0.2, self._tick)
        self.call_after_refresh(self._tick)

    def action_clear(self) -> None:
        self.entry.clear()

    def action_turn(self) -> None:
        self.session.turn_view()
        self.tray.turn()
        self._follow_entry()

    def action_pause(self) -> None:
        self.session.stopwatch.pause()
        words = Label("The clock has stopped, and the dice are hidden.")
        notice = Notice("Paused", words, buttons={"close": "Go on (Esc)"}).add_class("opaque")
        self.app.push_screen(notice, lambda _: self.session.stopwatch.go_on())

    def review(self, summary: Summary) -> WordReview:
        view = self.session.view
        return WordReview(summary, Tray(len(view), len(view[0]), id="dice"), self._looks_along)

    def _looks_along(self, word: str) -> Iterator[Look]:
        steps = {cell: step for step, cell in enumerate(self.session.answers[word].path, 1)}
        for cell in self.cells:
            if step := steps.get(cell):
                yield self._die(cell, FIRST_LIT if step == 1 else LIT)._replace(badge=str(step))
            else:
                yield self._die(cell, OUT_OF_REACH)._replace(badge="")

    def on_button_pressed(self) -> None:
        self.entry.hand_in()

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        for word in submitted.value.split():
            self.say(self.session.submit(word))
        self._show_sheet()

    @on(Piece.Clicked)
    def _extend_path(self, click: Piece.Clicked) -> None:
        if self.cells[click.index] in self.clickable:
            self.path.append(self.cells[click.index])
            self.entry.value = self._spelling(self.path)
            self.entry.action_end()
            self._follow_entry()

    @on(Input.Changed)
    def _follow_entry(self) -> None:
        typed = self.session.words.spell(self.entry.value)
        self.path = self._path_of(typed)
        lost = bool(typed) and not self.path
        self.clickable = [] if lost else self.dice.next_cells(self.path)
        self.entry.set_class(lost, "refused")
        for cell, piece in zip(self.cells, self.tray.pieces, strict=True):
            piece.show(self._look(cell))

    def _path_of(self, typed: str) -> list[Cell]:
        # A word can have several paths, and the one that the player clicked comes first.
        for length in range(len(self.path) + 1):
            if self._spelling(self.path[:length]) == typed:
                return self.path[:length]
        # Half of Qu lights its die too.
        return self.dice.trace(typed) or self.dice.trace(typed + "u") or []

    def _spelling(self, path: list[Cell]) -> str:
        return "".join(self.dice[cell].lower() for cell in path)

    def _look(self, cell: Cell) -> Look:
        if cell in self.path:
            return self._die(cell, LAST_LIT if cell == self.path[-1] else LIT)
        if cell not in self.clickable:
            return self._die(cell, OUT_OF_REACH)
        bonuses, _ = self.session.notes(cell)
        return self._die(cell, WORD_BONUS if "W" in bonuses else LETTER_BONUS if bonuses else OPEN)

    def _die(self, cell: Cell, colours: Colours) -> Look:
        if self.dice[cell] == "#":
            return Look(BLOCKED)
        bonuses, values = self.session.notes(cell)
        return Look(colours, self.session.face(cell), right_note=values, badge=bonuses)

    def _show_sheet(self) -> None:
        game = self.session.game
        self.query_one("#score", Digits).update(str(game.score))
        self.query_one("#words", Label).update("  ".join(reversed(game.found)))
        self.query_one("#found").border_title = count(len(game.found), "word")

    def _tick(self) -> None:
        left = self.session.game.remaining
        clock = self.query_one("#clock", Digits)
        clock.update(self.session.clock or "-:--")
        clock.set_class(left is not None and left <= HURRY_SECONDS, "refused")
        if left == 0 and self.is_active and not self.has_ended:
            self.end("Time is up")


def _titled(digits: Digits, title: str) -> Digits:
    digits.border_title = title
    return digits
