"""The options of the crossword game's commands."""

from .. import options
from ..files import Gcg, Html, Input, Svg
from ..options import Commands, Parser, late

LEVELS = ["beginner", "casual", "greedy", "strong", "expert"]
DEFAULT_LEVEL = "casual"


def add_game(games: Commands) -> None:
    parser = games.add(
        "crossword", late("crossword.play"), "the full board game, with bots or friends"
    )
    seats = parser.add_mutually_exclusive_group()
    seats.add_argument(
        "--level", choices=LEVELS, help=f"the bot that you play against (default: {DEFAULT_LEVEL})"
    )
    seats.add_argument(
        "--players",
        metavar="LIST",
        help="2 to 4 names or levels in turn order, such as Ann,Bob,strong, or a number of people",
    )
    options.add_file(parser, "--gcg", Gcg, "keep a record in FILE for `analyze`")
    parser.add_argument(
        "--bot-seconds", metavar="N", type=float, help="how long an expert bot thinks (default: 1)"
    )
    options.add_play(parser)
    _add_rules(parser)


def add_commands(commands: Commands) -> None:
    parser = commands.add(
        "moves", late("crossword.moves"), "find the best plays of a crossword position"
    )
    parser.add_argument(
        "position",
        nargs="*",
        metavar="POSITION",
        type=Input,
        help="a line of CGP, or a file (- is stdin) with that, a GCG record, a saved game or a "
        "board typed as rows (default: an empty board)",
    )
    parser.add_argument("--rack", metavar="TILES", help="the tiles to play, such as 'AEINRS?'")
    options.add_number(parser, "--turn", "which turn of a game, from 1 (default: its end)")
    how_many = parser.add_mutually_exclusive_group()
    options.add_number(how_many, "--limit", "how many moves to list (default: 10)")
    options.add_switch(how_many, "--all", "list every move")
    parser.add_argument(
        "--by",
        choices=["equity", "score"],
        default="equity",
        help="equity adds what the kept tiles are worth (default: equity)",
    )
    options.add_file(parser, "--leaves", Input, "other values for the kept tiles")
    options.add_file(parser, "--svg", Svg, "also write a picture of the best move")
    _add_study(parser, "play the moves out, or solve the endgame if the bag is empty", "5")

    parser = commands.add(
        "analyze", late("crossword.analyze"), "compare a game's turns with the best plays"
    )
    parser.add_argument(
        "game",
        nargs="+",
        metavar="GAME",
        type=Input,
        help="a GCG record or a saved game; - is stdin. Several also give each player's totals",
    )
    options.add_file(parser, "--html", Html, "also write a page that steps through the game")
    _add_study(
        parser, "also judge the early turns by playing the best moves out", "1 for each search"
    )

    parser = commands.add(
        "judge", late("crossword.judge"), "say whether a play's words are all valid"
    )
    parser.add_argument("played", nargs="+", metavar="WORD", help="each word that the play forms")
    options.add_query(parser)


def _add_study(parser: Parser, simulation: str, seconds: str) -> None:
    options.add_switch(parser, "--simulate", simulation)
    options.add_search_seconds(parser, seconds)
    options.add_number(parser, "--steps", "trials of each move, which a seed makes repeatable")
    options.add_number(parser, "--plies", "turns to play after each move (default: 2)")
    options.add_seed(parser)
    options.add_threads(parser)
    options.add_query(parser)
    _add_rules(parser)


def _add_rules(parser: Parser) -> None:
    group = parser.add_argument_group("rules")
    options.add_tiles(group)
    group.add_argument(
        "--layout",
        metavar="BOARD",
        type=Input,
        help="standard, super (21x21), friends, wordfeud, or a file with rows of .dtqDTQ",
    )
    group.add_argument(
        "--challenge",
        choices=["void", "single", "double", "5pt", "10pt"],
        help="void refuses an invalid word; under the others it stands until it is challenged",
    )
    group.add_argument(
        "--ending",
        choices=["standard", "passes", "spanish", "friends"],
        help="how a game ends when nobody goes out (default: the language's or the board's)",
    )
    for flag, summary in [
        ("--rack-size", "how many tiles a player holds (default: 7)"),
        ("--bingo", "the bonus for using them all (default: the board's, which is 50, 40 or 35)"),
        ("--exchange-limit", "the fewest tiles in the bag that allow an exchange (usually 7)"),
        ("--scoreless-limit", "how many scoreless turns in a row end a game (usually 6)"),
    ]:
        options.add_number(group, flag, summary)
