"""One seed gives one result on every processor."""

import functools

import pytest

import lexitile
from tests.c.programs import gentle
from tests.support import ROOT
from tests.tools import images

SEEDS = [0, 1, 2, 3, 7, 42, 2**32, 2**64 - 1]
WORDS = lexitile.Lexicon.english("medium")


def dice(name, seed):
    game = lexitile.Boggle(name)
    game.shuffle_and_roll(seed)
    grid = lexitile.Grid(str(game.grid()))  # The image solves every size by the standard rules.
    yield f"grid {grid}"
    now = 0.0
    sheet = lexitile.Round(grid, WORDS, clock=lambda: now)
    for index, found in enumerate(grid.solve(WORDS)):
        yield f"word {found.word} {found.points} {list(found.path)}"
        if index < 5:
            sheet.submit(found.word)
    now = 61.5
    yield f"save {sheet.to_bytes().hex()}"


def tiles(deal, seed):
    game = lexitile.ShortcutGame(WORDS, deal=deal, rng=seed)
    yield f"hand {game.hand}"
    best = game.best_plays(5)
    for play in best:
        yield " ".join(map(str, ["play", play.word, play.start, play.score, *play.placements]))
    for play in best[:1]:
        for square, letter in enumerate(play.word, play.start):
            game.place(letter, square)
    yield f"save {game.to_bytes().hex()}"


def capitals():
    words = ROOT / "tests/fixtures/v1-dictionary.lxd"
    sheet = lexitile.Round("CA/FÉ", words, clock=lambda: 0)
    sheet.submit("café")
    return ["word café", f"save {sheet.to_bytes().hex()}"]


@functools.cache
def from_python():
    lines = []
    for seed in SEEDS:
        lines += [f"seed {seed}", *dice("new", seed), *dice("super_big", seed)]
        lines += [*tiles("bag", seed), *tiles("uniform", seed)]
    return [*lines, *capitals()]


@pytest.mark.parametrize("target", images.MACHINES)
def test_seeds_give_pythons_grids_words_plays_and_saves(target):
    assert images.run(images.build("seeds", target), target).decode().splitlines() == from_python()


def test_the_gentle_bots_choose_as_in_python_on_a_cortex_m0():
    moves = images.run(images.build("gentle")).decode().splitlines()
    assert moves == list(gentle.games(lexitile.Lexicon.english("small")))
