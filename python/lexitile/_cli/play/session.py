"""A game as every front end sees it: moves that answer in words, hints, and saving."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ... import Lexicon
from ..messages import describe
from .game_file import GameFile, Stage
from .summary import Summary


class Saveable(Protocol):
    def to_bytes(self) -> bytes: ...


Game = TypeVar("Game", bound=Saveable)


class Reply(NamedTuple):
    text: str = ""
    ok: bool = True


class Session(ABC, Generic[Game]):
    def __init__(self, game: Game, words: Lexicon) -> None:
        self.game: Game = game
        self.words = words
        self.save_file: GameFile | None = None
        self.record_file: GameFile | None = None
        self.replay: list[str] = []
        """The arguments after `lexitile play` that give this game again, less the dictionary's."""
        self._gave_up = False
        self._hints_given: Counter[str] = Counter()

    @property
    @abstractmethod
    def standing(self) -> str:
        """How the game stands, such as `3 points`. It gives no answer away."""

    @property
    @abstractmethod
    def is_begun(self) -> bool:
        """Whether a person has made a move."""

    @abstractmethod
    def hint(self) -> Reply: ...

    @abstractmethod
    def summary(self) -> Summary: ...

    @property
    def finished(self) -> bool:
        return self._gave_up

    @property
    def stage(self) -> Stage:
        return Stage.FINISHED if self.finished else Stage.BEGUN if self.is_begun else Stage.DEALT

    @property
    def files(self) -> list[GameFile]:
        return [file for file in (self.save_file, self.record_file) if file is not None]

    def finish(self) -> None:
        self._gave_up = True

    def save(self) -> None:
        if self.save_file is not None:
            self.save_file.write(self.game.to_bytes(), self.stage)

    def moved(self, text: str = "") -> Reply:
        """Save at once, so that not even a kill loses the move. A full disk ends no game."""
        paths = {file: file.path for file in self.files}
        try:
            self.save()
        except OSError as error:
            text += f" (not saved: {describe(error)})"
        for file, path in paths.items():
            if file.path != path:
                text += f" ({path} was changed meanwhile: the game goes on in {file.path})"
        return Reply(text.lstrip())

    def reveal(self, word: str) -> str:
        """The word with one more letter showing than the last time."""
        self._hints_given[word] += 1
        return " ".join(word[: self._hints_given[word]].ljust(len(word), "_"))


AnySession = TypeVar("AnySession", bound=Session[Any])
