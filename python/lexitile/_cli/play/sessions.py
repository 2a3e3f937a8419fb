"""A game as both front ends see it: moves that answer in words, hints, and saving."""

import copy
import math
from abc import ABC, abstractmethod
from collections import Counter
from typing import Generic, NamedTuple, TypeVar

from ... import LexitileError, RejectedWordError, Round, ShortcutGame
from ..streams import describe
from ..text import count
from .summary import Summary

Game = TypeVar("Game", Round, ShortcutGame)


class Reply(NamedTuple):
    text: str = ""
    ok: bool = True


class Session(ABC, Generic[Game]):
    def __init__(self, game: Game, save_path: str | None = None) -> None:
        self.game: Game = game
        self.save_path = save_path
        self._gave_up = False
        self._hints_given: Counter[str] = Counter()

    @abstractmethod
    def hint(self) -> Reply: ...

    @abstractmethod
    def summary(self) -> Summary: ...

    @property
    def finished(self) -> bool:
        return self._gave_up

    def finish(self) -> None:
        self._gave_up = True

    def save(self) -> None:
        if self.save_path is not None:
            self.game.save(self.save_path)

    def _moved(self, text: str = "") -> Reply:
        """Save at once, so that not even a kill loses the move. A full disk ends no game."""
        try:
            self.save()
        except OSError as error:
            return Reply(f"{text} (not saved: {describe(error)})".lstrip())
        return Reply(text)

    def _reveal(self, word: str) -> str:
        """The word with one more letter showing than the last time."""
        self._hints_given[word] += 1
        return " ".join(word[: self._hints_given[word]].ljust(len(word), "_"))


class DiceSession(Session[Round]):
    @property
    def finished(self) -> bool:
        return super().finished or self.game.remaining == 0

    @property
    def clock(self) -> str | None:
        """The time left, such as 2:59."""
        left = self.game.remaining
        return None if left is None else "{}:{:02}".format(*divmod(math.ceil(left), 60))

    def submit(self, word: str) -> Reply:
        try:
            points = self.game.submit(word)
        except RejectedWordError as error:
            return Reply(str(error), ok=False)
        return self._moved(f"{word.lower()} +{points}")

    def hint(self) -> Reply:
        word = self.game.hint()
        return Reply(f"Try {self._reveal(word)}" if word else "No word is left to find.")

    def summary(self) -> Summary:
        solution = self.game.grid.solve(self.game.words, min_length=self.game.min_length)
        points = {found.word: found.points for found in solution}
        missed = {word: points[word] for word in self.game.missed()}
        return Summary(self.game.score, solution.score, missed)


class TilesSession(Session[ShortcutGame]):
    @property
    def verdict(self) -> str:
        """The board's word, and whether it is valid."""
        board = self.game.board
        word = board.read_board_word()
        if not word:
            return "The board is empty"
        return (
            f"{word.upper()} is {'a valid word' if board.word_validation(word) else 'not a word'}"
        )

    def place(self, letters: str, first_square: int, slot: int | None = None) -> Reply:
        """Place all of the letters or none. Those that the board shows already stay as they are."""
        after = copy.copy(self.game)
        entries = self.game.board.get_entries()
        shown = {(square, tile.letter) for square, tile in enumerate(entries) if tile}
        try:
            for square, letter in enumerate(letters, first_square):
                if (square, letter.lower()) not in shown:
                    after.place(letter, square, slot=slot)
        except LexitileError as error:
            return Reply(str(error), ok=False)
        self.game = after
        return self._moved()

    def take_back(self, square: int) -> Reply:
        try:
            tile = self.game.take_back(square)
        except LexitileError as error:
            return Reply(str(error), ok=False)
        return self._moved() if tile else Reply(f"square {square} is empty", ok=False)

    def clear(self) -> Reply:
        self.game.clear()
        return self._moved()

    def hint(self) -> Reply:
        plays = self.game.best_plays(1)
        if not plays or plays[0].score <= self.game.score:
            if self.game.score >= self.summary().best:
                return Reply("These tiles make nothing better.")
            return Reply("Take some tiles back: no better word has them where they are.")
        word, points = self._reveal(plays[0].word), count(plays[0].score, "point")
        return Reply(f"Try {word} from square {plays[0].start}, for {points}")

    def summary(self) -> Summary:
        fresh = copy.copy(self.game)
        fresh.clear()
        plays, score = fresh.best_plays(None), self.game.score
        # Worst first, so that each word is left with its best score.
        better = {play.word: play.score for play in reversed(plays) if play.score > score}
        return Summary(score, plays[0].score if plays else 0, better)
