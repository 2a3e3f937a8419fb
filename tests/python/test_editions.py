"""Each set of dice brings its own shortest word and its own scoring."""

import copy
import json
import pickle

import pytest

import lexitile as lx
from tests.command_line import output

SMALL = lx.Lexicon.english("small")
RULES = {
    "new": {"min_length": 3, "scoring": "boggle"},
    "big": {"min_length": 4, "scoring": "boggle"},
    "super_big": {"min_length": 4, "scoring": "super_big"},
}
LONG_WORD = "relations"


def told(grid, name):
    return lx.Grid(str(grid)).score(SMALL, **RULES[name])


@pytest.mark.parametrize("name", RULES)
def test_the_dice_and_their_grids_need_no_telling(name):
    dice = lx.Boggle(name)
    grids = dice.shakes(40, rng=1)
    expected = [told(grid, name) for grid in grids]
    assert dice.simulate(40, SMALL, rng=1) == expected
    assert lx.score_many(grids, SMALL) == expected == [grid.score(SMALL) for grid in grids]

    dice.shuffle_and_roll(1)
    made = dice.generate(SMALL, containing=LONG_WORD, rng=1)
    for grid in [
        dice.grid(),
        made,
        lx.Grid(made),
        lx.Round(made, SMALL).grid,
        copy.copy(made),
        pickle.loads(pickle.dumps(made)),
    ]:
        assert grid.solve(SMALL).score == told(grid, name)
        assert grid == lx.Grid(str(grid)) and hash(grid) == hash(lx.Grid(str(grid)))
    assert lx.Round(made, SMALL).submit(LONG_WORD) == (18 if name == "super_big" else 11)
    assert lx.Round(made, SMALL).min_length == RULES[name]["min_length"]


def test_a_batch_may_mix_dice_and_a_call_may_change_their_rules():
    grids = {name: lx.Boggle(name).generate(SMALL, containing=LONG_WORD, rng=1) for name in RULES}
    typed = str(grids["super_big"])
    expected = [*(told(grid, name) for name, grid in grids.items()), told(typed, "new")]
    assert lx.score_many([*grids.values(), typed], SMALL) == expected
    assert grids["super_big"].score(SMALL, **RULES["new"]) == told(typed, "new")


def test_the_commands_use_the_rules_of_the_dice():
    options = ["--dice", "super_big", "--english", "small"]
    made = output("generate", *options, "--containing", LONG_WORD, "--seed", 1, "--json")
    grid, score = json.loads(made)["grid"], json.loads(made)["score"]
    assert score == told(grid, "super_big")
    assert output("solve", grid, *options, "--json") == made
    assert output("score", "-", *options, stdin=grid) == f"{score}\n"
    assert f"{LONG_WORD} +18" in output("play", "dice", grid, *options, stdin=LONG_WORD)


def test_the_default_dice_of_each_size():
    assert [lx.Boggle.default_for(SMALL, size) for size in (4, 5, 6)] == list(map(lx.Boggle, RULES))
    french = lx.Lexicon(["été", "tête", "cœur"], language="french")
    assert lx.Boggle.default_for(french, 5) == lx.Boggle.for_words(french, 5)
