"""Grids and their solutions."""

import random
from collections.abc import Sequence

import pytest

import lexitile as lx
from lexitile import Grid
from tests.support import folder_from, naive_words

ROWS = ["pers", "latg", "sine", "ters"]


@pytest.mark.parametrize(
    "given",
    [
        "perslatgsineters",
        "PERS latg sine ters",
        "pers/latg/sine/ters",
        "p e r s\r\nl a t g\r\ns i n e\r\nt e r s\r\n",
        "p,e,r,s/l,a,t,g/s,i,n,e/t,e,r,s",
        " ".join("perslatgsineters"),
        ROWS,
        [list(row) for row in ROWS],
        Grid("/".join(ROWS)),
    ],
    ids=repr,
)
def test_a_grid_is_taken_as_people_type_it(given):
    grid = Grid(given)
    assert (str(grid), grid.rows, grid.cols) == ("pers/latg/sine/ters", 4, 4)
    assert {grid} == {Grid(str(grid)), eval(repr(grid))}


def test_faces_may_be_long_bare_or_blocked():
    grid = Grid("q[q][th]#e\u0301/")
    assert [grid[0, col] for col in range(5)] == ["QU", "Q", "TH", "#", "É"]
    assert grid == Grid(str(grid)) == Grid([["qu", "[q]", "th", "#", "é"]])
    assert (grid[-1, -2], Grid("quite")) == ("#", Grid("qi/te"))
    with pytest.raises(lx.OutOfRangeError, match="column -6"):
        grid[0, -6]
    with pytest.raises(TypeError):
        grid[0]


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        ("abc de", lx.FormatError, "row 2"),
        ("ab/c!", lx.FormatError, "'!' in row 2"),
        ("abcde", lx.FormatError, "5 cells"),
        ("", lx.FormatError, "0 cells"),
        (["ab", "c/d"], lx.FormatError, "'/' in row 2"),
        ([["a"], ["abcd"]], lx.FormatError, "row 2"),
        ("a" * 81, lx.CapacityError, "64"),
        (5, TypeError, "not int"),
        (b"abcd", TypeError, "not bytes"),
        ([[1]], TypeError, "not int"),
    ],
)
def test_a_bad_grid_names_the_cause(given, error, message):
    with pytest.raises(error, match=message):
        Grid(given)


def test_a_path_touches_and_uses_each_cell_once():
    grid = Grid("qit/e#a/tsx")
    assert grid.trace("Quiet") == [(0, 0), (0, 1), (1, 0), (2, 0)]
    assert [grid.trace(word) for word in ["", "qit", "tit", "ea", "\ud800"]] == [None] * 5
    assert grid.next_cells([(0, 0), (0, 1)]) == [(0, 2), (1, 0), (1, 2)]
    with pytest.raises(lx.LexitileError, match=r"\(2, 2\).*does not touch"):
        grid.next_cells([(0, 0), (2, 2)])
    with pytest.raises(lx.OutOfRangeError, match="row -1"):
        grid.next_cells([(-1, 0)])


def test_a_solution_is_an_alphabetical_sequence():
    grid, words = Grid("abcdefghi/"), ["abcdefghi"[:length] for length in range(9, 0, -1)]
    solution = grid.solve(words)
    assert isinstance(solution, Sequence)
    assert [found.points for found in solution] == [1, 1, 2, 3, 5, 11, 11]
    assert (solution.words, solution.score, grid.score(words)) == (sorted(words)[2:], 34, 34)
    assert solution[0] == lx.Found("abc", 1, [(0, 0), (0, 1), (0, 2)])
    assert solution[::-1] == list(reversed(solution))
    assert (solution.index(solution[-1]), "ABCD" in solution, "ab" in solution) == (6, True, False)
    assert grid.solve(words, min_length=8).score == grid.score(words, min_length=8) == 22
    with pytest.raises(lx.OutOfRangeError, match=r"length 2 .* 3 to 64"):
        grid.solve(min_length=2)


def test_solutions_equal_the_naive_solvers():
    words, rng = lx.Lexicon.english("small"), random.Random(1)
    listed, game = list(words), lx.Boggle("super_big")
    for _ in range(3):
        game.shuffle_and_roll(rng)
        assert game.grid().solve(words, min_length=3).words == naive_words(game.grid(), listed)


def test_score_many_takes_grids_or_their_text():
    grids = ["cat/xxs", Grid("cat/xxx"), ["cat", "xxx"]] * 200
    assert lx.score_many(iter(grids), ["cat", "cats"], threads=2) == [2, 1, 1] * 200
    assert lx.score_many(grids, ["cat", "cats"], min_length=4) == [1, 0, 0] * 200
    assert lx.score_many([]) == []
    with pytest.raises(lx.FormatError, match=r"grids\[600\], 'ab/c'.*row 2"):
        lx.score_many([*grids, "ab/c", *grids, "!"])
    with pytest.raises(TypeError):
        lx.score_many("abcd")


def test_the_reference_figures():
    folder = folder_from("LEXITILE_REFERENCE")
    words = folder / "enable2k.txt"
    for name in ["grids-dice.txt", "grids-uniform.txt", "grids-good.txt", "records.txt"]:
        lines = [line.split() for line in (folder / name).read_text().splitlines()]
        assert lx.score_many([line[0] for line in lines], words) == [int(line[1]) for line in lines]
    assert [len(Grid(line[0]).solve(words)) for line in lines] == [int(line[2]) for line in lines]
