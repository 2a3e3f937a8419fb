"""Errors and warnings, as the one line that a user sees."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .. import LexitileError

CONDITION = r"\b(min_words|max_words|no_dead_cells)\b"
KEYWORD = r"\b(any_words|column|encoding|language|tiles)=(?:True)?[\"']?(\w*)[\"']?"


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


def flag(name: str) -> str:
    """The option that stands for a keyword argument."""
    return f"--{name.replace('_', '-')}"


def with_options(message: str) -> str:
    """The library's advice names keyword arguments, which here are options."""
    message = message.replace("Boggle.for_words(words)", "--dice 4x4")
    message = re.sub(CONDITION, lambda it: flag(it[0]), message)
    return re.sub(KEYWORD, lambda it: f"{flag(it[1])} {it[2]}".rstrip(), message)


@contextmanager
def about(path: str) -> Iterator[None]:
    """Name a file in any error about what it holds."""
    try:
        yield
    except LexitileError as error:
        raise LexitileError(f"{'stdin' if path == '-' else path}: {error}") from None
