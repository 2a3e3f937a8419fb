"""Every command and option. Their names are a promise to scripts."""

import math
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, NoReturn

from .. import LexitileError, __version__
from . import commands
from .score import score


class Parser(ArgumentParser):
    """Reports a mistake in one line, and takes no abbreviation that a new option could break."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise LexitileError(f"{message} (see {self.prog} --help)")


def build_parser() -> Parser:
    parser = Parser(prog="lexitile", description="Play, solve and make word games.")
    parser.add_argument("--version", action="version", version=f"lexitile {__version__}")
    group = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[Namespace], None], summary: str) -> Parser:
        sub = group.add_parser(name, help=summary, description=_sentence(summary))
        sub.set_defaults(run=run)
        return sub

    _solve(command("solve", commands.solve, "list the words of a grid, or of a fresh shake"))
    _score(command("score", score, "print the total of each grid in a file"))
    _games(command("play", _play, "play Shortcut Scrabble or Boggle"))
    _anagram(command("anagram", commands.anagram, "list the words that some letters make"))
    _match(command("match", commands.match, "list the words that match a pattern"))
    _generate(command("generate", commands.generate, "find a shake that meets conditions"))
    _optimize(command("optimize", commands.optimize, "search for the highest-scoring grid"))
    _build(command("build", commands.build, "compile a word list"))
    return parser


def _play(args: Namespace) -> None:
    from .play import play  # Imported late, so that the other commands start fast.

    play(args)


def _solve(parser: Parser) -> None:
    _add_grid(parser)
    _add_grid_output(parser)
    _add_dictionary(parser)


def _score(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="one grid a line, or - for stdin")
    _add_min_length(parser, 3)
    _add_threads(parser)
    _add_json(parser)
    _add_dictionary(parser)


def _games(parser: Parser) -> None:
    group = parser.add_subparsers(title="games", metavar="GAME", required=True)

    def game(name: str, alias: str, summary: str) -> Parser:
        sub = group.add_parser(name, aliases=[alias], help=summary, description=_sentence(summary))
        sub.set_defaults(game=name)
        sub.add_argument("--plain", action="store_true", help="play line by line, not full screen")
        sub.add_argument(
            "--save", metavar="FILE", help="keep the game in a new FILE after every move"
        )
        sub.add_argument(
            "--resume",
            metavar="FILE",
            help="go on with a saved game under its own rules, and keep saving it",
        )
        _add_dictionary(sub)
        return sub

    tiles = game("tiles", "scrabble", "arrange eight tiles into the best word")
    tiles.add_argument(
        "--deal",
        choices=["bag", "uniform"],
        default="bag",
        help="the standard English tiles, or any of a to z worth 0 to 4 (default: bag)",
    )
    _add_seed(tiles)

    dice = game("dice", "boggle", "find words among the dice before the time is up")
    _add_grid(dice)
    _add_seconds(dice, 180, "180")


def _anagram(parser: Parser) -> None:
    parser.add_argument("letters", metavar="LETTERS", help="the tiles, with ? for a blank")
    parser.add_argument("--use-all", action="store_true", help="only words that use every tile")
    _add_min_length(parser, 2)
    _add_json(parser)
    _add_dictionary(parser)


def _match(parser: Parser) -> None:
    parser.add_argument(
        "pattern", metavar="PATTERN", help="? is one letter and * any run; quote it for the shell"
    )
    _add_json(parser)
    _add_dictionary(parser)


def _generate(parser: Parser) -> None:
    _add_dice(parser)
    _add_number(parser, "--min-words", "the fewest words that the grid may hold")
    _add_number(parser, "--max-words", "the most words that the grid may hold")
    parser.add_argument("--containing", metavar="WORD", help="a word that the grid must hold")
    parser.add_argument(
        "--no-dead-cells", action="store_true", help="every cell must be part of some word"
    )
    _add_seed(parser)
    _add_grid_output(parser)
    _add_dictionary(parser)


def _optimize(parser: Parser) -> None:
    _add_number(parser, "--rows", "the grid's height (default: 4)", 4)
    _add_number(parser, "--cols", "the grid's width (default: 4)", 4)
    _add_seconds(parser, SUPPRESS, f"{commands.SEARCH_SECONDS}, or inf with --steps")
    _add_number(parser, "--steps", "stop after N grids, which makes a seeded search repeatable")
    _add_number(parser, "--target", "stop at a score of N")
    _add_threads(parser)
    _add_seed(parser)
    _add_grid_output(parser)
    _add_dictionary(parser)


def _build(parser: Parser) -> None:
    parser.add_argument("list", metavar="LIST", help="the word list")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the compiled file")
    _add_json(parser)
    _add_list_reading(parser)


def _add_dictionary(parser: Parser) -> None:
    source = parser.add_argument_group("dictionary").add_mutually_exclusive_group()
    source.add_argument(
        "--english",
        choices=["small", "medium", "large"],
        help="the size of the built-in dictionary (default: large)",
    )
    source.add_argument("--words", metavar="FILE", help="a word list or a compiled file instead")
    _add_list_reading(parser)


def _add_list_reading(parser: Parser) -> None:
    group = parser.add_argument_group("reading a word list")
    group.add_argument("--encoding", metavar="NAME", help="such as iso-8859-2 (default: detected)")
    group.add_argument("--fold-accents", action="store_true", help="drop accents from letters")
    group.add_argument("--skip-capitalized", action="store_true", help="skip names such as Paris")


def _add_grid(parser: Parser) -> None:
    parser.add_argument(
        "grid", metavar="GRID", nargs="*", help="such as pers latg sine ters (default: a shake)"
    )
    _add_dice(parser)
    _add_number(parser, "--min-length", "the shortest word (default: 3, or 4 with the big dice)")
    _add_seed(parser)


def _add_dice(parser: Parser) -> None:
    parser.add_argument(
        "--dice",
        choices=["new", "classic", "big", "super_big"],
        default="new",
        help="the set of dice: big is 5x5 and super_big is 6x6 (default: new)",
    )


def _add_grid_output(parser: Parser) -> None:
    _add_json(parser)
    parser.add_argument("--svg", metavar="FILE", help="also write a picture of the grid")


def _add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _add_seed(parser: Parser) -> None:
    _add_number(parser, "--seed", "the same seed gives the same result")


def _add_threads(parser: Parser) -> None:
    _add_number(parser, "--threads", "how many threads to use (default: one for each core)")


def _add_min_length(parser: Parser, default: int) -> None:
    _add_number(parser, "--min-length", f"the shortest word (default: {default})", default)


def _add_number(parser: Parser, flag: str, summary: str, default: int | None = None) -> None:
    parser.add_argument(flag, metavar="N", type=int, default=default, help=summary)


def _add_seconds(parser: Parser, default: object, default_text: str) -> None:
    def seconds(text: str) -> float | None:
        return None if float(text) == math.inf else float(text)

    summary = f"the time limit, or inf for none (default: {default_text})"
    parser.add_argument("--seconds", metavar="N", type=seconds, default=default, help=summary)


def _sentence(summary: str) -> str:
    return f"{summary[0].upper()}{summary[1:]}."
