"""Plain text that the crossword's commands and front ends share."""

from ... import Lexicon
from ...crossword import Position


def board_picture(position: Position) -> str:
    """The diagram without its last line, which has the rack and the scores."""
    return str(position).rpartition("\n")[0]


def words_used(words: Lexicon, named: str | None) -> str:
    """Which list a result rests on, and whether the game was played with another."""
    used = f"Word list: {words.name or 'the one given'}"
    if named is None or named.casefold() == str(words.name).casefold():
        return used
    return f"{used}, not the game's own {named}. The words that stood on its board count as valid."
