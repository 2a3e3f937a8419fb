"""A crossword game from its deal to its save."""

import copy

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.python.crossword_samples import CAT, WORDS, cat, played


def test_a_seed_fixes_the_bag():
    assert cw.Game(rng=7).racks == cw.Game(rng=lx.Rng(7)).racks == ["ALORRTU", "AAILOTV"]


def test_a_refused_game_draws_nothing():
    rng = lx.Rng(1)
    with pytest.raises(lx.CapacityError):
        cw.Game(["Ann", "B" * 65], rng=rng)
    assert rng == lx.Rng(1)


def test_a_whole_game_is_saved_resumed_and_recorded(tmp_path):
    game = played(4, players=["Ann Lee", "Bob"])
    game.save(tmp_path / "save")
    resumed = cw.Game.from_bytes((tmp_path / "save").read_bytes())
    while not game.over:
        assert resumed.play(str(move := game.play(cw.Bot().choose(game.position)))) == move
    assert resumed == game
    assert repr(game) == "<Game: Ann Lee {}, Bob {}; over>".format(*game.scores)
    assert game.winners == [game.scores.index(max(game.scores))]
    record = cw.Record.from_gcg(game.to_gcg())
    assert (record.players, record.names) == (["Ann_Lee", "Bob"], game.players)
    assert (record.scores, record.events) == (game.scores, game.history)
    with pytest.raises(cw.IllegalMoveError) as caught:
        game.play("nonsense")
    assert caught.value.reason == "game_over"


def test_a_save_knows_its_dictionary():
    game = cw.Game(2, WORDS, rng=1)
    with pytest.raises(lx.FormatError, match="any_words=True"):
        cw.Game.from_bytes(game.to_bytes())
    assert cw.Game.from_bytes(game.to_bytes(), any_words=True).racks == game.racks


def test_a_play_is_refused_or_challenged_by_the_rules():
    game = cw.Game.from_position(cat(), rng=1)
    before = copy.copy(game)
    with pytest.raises(cw.IllegalMoveError, match="CATA"):
        game.play("8G ...A")
    assert game == before

    game = cw.Game.from_position(cw.Position(f"{CAT} A/ 0/10 0 cr single;", WORDS), rng=1)
    before = copy.copy(game)
    game.play("8G ...A")
    assert (game.scores, game.turn, game.can_challenge) == ([6, 10], 1, True)
    assert (game.should_challenge, game.winners) == (True, [])
    assert game.challenge() is True
    assert [event.kind for event in game.history] == ["play", "taken_back"]
    game.undo()
    game.undo()
    assert game == before
