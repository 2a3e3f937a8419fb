"""Reading a file of grids as people save it, in blocks, as fast as it arrives."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from ... import FormatError, Grid, LexitileError
from ..streams import decoded

LONGEST_LINE = 1 << 16
LABELS = {"grid", "grids", "board", "boards", "puzzle", "puzzles"}


def blocks_of_lines(file: BinaryIO) -> Iterator[tuple[int, list[str]]]:
    """The lines that have arrived, after the number of the first. A comment is an empty line."""
    number, unfinished = 1, ""
    for text in decoded(file):
        text = unfinished + text
        *lines, unfinished = text.split("\n")
        yield number, list(map(_uncommented, lines)) if "#" in text else lines
        number += len(lines)
        if len(unfinished) > LONGEST_LINE:  # Memory must stay bounded.
            why = "it is too long for a grid: put each grid on a line of its own"
            raise FormatError(f"line {number}: {why}")
    yield number, [_uncommented(unfinished)]


def _uncommented(line: str) -> str:
    """`#` starts a comment, but it is also a blocked cell, with which a grid may start."""
    text = line.lstrip(' \t"\ufeff')
    if not text.startswith("#"):
        return line
    if re.fullmatch(r"#\s*|#\s.*\w{3}.*|#+\s.*\d.*", text):  # Words or numbers, not cells.
        return ""
    has_rows = "/" in text or "#" in text.strip("# ")
    return line if has_rows or not fault_of(tidied(line)) else ""


def fault_of(line: str) -> str | None:
    """Why the line is no grid."""
    try:
        Grid(line)
    except LexitileError as error:
        return str(error)
    return None


def tidied(line: str) -> str:
    """The line without a spreadsheet's quotes. It is empty if it has no cells."""
    # An unpaired quote opens a cell of several lines, which must not pass for several grids.
    if line.count('"') % 2 == 0:
        line = line.replace('"', "")
    # Ctrl-Z ends a file from DOS, and joined files bring their byte-order marks along.
    line = line.replace("\x1a", "")
    return line if line.strip(",; \t\ufeff").strip() else ""


def is_label(line: str) -> bool:
    """Whether the line is a column's label, as `Grid` and `Boggle boards` are."""
    words = re.findall(r"\w+", line.lower())
    return len(words) <= 2 and "/" not in line and not LABELS.isdisjoint(words)


def reads_like_a_title(line: str) -> bool:
    """For a line that is no grid: whether it is prose, rather than a grid with a slip in it."""
    words = re.findall(r"\w+", line)
    return bool(words) and (
        (words[0][:2].istitle() and words[0][1:].islower()) or not LABELS.isdisjoint(words)
    )
