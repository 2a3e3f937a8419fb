"""The dice and the tiles, with a family list and in other languages."""

import pytest

import lexitile
from tests.firmware.screens import grid_on
from tests.support import ROOT
from tests.tools import emulator, images, toolchain


def running(words, language=""):
    return emulator.microbit(images.build_example("dice-and-tiles", words, language))


def shaken(dice, seed):
    dice.shuffle_and_roll(seed)
    return dice.grid()


def test_a_family_list_neither_takes_nor_offers_a_rude_word():
    family, grid = lexitile.Lexicon.english("small", family=True), shaken(lexitile.Boggle(), 265)
    rude, *_ = set(grid.solve(lexitile.Lexicon.english("small")).words) - set(family)
    with running(ROOT / "core/data/english-small-family.lxd") as device:
        device.boot()
        assert grid_on(device.ask("/dice 265")) == grid
        assert device.ask(rude) == "not in the dictionary"
        _, *missed, _ = device.ask("/end", until="Missed points").splitlines()
    assert [word.strip() for word in missed] == grid.solve(family).words


def test_french_has_its_dice_and_tiles_and_reads_typed_accents(french):
    words = lexitile.Lexicon.load(french, language="french")
    grids = (shaken(lexitile.Boggle("french"), seed) for seed in range(1000))
    seed, grid = next((seed, grid) for seed, grid in enumerate(grids) if grid.trace("ete"))
    games = (lexitile.ShortcutGame(words, rng=seed) for seed in range(1000))
    deal, game = next((seed, game) for seed, game in enumerate(games) if game.hand.can_form("ete"))
    with running(french, "french") as device:
        device.boot()
        assert grid_on(device.ask(f"/dice {seed}")) == grid
        assert device.ask("été") == "+1, score 1"
        assert device.ask("ÉTE") == "already found"
        assert f"Hand: {game.hand}\n" in device.ask(f"/tiles {deal}")
        game.place_word("ete", 0)
        assert game.score > 0
        assert device.ask("été 0").endswith(f"Score {game.score}.")


def test_a_language_without_published_dice_gets_pythons(french):
    words = lexitile.Lexicon.load(french, language="portuguese")
    with running(french, "portuguese") as device:
        device.boot()
        assert grid_on(device.ask("/dice 7")) == shaken(lexitile.Boggle.for_words(words), 7)


def test_an_unknown_language_stops_the_build(french):
    with pytest.raises(toolchain.BuildError, match=r"no language frnch: use one of .*french"):
        images.build_example("dice-and-tiles", french, "frnch")
