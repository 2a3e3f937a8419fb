"""`lexitile play`: opens a game, picks a front end, and saves however it ends."""

import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from ... import FormatError, LexitileError, Round, ShortcutGame
from ..inputs import chosen_grid, chosen_words, is_same_file
from ..streams import printable
from ..text import count
from .lines import play_lines
from .sessions import DiceSession, TilesSession

LARGEST_SAVE = 1 << 26


def play(args: Namespace) -> None:
    session = _open(args)
    session.save()  # A file that cannot be written is better known of before the game.
    with _exiting_on_signals():
        try:
            if args.plain or not _has_full_screen():
                play_lines(session)
            else:
                from .screen import play_full_screen

                play_full_screen(session)
        finally:
            session.save()
    if session.finished or session.save_path is None:
        print(session.summary())
    else:  # The summary would give the answers away.
        points, path = count(session.game.score, "point"), printable(session.save_path)
        print(f"Saved in {path} with {points}. Use --resume to go on.")


def _open(args: Namespace) -> DiceSession | TilesSession:
    words = chosen_words(args)
    save_path = args.resume if args.save is None else args.save
    is_taken = args.save is not None and os.path.isfile(args.save) and os.path.getsize(args.save)
    if is_taken and not is_same_file(args.save, args.resume):
        raise LexitileError(f"{args.save} exists: go on with --resume, or delete it to start again")
    if args.resume is not None:
        with open(args.resume, "rb") as file:
            data = file.read(LARGEST_SAVE)
        try:
            if args.game == "tiles":
                return TilesSession(ShortcutGame.from_bytes(data, words), save_path)
            return DiceSession(Round.from_bytes(data, words), save_path)
        except FormatError as error:
            raise FormatError(f"{args.resume}: {error}") from None
    if args.game == "tiles":
        return TilesSession(ShortcutGame(words, deal=args.deal, rng=args.seed), save_path)
    grid, min_length = chosen_grid(args)
    return DiceSession(Round(grid, words, seconds=args.seconds, min_length=min_length), save_path)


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
