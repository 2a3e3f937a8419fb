"""The lists for each audience, and games that offer no rude word."""

import json
import pickle

import pytest

import lexitile as lx
from tests.command_line import output, refusal


@pytest.mark.parametrize("size", ["small", "medium", "large", "games"])
def test_a_family_list_is_its_list_without_rude_words(size):
    whole, family = lx.Lexicon.english(size), lx.Lexicon.english(size, family=True)
    assert "sexy" in whole and "sexy" not in family and "class" in family
    assert repr(family) == f"Lexicon.english('{size}', family=True)"
    assert pickle.loads(pickle.dumps(family)) is family
    assert output("match", "sh?t", "--english", size, "--family").split() == family.match("sh?t")


def test_the_games_list_has_the_short_words():
    assert len(json.loads(output("match", "??", "--english", "games", "--json"))) == 107


def test_family_is_only_for_the_built_in_lists():
    assert "--family" in refusal("match", "*", "--words", __file__, "--family")


def test_dice_offer_no_rude_word_but_accept_one():
    game = ["play", "dice", "shit/", "--english", "medium"]
    out = output(*game, stdin="/hint\n/missed\n").replace("dice shit/", "")
    assert "Try h _ _\n" in out and "shit" not in out
    assert "shit +1" in output(*game, stdin="shit\n")


def test_a_list_of_ones_own_is_offered_whole(tmp_path):
    (tmp_path / "words.txt").write_text("shit\n")
    assert "shit:1" in output("play", "dice", "shit/", "--words", tmp_path / "words.txt")


def test_tiles_offer_no_rude_word_but_accept_one():
    small, family = lx.Lexicon.english("small"), lx.Lexicon.english("small", family=True)
    games = (lx.ShortcutGame(small, rng=seed) for seed in range(10_000))
    deals = enumerate(game.board.plays(game.hand) for game in games)
    seed, rude = next(
        (seed, best[0].word) for seed, best in deals if best and best[0].word not in family
    )
    game = ["play", "tiles", "--seed", seed, "--english", "small"]
    out = output(*game, stdin="/hint\n" * 8 + "/missed\n")
    assert rude not in out and " ".join(rude) not in out
    assert f"{rude.upper()} is a valid word" in output(*game, stdin=rude)
