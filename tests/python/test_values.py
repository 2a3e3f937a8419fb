"""Equality, copies and pickles, and what version 1 stored."""

import copy
import pickle

import pytest

import lexitile as lx
from tests.support import FIXTURES, Clock, run_python

WORDS = ["cat", "cats", "café", "quest", "gas", "λόγος"]


def game():
    with pytest.warns(UserWarning, match="the tiles have no É"):
        game = lx.ShortcutGame(WORDS, rng=3)
    game.apply(game.best_plays()[0])
    return game


def round_():
    clock = Clock()
    round_ = lx.Round("ca[ts]/qet/#sé", WORDS, clock=clock)
    round_.submit("quest")
    round_.submit("cats")
    clock.now += 61.5
    return round_


def rolled(thing, roll="roll"):
    getattr(thing, roll)(3)
    return thing


def mutable_values():
    return [
        lx.Letter("é", -3),
        lx.EnhancedHand(3),
        lx.EnhancedHand.from_letters("ab?"),
        lx.Board([1, -2], lx.Lexicon.english("small"), entries=[None, lx.Letter("a", 1)]),
        rolled(lx.Bag(), "draw"),
        rolled(lx.Die()),
        rolled(lx.BoggleDie(["A", "[Q]", "QU", "#", "TH", "É"])),
        rolled(lx.Boggle("super_big"), "shuffle_and_roll"),
        lx.Rng(7),
        game(),
        round_(),
    ]


def immutable_values():
    solution = lx.Grid("ca[ts]/qet/#sé").solve(WORDS)
    play = lx.Play("cat", 1, -5, [(1, 0), (3, 7)])
    return [
        lx.Grid("[q]q/#é"),
        solution,
        solution[0],
        play,
        lx.Lexicon(WORDS),
        lx.Lexicon.english("large"),
    ]


def errors():
    rejected = lx.RejectedWordError("'at': too short", lx.Reason.TOO_SHORT)
    kinds = [lx.OutOfRangeError, lx.OccupiedError, lx.CapacityError, lx.FormatError]
    return [rejected, *(kind("why") for kind in [*kinds, lx.NotFoundError, lx.LexitileError])]


def described(error):
    return type(error), error.args, vars(error)


@pytest.mark.parametrize(
    "value", mutable_values() + immutable_values(), ids=lambda v: type(v).__name__
)
def test_values_compare_copy_and_pickle(value):
    pickled = [pickle.loads(pickle.dumps(value, n)) for n in range(pickle.HIGHEST_PROTOCOL + 1)]
    for twin in [copy.copy(value), copy.deepcopy(value), *pickled]:
        assert (twin, repr(twin)) == (value, repr(value))
    assert value != object()
    assert type(value).__name__ in repr(value) and " at 0x" not in repr(value)


def test_only_immutable_values_are_hashable():
    assert set(immutable_values()) == set(immutable_values())
    for value in [*mutable_values(), lx.Board([1]).get_entries()]:
        with pytest.raises(TypeError, match="unhashable"):
            hash(value)


def test_a_copied_box_shakes_like_the_original():
    box = rolled(lx.Boggle(), "shuffle_and_roll")
    twin = pickle.loads(pickle.dumps(box))
    twin.shuffle_and_roll(7)
    assert (str(twin), twin != box) == ("yaha/elns/eshe/otab", True)


def test_errors_have_their_parents_and_pickle():
    assert issubclass(lx.OutOfRangeError, IndexError) and issubclass(
        lx.WordListWarning, UserWarning
    )
    for error in errors():
        assert isinstance(error, lx.LexitileError) and isinstance(error, ValueError)
        assert described(pickle.loads(pickle.dumps(error))) == described(error)


def test_a_pickle_holds_the_save_and_only_names_a_built_in_dictionary():
    standard = lx.ShortcutGame(rng=1)
    data = pickle.dumps(standard)
    assert standard.to_bytes() in data and len(data) < 300


def test_a_save_needs_its_own_dictionary_and_all_its_bytes():
    for value in [game(), round_()]:
        data, open_save = value.to_bytes(), type(value).from_bytes
        assert open_save(memoryview(data), WORDS) == value
        with pytest.raises(lx.FormatError, match="another dictionary"):
            open_save(data)
        for at in range(len(data)):
            for damaged in [data[:at], data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]]:
                with pytest.raises(lx.FormatError):
                    open_save(damaged, WORDS)


def test_version_1_files_open_whole():
    """The fixtures are never written again: they stand for what users have stored."""
    words = lx.Lexicon.load(FIXTURES / "v1-dictionary.lxd")
    assert (list(words), words.fingerprint) == (sorted(WORDS), lx.Lexicon(WORDS).fingerprint)
    tiles = lx.ShortcutGame.from_bytes((FIXTURES / "v1-tiles.save").read_bytes(), words)
    dice = lx.Round.from_bytes((FIXTURES / "v1-dice.save").read_bytes(), words, clock=Clock())
    assert (tiles, dice, dice.remaining) == (game(), round_(), 118.5)


def test_version_1_pickles_open_whole():
    values, stored_errors = pickle.loads((FIXTURES / "v1-values.pickle").read_bytes())
    assert values == mutable_values() + immutable_values()
    assert list(map(described, stored_errors)) == list(map(described, errors()))


def test_importing_the_package_leaves_the_slow_modules_for_later():
    code = """
import sys
before = set(sys.modules)
import lexitile as lx
lx.Grid("cats").solve()
print({"re", "typing", "lexitile.crossword"} & set(sys.modules) - before)
print({"Reason", "crossword"} <= set(dir(lx)), lx.Reason("repeated"))
"""
    assert run_python(code) == "set()\nTrue Reason.REPEATED\n"
