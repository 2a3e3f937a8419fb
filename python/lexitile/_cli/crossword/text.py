"""Plain text that the crossword's commands and front ends share."""

from collections.abc import Iterable

from ...crossword import Position


def board_picture(position: Position) -> str:
    """The diagram without its last line, which has the rack and the scores."""
    return str(position).rpartition("\n")[0]


def rack_text(letters: Iterable[str]) -> str:
    """Tiles as the library reads them, whichever of them have several letters."""
    return "".join(each if each == "?" else f"[{each}]" for each in letters)
