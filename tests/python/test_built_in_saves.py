"""Saves and pickles from when the built-in lists held slurs, and how a save finds its list."""

import pickle

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.support import FIXTURES

PLAYED = ["8D CHINK +34 34", "D8 CATS +6 6"]
CHALLENGED = ["8D CHINK +34 34", "(challenge) +5 39", "I5 DAGS +23 23", "-- -23 0"]


def stored(name):
    return (FIXTURES / f"{name}.save").read_bytes()


def lines(history):
    return [str(event) for event in history]


@pytest.mark.parametrize("any_words", [False, True])
@pytest.mark.parametrize("size", ["medium", "large"])
def test_a_round_keeps_a_word_that_its_list_has_dropped(size, any_words):
    data = stored(f"v1-dice-slur-{size}")
    for _ in range(2):
        round_ = lx.Round.from_bytes(data, any_words=any_words)
        assert round_.words == lx.Lexicon.english(size) and "chink" not in round_.words
        assert (round_.found, round_.score) == (["chink", "ink"], 3)
        data = round_.to_bytes()
    assert round_.submit("chin") == 1


@pytest.mark.parametrize(("size", "history"), [("medium", PLAYED), ("small", CHALLENGED)])
def test_a_crossword_game_keeps_its_verdicts_through_undo_and_another_save(size, history):
    game = cw.Game.from_bytes(stored(f"v1-crossword-slur-{size}"))
    assert game.words == lx.Lexicon.english(size) and "chink" not in game.words
    assert lines(game.history) == history
    assert cw.Game.from_bytes(game.to_bytes(), game.words) == game
    game.undo()
    assert lines(game.history) == history[:-1]


def test_a_game_of_tiles_opens_with_the_list_that_was_the_default():
    game = lx.ShortcutGame.from_bytes(stored("v1-tiles-large"))
    assert game.board.words == lx.Lexicon.english("large") != lx.Lexicon.english()
    assert (game.board.read_board_word(), game.score) == ("agrias", 11)


def test_pickles_keep_their_dropped_words():
    values = pickle.loads((FIXTURES / "v2-slurs.pickle").read_bytes())
    round_, solution, game, history, position, challenged, tiles = values
    assert round_.found == ["chink", "ink"] and "chink" in solution
    assert "chink" not in round_.words
    assert lines(game.history) == lines(history) == PLAYED and position == game.position
    assert lines(challenged.history) == CHALLENGED
    assert tiles == lx.ShortcutGame.from_bytes(stored("v1-tiles-large"))
    assert pickle.loads(pickle.dumps(values)) == values


@pytest.mark.parametrize("family", [False, True])
@pytest.mark.parametrize("size", ["small", "medium", "large", "games"])
def test_a_save_finds_its_own_built_in_list(size, family):
    words = lx.Lexicon.english(size, family=family)
    games = [
        lx.Round(lx.Grid("cat/xxs"), words, seconds=None),
        lx.ShortcutGame(words, rng=1),
        cw.Game(2, words, rng=1),
        cw.Game(2, words, rules=cw.Rules("dutch"), rng=1),
    ]
    for game in games:
        assert type(game).from_bytes(game.to_bytes()) == game


def test_an_earlier_list_leads_only_to_its_own_successor():
    with pytest.raises(lx.LexitileError, match="another dictionary"):
        lx.Round.from_bytes(stored("v1-dice-slur-medium"), lx.Lexicon.english("large"))
