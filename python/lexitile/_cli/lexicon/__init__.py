"""The commands that need nothing but a dictionary, and their options."""

from .. import options
from ..options import Commands, Parser
from .commands import anagram, build, match


def add_commands(commands: Commands) -> None:
    _anagram(commands.add("anagram", anagram, "list the words that some letters make"))
    _match(commands.add("match", match, "list the words that match a pattern"))
    _build(commands.add("build", build, "compile a word list"))


def _anagram(parser: Parser) -> None:
    parser.add_argument("letters", metavar="LETTERS", help="the tiles, with ? for a blank")
    parser.add_argument("--use-all", action="store_true", help="only words that use every tile")
    options.add_min_length(parser, 2)
    options.add_json(parser)
    options.add_dictionary(parser)


def _match(parser: Parser) -> None:
    parser.add_argument(
        "pattern", metavar="PATTERN", help="? is one letter and * any run; quote it for the shell"
    )
    options.add_json(parser)
    options.add_dictionary(parser)


def _build(parser: Parser) -> None:
    parser.add_argument("list", metavar="LIST", help="the word list")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the compiled file")
    options.add_json(parser)
    options.add_list_reading(parser)
