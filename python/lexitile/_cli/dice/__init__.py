"""The commands and options of Boggle."""

from argparse import ArgumentTypeError

from .. import options
from ..files import Html, Input, Svg
from ..options import Commands, Parser
from .commands import SEARCH_SECONDS, optimize, solve
from .generate import generate
from .inputs import SETS, SIZES
from .score import score
from .scoring import add_scoring


def add_game(games: Commands) -> None:
    summary = "find words among the dice before the time is up"
    parser = games.add("dice", options.late("dice.play"), summary, "boggle")
    options.add_play(parser)
    _add_grid(parser)
    add_scoring(parser)
    options.add_seconds(parser, 180, "180")


def add_commands(commands: Commands) -> None:
    parser = commands.add("solve", solve, "list the words of a grid, or of a fresh shake")
    _add_grid(parser)
    add_scoring(parser)
    _add_grid_output(parser)

    parser = commands.add("score", score, "print the total of each grid in a file")
    parser.add_argument("file", metavar="FILE", type=Input, help="one grid a line, or - for stdin")
    _add_dice(parser)
    add_scoring(parser)
    options.add_threads(parser)
    options.add_query(parser)

    _generate(
        commands.add("generate", generate, "make grids that meet conditions, and sheets to print")
    )
    _optimize(commands.add("optimize", optimize, "search for the highest-scoring grid"))


def _generate(parser: Parser) -> None:
    _add_dice(parser)
    options.add_number(parser, "--rows", "the height of a grid of any letters, free of the dice")
    options.add_number(parser, "--cols", "its width (default: its height)")
    options.add_number(parser, "--count", "how many grids to make (default: 1)", 1)
    options.add_file(parser, "--html", Html, "also write sheets to print, with answer keys")
    parser.add_argument("--title", metavar="TEXT", help="the heading of those sheets")
    parser.add_argument(
        "--wording",
        metavar="PHRASE=TEXT",
        type=_phrase,
        action="append",
        help="replace a phrase on those sheets, as in name=Pupil; may be repeated",
    )
    options.add_number(parser, "--min-words", "the fewest words that the grid may hold")
    options.add_number(parser, "--max-words", "the most words that the grid may hold")
    for flag, summary in [("--containing", "must hold"), ("--avoiding", "must not hold")]:
        parser.add_argument(
            flag,
            metavar="WORDS",
            type=lambda text: text.replace(",", " ").split(),
            action="extend",
            default=[],
            help=f"words that the grid {summary}, split by commas or spaces; may be repeated",
        )
    options.add_switch(parser, "--no-dead-cells", "every cell must be part of some word")
    _add_grid_output(parser)


def _phrase(text: str) -> tuple[str, str]:
    name, equals, phrase = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not a phrase and its text, such as name=Pupil")
    return name, phrase


def _optimize(parser: Parser) -> None:
    options.add_number(parser, "--rows", "the grid's height (default: 4)", 4)
    options.add_number(parser, "--cols", "the grid's width (default: 4)", 4)
    options.add_search_seconds(parser, f"{SEARCH_SECONDS}, or inf with --steps")
    options.add_number(
        parser, "--steps", "stop after N grids, which makes a seeded search repeatable"
    )
    options.add_number(parser, "--target", "stop at a score of N")
    options.add_min_length(parser, 3)
    add_scoring(parser)
    options.add_threads(parser)
    _add_grid_output(parser)


def _add_grid(parser: Parser) -> None:
    parser.add_argument(
        "grid", metavar="GRID", nargs="*", help="such as pers latg sine ters (default: a shake)"
    )
    _add_dice(parser)


def _add_dice(parser: Parser) -> None:
    option = parser.add_argument(
        "--dice",
        metavar="SET",
        type=Input,
        help="new, classic, big (5x5), super_big (6x6), french, a size from 3x3 to 6x6 for dice "
        "designed for the dictionary, or a file of dice (default: the language's, or new)",
    )
    # Any other value is a file, so these cannot be its `choices`.
    vars(option)["names"] = [*SETS, *SIZES]
    options.add_number(
        parser, "--min-length", "the shortest word (default: 3, or 4 with the big dice)"
    )


def _add_grid_output(parser: Parser) -> None:
    options.add_seed(parser)
    options.add_file(parser, "--svg", Svg, "also write a picture of the grid")
    options.add_query(parser)
