"""The GCG file that a game is written to. No other game's record is written over."""

import os
from itertools import count

from ... import LexitileError
from ..._native import write_atomically
from ...crossword import Game

DEFAULT_PATH = "crossword.gcg"


def free_path(path: str) -> str:
    """`game.gcg`, or else `game-2.gcg` and so on."""
    stem, extension = os.path.splitext(path)
    names = (path if number == 1 else f"{stem}-{number}{extension}" for number in count(1))
    return next(name for name in names if not os.path.isfile(name))


def claim(path: str, game: Game) -> str:
    """The path, unless it has anything but this game as it is or was."""
    if os.path.isfile(path):
        text = game.to_gcg().encode()
        with open(path, "rb") as file:
            if not text.startswith(file.read(len(text) + 1).partition(b"#rack")[0]):
                raise LexitileError(f"{path} exists: give the record another name, or delete it")
    return path


def write(path: str, game: Game) -> None:
    write_atomically(path, game.to_gcg().encode())
