"""Plain text that several commands print."""

import textwrap
from collections.abc import Container, Iterable, Sequence

from .. import Language, Lexicon
from .messages import printable

WIDTH = 79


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
