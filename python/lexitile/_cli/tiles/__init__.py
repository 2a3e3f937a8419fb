"""The options of Shortcut Scrabble."""

from argparse import Namespace

from .. import options
from ..options import Commands


def add_game(games: Commands) -> None:
    parser = games.add("tiles", _play, "arrange eight tiles into the best word", "scrabble")
    options.add_play(parser)
    parser.add_argument(
        "--tiles",
        metavar="SET",
        help='a name such as french, or a JSON file such as {"A": [9, 1], "?": [2, 0]} '
        "(default: the language's, or english)",
    )
    parser.add_argument(
        "--deal",
        choices=["bag", "uniform"],
        default="bag",
        help="tiles from the bag, or any of their letters worth 0 to 4 (default: bag)",
    )
    options.add_seed(parser)


def _play(args: Namespace) -> None:
    from .play import play_tiles  # Imported late, so that the other commands start fast.

    play_tiles(args)
