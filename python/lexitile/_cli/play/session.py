"""A game as both front ends see it: moves that answer in words, hints, and saving."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ..messages import describe
from .save_file import SaveFile
from .summary import Summary


class Saveable(Protocol):
    def to_bytes(self) -> bytes: ...


Game = TypeVar("Game", bound=Saveable)


class Reply(NamedTuple):
    text: str = ""
    ok: bool = True


class Session(ABC, Generic[Game]):
    def __init__(self, game: Game) -> None:
        self.game: Game = game
        self.save_file: SaveFile | None = None
        self.replay: list[str] = []
        """The arguments after `lexitile play` that give this game again, less the dictionary's."""
        self._gave_up = False
        self._hints_given: Counter[str] = Counter()

    @property
    @abstractmethod
    def standing(self) -> str:
        """How the game stands, such as `3 points`. It gives no answer away."""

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
        if self.save_file is not None:
            self.save_file.write(self.game.to_bytes())

    def moved(self, text: str = "") -> Reply:
        """Save at once, so that not even a kill loses the move. A full disk ends no game."""
        file = self.save_file
        path = file and file.path
        try:
            self.save()
        except OSError as error:
            return Reply(f"{text} (not saved: {describe(error)})".lstrip())
        if file and file.path != path:
            return Reply(f"{text} ({path} was changed meanwhile: saved in {file.path})".lstrip())
        return Reply(text)

    def reveal(self, word: str) -> str:
        """The word with one more letter showing than the last time."""
        self._hints_given[word] += 1
        return " ".join(word[: self._hints_given[word]].ljust(len(word), "_"))


AnySession = TypeVar("AnySession", bound=Session[Any])
