"""Threads, processes, Ctrl-C and failing disks."""

import json
import multiprocessing
import os
import signal
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import lexitile as lx
from tests.support import run_python

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, timers, rlimits or links")

# Every path of a's must be tried, because the two b's do not touch.
ENDLESS_GRID, ENDLESS_WORD = lx.Grid("b" + "a" * 62 + "b"), "a" * 40 + "bb"


@pytest.fixture
def eight_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(8) as pool:
        yield lambda work: list(pool.map(lambda _: work(), range(8), timeout=300))
    sys.setswitchinterval(interval)


def test_threads_share_one_box(eight_threads):
    def dice(game):
        return sorted(die.get_faces() for die in game.get_dice())

    def shake():
        game = lx.Boggle.get_instance()
        for _ in range(200):
            game.shuffle_and_roll()
            assert dice(game) == dice(lx.Boggle())
        return id(game)

    assert len(set(eight_threads(shake))) == 1


def test_threads_share_one_round(eight_threads):
    grid = lx.Grid("pers latg sine ters")
    round_, words = lx.Round(grid, seconds=None), grid.solve().words[:400]

    def submit(word):
        try:
            return round_.submit(word)
        except lx.RejectedWordError as error:
            assert error.reason is lx.Reason.REPEATED
            return 0

    assert sum(eight_threads(lambda: sum(map(submit, words)))) == round_.score
    assert Counter(round_.found) == Counter(words)


def test_threads_share_one_lexicon_and_one_rng(eight_threads):
    words, rng = lx.Lexicon(list(lx.Lexicon.english("small"))), lx.Rng(1)

    def work():
        return (
            lx.Boggle().simulate(300, words, rng=1),
            words.anagrams("retain?"),
            sum(1 for _ in words),
        )

    assert eight_threads(work) == [work()] * 8
    assert len(set(eight_threads(lambda: tuple(lx.Boggle().simulate(300, words, rng=rng))))) == 8


def threaded_work(seed):
    scores = lx.Boggle().simulate(1000, rng=seed, threads=2)
    best = lx.best_grid(2, 2, rng=seed, steps=20_000, seconds=None, threads=2)
    return scores, best, lx.score_many(["pers/latg"] * 1000, threads=2)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix), "spawn"])
def test_workers_can_use_threads_after_their_parent_has(method):
    expected = [threaded_work(seed) for seed in range(2)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(threaded_work, range(2)).get(timeout=300) == expected


@posix
@pytest.mark.parametrize(
    "call",
    [
        lambda: ENDLESS_GRID.solve([ENDLESS_WORD]),
        lambda: ENDLESS_GRID.score([ENDLESS_WORD]),
        lambda: ENDLESS_GRID.trace(ENDLESS_WORD),
        lambda: lx.score_many([ENDLESS_GRID] * 1000, [ENDLESS_WORD], threads=2),
        lambda: lx.Round(ENDLESS_GRID).submit(ENDLESS_WORD),
        lambda: lx.Round(ENDLESS_GRID, [ENDLESS_WORD]).hint(),
        lambda: lx.Boggle("big").simulate(10**8, threads=1),
        lambda: lx.best_grid(seconds=None, threads=1),
        lambda: lx.best_grid(seconds=None, threads=2),
        lambda: lx.Board([1] * 32).best_plays(lx.EnhancedHand.from_letters("?" * 8)),
    ],
)
def test_long_calls_answer_ctrl_c(call):
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert lx.Grid("cat/").score(["cat"]) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak memory from /proc")
def test_an_exploding_search_stays_in_bounded_memory():
    code = """
import signal, lexitile as lx
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.alarm(1)
try:
    lx.score_many(["b" + "a" * 62 + "b"] * 100, ["a" * 40 + "bb"])
except KeyboardInterrupt:
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    assert int(run_python(code)) < 100_000


@pytest.fixture(scope="module")
def long_list(tmp_path_factory):
    """One list of half a million words, as text and as JSON records."""
    folder = tmp_path_factory.mktemp("lists")
    words = [word + ending for word in lx.Lexicon.english() for ending in ["ly", "ous"]]
    (folder / "text").write_text("\n".join(words))
    (folder / "json").write_text(json.dumps([{"word": word, "n": 1} for word in words]))
    return folder


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak memory from /proc")
def test_json_takes_about_the_memory_of_text(long_list):
    code = """
import sys, lexitile as lx
print(len(lx.Lexicon.load(sys.argv[1])))
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    text, records = (run_python(code, long_list / form).split() for form in ["text", "json"])
    assert records[0] == text[0]
    assert int(records[1]) < 2 * int(text[1])


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the memory in use from /proc")
@pytest.mark.parametrize("call", ["lx.Lexicon.load", "lx.read_words"])
@pytest.mark.parametrize("megabytes", [2, 8, 12, 20])
def test_a_list_too_large_for_the_memory_is_an_error(long_list, call, megabytes):
    code = f"""
import resource, sys, lexitile as lx
in_use = int(open("/proc/self/status").read().split("VmSize:")[1].split()[0]) << 10
resource.setrlimit(resource.RLIMIT_AS, (in_use + ({megabytes} << 20),) * 2)
try:
    {call}(sys.argv[1])
except MemoryError:
    print("refused")
"""
    assert run_python(code, long_list / "text") == "refused\n"


@posix
@pytest.mark.parametrize("fate", ["SIG_IGN", "SIG_DFL"], ids=["full disk", "kill"])
def test_a_save_that_is_cut_short_leaves_the_old_file_whole(tmp_path, fate):
    # Past the limit a write fails, or by default SIGXFSZ kills the process in the middle of it.
    code = f"""
import os, resource, signal, sys, lexitile as lx
if os.fork() == 0:
    signal.signal(signal.SIGXFSZ, signal.{fate})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
    try:
        lx.Lexicon.english().save(sys.argv[1])
    except OSError as error:
        print(error.filename)
else:
    print(os.WIFSIGNALED(os.wait()[1]))
"""
    path, old = tmp_path / "words.lxd", lx.Lexicon(["cat"])
    old.save(path)
    output = run_python(code, path).splitlines()
    assert output == ([str(path), "False"] if fate == "SIG_IGN" else ["True"])
    assert lx.Lexicon.load(path) == old
    assert fate == "SIG_DFL" or list(tmp_path.iterdir()) == [path]
    run_python(code, path)
    assert len(list(tmp_path.iterdir())) <= 2
    old.save(path)
    assert list(tmp_path.iterdir()) == [path]


def test_threads_that_save_in_one_folder_remove_nothing_in_use(eight_threads, tmp_path):
    words, own = lx.Lexicon(["cat"]), tmp_path / ".lexitile-notes"
    own.write_bytes(b"mine")
    eight_threads(lambda: [words.save(tmp_path / f"{n}.lxd") for n in range(10)])
    assert own.exists() and len(list(tmp_path.iterdir())) == 11


@posix
def test_a_save_follows_a_link_and_keeps_permissions(tmp_path):
    target, link, game = tmp_path / "game", tmp_path / "link", lx.ShortcutGame(rng=1)
    target.touch(mode=0o600)
    link.symlink_to("game")
    game.save(link)
    assert link.is_symlink() and target.read_bytes() == game.to_bytes()
    assert target.stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileNotFoundError) as caught:
        game.save(tmp_path / "missing" / "game")
    assert caught.value.filename == str(tmp_path / "missing" / "game")


def test_importing_loads_no_dependency():
    code = "import sys, lexitile; print({'rich', 'textual', 'numpy'} & set(sys.modules))"
    assert run_python(code) == "set()\n"
