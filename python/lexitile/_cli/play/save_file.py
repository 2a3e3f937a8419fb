"""The file that a game is kept in."""

import os
from itertools import count

from ..._native import write_atomically

LARGEST_SAVE = 1 << 26


def read_save(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(LARGEST_SAVE)


class SaveFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self._last_seen = self._content()

    def write(self, data: bytes) -> None:
        """If another program has changed the file, that version stays, and `path` moves aside."""
        if self._content() not in (self._last_seen, None):
            names = (f"{self.path}.{number}" for number in count(2))
            self.path = next(name for name in names if not os.path.lexists(name))
        write_atomically(self.path, data)
        self._last_seen = data

    def _content(self) -> bytes | None:
        return read_save(self.path) if os.path.isfile(self.path) else None
