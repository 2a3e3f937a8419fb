"""The options of Shortcut Scrabble."""

from .. import options
from ..options import Commands


def add_game(games: Commands) -> None:
    summary = "arrange eight tiles into the best word (the full game is `play crossword`)"
    parser = games.add("tiles", options.late("tiles.play"), summary, "scrabble")
    options.add_play(parser)
    options.add_tiles(parser)
    parser.add_argument(
        "--deal",
        choices=["bag", "uniform"],
        help="tiles from the bag, or any of their letters worth 0 to 4 (default: bag)",
    )
