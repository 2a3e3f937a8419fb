"""Dice, the box, and what is made from shakes."""

import pytest

import lexitile as lx
from lexitile import Boggle, BoggleDie

SETS = {
    "new": """AAEEGN ELRTTY WAOOTT ABBJOO EHRTVW CIMOTU DISTTY EIOSST YDELRV ACHOPS UHIMNQ EEINSU
        EEGHNW AFFKPS HLNNRZ XDEILR""",
    "classic": """AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW DKNOTU EEFHIY
        EGINTV EGKLUY EHINPS ELPSTU GILRUW""",
    "big": """AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST CEIILT CEILPT
        CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW
        OOOTTU""",
    "super_big": """AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU
        AFIRSY ANERHEINQTH BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR
        EHILRS EIILST EILPST EIO### EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW
        OOOTTU""",
}


def test_a_die_starts_on_one():
    die, rng = lx.Die(), lx.Rng(7)
    assert die.get_value() == 1
    assert [die.roll(rng) for _ in range(6)] == [1, 1, 3, 2, 1, 5]
    assert (die.get_value(), str(die)) == (5, "5")


def test_a_boggle_die_is_a_die_with_labels():
    die = BoggleDie("uhimnq")
    assert isinstance(die, lx.Die) and die != lx.Die() != die
    assert (die.get_value(), str(die), die.get_faces()) == ("U", "U", [*"UHIMN", "QU"])
    other = BoggleDie(die)
    assert die.roll(rng=3) == die.get_value() != other.get_value()
    pairs = ["AN", "ER", "HE", "#", "QU", "ING"]
    assert BoggleDie(pairs).get_faces() == pairs


def test_dice_are_equal_by_their_faces_and_the_face_showing():
    assert BoggleDie("AABCDE") == BoggleDie("AEDCBA")
    assert not BoggleDie("AABCDE") != BoggleDie("AEDCBA")  # noqa: SIM202
    assert BoggleDie("AABCDE") not in [BoggleDie("BAACDE"), BoggleDie("ABBCDE")]


@pytest.mark.parametrize("faces", ["ABCDE", "ABCDEFG", "ABCDE1", [*"ABCDE", "ABCD"], [""] * 6])
def test_anything_but_six_faces_is_an_error(faces):
    with pytest.raises(lx.FormatError):
        BoggleDie(faces)


@pytest.mark.parametrize("name", SETS)
def test_each_set_starts_in_order_with_its_first_faces_up(name):
    game = Boggle(name)
    dice, grid = game.get_dice(), game.grid()
    assert ["".join(die.get_faces()).replace("QU", "Q") for die in dice] == SETS[name].split()
    faces = [grid[row, col] for row in range(grid.rows) for col in range(grid.cols)]
    assert faces == [die.get_faces()[0] for die in dice]
    assert game.min_length == (3 if len(dice) == 16 else 4)


def test_a_box_takes_a_square_number_of_dice():
    assert Boggle(SETS["new"].split()) == Boggle()
    assert str(Boggle([BoggleDie("ABCDEF")] * 9)) == "aaa/aaa/aaa"
    with pytest.raises(lx.LexitileError, match="got 10 dice"):
        Boggle(["ABCDEF"] * 10)
    with pytest.raises(lx.LexitileError, match="'classic'"):
        Boggle("old")


def test_the_instance_is_shared_and_its_dice_are_not():
    game = Boggle.get_instance()
    assert game is Boggle.get_instance() is not Boggle()
    game.shuffle_and_roll()
    game.shuffle_and_roll(rng=7)
    dice = game.get_dice()
    assert dice == game.get_dice()
    dice.pop().roll(rng=3)
    dice[0].roll(rng=3)
    assert str(game.grid()) == "yaha/elns/eshe/otab"
    assert len(game.get_dice()) == 16


def test_a_simulation_is_successive_shakes_and_moves_no_die():
    game, shaken, rng = Boggle("big"), Boggle("big"), lx.Rng(5)
    expected = []
    for _ in range(300):
        shaken.shuffle_and_roll(rng)
        expected.append(shaken.grid().score(min_length=4))
    assert [game.simulate(300, rng=5, threads=n) for n in (1, 2, None)] == [expected] * 3
    assert (game.simulate(0), game) == ([], Boggle("big"))
    for n, threads, error in [(-1, 1, IndexError), (1, 0, IndexError), (10**30, 1, ValueError)]:
        with pytest.raises(error):
            game.simulate(n, threads=threads)


def test_a_generated_grid_meets_the_conditions():
    grid = Boggle().generate(min_words=200, max_words=210, no_dead_cells=True, rng=1)
    solution = grid.solve()
    assert 200 <= len(solution) <= 210
    assert len({cell for found in solution for cell in found.path}) == 16
    assert "inconsequentially" in Boggle().generate(containing="inconsequentially").solve().words
    with pytest.raises(lx.NotFoundError, match=r"'buzz'.*cannot spell"):
        Boggle().generate(containing="buzz")


def test_best_grid_reports_progress_and_is_reproducible_by_steps():
    reports = []
    options = {"rng": 1, "steps": 20_000, "seconds": None}
    grid = lx.best_grid(2, 3, threads=1, progress=lambda *report: reports.append(report), **options)
    assert grid == lx.best_grid(2, 3, threads=2, **options)
    assert (grid.rows, grid.cols, reports[-1]) == (2, 3, (grid, grid.score(), 20_000))
    assert lx.best_grid(target=500, seconds=None).score() >= 500
    assert lx.best_grid(seconds=0).rows == 4
    with pytest.raises(ZeroDivisionError):
        lx.best_grid(seconds=None, progress=lambda *_: 1 / 0)
    with pytest.raises(lx.CapacityError):
        lx.best_grid(9, 9)


def test_the_shakes_are_the_grids_that_were_simulated():
    dice, rngs = lx.Boggle("big"), [lx.Rng(5), lx.Rng(5)]
    grids = dice.shakes(300, rng=rngs[0])
    assert lx.score_many(grids, min_length=4) == dice.simulate(300, rng=rngs[1])
    assert rngs[0] == rngs[1]
