"""A child that is forked during another thread's first call can make that call too."""

import os

import pytest

from tests.support import run_python

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")

# Each thread does its steps from C, where nothing takes the GIL from it. While the worker is busy
# the main thread asks for the GIL, and so it forks just where the call first lets go of it.
FORK_DURING_THE_CALL = """
import os, signal, sys, threading, types, warnings, lexitile as lx
from functools import partial
from operator import methodcaller

warnings.simplefilter("ignore")
words, grid = lx.Lexicon.english("small"), lx.Boggle().grid()
grid.score(words)
numpy_true = type("bool_", (), {"__module__": "numpy", "__bool__": lambda _: True})()
call, busy = eval(f"partial({sys.argv[1]})"), partial(sum, range(3_000_000))

def do(*steps):
    try:
        return list(map(methodcaller("__call__"), steps))[-1]
    except (TypeError, ValueError):
        return None

ready, go = threading.Lock(), threading.Lock()
ready.acquire(), go.acquire()
threading.Thread(target=do, args=[ready.acquire, go.release, busy, call]).start()
if do(ready.release, go.acquire, busy, os.fork) == 0:
    signal.alarm(20)
    do(call)
    os._exit(0)
print(os.wait()[1])
"""


@pytest.mark.parametrize(
    "call",
    [
        "lx.score_many, ['cats'], words",
        "lx.Board, iter([1, 2]), words",
        "lx.tally, types.MappingProxyType({})",
        "lx.Scoring, types.MappingProxyType({3: 1})",
        "lx.Lexicon.english, family=numpy_true",
        "lx.Grid, 7",
        "lx.Rng, 'seven'",
        "lx.Lexicon.from_bytes, 7",
        "grid.solve, words",
        "iter, words",
    ],
)
def test_no_first_use_is_waited_for(call):
    assert run_python(FORK_DURING_THE_CALL, call) == "0\n"


def test_every_module_that_calls_import_is_imported_before_a_fork():
    code = """
import os, pkgutil, sys, lexitile.crossword
if os.fork() == 0:
    os._exit(0)
loaded = set(sys.modules)
modules = {module.name for module in pkgutil.walk_packages(lexitile.__path__, "lexitile.")}
print(sorted(name for name in modules - loaded if not name.startswith("lexitile._cli")))
"""
    assert run_python(code) == "['lexitile.__main__']\n"
