"""The options of the crossword game's commands."""

from argparse import SUPPRESS, Namespace
from importlib import import_module

from .. import options
from ..options import Commands, Parser, Run

LEVELS = ["beginner", "casual", "greedy", "strong", "expert"]
DEFAULT_LEVEL = "casual"


def add_game(games: Commands) -> None:
    parser = games.add("crossword", _late("play"), "the full board game, with bots or friends")
    seats = parser.add_mutually_exclusive_group()
    seats.add_argument(
        "--level", choices=LEVELS, help=f"the bot that you play against (default: {DEFAULT_LEVEL})"
    )
    seats.add_argument(
        "--players",
        metavar="LIST",
        help="2 to 4 names or levels in turn order, such as Ann,Bob,strong",
    )
    parser.add_argument("--gcg", metavar="FILE", help="keep a record in FILE for `analyze`")
    options.add_seconds(parser, 1.0, "1, for each move of an expert")
    options.add_seed(parser)
    options.add_play(parser, "games")
    _add_rules(parser)


def add_commands(commands: Commands) -> None:
    parser = commands.add("moves", _late("moves"), "find the best plays of a crossword position")
    parser.add_argument(
        "position",
        nargs="+",
        metavar="POSITION",
        help="a line of CGP, or a file (- is stdin) with that, a GCG game or a board typed as rows",
    )
    parser.add_argument("--rack", metavar="TILES", help="the tiles to play, such as 'AEINRS?'")
    options.add_number(parser, "--turn", "which turn of a GCG game, from 1 (default: its end)")
    options.add_number(parser, "--limit", "how many moves to list (default: 10)", 10)
    parser.add_argument("--all", action="store_true", help="list every move")
    parser.add_argument(
        "--by",
        choices=["equity", "score"],
        default="equity",
        help="equity adds what the kept tiles are worth (default: equity)",
    )
    parser.add_argument("--leaves", metavar="FILE", help="other values for the kept tiles")
    parser.add_argument("--svg", metavar="FILE", help="also write a picture of the best move")
    _add_study(parser, "play the moves out, or solve the endgame if the bag is empty", "5")

    parser = commands.add("analyze", _late("analyze"), "compare a game's turns with the best plays")
    parser.add_argument("game", metavar="GAME.gcg", help="a recorded game; - is stdin")
    _add_study(parser, "judge each turn by playing the best moves out", "1 for each search")

    parser = commands.add("judge", _late("judge"), "say whether a play's words are all valid")
    parser.add_argument("played", nargs="+", metavar="WORD", help="each word that the play forms")
    options.add_json(parser)
    options.add_dictionary(parser, "games")


def _add_study(parser: Parser, simulation: str, seconds: str) -> None:
    options.add_json(parser)
    parser.add_argument("--simulate", action="store_true", help=simulation)
    options.add_seconds(parser, SUPPRESS, seconds)
    options.add_number(parser, "--steps", "trials of each move, which a seed makes repeatable")
    options.add_number(parser, "--plies", "turns to play after each move (default: 2)", 2)
    options.add_seed(parser)
    options.add_threads(parser)
    options.add_dictionary(parser, "games")
    _add_rules(parser)


def _add_rules(parser: Parser) -> None:
    group = parser.add_argument_group("rules")
    group.add_argument(
        "--tiles", metavar="NAME", help="such as french (default: those of the dictionary)"
    )
    group.add_argument("--layout", metavar="NAME", help="standard, super (21x21) or friends")
    group.add_argument(
        "--challenge",
        choices=["void", "single", "double", "5pt", "10pt"],
        help="void refuses an invalid word; under the others it stands until it is challenged",
    )
    for flag, summary in [
        ("--rack-size", "how many tiles a player holds (default: 7)"),
        ("--bingo", "the bonus for using them all (default: the board's, which is 50 or 35)"),
        ("--exchange-limit", "the fewest tiles in the bag that allow an exchange (default: 7)"),
    ]:
        group.add_argument(flag, metavar="N", type=int, help=summary)


def _late(module: str) -> Run:
    """A module's `run`, which is imported late so that the other commands start fast."""

    def run(args: Namespace) -> int | None:
        command: Run = import_module(f"{__name__}.{module}").run
        return command(args)

    return run
