"""A round of Boggle as every front end sees it."""

import math
import time
from functools import cached_property

from ... import Found, RejectedWordError, Round
from ..play.session import Reply, Session
from ..play.summary import Summary
from ..text import count
from .text import face_of

Cell = tuple[int, int]

BONUSES = "2L doubles a die's value, and 3W triples a word's."
AIM = (
    "Find words along dice that touch, also diagonally, using each die once in a word. "
    f"Longer words score more. Where dice have values, {BONUSES}"
)


class Stopwatch:
    """A round's clock, which can be paused."""

    def __init__(self) -> None:
        self._paused_at: float | None = None
        self._time_paused = 0.0

    def __call__(self) -> float:
        return (self._paused_at or time.monotonic()) - self._time_paused

    def pause(self) -> None:
        self._paused_at = self._paused_at or time.monotonic()

    def go_on(self) -> None:
        self._time_paused, self._paused_at = time.monotonic() - self(), None


class DiceSession(Session[Round]):
    def __init__(self, game: Round, stopwatch: Stopwatch) -> None:
        super().__init__(game, game.words)
        self.stopwatch = stopwatch
        grid = game.grid
        self.view = [[(row, col) for col in range(grid.cols)] for row in range(grid.rows)]
        """The grid's cells in the rows that the player sees."""

    @property
    def finished(self) -> bool:
        return super().finished or self.game.remaining == 0

    @property
    def is_begun(self) -> bool:
        return bool(self.game.found)

    @property
    def standing(self) -> str:
        return count(self.game.score, "point")

    @property
    def clock(self) -> str | None:
        """The time left, such as 2:59."""
        left = self.game.remaining
        return None if left is None else "{}:{:02}".format(*divmod(math.ceil(left), 60))

    @cached_property
    def answers(self) -> dict[str, Found]:
        game = self.game
        solution = game.grid.solve(game.words, min_length=game.min_length, scoring=game.scoring)
        return {found.word: found for found in solution}

    def face(self, cell: Cell) -> str:
        return face_of(self.game.grid, cell, self.words)

    def notes(self, cell: Cell) -> tuple[str, str]:
        """A cell's bonuses, such as 3W, and its letters' value, where the scoring has them."""
        scoring, face = self.game.scoring, self.game.grid[cell].lower()
        if not (values := scoring.letters) or face == "#":
            return "", ""
        kinds = {"L": scoring.letter_bonus, "W": scoring.word_bonus}
        bonuses = "".join(f"{cells[cell]}{kind}" for kind, cells in kinds.items() if cell in cells)
        return bonuses, str(sum(values.get(letter, 0) for letter in face))

    def turn_view(self) -> None:
        """A quarter clockwise, as players turn the tray to see new words."""
        self.view = [list(row) for row in zip(*reversed(self.view), strict=True)]

    def submit(self, word: str) -> Reply:
        try:
            points = self.game.submit(word)
        except RejectedWordError as error:
            return Reply(str(error), ok=False)
        return self.moved(f"{self.game.found[-1]} +{points}")

    def hint(self) -> Reply:
        word = self.game.hint()
        return Reply(f"Try {self.reveal(word)}" if word else "There is nothing left to suggest.")

    def summary(self) -> Summary:
        game = self.game
        missed = {word: self.answers[word].points for word in game.missed()}
        best = sum(found.points for found in self.answers.values())
        return Summary.of_points(game.score, best, missed, self.words)
