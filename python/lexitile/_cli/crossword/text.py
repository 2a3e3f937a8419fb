"""Plain text that the crossword's commands and front ends share."""

from collections.abc import Iterable, Sequence

from ...crossword import Position
from ..streams import printable


def board_picture(position: Position) -> str:
    """The diagram without its last line, which has the rack and the scores."""
    return str(position).rpartition("\n")[0]


def rack_text(letters: Iterable[str]) -> str:
    """Tiles as the library reads them, whichever of them have several letters."""
    return "".join(each if each == "?" else f"[{each}]" for each in letters)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Columns as wide as their cells. A heading that starts with `>` is set to the right."""
    lines = [[heading.lstrip(">") for heading in headings]]
    lines += [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligns = [str.rjust if heading.startswith(">") else str.ljust for heading in headings]
    columns = list(zip(aligns, widths, strict=True))
    return "\n".join(
        "  ".join(
            align(cell, width) for cell, (align, width) in zip(line, columns, strict=True)
        ).rstrip()
        for line in lines
    )
