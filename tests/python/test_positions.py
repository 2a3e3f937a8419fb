"""Positions of the crossword game, and their moves."""

import pickle
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.python.crossword_samples import CAT, WORDS, cat, played, texts


def test_a_position_shows_what_the_mover_knows():
    position = cw.Position(f"{CAT.replace('A', 'a')} tsa?/Q 3/10 2", WORDS)
    assert (position.rack, position.scores, position.scoreless_turns) == ("?AST", [3, 10], 2)
    assert position.board[7, 6] == cw.Tile("C", 3, False)
    assert position.board[7, 7] == cw.Tile("A", 0, True)
    assert position.rack_tiles[:2] == [cw.Tile("?", 0, True), cw.Tile("A", 1, False)]
    unseen = position.unseen
    assert (unseen.total(), unseen["?"], unseen["A"], unseen["Q"]) == (93, 0, 8, 1)
    assert position.bag_size == 83
    assert position.with_rack("e").rack == "E"
    assert cw.Position.from_diagram(str(position), WORDS).board == position.board


def test_a_move_describes_itself():
    move = cat().move("J7 As")
    assert (str(move), move.kind, move.direction, move.score) == ("J7 As", "play", "down", 6)
    assert (move.word, move.words, move.tiles, move.leave) == ("as", ["as", "cats"], "As", "ST")
    assert move.placements == {(6, 9): cw.Tile("A", 1, False), (7, 9): cw.Tile("S", 0, True)}
    assert move.equity == pytest.approx(6 + cw.Leaves()["ST"])
    assert repr(move) == "<Move 'J7 As' for 6>"
    swap = cat().move("-T?")
    assert (swap.kind, swap.word, swap.words, swap.direction) == ("exchange", "", [], None)
    assert cat().move("8G ...A", check_words=False).invalid_words == ["cata"]


def test_moves_are_a_sequence_that_reads_back():
    position = cat()
    moves = position.moves()
    assert isinstance(moves, Sequence)
    every = list(moves)
    assert len(moves) == len(set(every)) > 20
    assert [move.score for move in every] == sorted((move.score for move in every), reverse=True)
    assert [position.move(text) for text in texts(moves)] == every == moves
    assert (moves[-1], moves[1:7:2], list(reversed(moves))) == (
        every[-1],
        every[1:7:2],
        every[::-1],
    )
    assert moves.index(every[5]) == moves.index(str(every[5])) == 5
    assert [item in moves for item in ("8G ...S", "8G ...A", "-", 3)] == [True, *[False] * 3]
    assert position.best(None, by="score") == every
    with pytest.raises(lx.OutOfRangeError, match="move 999"):
        moves[999]


def test_best_ranks_by_the_leaves_that_it_is_given():
    leaves = cw.Leaves.from_bytes(b"leave,value\nAS?,90.5\n")
    best = cat().best(leaves=leaves)[0]
    assert (best.leave, best.equity) == ("?AS", best.score + 90.5)
    assert cw.Bot(leaves=leaves).choose(cat()).equity == best.equity
    assert pickle.loads(pickle.dumps(best)).equity == best.equity
    every = cat().best(None)
    assert {move.kind for move in every} == {"play", "exchange", "pass"}
    assert [move.equity for move in every] == sorted((it.equity for it in every), reverse=True)


def test_after_turns_the_table():
    after = cat().after("8G ...S")
    assert after.to_cgp() == f"{CAT.replace('T6', 'TS5')} /?AT 10/6 0"
    assert after == cat().after(cat().move("8G CATS"))


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("cats", "notation", "8D WORD"),
        ("8G ...X", "not_on_rack", "no X"),
        ("1A AT", "detached", "touches no tile"),
        ("J7 TA", "invalid_words", "CATA"),
        ("9G ST", "invalid_words", "ST, CS"),
        ("8G S", "occupied", "G8"),
    ],
)
def test_an_illegal_move_says_why(text, reason, message):
    with pytest.raises(cw.IllegalMoveError, match=message) as caught:
        cat().move(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, lx.LexitileError)
    assert (error.reason, str(error)) == (reason, str(caught.value))


def test_a_move_from_an_empty_rack_says_that_it_is_empty():
    with pytest.raises(cw.IllegalMoveError, match="rack is empty") as refusal:
        cw.Position().after("8G CAT")
    assert refusal.value.reason == "not_on_rack"


def test_a_move_of_other_tiles_is_refused():
    polish = cw.Position(None, ["ąb"], rules=cw.Rules("polish")).with_rack("ĄB")
    with pytest.raises(cw.IllegalMoveError, match="another position"):
        cw.Position().with_rack("BC").after(polish.moves()[0])


def test_a_tile_of_several_letters_widens_its_column():
    start = cw.Position(None, lx.Lexicon(["llama"], language="spanish")).with_rack("[LL]AMA")
    position = start.after("8H [LL]AMA")
    lines = str(position).splitlines()
    assert [lines[0], lines[7], lines[8]] == [
        "   A B C D E F G    H I J K L M N O",
        " 7 . . ' . . . '    . ' . . . ' . .",
        " 8 = . . ' . . . [LL] A M A ' . . =",
    ]
    assert cw.Position.from_diagram(str(position), position.words).board == position.board


def test_threads_share_a_position():
    position = played(3).position
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: texts(position.moves()), range(8)))
    assert results == [texts(position.moves())] * 8
