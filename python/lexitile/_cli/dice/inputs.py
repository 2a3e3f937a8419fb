"""The dice and the grid that a command's options name."""

import json
import sys
from argparse import Namespace
from typing import BinaryIO

from ... import Boggle, CapacityError, Grid, Lexicon
from ..streams import LEGACY_INPUT, has_input

LARGEST_FILE = 1 << 16


def chosen_dice(args: Namespace) -> Boggle:
    return Boggle(args.dice or "new")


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


def read_text(file: BinaryIO, name: str) -> str:
    """A small file's text, in UTF-8, UTF-16 or the system's own encoding."""
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise CapacityError(f"{name} is too large: the limit is {LARGEST_FILE} bytes")
    # JSON's rule suits any text that opens in ASCII: a byte-order mark, or else where zeros fall.
    encoding = json.detect_encoding(data)
    return data.decode(encoding, LEGACY_INPUT if encoding == "utf-8" else "replace")


def shaken(dice: Boggle, seed: int | None) -> Grid:
    dice.shuffle_and_roll(seed)
    return dice.grid()
