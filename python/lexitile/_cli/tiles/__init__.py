"""The options of Shortcut Scrabble."""

from argparse import Namespace

from .. import options
from ..options import Commands


def add_game(games: Commands) -> None:
    parser = games.add("tiles", _play, "arrange eight tiles into the best word", "scrabble")
    options.add_play(parser)
    parser.add_argument(
        "--deal",
        choices=["bag", "uniform"],
        default="bag",
        help="the standard English tiles, or any of a to z worth 0 to 4 (default: bag)",
    )
    options.add_seed(parser)


def _play(args: Namespace) -> None:
    from .play import play_tiles  # Imported late, so that the other commands start fast.

    play_tiles(args)
