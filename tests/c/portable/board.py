from prelude import raises

from lexitile import (
    Board,
    CapacityError,
    EnhancedHand,
    FormatError,
    Letter,
    Lexicon,
    NotFoundError,
    OccupiedError,
    OutOfRangeError,
    Rng,
    ShortcutGame,
)

WORDS = Lexicon.english("medium")


def entries(text, points=1):
    return [None if char == "_" else Letter(char, points) for char in text]


def test_the_ways_to_make_a_board():
    tiles, multiplier = entries("_a"), [2, -3]
    board = Board(tiles, multiplier, WORDS)
    assert board == Board(multiplier, WORDS, entries=tiles)
    assert board == Board(tiles, multiplier=multiplier, words=WORDS)
    assert board == Board(entries=iter(tiles), multiplier=iter(multiplier), words=WORDS)
    assert board != Board(multiplier, WORDS)
    tiles[1].set_points(9)
    multiplier[0] = 7
    assert (str(board), board.multiplier, board.words) == ("-, a:1, ", [2, -3], WORDS)
    assert str(Board([])) == "" and len(Board([1] * 32).get_entries()) == 32
    raises(CapacityError, Board, [1] * 33)
    raises(OutOfRangeError, Board, [32768])
    raises(FormatError, Board, entries("a"), [1, 1], WORDS)
    raises(TypeError, Board, ["1"])
    raises(TypeError, Board, [1], 5)


def test_squares():
    board = Board([2, 3], WORDS)
    assert board.play(Letter("a", 10), 1) is True
    assert board.play(Letter("b", 1), 1) is False
    assert (board.get_letter(0), board.get_letter(1)) == (None, Letter("a", 10))
    assert [board.get_letter_score(0), board.get_letter_score(1)] == [0, 30]
    assert board.get_point_mult(index=1) == 3
    for index in [-1, 2, 10**30]:
        assert board.play(Letter("b", 1), index) is False
        assert board.get_letter_score(index) == 0
        raises(OutOfRangeError, board.get_letter, index)
        error = raises(OutOfRangeError, board.get_point_mult, index)
        assert str(error) == f"square {index} is out of range: it must be 0 to 1"
    board.get_letter(1).set_points(0)
    assert str(board) == "-, a:10, "


def test_entries_are_a_live_view():
    board = Board([1, 1, 1], WORDS)
    view = board.get_entries()
    assert board.set_entries(entries("a_c")) is True
    assert board.set_entries(entries("xy")) is False
    raises(TypeError, board.set_entries, [None, None, "c"])
    board.play(Letter("b", 1), 1)
    assert view == entries("abc") and entries("abc") == view and view != entries("ab_")
    view[0], view[-1] = None, Letter("e", 1)
    assert board.read_board_word() == "be"
    view[:2] = entries("ax")
    del board
    assert (len(view), view[1:], list(view)) == (3, entries("xe"), entries("axe"))

    def put(key, value):
        view[key] = value

    raises(OutOfRangeError, put, 3, None)
    raises(TypeError, put, 0, "a")
    assert view == entries("axe")


def test_the_letters_of_the_entries_are_the_boards_own():
    board = Board(entries("cat_"), [1] * 4, WORDS)
    view = board.get_entries()
    first, second = view[:2]
    board.get_entries()[1].set_points(9)
    list(view)[2].letter = "b"
    view[3] = Letter("s", 1)
    first.points = 2
    assert (str(board), second.points) == ("c:2, a:9, b:1, s:1, ", 9)
    view[0], view[1] = view[1], view[0]
    first.points = 5
    board.get_letter(2).points = 5
    assert str(board) == "a:9, c:2, b:1, s:1, "


def test_words_and_scores():
    for text, word in [("__spoon_", "spoon"), ("__d_gs__", "d-gs"), ("________", "")]:
        board = Board(entries(text), [1] * 8, WORDS)
        assert board.read_board_word() == word
        assert board.get_board_score() == (5 if word == "spoon" else 0)
    tiles = list(map(Letter, "bongo", [1, 1, 1, 2, 1]))
    assert Board(tiles, [2, 1, 1, 2, 3], WORDS).get_board_score() == 11
    assert Board(entries("spoon", -32768), [-32768] * 5, WORDS).get_board_score() == 5 * 2**30
    assert board.word_validation("SpOoN") is True
    for odd in ["", "spoo", "spoon\0", "\0", "sp oon", "é", "a" * 500, chr(0xD800)]:
        assert board.word_validation(odd) is False
    raises(TypeError, board.word_validation, None)


def test_best_plays():
    board, hand = Board([3, 1, 2, 1], WORDS), EnhancedHand.from_letters("zqi?")
    best = board.best_plays(hand, limit=3)
    assert (best[0].word, best[0].start, best[0].score) == ("quiz", 0, 42)
    assert best[0].placements == [(0, 1), (1, 3), (2, 2), (3, 0)]
    every = board.best_plays(hand, None)
    assert every[:3] == best and every == board.best_plays(hand, 10**30) and len(every) > 20
    assert board.best_plays(hand) == every[:10] and board.best_plays(hand, 0) == []
    ranks = [(-play.score, play.word, play.start) for play in every]
    assert ranks == sorted(ranks)
    raises(OutOfRangeError, board.best_plays, hand, -1)
    board.apply(best[0], hand)
    assert (str(board), str(hand)) == ("q:10, u:0, i:1, z:10, ", "-,-,-,-")
    raises(OccupiedError, board.apply, best[0], hand)


def test_a_game():
    game = ShortcutGame(WORDS, rng=7)
    dealt = "a:1,a:1,i:1,g:2,a:1,s:1,i:1,r:1"
    assert str(game.hand) == dealt and game == ShortcutGame(words=WORDS, rng=Rng(7))
    assert game.board.multiplier == [3, 1, 2, 1, 1, 2, 1, 3]
    game.place("R", 0)
    game.place("a", square=1, slot=4)
    game.place_word("rag", 0)
    assert (game.score, str(game.hand)) == (8, "a:1,a:1,i:1,-,-,s:1,i:1,-")
    raises(NotFoundError, game.place, "z", 3)
    raises(OccupiedError, game.place, "s", 0)
    raises(OutOfRangeError, game.place, "s", -1)
    raises(OutOfRangeError, game.place, "s", 3, slot=-1)
    raises(NotFoundError, game.place_word, "sz", 3)
    game.board.play(Letter("x", 1), 5)
    assert ShortcutGame.from_bytes(game.to_bytes(), WORDS) == game and game.score == 8
    raises(FormatError, ShortcutGame.from_bytes, game.to_bytes()[:-1], WORDS)
    assert (game.take_back(1), game.take_back(1)) == (Letter("a", 1), None)
    game.clear()
    assert str(game.hand) == dealt
    best = game.best_plays(1)[0]
    game.apply(best)
    assert game.score == best.score > 8


def test_the_traditional_deal():
    game = ShortcutGame(WORDS, multiplier=[1, 2], deal="uniform", rng=1)
    assert len(game.hand) == 8 and game.board.multiplier == [1, 2]
    assert all("a" <= tile.letter <= "z" and 0 <= tile.points <= 4 for tile in game.hand)
    raises(FormatError, ShortcutGame, deal="other")
    raises(OutOfRangeError, ShortcutGame, rng=-1)
    raises(OutOfRangeError, ShortcutGame, rng=2**64)
    raises(TypeError, ShortcutGame, rng="7")
