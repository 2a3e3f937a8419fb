"""`lexitile play`: opens a game, picks a front end, and saves however it ends."""

import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ... import FormatError, LexitileError
from ..inputs import is_same_file
from ..streams import printable
from .lines import Dialogue
from .session import AnySession

if TYPE_CHECKING:
    from .screen.table import Table

LARGEST_SAVE = 1 << 26


def play(
    args: Namespace,
    *,
    start: Callable[[], AnySession],
    resume: Callable[[bytes], AnySession],
    lines: Callable[[AnySession], Dialogue[AnySession]],
    screen: Callable[[AnySession], "Table[AnySession]"],
) -> None:
    """`screen` is called only if Textual is there, so it should do its importing itself."""
    session = _open(args, start, resume)
    session.save_path = args.resume if args.save is None else args.save
    session.save()  # A file that cannot be written is better known of before the game.
    with _exiting_on_signals():
        try:
            if args.plain or not _has_full_screen():
                lines(session).run()
            else:
                from .screen.app import play_full_screen

                play_full_screen(lambda: screen(session))
        finally:
            session.save()
    if session.finished or session.save_path is None:
        print(session.summary())
    else:  # The summary would give the answers away.
        path = printable(session.save_path)
        print(f"Saved in {path} with {session.standing}. Use --resume to go on.")


def _open(
    args: Namespace, start: Callable[[], AnySession], resume: Callable[[bytes], AnySession]
) -> AnySession:
    is_taken = args.save is not None and os.path.isfile(args.save) and os.path.getsize(args.save)
    if is_taken and not is_same_file(args.save, args.resume):
        raise LexitileError(f"{args.save} exists: go on with --resume, or delete it to start again")
    if args.resume is None:
        return start()
    with open(args.resume, "rb") as file:
        data = file.read(LARGEST_SAVE)
    try:
        return resume(data)
    except FormatError as error:
        raise FormatError(f"{args.resume}: {error}") from None


def _has_full_screen() -> bool:
    return (
        sys.stdin.isatty()
        and sys.stdout.isatty()
        and sys.stderr.isatty()  # Textual draws there.
        and sys.stdout.encoding.lower() == "utf-8"
        and os.environ.get("TERM") != "dumb"
        and find_spec("textual") is not None
    )


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Let a kill or a closed terminal unwind, which saves the clock and restores the screen."""
    names = ["SIGTERM", "SIGHUP"] if threading.current_thread() is threading.main_thread() else []
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = [signal.signal(number, lambda sent, _: sys.exit(128 + sent)) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
