"""`lexitile play`: opens a game, picks a front end, and saves however it ends."""

import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import metadata
from typing import Any

from ..messages import complain, describe, printable
from .arguments import PlayOptions
from .lines import Dialogue, play_lines
from .session import AnySession
from .sitting import Dealer, Sitting

OLDEST_TEXTUAL = 8
HUNG_UP = 129


def play(
    options: PlayOptions,
    dealer: Dealer[AnySession],
    lines: Callable[[AnySession], Dialogue[AnySession]],
    screen: Callable[[AnySession], Any],
) -> None:
    """Play one game or several. `screen` is called only if Textual is there."""
    with warnings.catch_warnings(record=True) as caught:
        sitting = Sitting(options, dealer)
    doubts = [printable(describe(warning.message)) for warning in caught]
    with closing(sitting), _exiting_on_signals():
        for doubt in doubts:
            complain(f"warning: {doubt}")
        try:
            if options.plain or not _has_full_screen():
                play_lines(sitting, lines)
            else:
                from .screen.app import play_full_screen

                _end_with_the_terminal(lambda: sitting.session.save())
                play_full_screen(lambda: screen(sitting.session), sitting.next_game, doubts)
                sitting.session.save()
                print(sitting.report())
        except BaseException as ending:
            sitting.session.save()
            if isinstance(ending, KeyboardInterrupt) and (whereabouts := sitting.whereabouts()):
                print(whereabouts)
            raise


def _has_full_screen() -> bool:
    return (
        sys.stdin.isatty()
        and sys.stdout.isatty()
        and sys.stderr.isatty()  # Textual draws there.
        and sys.stdout.encoding.lower() == "utf-8"
        and os.environ.get("TERM") != "dumb"
        and _has_textual()
    )


def _has_textual() -> bool:
    try:
        version = metadata.version("textual")
    except metadata.PackageNotFoundError:
        return False
    if is_old := int(version.partition(".")[0]) < OLDEST_TEXTUAL:
        complain(f"warning: full screen needs Textual {OLDEST_TEXTUAL}, and this is {version}")
    return not is_old


def _end_with_the_terminal(save: Callable[[], None]) -> None:
    """Textual can outlive its terminal, reading nothing at full speed and holding the save."""

    def watch() -> None:
        while os.isatty(descriptor):
            time.sleep(0.5)
        time.sleep(1)  # The usual way out goes first.
        try:
            save()
        finally:
            os._exit(HUNG_UP)

    descriptor = sys.stdin.fileno()
    threading.Thread(target=watch, daemon=True).start()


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
