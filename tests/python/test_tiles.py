"""Letters, hands, boards, bags and the game of tiles."""

import copy
import re

import pytest

import lexitile as lx
from lexitile import Board, EnhancedHand, Letter

OUT_OF_RANGE = [-1, 8, 10**30, -(10**30)]


def board_of(squares, words=()):
    entries = [None if c == "_" else Letter(c, 1) for c in squares]
    return Board([1] * len(squares), words, entries=entries)


def test_a_letter_is_a_character_and_points():
    letter = Letter("a", 10)
    assert (letter.get_letter(), letter.get_points(), str(letter)) == ("a", 10, "a:10")
    assert letter == Letter("a", 10) == eval(repr(letter))
    assert letter not in [Letter("A", 10), Letter("a", 9), "a:10"]
    letter.set_letter("É")
    letter.set_points(-32768)
    assert (letter.letter, letter.points) == ("É", -32768)
    letter.letter, letter.points = "?", 32767
    assert letter == Letter("?", 32767)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("letter", "", lx.FormatError),
        ("letter", "ab", lx.FormatError),
        ("letter", "\ud800", lx.FormatError),
        ("letter", 97, TypeError),
        ("points", 32768, lx.OutOfRangeError),
        ("points", -(10**5000), lx.OutOfRangeError),
        ("points", 1.0, TypeError),
    ],
    ids=lambda _: "",
)
def test_a_bad_letter_is_refused(name, value, error):
    letter = Letter("a", 1)
    with pytest.raises(error):
        Letter(**{"letter": "a", "points": 1, name: value})
    with pytest.raises(error):
        setattr(letter, name, value)
    with pytest.raises(error):
        getattr(letter, f"set_{name}")(value)
    assert letter == Letter("a", 1)


def test_a_hand_has_up_to_eight_slots():
    assert EnhancedHand.MAX_SIZE == EnhancedHand().get_size() == 8
    sizes = [EnhancedHand(size).get_size() for size in [-(10**40), -1, 0, 3, 9, 10**40]]
    assert sizes == [0, 0, 0, 3, 8, 8]
    assert (str(EnhancedHand(0)), str(EnhancedHand(2))) == ("", "-,-")
    with pytest.raises(TypeError, match="int or an EnhancedHand"):
        EnhancedHand("abc")


def test_a_hand_stores_and_hands_out_copies():
    hand, q = EnhancedHand(3), Letter("q", 2)
    hand.insert(q, 0)
    hand.insert(Letter("h", 1), 2)
    other = EnhancedHand(hand)
    q.points = 9
    hand.get_letter(0).points = 9
    assert str(hand) == "q:2,-,h:1"
    assert [hand.index_of(c) for c in ["h", "H", "z", "", "qh"]] == [2, -1, -1, -1, -1]
    assert (len(hand), hand[-1], hand[1], hand[::2]) == (3, Letter("h", 1), None, list(hand)[::2])
    with pytest.raises(lx.OccupiedError, match="slot 0"):
        hand.insert(q, 0)
    assert [hand.remove(0), hand.remove(0), hand.get_letter(0)] == [Letter("q", 2), None, None]
    assert str(other) == "q:2,-,h:1"
    with pytest.raises(lx.OutOfRangeError, match="slot -4"):
        hand[-4]


@pytest.mark.parametrize("index", OUT_OF_RANGE)
def test_named_methods_never_wrap(index):
    hand, board, a = EnhancedHand.from_letters("abcdefgh"), board_of("abcdefg_"), Letter("a", 1)
    game = lx.ShortcutGame(rng=1)
    before = copy.deepcopy((hand, board, game))
    calls = [hand.get_letter, hand.remove, board.get_letter, board.get_point_mult, game.take_back]
    calls += [lambda at: hand.insert(a, at), lambda at: game.place("e", at)]
    for call in [*calls, lambda at: game.place("e", 0, slot=at)]:
        with pytest.raises(lx.OutOfRangeError, match=f" {index} is out of range.* 0 to 7"):
            call(index)
    assert (board.get_letter_score(index), board.play(a, index)) == (0, False)
    assert (hand, board, game) == before


def test_a_hand_forms_words_with_repeats_and_blanks():
    hand = EnhancedHand.from_letters("retain?")
    assert str(hand) == "r:1,e:1,t:1,a:1,i:1,n:1,?:0"
    assert [hand.can_form(w) for w in ["RETINAS", "treat", "titter"]] == [True, True, False]
    with pytest.raises(lx.CapacityError, match="8"):
        EnhancedHand.from_letters("abcdefghi")
    with pytest.raises(lx.FormatError, match="'1'"):
        EnhancedHand.from_letters("a1")


def test_a_board_has_up_to_32_squares_and_copies_its_lists():
    multipliers, entries = [2, -3], [Letter("a", 10), None]
    board = Board(multipliers, entries=entries)
    multipliers[0], entries[0].points = 0, 0
    assert (board.get_point_mult(0), board.get_letter(0)) == (2, Letter("a", 10))
    assert [board.get_letter_score(i) for i in range(2)] == [20, 0]
    assert (str(Board([])), len(Board([1] * 32).get_entries())) == ("", 32)
    with pytest.raises(lx.CapacityError, match="32"):
        Board(iter(lambda: 1, None))
    with pytest.raises(lx.OutOfRangeError, match="multiplier 32768"):
        Board([32768])
    with pytest.raises(lx.LexitileError, match="1 entries"):
        Board([1, 1], entries=[None])


def test_only_a_board_forgives_a_missing_file(tmp_path):
    missing = tmp_path / "missing.txt"
    for path in [missing, str(missing)]:
        with pytest.warns(lx.WordListWarning, match=re.escape(str(missing))):
            assert not Board([1], path).word_validation("cat")
    for call in [lx.read_words, lx.Lexicon.load, lx.ShortcutGame, lx.Grid("a").solve]:
        with pytest.raises(FileNotFoundError) as caught:
            call(missing)
        assert caught.value.filename == str(missing)
    with pytest.raises((IsADirectoryError, PermissionError)):  # Windows raises the second.
        Board([1], tmp_path)


def test_entries_are_a_live_view_of_fixed_length():
    board, a, b = Board([1] * 4), Letter("a", 10), Letter("b", 3)
    view = board.get_entries()
    assert [board.play(a, 1), board.play(b, 1)] == [True, False]
    assert view == [None, a, None, None] == view == board.get_entries()
    assert str(board) == "-, a:10, -, -, "
    snapshot = copy.copy(view)
    view[-1] = b
    view[:2] = [b, None]
    assert (board.read_board_word(), view.index(b), view.count(None)) == ("b--b", 0, 2)
    assert snapshot == [None, a, None, None] != view
    for key, value, error in [(4, a, IndexError), (0, "a", TypeError), (slice(2), [], ValueError)]:
        with pytest.raises(error):
            view[key] = value
    with pytest.raises(TypeError):
        del view[0]
    with pytest.raises(TypeError):
        board.set_entries([a, a, a, "a"])
    assert board.set_entries([a]) is False
    assert view == [b, None, None, b]
    assert board.set_entries(reversed(snapshot)) is True
    assert view == [None, None, a, None]


@pytest.mark.parametrize(
    ("squares", "word", "score"),
    [("__spoon_", "spoon", 5), ("__d_gs__", "d-gs", 0), ("__", "", 0), ("DoGs", "DoGs", 4)],
)
def test_a_board_reads_and_scores_its_word(squares, word, score):
    board = board_of(squares, ["spoon", "dogs"])
    assert (board.read_board_word(), board.get_board_score()) == (word, score)


def test_scores_multiply_and_cannot_overflow():
    pongo = [Letter(c, n) for c, n in zip("pongo", [1, 1, 1, 2, 1], strict=True)]
    assert Board([2, 1, 1, 2, 3], ["pongo"], entries=pongo).get_board_score() == 11
    board = Board([-32768] * 32, ["a" * 32], entries=[Letter("a", -32768)] * 32)
    assert board.get_board_score() == 2**35


def test_any_odd_string_is_no_word():
    board = Board([], ["spoon", "café"])
    assert board.word_validation("SPOON") and board.word_validation("CAFE\u0301")
    assert not any(map(board.word_validation, ["", "spoo", "spoon\0", "\ud800", "s" * 10**6]))


def test_best_plays_are_ranked_limited_and_applied():
    board, hand = Board([1, 1, 3, 1], ["pop", "op", "po"]), EnhancedHand.from_letters("p?o")
    plays = board.best_plays(hand, limit=None)
    assert [(p.score, p.word, p.start) for p in plays[:4]] == [
        (10, "op", 1),
        (10, "po", 2),
        (10, "pop", 0),
        (6, "op", 2),
    ]
    assert (len(plays), board.best_plays(hand, 2), board.best_plays(hand, 0)) == (8, plays[:2], [])
    assert len(Board([1] * 8).best_plays(hand)) == 10
    assert plays[2].placements == [(0, 1), (1, 2), (2, 0)]
    assert eval(repr(plays[2]), vars(lx)) == plays[2]
    board.apply(plays[2], hand)
    assert (str(board), str(hand), board.get_board_score()) == ("p:0, o:1, p:3, -, ", "-,-,-", 10)
    with pytest.raises(lx.OccupiedError):
        board.apply(plays[0], EnhancedHand.from_letters("p?o"))
    with pytest.raises(lx.OutOfRangeError, match="limit -1"):
        board.best_plays(hand, -1)


def test_a_bag_draws_each_tile_once():
    bag, hand = lx.Bag(), EnhancedHand()
    assert (len(bag), sum(tile.letter == "?" for tile in bag)) == (100, 2)
    assert (bag.fill(hand, 7), len(bag), hand) == (8, 92, lx.ShortcutGame(rng=7).hand)
    bag = lx.Bag([Letter("é", 5), "z"])
    assert {str(bag.draw(1)), str(bag.draw(1))} == {"é:5", "z:10"}
    assert (bag.draw(), bag.fill(EnhancedHand())) == (None, 0)
    with pytest.raises(lx.CapacityError):
        lx.Bag("a" * 1025)


def test_a_game_moves_its_tiles_and_loses_none():
    game = lx.ShortcutGame(rng=7)
    dealt = copy.copy(game)
    assert str(game.hand) == "a:1,a:1,i:1,g:2,a:1,s:1,i:1,r:1"
    assert game.board.multiplier == [3, 1, 2, 1, 1, 2, 1, 3]
    for square, letter in enumerate("GAS"):
        game.place(letter, square)
    game.board.play(Letter("z", 10), 7)
    game.hand.remove(7)
    assert (game.score, str(game.hand)) == (9, "-,a:1,i:1,-,a:1,-,i:1,r:1")
    for letter, square, error in [("z", 3, lx.NotFoundError), ("a", 0, lx.OccupiedError)]:
        with pytest.raises(error):
            game.place(letter, square)
    assert (game.take_back(0), game.take_back(0), game.score) == (Letter("g", 2), None, 3)
    game.apply(best := game.best_plays(1)[0])
    assert game.score == best.score
    game.clear()
    assert game == dealt


def test_a_game_takes_a_deal_and_a_board():
    game = lx.ShortcutGame(["ab"], multiplier=[5], deal="uniform", rng=1)
    assert all("a" <= tile.letter <= "z" and 0 <= tile.points <= 4 for tile in game.hand)
    assert (game.board.multiplier, list(game.board.words)) == ([5], ["ab"])
    with pytest.raises(lx.LexitileError, match="'bag', 'uniform'"):
        lx.ShortcutGame(deal="stacked")


@pytest.mark.parametrize(("count", "cause"), [(100, "got 100 entries"), (5000, "over 1000")])
def test_too_many_entries_are_counted_truly(count, cause):
    with pytest.raises(ValueError, match=cause):
        Board([1, 1], entries=[None] * count)
