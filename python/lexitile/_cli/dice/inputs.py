"""The dice and the grid that a command's options name."""

from argparse import Namespace

from ... import Boggle, Grid


def chosen_dice(args: Namespace) -> Boggle:
    return Boggle(args.dice or "new")


def shortest_word(args: Namespace, dice: Boggle) -> int:
    given: int | None = args.min_length
    return dice.min_length if given is None else given


def typed_grid(args: Namespace) -> Grid | None:
    if not args.grid:
        return None
    # Arguments that were quoted to hold spaces are rows.
    separator = "/" if any(" " in part for part in args.grid) else " "
    return Grid(separator.join(args.grid))


def shaken(dice: Boggle, seed: int | None) -> Grid:
    dice.shuffle_and_roll(seed)
    return dice.grid()
