"""Grids to order, and sheets to print."""

import json
import pickle

import pytest

import lexitile as lx
from tests.command_line import output, refusal

SMALL, FAMILY = lx.Lexicon.english("small"), lx.Lexicon.english("small", family=True)


def test_the_dice_hide_several_words_and_avoid_others():
    conditions = {"containing": ["garden", "spoon"], "avoiding": ["are", "to"], "min_length": 5}
    grid = lx.Boggle().generate(SMALL, **conditions, min_words=12, rng=1)
    assert {"garden", "spoon"} <= set(words := grid.solve(SMALL, min_length=5).words)
    assert len(words) >= 12 and grid.trace("are") is grid.trace("to") is None
    command = "--containing garden --containing spoon --avoiding are,to --min-length 5"
    assert (
        output("generate", *command.split(), "--min-words", 12, "--english", "small", "--seed", 1)
        == f"{grid}\n"
    )


def test_a_free_grid_hides_what_no_dice_or_dictionary_has():
    grid = lx.make_grid(4, 5, SMALL, containing=["coffee", "Fork", "zyzzx"], avoiding="the", rng=1)
    assert (grid.rows, grid.cols) == (4, 5)
    assert all(map(grid.trace, ["coffee", "fork", "zyzzx"])) and not grid.trace("the")
    made = json.loads(output("generate", "--rows", 3, "--containing", "zyzzx", "--json"))
    assert "zyzzx" in [found["word"] for found in made["words"]]


@pytest.mark.parametrize("make", [lx.Boggle().generate, lx.make_grid])
def test_a_family_list_keeps_rude_words_off_the_grid_even_after_house_rules(make):
    rude, house = SMALL - FAMILY, FAMILY | ["qi"]

    def rude_points(words):
        return sum(make(words=words, min_words=60, rng=seed).score(rude) for seed in range(40))

    assert (
        rude_points(pickle.loads(pickle.dumps(house)))
        == 0
        < rude_points(lx.Lexicon([*SMALL, "qi"]))
    )


@pytest.mark.parametrize(
    ("conditions", "cause"),
    [
        ({"containing": ["cat", "abcdefghij"]}, "'abcdefghij'.*too few cells"),
        ({"containing": ["dog", "cats"], "avoiding": ["cat"]}, "'cats'.*a word to avoid"),
        ({"min_words": 9, "max_words": 1}, "fewer than"),
        ({"containing": "r2d2"}, "'r2d2'.*letters only"),
        ({"avoiding": "r2d2"}, "avoiding.*'2'"),
    ],
)
def test_impossible_conditions_say_which_one_failed(conditions, cause):
    with pytest.raises(lx.LexitileError, match=cause):
        lx.make_grid(3, 3, SMALL, **conditions)


def test_several_grids_follow_the_seed():
    grids = output("generate", "--count", 3, "--seed", 1).split()
    assert len(set(grids)) == 3 and grids[0] == output("generate", "--seed", 1).strip()
    lines = output("generate", "--count", 3, "--seed", 1, "--json").splitlines()
    assert [json.loads(line)["grid"] for line in lines] == grids


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--count 0", "--count 0"),
        ("--count 2 --svg grid.svg", "--html"),
        ("--rows 5 --dice big", "--dice"),
        ("--rows 0", "rows 0"),
        ("--containing coffee", "--rows and --cols"),
        ("--min-words 5000 --english small", "enough words"),
    ],
)
def test_a_refusal_names_the_option(options, cause):
    assert cause in refusal("generate", *options.split())
