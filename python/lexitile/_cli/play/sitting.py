"""The games of one `lexitile play`, one after another."""

import os
import secrets
import shlex
from argparse import Namespace
from collections.abc import Callable
from typing import Generic

from ... import LexitileError
from ..files import identity
from ..inputs import DICTIONARY_OPTIONS, as_arguments, refuse_without
from ..messages import about, printable
from .save_file import SaveFile, read_save
from .session import AnySession

SHORT_SEEDS = 10**9
ALL_SEEDS = 2**64


def save_path(args: Namespace) -> str | None:
    path: str | None = args.resume if args.save is None else args.save
    return path


class Sitting(Generic[AnySession]):
    """`start` is given a seed, and the game before if there was one."""

    def __init__(
        self,
        args: Namespace,
        start: Callable[[int, AnySession | None], AnySession],
        resume: Callable[[bytes], AnySession],
    ) -> None:
        refuse_without(args, "resume", "any_words")
        _spare_other_files(args)
        self._args, self._start = args, start
        self._seed: int = secrets.randbelow(SHORT_SEEDS) if args.seed is None else args.seed
        if args.resume is None:
            self.session: AnySession = start(self._seed, None)
        else:
            with about(args.resume):
                self.session = resume(read_save(args.resume))
        if (path := save_path(args)) is not None:
            self.session.save_file = SaveFile(path)
        self.session.save()  # A file that cannot be written is better known of before the game.

    def next_game(self) -> AnySession:
        self._seed = (self._seed + 1) % ALL_SEEDS
        following = self._start(self._seed, self.session)
        following.save_file, self.session = self.session.save_file, following
        following.moved()
        return following

    def report(self) -> str:
        """How to play the game again, and how it went."""
        session, lines = self.session, []
        if session.replay:
            dictionary = as_arguments(self._args, DICTIONARY_OPTIONS)
            command = ["lexitile", "play", *session.replay, *dictionary]
            lines.append(f"To play this game again: {printable(shlex.join(command))}")
        if session.finished or session.save_file is None:
            lines.append(str(session.summary()))
        else:  # The summary would give the answers away.
            path = printable(session.save_file.path)
            lines.append(f"Saved in {path} with {session.standing}. Use --resume to go on.")
        return "\n".join(lines)


def _spare_other_files(args: Namespace) -> None:
    is_taken = args.save is not None and os.path.isfile(args.save) and os.path.getsize(args.save)
    if is_taken and (args.resume is None or identity(args.save) != identity(args.resume)):
        raise LexitileError(f"{args.save} exists: go on with --resume, or delete it to start again")
