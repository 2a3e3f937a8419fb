"""The letters that `Board.get_entries()` hands out are the board's own."""

import copy
import pickle

import pytest

import lexitile as lx

WAYS_TO_THE_SECOND_LETTER = {
    "index": lambda entries: entries[1],
    "from the end": lambda entries: entries[-3],
    "slice": lambda entries: entries[1:][0],
    "iteration": lambda entries: list(entries)[1],
    "reversed": lambda entries: list(reversed(entries))[2],
}


@pytest.fixture
def board():
    letters = [lx.Letter(letter, 1) for letter in "cat"]
    return lx.Board([*letters, None], [1, 2, 1, 1], ["cat", "cot", "act", "cats"])


@pytest.mark.parametrize("way", WAYS_TO_THE_SECOND_LETTER)
def test_a_change_to_a_letter_changes_the_board(board, way):
    letter, again = (WAYS_TO_THE_SECOND_LETTER[way](board.get_entries()) for _ in range(2))
    letter.set_points(9)
    assert board.get_board_score() == 20
    letter.letter = "o"
    assert (board.read_board_word(), str(again)) == ("cot", "o:9")
    assert pickle.loads(pickle.dumps(board)).get_letter(1) == letter


def test_a_letter_stays_on_its_square_through_later_plays(board):
    letter = board.get_entries()[0]
    assert board.play(lx.Letter("s", 1), 3) and not board.set_entries([])
    letter.points = 5
    board.get_entries()[3].points = 2
    assert str(board) == "c:5, a:1, t:1, s:2, "


def test_letters_can_be_swapped_as_in_a_list(board):
    entries = board.get_entries()
    entries[0], entries[1] = entries[1], entries[0]
    assert board.read_board_word() == "act"


def test_a_copy_or_a_letter_that_was_replaced_is_not_the_boards(board):
    entries = board.get_entries()
    first, second = entries[:2]
    entries[0] = lx.Letter("c", 1)
    first.set_points(7)
    assert board.get_letter(0).points == 1
    board.set_entries(entries)
    for letter in [second, copy.copy(entries[2]), copy.copy(entries)[2], board.get_letter(2)]:
        letter.set_points(7)
    copy.copy(board).get_entries()[2].set_points(7)
    assert str(board) == "c:1, a:1, t:1, -, "
