"""`lexitile web`: the games and the study, as a page in a browser."""

from argparse import Namespace

from ... import LexitileError
from .. import options
from ..options import Commands

PORT = 8742


def add_command(commands: Commands) -> None:
    parser = commands.add("web", _run, "play and study in a browser, on a phone or a tablet")
    options.add_switch(parser, "--share", "let the devices of your local network join")
    options.add_number(parser, "--port", f"where to listen; 0 is anywhere (default: {PORT})", PORT)
    options.add_switch(parser, "--no-open", "only print the link, and open no browser")


def _run(args: Namespace) -> None:
    try:
        options.late("web.serve")(args)
    except ModuleNotFoundError as error:
        advice = "install lexitile with its extra `web`, as in pip install '.[web]'"
        raise LexitileError(f"the page needs {error.name}: {advice}") from None
