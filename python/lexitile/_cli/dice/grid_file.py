"""Reading a file of grids as people save it, in blocks, as fast as it arrives."""

import codecs
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress

BLOCK_BYTES = 1 << 20
LONGEST_LINE = 1 << 16
LABELS = {"grid", "grids", "board", "boards", "puzzle", "puzzles"}


class LongLineError(Exception):
    """The next line is far too long for a grid."""


def blocks_of_lines(file: io.BufferedIOBase) -> Iterator[list[str]]:
    """Every line that has arrived, without its end. Undecodable bytes become U+FFFD.

    A line that grows past LONGEST_LINE raises LongLineError, so that memory stays bounded.
    """
    _widen_pipe(file)
    data = _opening_bytes(file)
    # JSON's rule suits any text that opens in ASCII: a byte-order mark, or else where zeros fall.
    encoding = json.detect_encoding(data)
    characters = codecs.getincrementaldecoder(encoding)(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    unfinished = ""
    while data:
        lines = (unfinished + decoder.decode(data)).split("\n")
        unfinished = lines.pop()
        yield lines
        if len(unfinished) > LONGEST_LINE:
            raise LongLineError
        data = file.read1(BLOCK_BYTES)
    yield (unfinished + decoder.decode(b"", final=True)).split("\n")


def _widen_pipe(file: io.BufferedIOBase) -> None:
    """A pipe's usual 64 KB is too little work to start the scoring threads for."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # It is no pipe, or the system allows no more.
            fcntl.fcntl(file, fcntl.F_SETPIPE_SZ, BLOCK_BYTES)


def _opening_bytes(file: io.BufferedIOBase) -> bytes:
    """Enough to tell the encoding by, without waiting for more than one line."""
    data = b""
    while len(data) < 4 and b"\n" not in data and (more := file.read1(BLOCK_BYTES)):
        data += more
    return data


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
