"""The grid that a command's options name."""

from argparse import Namespace

from ... import Boggle, Grid


def chosen_grid(args: Namespace) -> tuple[Grid, int]:
    """The grid that was typed or else a fresh shake, and the length of its shortest word."""
    dice = Boggle(args.dice)
    min_length = dice.min_length if args.min_length is None else args.min_length
    if args.grid:
        # Arguments that were quoted to hold spaces are rows.
        separator = "/" if any(" " in part for part in args.grid) else " "
        return Grid(separator.join(args.grid)), min_length
    dice.shuffle_and_roll(args.seed)
    return dice.grid(), min_length
