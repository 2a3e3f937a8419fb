"""Plain text that several commands print."""

import textwrap
from collections.abc import Iterable

from .. import Language, Lexicon

WIDTH = 79


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2 words`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def capitals(text: str, words: Lexicon) -> str:
    """One capital for each letter, as the dictionary's language writes them."""
    return (words.language or Language()).upper(text)


def indented(words: Iterable[str]) -> str:
    return textwrap.fill(" ".join(words), WIDTH, initial_indent="  ", subsequent_indent="  ")
