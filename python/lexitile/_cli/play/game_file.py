"""A save or a record that a game is written to. It replaces no other game, and nobody's edit."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from enum import Enum, auto
from itertools import count

from filelock import FileLock, Timeout

from ... import LexitileError
from ..._native import write_atomically
from ..streams import is_stdout

LARGEST_FILE = 1 << 26


class Stage(Enum):
    DEALT = auto()
    BEGUN = auto()
    FINISHED = auto()


class GameFile:
    """Once `claim` or `move_on` has taken a path, no other game can until it is closed."""

    def __init__(self, path: str) -> None:
        self.path = self.first_path = path
        self._is_stream = os.path.exists(path) and (not os.path.isfile(path) or is_stdout(path))
        self._lock = ExitStack()
        self._own = {b""}
        """What the file may hold, if nobody else has written to it."""

    def claim(self, is_own: Callable[[bytes], bool], advice: str) -> None:
        """Take the path, unless it holds something that `is_own` does not know."""
        if not self._take(self.path):
            raise LexitileError(f"{self.path} is open in another game: leave that one first")
        if (content := self._content()) and not is_own(content):
            self.close()
            raise LexitileError(f"{self.path} exists: {advice}")
        self._own.add(content)

    def move_on(self) -> None:
        """Take the first free name of `game.gcg`, `game-2.gcg` and so on."""
        stem, ending = os.path.splitext(self.first_path)
        for number in count(1):
            path = self.first_path if number == 1 else f"{stem}-{number}{ending}"
            if self._is_stream or (not os.path.lexists(path) and self._take(path)):
                return

    def write(self, data: bytes, stage: Stage) -> None:
        """If another program has changed the file, its version stays, and this one moves on."""
        if self._content() not in self._own:
            self.move_on()
        self._own = {b"", self._content(), data}  # Ctrl-C may come before the write, or after.
        self._store(data, stage)

    def close(self) -> None:
        self._lock.close()

    def _store(self, data: bytes, stage: Stage) -> None:
        write_atomically(self.path, data)

    def _content(self) -> bytes:
        return read_file(self.path) if os.path.isfile(self.path) and not self._is_stream else b""

    def _take(self, path: str) -> bool:
        self.close()
        # Each write replaces the file, so the lock is on a second one beside it.
        folder, name = os.path.split(os.path.realpath(path))
        lock = FileLock(os.path.join(folder, f".{name}.lock"), timeout=0, thread_local=False)
        try:
            if os.path.isdir(folder) and not self._is_stream:
                self._lock.enter_context(lock)
                self._lock.callback(remove_file, lock.lock_file)
        except Timeout:
            return False
        except OSError:  # Where there are no locks, `write` still notices a change.
            pass
        self.path, self._own = path, {b""}
        return True


def read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(LARGEST_FILE)


def remove_file(path: str | os.PathLike[str]) -> None:
    with suppress(OSError):
        os.remove(path)
