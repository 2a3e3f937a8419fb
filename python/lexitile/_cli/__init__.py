"""The `lexitile` command. This file turns whatever happens into a message and an exit status."""

import sys
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout

from .. import LexitileError
from . import streams
from .files import spare_files
from .messages import complain, describe
from .parser import build_parser
from .text import EscapingStream

BAD_INPUT = 2
# What a shell reports for a process that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        with streams.guarded(), warnings.catch_warnings():
            warnings.simplefilter("default", UserWarning)
            warnings.showwarning = _show_warning
            args = build_parser().parse_args(argv)
            spare_files(args)
            with redirect_stdout(EscapingStream(sys.stdout)):
                return args.run(args) or 0
    except SystemExit as request:  # --help, --version, or a signal during a game
        return int(request.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        complain("out of memory")
        return BAD_INPUT
    except (LexitileError, OSError) as error:
        if streams.is_closed_pipe(error):
            return PIPE_CLOSED
        complain(describe(error))
        return BAD_INPUT


def _show_warning(message: Warning | str, *_place: object, **_details: object) -> None:
    complain(f"warning: {describe(message)}")
