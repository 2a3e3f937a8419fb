"""Reading a file of grids as people save it, in blocks, as fast as it arrives."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress

BLOCK_BYTES = 1 << 20
LONGEST_LINE = 1 << 16


def blocks_of_lines(file: io.BufferedIOBase) -> Iterator[list[str]]:
    """Every line that has arrived, without its end. Undecodable bytes become U+FFFD.

    A line that grows past LONGEST_LINE is given as it stands, so that memory stays bounded.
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
        unfinished = lines.pop() if len(lines[-1]) <= LONGEST_LINE else ""
        yield lines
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
    """The line without a spreadsheet's quotes and semicolons. It is empty if it has no cells."""
    # An unpaired quote opens a cell of several lines, which must not pass for several grids.
    if line.count('"') % 2 == 0:
        line = line.replace('"', "")
    line = line.replace(";", ",")
    # Ctrl-Z ends a file from DOS, and joined files bring their byte-order marks along.
    return line.strip(", \t\x1a\ufeff").strip()
