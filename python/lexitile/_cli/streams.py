"""Text from files and pipes, and standard streams that no locale or closed pipe can break."""

import codecs
import errno
import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, cast

from .. import FormatError
from .messages import about, complain

SECONDS_FOR_A_PIPE = 2
BLOCK_BYTES = 1 << 20

# What cannot be decoded becomes NUL, which no text holds. UTF-16 with no mark is full of them too.
codecs.register_error("lexitile-nul", lambda error: ("\0", cast(UnicodeDecodeError, error).end))


def decoded(file: BinaryIO) -> Iterator[str]:
    """A file's text as it arrives: UTF-16 if it has that mark, or else UTF-8. Lines end in LF."""
    read = cast(io.BufferedIOBase, file).read1
    data = read(BLOCK_BYTES)
    if data in (b"\xff", b"\xfe"):  # Half a mark.
        data += read(BLOCK_BYTES)
    encoding = "UTF-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "UTF-8-sig"
    characters = codecs.getincrementaldecoder(encoding)("lexitile-nul")
    decoder, line = io.IncrementalNewlineDecoder(characters, translate=True), 1
    while True:
        text, is_bad, _ = decoder.decode(data, final=not data).partition("\0")
        yield text
        line += text.count("\n")
        if is_bad:
            name = encoding.removesuffix("-sig")
            raise FormatError(f"line {line} is not {name} text: save it as UTF-8")
        if not data:
            return
        data = read(BLOCK_BYTES)


class _PipedInput(io.TextIOBase):
    """A stdin that is no terminal, which `input()` then reads as any other file is read."""

    def __init__(self, buffer: BinaryIO) -> None:
        self.buffer, self.lines = buffer, _lines(buffer)

    def fileno(self) -> int:
        return self.buffer.fileno()

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        with about("-"):
            return next(self.lines, "")


def _lines(file: BinaryIO) -> Iterator[str]:
    unfinished = ""
    for text in decoded(file):
        *lines, unfinished = (unfinished + text).split("\n")
        yield from (f"{line}\n" for line in lines)
    yield unfinished


@contextmanager
def guarded() -> Iterator[None]:
    """Make every character safe to read and write, and flush the output at the end."""
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:  # The process was started with it closed.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            _prepare_output(stream)
    if isinstance(stdin := sys.stdin, io.TextIOWrapper):
        if stdin.isatty():
            # Half a character, which a terminal's backspace may leave, must not end a game.
            stdin.reconfigure(errors="replace")
        else:
            sys.stdin = _PipedInput(stdin.buffer)
    try:
        yield
    finally:
        sys.stdin = stdin
        _flush()


def _prepare_output(stream: io.TextIOWrapper) -> None:
    """Write pipes and files as UTF-8, where Windows would choose a code page of a few letters."""
    is_asked_for = codecs.lookup(stream.encoding).name == "ascii"  # It is no system's default.
    encoding = stream.encoding if stream.isatty() or is_asked_for else "utf-8"
    stream.reconfigure(encoding=encoding, errors="backslashreplace")


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument."""
    is_invalid = isinstance(error, OSError) and (error.errno, error.filename) == (
        errno.EINVAL,
        None,
    )
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def is_stdout(path: str) -> bool:
    try:
        return os.path.samestat(os.stat(path), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def has_input() -> bool:
    """Whether stdin was given something. A pipe that a script merely inherited stays silent."""
    if sys.stdin.isatty():
        return False
    with suppress(OSError):  # Windows can only wait.
        if not select.select([sys.stdin], [], [], SECONDS_FOR_A_PIPE)[0]:
            complain("warning: nothing has come on stdin: give - to wait for it")
            return False
    return True


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would print that failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
