"""The dice and the grid that a command's options name."""

import os
import sys
from argparse import Namespace

from ... import Boggle, Grid, Lexicon, LexitileError
from ..inputs import read_text
from ..messages import about
from ..streams import has_input

SETS = ["new", "classic", "big", "super_big", "french"]
SIZES = {f"{size}x{size}": size for size in range(3, 7)}


def chosen_dice(args: Namespace, words: Lexicon) -> Boggle:
    if args.dice is None:
        return Boggle.default_for(words)
    if args.dice in SETS:
        return Boggle(args.dice)
    if args.dice in SIZES:
        return Boggle.for_words(words, SIZES[args.dice])
    if not os.path.exists(args.dice):
        raise LexitileError(
            f"--dice {args.dice} is no file, and none of {', '.join([*SETS, *SIZES])}"
        )
    with open(args.dice, "rb") as file:
        text = read_text(file, args.dice)
    with about(args.dice):
        return Boggle.from_text(text, language=words.language)


def big_dice_for(grid: Grid) -> str | None:
    """The set of dice that has this shape and needs longer words."""
    return {(5, 5): "big", (6, 6): "super_big"}.get((grid.rows, grid.cols))


def shortest_word(args: Namespace, dice: Boggle) -> int:
    given: int | None = args.min_length
    return dice.min_length if given is None else given


def typed_grid(args: Namespace, words: Lexicon) -> Grid | None:
    if not args.grid:
        return None
    # Arguments that were quoted to hold spaces are rows.
    separator = "/" if any(" " in part for part in args.grid) else " "
    return Grid(separator.join(args.grid), language=words.language)


def piped_grid(args: Namespace, words: Lexicon) -> Grid | None:
    """The grid on stdin: for `-`, or if neither a grid nor a seed was given."""
    is_named = args.grid == ["-"]
    if not is_named and (args.grid or args.seed is not None or not has_input()):
        return None
    text = read_text(sys.stdin.buffer, "stdin")
    return Grid(text, language=words.language) if text.strip() or is_named else None


def shaken(dice: Boggle, words: Lexicon, seed: int | None) -> Grid:
    dice._check_fit(words)
    dice.shuffle_and_roll(seed)
    return dice.grid()
