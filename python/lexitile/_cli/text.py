"""Plain text that several commands print."""

import re
import textwrap
from collections.abc import Container, Iterable, Sequence
from typing import Any, TextIO

from .. import Language, Lexicon
from .messages import printable

WIDTH = 79
# Control characters but for the tab and the line feed, and those that change the text's direction.
OBEYED = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def escaped(text: str) -> str:
    """Lines of text, with escapes for the characters that a terminal would obey."""
    return OBEYED.sub(lambda match: printable(match[0]), text)


class EscapingStream:
    """Stands in for stdout, so that no command can print a user's text raw."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(escaped(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2 words`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitals(text: str, words: Lexicon) -> str:
    """One capital for each letter, as the dictionary's language writes them."""
    return (words.language or Language()).upper(text)


def indented(words: Iterable[str]) -> str:
    return textwrap.fill(" ".join(words), WIDTH, initial_indent="  ", subsequent_indent="  ")


def columns(rows: Iterable[Sequence[object]], *, right: Container[int] = ()) -> str:
    """Columns as wide as their cells, of which those numbered in `right` are set to the right."""
    lines = [[printable(str(cell)) for cell in row] for row in rows]
    for number, column in enumerate(zip(*lines, strict=True)):
        align, width = str.rjust if number in right else str.ljust, max(map(len, column))
        for line in lines:
            line[number] = align(line[number], width)
    return "\n".join("  ".join(line).rstrip() for line in lines)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A heading that starts with `>` sets its column to the right."""
    right = [number for number, heading in enumerate(headings) if heading.startswith(">")]
    return columns([[heading.lstrip(">") for heading in headings], *rows], right=right)
