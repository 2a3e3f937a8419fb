"""Running `lexitile` in tests: quickly in this process, or as a process of its own."""

import io
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from lexitile._cli import main

COMMAND = [sys.executable, "-m", "lexitile"]
SECONDS_UNTIL_HUNG = 60


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*args, stdin=b"", is_terminal=False):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    out, err = io.StringIO(), io.StringIO()
    source = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")
    source.isatty = lambda: is_terminal
    with mock.patch("sys.stdin", source), redirect_stdout(out), redirect_stderr(err):
        status = main([str(arg) for arg in args])
    return Result(status, out.getvalue(), err.getvalue())


def output(*args, stdin=b""):
    """The stdout of a command that must succeed in silence."""
    status, out, err = run(*args, stdin=stdin)
    assert (status, err) == (0, "")
    return out


def refusal(*args, stdin=b""):
    """The one line with which a command must fail."""
    status, _, err = run(*args, stdin=stdin)
    assert status == 2
    assert err.startswith("lexitile: ")
    assert len(err.splitlines()) == 1
    return err


@contextmanager
def started(*args, env=None, **streams):
    """A running process, with pipes for the streams that are not given."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command, environment = [*COMMAND, *map(str, args)], os.environ | (env or {})
    # A test run in the background ignores SIGINT, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, env=environment, bufsize=0, **pipes | streams) as process:
        watchdog = threading.Timer(SECONDS_UNTIL_HUNG, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


@contextmanager
def on_terminal(*args):
    """A running process, and the far end of its terminal as a file."""
    near, far = (open(end, "r+b", buffering=0) for end in reversed(os.openpty()))  # noqa: SIM115
    env = {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", "COLUMNS": "80", "LINES": "24"}
    with near, far, started(*args, env=env, stdin=near, stdout=near, stderr=near) as process:
        near.close()
        yield process, far


def read_until(stream, marker):
    seen = b""
    while marker not in seen:
        more = stream.read(4096)
        assert more, f"the output ended without {marker!r}: {seen!r}"
        seen += more
    return seen
