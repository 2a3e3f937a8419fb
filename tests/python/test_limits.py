"""Ctrl-C, forks and a cap on memory, while dictionaries are built and searched."""

import os
import signal
import sys
import threading
from contextlib import contextmanager

import pytest

import lexitile as lx
from tests.support import run_python

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="these use /proc, FIFOs and rlimits"
)


@contextmanager
def ctrl_c_soon():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.03)
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@pytest.fixture(scope="module")
def long_list(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "words.txt"
    path.write_text("\n".join(f"{word}{word[::-1]}" for word in lx.Lexicon.english()))
    return path


@pytest.mark.parametrize(
    "call",
    [
        lx.Lexicon.load,
        lambda _: lx.Lexicon.english() | lx.Lexicon.english("medium"),
        lambda _: lx.Lexicon.english() - lx.Lexicon.english("small"),
        lambda _: lx.Lexicon.english() & lx.Lexicon.english(),
    ],
    ids=["load", "or", "minus", "and"],
)
def test_no_thread_works_on_after_ctrl_c(call, long_list):
    threads = set(os.listdir("/proc/self/task"))
    with ctrl_c_soon():
        call(long_list)
    assert set(os.listdir("/proc/self/task")) <= threads


@pytest.mark.parametrize("call", [lx.Lexicon.load, lx.read_words, lx.Lexicon(["cat"]).save])
def test_waiting_on_a_fifo_answers_ctrl_c(call, tmp_path):
    os.mkfifo(tmp_path / "fifo")
    with ctrl_c_soon():
        call(tmp_path / "fifo")


def test_a_list_is_read_from_a_fifo_and_an_endless_one_is_refused(tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    threading.Thread(target=fifo.write_text, args=["cat\ndog\n"], daemon=True).start()
    assert lx.read_words(fifo) == ["cat", "dog"]
    with pytest.raises(lx.CapacityError):
        lx.read_words("/dev/zero")


@pytest.mark.parametrize("work", ["'cat' in words", "lx.score_many(['pers/latg'] * 99, words)"])
def test_a_child_forked_while_tables_are_built_builds_its_own(work):
    code = f"""
import os, signal, threading, time, warnings, lexitile as lx
warnings.simplefilter("ignore")
for delay in (0, 0.002, 0.005, 0.01, 0.02):
    words = lx.Lexicon.from_bytes(lx.Lexicon.english().to_bytes())
    builder = threading.Thread(target=lx.score_many, args=(["pers/latg"] * 99, words))
    builder.start()
    time.sleep(delay)
    if os.fork() == 0:
        signal.alarm(30)
        os._exit(0 if {work} else 1)
    print(os.wait()[1], end="")
    builder.join()
"""
    assert run_python(code) == "00000"


@pytest.mark.parametrize(
    "call",
    [
        "lx.Boggle().simulate(10**8)",
        "lx.Boggle(['######'] * 9).simulate(10**7, [], threads=1)",
        "lx.score_many(itertools.repeat('a' * 64))",
        "lx.Boggle().shakes(10**8)",
        "lx.Lexicon.from_bytes(bytes(40_000_000))",
    ],
)
def test_too_little_memory_is_a_memory_error(call):
    code = f"""
import itertools, resource, lexitile as lx
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 100_000_000,) * 2)
try:
    {call}
except MemoryError:
    print("refused")
"""
    assert run_python(code) == "refused\n"
