"""The dice and the grid that a command's options name."""

import os
from collections.abc import Sequence

from ... import Boggle, Grid, Lexicon, LexitileError
from ..inputs import read_text
from ..messages import about

SETS = ["new", "classic", "big", "super_big", "french"]
SIZES = {f"{size}x{size}": size for size in range(3, 7)}


def chosen_dice(name: str | None, words: Lexicon) -> Boggle:
    if name is None:
        return Boggle.default_for(words)
    if name in SETS:
        return Boggle(name)
    if name in SIZES:
        return Boggle.for_words(words, SIZES[name])
    if not os.path.exists(name):
        raise LexitileError(f"--dice {name} is no file, and none of {', '.join([*SETS, *SIZES])}")
    text = read_text(name)
    with about(name):
        return Boggle.from_text(text, language=words.language)


def big_size(grid: Grid) -> int | None:
    """The side of a grid that has the shape of the big dice."""
    return grid.rows if grid.rows == grid.cols in (5, 6) else None


def typed_grid(parts: Sequence[str], words: Lexicon) -> Grid | None:
    # Arguments that were quoted to hold spaces are rows.
    separator = "/" if any(" " in part for part in parts) else " "
    return Grid(separator.join(parts), language=words.language) if parts else None


def shaken(dice: Boggle, words: Lexicon, seed: int | None) -> Grid:
    dice._check_fit(words)
    dice.shuffle_and_roll(seed)
    return dice.grid()
