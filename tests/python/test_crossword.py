"""What all of the crossword game's classes share: their import, errors, copies and pickles."""

import copy
import pickle

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.python.crossword_samples import CAT, EMPTY, GCG, TINY, WORDS, cat, played
from tests.support import run_python


def test_the_game_is_imported_only_when_it_is_used():
    code = (
        "import sys, lexitile as lx; print('lexitile.crossword' in sys.modules, "
        "lx.crossword.Game.__module__, hasattr(lx, 'chess'))"
    )
    assert run_python(code).split() == ["False", "lexitile.crossword", "False"]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: cw.Position("15/15"), lx.FormatError, "four parts"),
        (lambda: cw.Position(f"{EMPTY} ZZ/ 0/0 0"), lx.FormatError, "tile Z"),
        (lambda: cw.Position(f"{CAT.replace('A', '!')} / 0/0 0"), lx.FormatError, "square H8"),
        (lambda: cw.Position(f"{CAT.replace('T6', 'T')} / 0/0 0"), lx.FormatError, "row 8"),
        (lambda: cw.Position(b"15"), TypeError, "cgp must be a str"),
        (lambda: cw.Position(rules="super"), TypeError, "rules"),
        (lambda: cat().with_rack("A\ud800"), lx.FormatError, "rack"),
        (lambda: cat().best(-1), lx.OutOfRangeError, "limit -1"),
        (lambda: cat().best(by="luck"), lx.FormatError, "'equity', 'score'"),
        (lambda: cat().best(leaves=cw.Leaves("polish")), lx.FormatError, "another set"),
        (lambda: cat().after(5), TypeError, "a Move or a str"),
        (lambda: cw.Rules(rack_size=10**30), lx.OutOfRangeError, "2 to 9"),
        (lambda: cw.Rules(layout=["." * 22]), lx.CapacityError, "21"),
        (lambda: cw.Rules(layout=["."] * 22), lx.CapacityError, "21"),
        (lambda: cw.Rules(layout="round"), lx.FormatError, "'round'.*standard"),
        (lambda: cw.Rules(challenge="triple"), lx.FormatError, "5pt"),
        (lambda: cw.Game(5), lx.OutOfRangeError, "2 to 4"),
        (lambda: cw.Game(["Ann"]), lx.FormatError, "2 to 4"),
        (lambda: cw.Game("Ann"), TypeError, "list of names"),
        (lambda: cw.Game(["Ann", "B" * 65]), lx.CapacityError, "64"),
        (lambda: cw.Game(["Ann", "B\x1b"]), lx.FormatError, "one line"),
        (lambda: cw.Game.from_bytes(b"junk"), lx.FormatError, "save"),
        (lambda: cw.Bot("perfect"), lx.FormatError, "'expert'"),
        (lambda: cw.Bot(seconds=-1), lx.OutOfRangeError, "seconds"),
        (lambda: cw.Leaves()["1"], lx.FormatError, "leave '1'"),
        (lambda: cw.play_match("strong", "greedy", 3), lx.FormatError, "even"),
        (lambda: cw.play_match("strong", 1, 2), TypeError, "second"),
        (lambda: cw.simulate(cat(), "8G CATS"), TypeError, "iterable"),
        (lambda: cw.simulate(cat(), progress=1), TypeError, "callable"),
        (lambda: cw.endgame(cat()), lx.LexitileError, "bag must be empty"),
        (lambda: cw.Record.from_gcg(GCG).position(-1), lx.OutOfRangeError, "-1"),
        (lambda: cw.Record.from_gcg(GCG + ">ann: A 1A A +1 1"), lx.FormatError, "line 10"),
        (lambda: cw.Record.from_bytes(b" " * 1_000_001), lx.CapacityError, "1000000"),
        (lambda: cw.Record.load("missing.gcg"), FileNotFoundError, "missing.gcg"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


VALUES = {
    "rules": lambda: cw.Rules(layout="super", challenge="double"),
    "own rules": lambda: TINY,
    "position": cat,
    "position with own rules": lambda: cw.Position(f"{CAT} SX/ 0/0 0", WORDS, rules=TINY),
    "move": lambda: cat().move("8G ...A", check_words=False),
    "moves": lambda: cat().moves(),
    "game": lambda: played(3, players=["Ann", "Bob", "Zoë"]),
    "event": lambda: played(1).history[0],
    "record": lambda: cw.Record.from_gcg(GCG),
    "leaves": lambda: cw.Leaves("french"),
    "table of leaves": lambda: cw.Leaves.from_bytes("Ą,1.5".encode(), "polish"),
    "bot": lambda: cw.Bot("expert", leaves=cw.Leaves(), seconds=0.1, steps=3),
    "outcome": lambda: cw.simulate(cat(), steps=2, rng=1)[0],
    "endgame": lambda: cw.endgame(cw.Position(f"{CAT} SX/ 0/0 0", WORDS, rules=TINY)),
}


@pytest.mark.parametrize("name", VALUES)
def test_values_copy_and_pickle(name):
    value = VALUES[name]()
    others = [make() for other, make in VALUES.items() if other != name]
    for twin in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert twin == value
        assert repr(twin) == repr(value)
        if name not in ("moves", "game", "record", "endgame"):
            assert hash(twin) == hash(value)
    assert value not in others


def test_repr_rebuilds_a_value():
    for value in [TINY, cw.Rules(), played(2).position, cw.Position(rules=TINY), cw.Bot(steps=2)]:
        assert eval(repr(value), vars(cw).copy()) == value
