"""Standard streams that no locale, closed pipe or odd character can break."""

import codecs
import errno
import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .messages import complain

LEGACY_INPUT = "lexitile-legacy-input"
SECONDS_FOR_A_PIPE = 2


@contextmanager
def guarded() -> Iterator[None]:
    """Make every character safe to read and write, and flush the output at the end."""
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:  # The process was started with it closed.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # A caller of `main` has read from it already.
                (_prepare_input if mode == "r" else _prepare_output)(stream)
    try:
        yield
    finally:
        _flush()


def _prepare_input(stream: io.TextIOWrapper) -> None:
    """Read pipes and files as UTF-8, and what is not UTF-8 in the system's own encoding."""
    legacy = stream.encoding

    def read_as_legacy(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode(legacy, "replace"), error.end

    codecs.register_error(LEGACY_INPUT, read_as_legacy)
    stream.reconfigure(encoding=legacy if stream.isatty() else "utf-8-sig", errors=LEGACY_INPUT)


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
