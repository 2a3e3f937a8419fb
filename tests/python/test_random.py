"""The `rng=` argument, and the promise that a seed keeps its result."""

import copy
import random

import numpy as np
import pytest

import lexitile as lx


def shake(rng):
    game = lx.Boggle()
    game.shuffle_and_roll(rng)
    return game.grid()


def xoshiro(seed):
    """xoshiro128++, seeded by SplitMix64, as Blackman and Vigna define them."""

    def rotated(x, bits):
        return (x << bits | x >> 32 - bits) % 2**32

    s = []
    for step in (1, 2):
        z = (seed + step * 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        s += reversed(divmod(z ^ z >> 31, 2**32))
    while True:
        yield (rotated((s[0] + s[3]) % 2**32, 7) + s[0]) % 2**32
        a, b, c, d = s
        s = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 9) % 2**32, rotated(d ^ b, 11)]


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_rng_is_xoshiro(seed):
    rng, expected = lx.Rng(seed), xoshiro(seed)
    assert all(rng.next_u32() == next(expected) for _ in range(100))


def test_seeds_keep_their_results():
    small = lx.Lexicon.english("small")
    results = [
        shake(7),
        lx.Boggle("super_big").simulate(3, small, rng=7),
        lx.Bag().draw(7),
        lx.Boggle().generate(small, min_words=250, rng=7),
        lx.Boggle().generate(small, containing="question", no_dead_cells=True, rng=7),
        lx.best_grid(3, 4, small, rng=7, steps=30_000, seconds=None),
        shake(random.Random(7)),
    ]
    assert list(map(str, results)) == [
        "yaha/elns/eshe/otab",
        "[250, 142, 84]",
        "a:1",
        "fdeb/slis/evat/troe",
        "atse/ytaq/eign/onis",
        "slid/paen/mrts",
        "sdue/aera/aewe/thau",
    ]


@pytest.mark.parametrize("kind", [lx.Rng, random.Random, np.random.default_rng])
def test_a_generator_is_repeatable_and_moves_on(kind):
    first, second = kind(7), kind(7)
    grids = [shake(first), shake(first)]
    assert grids == [shake(second), shake(second)]
    assert grids[0] != grids[1]


def test_a_seed_is_an_rng_and_none_is_entropy():
    assert shake(7) == shake(lx.Rng(7)) == shake(np.int64(7))
    assert shake(None) != shake(None)
    assert lx.Rng() != lx.Rng()


@pytest.mark.parametrize(
    ("rng", "error"),
    [(-1, lx.OutOfRangeError), (2**64, lx.OutOfRangeError), ("7", TypeError), (7.0, TypeError)],
)
def test_a_bad_rng_changes_nothing(rng, error):
    game = lx.Boggle()
    with pytest.raises(error):
        game.shuffle_and_roll(rng)
    assert game == lx.Boggle()


def test_a_call_that_fails_leaves_its_rng_alone():
    rng = lx.Rng(1)
    before = copy.copy(rng)
    with pytest.raises(lx.NotFoundError):
        lx.Boggle().generate(containing="buzz", rng=rng)
    assert rng == before


@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
def test_a_stuck_generator_hangs_nothing(byte):
    class Stuck(random.Random):
        def randbytes(self, n):
            return byte * n

    assert shake(Stuck()) == shake(Stuck())
