"""Which words the bots keep to, and that none throws a game away."""

import pickle

import pytest

from lexitile import crossword as cw

SLOPPING = "15/15/15/4S10/4L10/4O10/4P10/4POUF7/4I10/4N10/4G10/15/15/15/15"


@pytest.mark.parametrize("level", cw.Bot.levels())
def test_no_bot_ends_a_game_that_it_loses_while_it_has_a_play(level):
    position = cw.Position(f"{SLOPPING} IUUVVWW/ 50/90 5")
    assert cw.Bot(level, steps=5).choose(position, rng=1).kind == "play"


@pytest.mark.parametrize("level", ["beginner", "casual"])
@pytest.mark.parametrize("rack", ["CFKU", "HIST", "ACPR"])
def test_gentle_bots_play_no_rude_word_of_a_built_in_list(level, rack):
    position = cw.Position().with_rack(rack)
    played = {cw.Bot(level).choose(position, rng=seed).word for seed in range(60)}
    assert not played & set(position.words.held_back)
    assert any(move.word in position.words.held_back for move in position.moves())


@pytest.mark.parametrize("level", cw.Bot.levels())
def test_every_bot_keeps_to_known_words_and_avoids_others(level):
    game = cw.Game(rules=cw.Rules(rack_size=4), rng=3)
    short, with_e = game.words.match("??") + game.words.match("???"), game.words.match("*e*")
    bot = cw.Bot(level, steps=1, known=short, avoid=[it for it in with_e if len(it) < 4])
    words = []
    for _ in range(12):
        words += bot.choose(game.position, rng=1).words
        game.play(cw.Bot().choose(game.position))
    assert len(words) > 5
    assert all(len(word) < 4 and "e" not in word for word in words)
    assert pickle.loads(pickle.dumps(bot)) == bot != cw.Bot(level, steps=1)


def test_the_expert_avoids_words_in_an_endgame_too():
    game = cw.Game(rules=cw.Rules(rack_size=3), rng=7)
    while not game.position.is_endgame:
        game.play(cw.Bot("greedy").choose(game.position))
    best = cw.endgame(game.position).moves[0]
    assert cw.Bot("expert").choose(game.position).words == best.words != []
    assert best.word not in cw.Bot("expert", avoid=[best.word]).choose(game.position).words
