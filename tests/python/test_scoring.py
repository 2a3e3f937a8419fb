"""Scorings of one's own, from Python and from the command line."""

import json
import math
import pickle
import random
import shlex

import pytest

import lexitile as lx
from tests.command_line import output, refusal

SMALL = lx.Lexicon.english("small")
BONUS = lx.Scoring({5: 7}, letters="english", letter_bonus={(0, 0): 3}, word_bonus={(1, 1): 2})
OPTIONS = ["--scoring=5=7", "--letter-values=english", "--letter-bonus=0,0=3", "--word-bonus=1,1=2"]


def worth(grid, path, scoring):
    values = [sum(scoring.letters.get(letter, 0) for letter in grid[cell].lower()) for cell in path]
    total = sum(
        value * scoring.letter_bonus.get(cell, 1) for value, cell in zip(values, path, strict=True)
    )
    letters = sum(len(grid[cell]) for cell in path)
    for_length = [points for length, points in scoring.by_length.items() if length <= letters]
    return (
        total * math.prod(scoring.word_bonus.get(cell, 1) for cell in path) + [0, *for_length][-1]
    )


@pytest.mark.parametrize("seed", range(10))
def test_each_word_counts_on_the_best_of_all_its_paths(seed):
    rng = random.Random(seed)
    grid = lx.Grid("".join(rng.choices("aeestrq", k=16)))
    cells = [{(rng.randrange(4), rng.randrange(4)): rng.randrange(5) for _ in "abc"} for _ in "lw"]
    scoring = lx.Scoring(
        {6: 9, 4: 2}, letters="english", letter_bonus=cells[0], word_bonus=cells[1]
    )
    solution, round_ = grid.solve(SMALL, scoring=scoring), lx.Round(grid, SMALL, scoring=scoring)
    assert solution.words == grid.solve(SMALL).words != []
    for found in solution:
        best = max(worth(grid, path, scoring) for path in grid.paths(found.word))
        assert found.points == worth(grid, found.path, scoring) == round_.submit(found.word) == best
    assert grid.score(SMALL, scoring=scoring) == solution.score == round_.score
    assert lx.score_many([grid], SMALL, scoring=scoring) == [solution.score]


def test_every_path_is_listed():
    assert lx.Grid("ca/tt").paths("CAT") == [[(0, 0), (0, 1), (1, 0)], [(0, 0), (0, 1), (1, 1)]]
    assert lx.Grid("ca/tt").paths("dog") == []
    with pytest.raises(lx.CapacityError, match="paths"):
        lx.Grid("a" * 64).paths("a" * 9)


def test_the_default_and_the_named_scorings():
    grid, word = lx.Grid("abcdefghij/"), ["abcdefghij"]
    names = [None, lx.Scoring(), "super_big", lx.Scoring.named("letters"), lx.Scoring({3: 4})]
    assert [grid.score(word, scoring=scoring) for scoring in names] == [11, 11, 20, 10, 4]
    assert grid.score(word, scoring=lx.Scoring(letters={"A": 2, "b": 5})) == 7


def test_searches_follow_the_scoring():
    dice = lx.Boggle()
    counts = [len(grid.solve(SMALL)) for grid in dice.shakes(20, rng=1)]
    assert dice.simulate(20, SMALL, scoring="words", rng=1) == counts
    best = lx.best_grid(
        1, 4, ["cats", "cat", "quiz"], min_length=4, scoring="tiles", steps=9999, rng=1
    )
    assert best.solve(["quiz"]).words == ["quiz"]


def test_what_has_a_scoring_keeps_it():
    round_ = lx.Round("cat/xts", scoring=BONUS)
    assert round_.submit("cat") == 22
    assert lx.Round.from_bytes(round_.to_bytes()).scoring == eval(repr(BONUS), vars(lx)) == BONUS
    for value in [BONUS, lx.Scoring(), lx.Scoring({}), round_, round_.grid.solve(scoring=BONUS)]:
        assert pickle.loads(pickle.dumps(value, 0)) == value
    assert lx.Round("cat/xts", scoring=BONUS) != lx.Round("cat/xts")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: lx.Scoring({0: 1}), "word length 0"),
        (lambda: lx.Scoring({3: -1}), "points -1"),
        (lambda: lx.Scoring(letters={"qu": 1}), "'qu'"),
        (lambda: lx.Scoring(letters="klingon"), "'french'"),
        (lambda: lx.Scoring(letters={}, word_bonus={(-1, 0): 2}), "row -1"),
        (lambda: lx.Grid("cat/").score(scoring=BONUS), "row 1"),
        (lambda: lx.Grid("cat/").score(scoring="best"), "'super_big'"),
    ],
)
def test_a_bad_scoring_names_the_cause(call, cause):
    with pytest.raises(lx.LexitileError, match=cause):
        call()


def test_bonus_cells_without_letter_values_get_a_warning():
    with pytest.warns(UserWarning, match="no letter has one"):
        lx.Scoring(word_bonus={(0, 0): 2})


def test_the_command_line_takes_a_scoring():
    expected = lx.Grid("cat/xts").solve(scoring=BONUS).to_dict()
    assert json.loads(output("solve", "cat/xts", "--json", *OPTIONS)) == expected
    assert output("score", "-", *OPTIONS, stdin="cat/xts") == f"{expected['score']}\n"
    assert " cat:22 " in output("solve", "cat/xts", *OPTIONS)
    assert "such as 0,3=2" in refusal("solve", "cat/xts", "--word-bonus", "1")
    assert "such as 3=1" in refusal("solve", "cat/xts", "--scoring", "a=1")


def test_a_game_with_bonus_cells_is_shown_saved_and_replayed(tmp_path):
    out = output("play", "dice", "cat/xts", *OPTIONS, "--save", tmp_path / "game", stdin="cat\n")
    assert "C:3(3L)  A:1      T:1\nX:8      T:1(2W)  S:1\n" in out and "cat +22" in out
    resumed = output("play", "dice", "--resume", tmp_path / "game")
    command = shlex.split(resumed.partition("again: lexitile ")[2].splitlines()[0])
    assert "cat +22" in output(*command, stdin="cat\n")
