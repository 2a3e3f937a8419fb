"""Plain text that the crossword's commands and front ends share."""

from collections.abc import Iterable

from ... import Lexicon
from ...crossword import Position


def board_picture(position: Position) -> str:
    """The diagram without its last line, which has the rack and the scores."""
    return str(position).rpartition("\n")[0]


def rack_text(letters: Iterable[str]) -> str:
    """Tiles as the library reads them, whichever of them have several letters."""
    return "".join(each if each == "?" else f"[{each}]" for each in letters)


def words_used(words: Lexicon, named: str | None) -> str:
    """Which list a result rests on, and whether the game was played with another."""
    used = f"Word list: {words.name or 'the one given'}"
    if named is None or named.casefold() == str(words.name).casefold():
        return used
    return f"{used}, not the game's own {named}. The words that stood on its board count as valid."
