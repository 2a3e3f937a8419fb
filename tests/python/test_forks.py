"""A child that is forked during another thread's first call can make that call too."""

import os
import re

import pytest

from tests.support import ROOT, run_python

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


@pytest.mark.parametrize("package", ["lexitile", "lexitile.crossword"])
def test_the_modules_that_the_binding_calls_come_with_their_package(package):
    source = "".join(file.read_text("utf-8") for file in (ROOT / "python/src").rglob("*.rs"))
    called = set(re.findall(r'import\("(lexitile[\w.]*)"\)', source))
    if package == "lexitile":
        called = {name for name in called if not name.startswith("lexitile.crossword")}
    assert "lexitile._errors" in called
    assert called <= set(run_python(f"import sys, {package}; print(*sys.modules)").split())


def test_a_child_is_not_forked_in_the_middle_of_the_crossword_games_import():
    code = """
import os, signal, sys, threading, warnings, lexitile as lx

warnings.simplefilter("ignore")
importing, forking = threading.Event(), threading.Event()

def pause(frame, event, argument):
    if frame.f_code.co_name == "_find_and_load_unlocked" and not importing.is_set():
        importing.set()
        forking.wait()

def first_use():
    sys.setprofile(pause)
    lx.crossword

sys.setswitchinterval(60)
os.register_at_fork(before=forking.set)
threading.Thread(target=first_use).start()
importing.wait()
if os.fork() == 0:
    signal.alarm(20)
    lx.crossword
    os._exit(0)
print(os.wait()[1])
"""
    assert run_python(code) == "0\n"
