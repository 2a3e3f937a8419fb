"""The whole command line, put together from each room's commands."""

from .. import __version__
from . import crossword, dice, lexicon, tiles, web
from .options import Commands, Parser


def build_parser() -> Parser:
    parser = Parser(prog="lexitile", description="Play, solve and make word games.")
    parser.add_argument("--version", action="version", version=f"lexitile {__version__}")
    commands = Commands(parser, "command")
    games = Commands(commands.add("play", None, "play a game in the terminal"), "game")
    tiles.add_game(games)
    dice.add_game(games)
    crossword.add_game(games)
    web.add_command(commands)
    dice.add_commands(commands)
    crossword.add_commands(commands)
    lexicon.add_commands(commands)
    return parser
