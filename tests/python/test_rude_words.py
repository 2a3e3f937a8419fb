"""With a built-in list, puzzles and hints keep rude words to themselves."""

import html
import json
import re

import pytest

import lexitile as lx
from tests.command_line import output
from tests.support import ROOT

RUDE = {
    word
    for path in (ROOT / "core/data/rude").glob("*.txt")
    for line in path.read_text("utf-8").splitlines()
    if not line.startswith("#")
    for word in line.split()
}
RUDE_LIST, SMALL = lx.Lexicon(RUDE), lx.Lexicon.english("small")


def rude_words_on(grids):
    return [word for grid in grids for word in lx.Grid(str(grid)).solve(RUDE_LIST).words]


def rude_words_in(page):
    return RUDE.intersection(html.unescape(re.sub("<[^>]*>", " ", page)).lower().split())


def test_two_hundred_default_sheets_hold_no_rude_word(tmp_path):
    page = tmp_path / "sheets.html"
    grids = output("generate", "--count", 200, "--seed", 1, "--html", page).split()
    assert len(set(grids)) == 200 and rude_words_on(grids) == []
    assert not rude_words_in(page.read_text("utf-8"))
    assert len(rude_words_on(lx.Boggle().shakes(200, rng=1))) > 100


@pytest.mark.parametrize(
    "command",
    [
        "generate --count 20 --containing friend,school",
        "generate --count 20 --containing garden --english medium",
        "generate --count 10 --dice super_big --english small",
        "generate --count 10 --rows 7 --english large",
        "optimize --rows 3 --cols 4 --steps 3000 --english small",
        "optimize --rows 8 --cols 8 --steps 0 --english small",
    ],
)
def test_no_maker_puts_one_on_a_grid(command):
    grids = [line.split()[0] for line in output(*command.split(), "--seed", 1).splitlines()]
    assert grids and rude_words_on(grids) == []


@pytest.mark.parametrize("house_words", [[], ["qapla"]])
def test_a_family_list_that_was_saved_keeps_them_off_too(house_words, tmp_path):
    (lx.Lexicon.english("small", family=True) | house_words).save(tmp_path / "ours.lxd")
    grids = output("generate", "--count", 40, "--seed", 1, "--words", tmp_path / "ours.lxd")
    assert rude_words_on(grids.split()) == []


def test_a_key_omits_the_one_inside_a_hidden_word(tmp_path):
    page = tmp_path / "sheets.html"
    options = ["--containing", "class", "--english", "small", "--seed", 1, "--html", page]
    made = json.loads(output("generate", *options, "--json"))
    assert rude_words_on([made["grid"]]) and not rude_words_in(page.read_text("utf-8"))
    assert RUDE.isdisjoint(found["word"] for found in made["words"])


def test_a_search_among_few_letters_still_finds_a_clean_grid():
    best = lx.best_grid(6, 6, SMALL & ["as"], steps=300, seconds=None, rng=1)
    assert rude_words_on([best]) == []


def test_a_round_accepts_one_but_never_offers_it():
    game = lx.Round("shit/")
    assert (game.hint(), game.missed()) == ("hit", ["hit"])
    assert game.submit("shit") == 1
    assert lx.Round("shit/", ["shit"]).hint() == "shit"


def test_the_best_plays_are_never_rude():
    board, hand = lx.Board([1] * 4, SMALL), lx.EnhancedHand.from_letters("damn")
    assert RUDE.isdisjoint(play.word for play in board.best_plays(hand, None))
    assert board.plays(hand)[0].word == "damn"
    games = (lx.ShortcutGame(SMALL, rng=seed) for seed in range(50))
    assert RUDE.isdisjoint(play.word for game in games for play in game.best_plays(None))
