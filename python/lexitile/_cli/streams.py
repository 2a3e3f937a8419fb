"""Standard streams that no locale, closed pipe or odd character can break."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def guarded() -> Iterator[None]:
    """Make every character safe to read and write, and flush the output at the end."""
    _prepare("stdin", "r", errors="replace")
    _prepare("stdout", "w", errors="backslashreplace")
    _prepare("stderr", "w", errors="backslashreplace")
    try:
        yield
    finally:
        _flush()


def _prepare(name: str, mode: str, errors: str) -> None:
    if getattr(sys, name) is None:  # The process was started with it closed.
        setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    stream = getattr(sys, name)
    if isinstance(stream, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # A caller of `main` has read from it already.
            stream.reconfigure(errors=errors)


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would print that failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def printable(text: str) -> str:
    """The text on one line, with escapes for the characters that a terminal would obey."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def describe(error: Exception) -> str:
    """An error's message, without Python's `[Errno 2]`."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def complain(message: str) -> None:
    """Write one line to stderr, if anything still listens there."""
    with suppress(OSError):
        print(f"lexitile: {printable(message)}", file=sys.stderr)
