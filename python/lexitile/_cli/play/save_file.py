"""The file that a game is kept in, which no second game may write over."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from ... import LexitileError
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


@contextmanager
def claimed(path: str) -> Iterator[None]:
    """Refuse a save that another game has open. The system ends the claim of a killed game."""
    if os.path.exists(path) and not os.path.isfile(path):
        yield
        return
    # Each save replaces the file, so the lock is on a second one beside it.
    folder, name = os.path.split(os.path.realpath(path))
    lock_path = os.path.join(folder, f".{name[:50]}.lock")
    try:
        descriptor = _open_locked(lock_path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    if descriptor is None:
        raise LexitileError(f"{path} is open in another game: leave that one first")
    try:
        yield
    finally:
        _release(descriptor, lock_path)


def _open_locked(path: str) -> int | None:
    while True:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        if _is_held_elsewhere(descriptor):
            os.close(descriptor)
            return None
        with suppress(FileNotFoundError):  # Its last holder may have just removed it.
            if os.path.samestat(os.fstat(descriptor), os.stat(path)):
                return descriptor
        os.close(descriptor)


def _is_held_elsewhere(descriptor: int) -> bool:
    """Take the lock. Where the file system has none, `SaveFile.write` still notices a change."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in (errno.EAGAIN, errno.EACCES)
    return False


def _release(descriptor: int, path: str) -> None:
    if sys.platform == "win32":  # It removes no file that is open.
        os.close(descriptor)
    with suppress(OSError):
        os.remove(path)
    if sys.platform != "win32":
        os.close(descriptor)
