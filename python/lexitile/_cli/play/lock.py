"""The lock that keeps a save from being open in two games."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ... import LexitileError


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
