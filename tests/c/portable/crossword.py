from prelude import raises

from lexitile import FormatError, Lexicon, OutOfRangeError, Rng
from lexitile.crossword import Bot, Game, IllegalMoveError, Position

WORDS = Lexicon.english("medium")
EMPTY = "/".join(["15"] * 15)


def test_a_move():
    position = Position(words=WORDS).with_rack("aeinrs?")
    move = position.move("8D REtAINS")
    assert (move.score, move.word, move.words) == (64, "retains", ["retains"])
    assert (move.kind, move.direction, move.tiles, move.leave) == ("play", "across", "REtAINS", "")
    assert repr(move) == "<Move '8D REtAINS' for 64>" and move == position.move(str(move))
    after = position.after(move)
    assert "/3REtAINS5/" in after.to_cgp() and after == Position(after.to_cgp(), WORDS)
    assert (position.rack, position.bag_size, position.move("-").kind) == ("?AEINRS", 86, "pass")
    assert "R E t A I N S" in str(after)
    raises(FormatError, Position, "15/15 A/ 0/0 0", WORDS)
    raises(FormatError, position.with_rack, "QQ")


def test_an_illegal_move_says_why():
    position = Position(words=WORDS).with_rack("AEINRST")
    reasons = {
        "what": "notation",
        "8O RAT": "off_board",
        "8H A": "too_short",
        "1A RAT": "misses_centre",
        "8H ZAP": "not_on_rack",
        "8H RTS": "invalid_words",
    }
    for text, reason in reasons.items():
        assert raises(IllegalMoveError, position.move, text).reason == reason
    assert str(raises(IllegalMoveError, position.after, "8H RTS")) == "not in the dictionary: RTS"
    assert position.move("8H RTS", check_words=False).score == 6


def test_a_game_against_a_bot():
    game, bot = Game(["Ann", ""], WORDS, rng=7), Bot()
    assert game.players == ["Ann", "Player 2"] and game.racks == Game(2, WORDS, rng=7).racks
    assert raises(IllegalMoveError, game.undo).reason == "nothing_to_undo"
    start = game.to_bytes()
    move = game.play(Bot("greedy").choose(game.position))
    assert (game.scores, game.turn, bot.level) == ([move.score, 0], 1, "strong")
    raises(IllegalMoveError, game.play, move)
    game.play(move_or_text=str(bot.choose(game.position)))
    assert Game.from_bytes(game.to_bytes(), WORDS) == game
    game.undo()
    game.undo()
    assert game.to_bytes() == start
    for _ in range(6):
        game.play("-")
    assert game.over and raises(IllegalMoveError, game.play, "-").reason == "game_over"


def test_a_game_that_is_refused_draws_nothing():
    rng = Rng(7)
    raises(OutOfRangeError, Game, 5, WORDS, rng=rng)
    raises(FormatError, Game, ["Ann", "B\nob"], WORDS, rng=rng)
    raises(TypeError, Game, "Ann", WORDS, rng=rng)
    raises(FormatError, Bot, "genius")
    assert rng.next_u32() == Rng(7).next_u32()


def test_a_challenge():
    game = Game.from_position(Position(EMPTY + " AEINRST/ 0/0 0 cr double;", WORDS), rng=1)
    game.play("8H RTS")
    assert game.can_challenge and game.scores == [6, 0]
    assert game.challenge() is True and game.scores == [0, 0]
    assert raises(IllegalMoveError, game.challenge).reason == "nothing_to_challenge"
