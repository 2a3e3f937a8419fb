"""`review`, `endgames`, and laying tiles by their squares."""

import math
import pickle

import pytest

from lexitile import crossword as cw
from tests.support import folder_from

SMALL_RACKS = cw.Rules(rack_size=3)


@pytest.fixture(scope="module")
def game():
    game = cw.Game(["Ann", "Bob"], rules=SMALL_RACKS, rng=7)
    while not game.over:
        game.play(cw.Bot("casual").choose(game.position, rng=1))
    return game


def test_each_stage_has_its_method(game):
    done = []
    verdicts = cw.review(game, steps=8, rng=1, threads=1, progress=done.append)
    assert verdicts == cw.review(game.record(), steps=8, rng=1, threads=2)
    assert done == [it.turn for it in verdicts] == list(range(1, len(verdicts) + 1))
    for verdict in verdicts:
        bag = verdict.played.position.bag_size
        late = ["endgame", "pre_endgame", "pre_endgame", "simulation"]
        assert verdict.method == ("equity" if bag > 3 else late[bag])
        assert verdict.exact == (bag == 0)
        assert (verdict.win_lost is None) == (bag > 3)
        assert verdict.lost >= 0 and 0 <= (verdict.win_lost or 0) <= 1
        assert (verdict.best == verdict.played) == (not verdict.lost and not verdict.win_lost)
    assert {it.method for it in verdicts} == {"equity", *late}
    assert pickle.loads(pickle.dumps(verdicts)) == verdicts


def test_verdicts_make_a_table(game):
    table = pytest.importorskip("pandas").DataFrame(cw.review(game, steps=5, rng=1))
    assert list(table.groupby("player")["lost"].mean().index) == ["Ann", "Bob"]


def test_a_review_takes_leaves_and_words_to_avoid():
    record = cw.Record.from_gcg("#player1 a\n#player2 b\n>a: AEGLLRY 8G ALL +6 6\n")
    [plain], [other] = cw.review(record), cw.review(record, avoid=["allergy", "gallery"])
    assert plain.best.word in ("allergy", "gallery")
    assert other.best.word in ("largely", "regally")
    [fond] = cw.review(record, leaves=cw.Leaves.from_bytes(b"EGRY,100\n"))
    assert (fond.best.leave, fond.lost) == ("EGRY", 0)
    with pytest.raises(TypeError, match="a Game or a Record"):
        cw.review("game.gcg")


def test_endgames_ranks_first_moves_by_their_solved_spread(game):
    verdicts = cw.review(game, seconds=math.inf, steps=1)
    position = next(it for it in verdicts if it.method == "endgame").played.position
    ranked = cw.endgames(position, None)
    assert {it.moves[0] for it in ranked} == {*position.moves(), position.move("-")}
    assert [it.spread for it in ranked] == sorted((it.spread for it in ranked), reverse=True)
    for solved in ranked:
        first = solved.moves[0]
        if first.kind == "play" and first.leave:
            assert solved.spread == first.score - cw.endgame(solved.moves[1].position).spread
    reports = []
    assert cw.endgames(position, 2, progress=reports.append) == ranked[:2] == reports[-1]
    assert cw.endgames(position, 0) == []


def test_a_move_from_tiles_on_squares():
    position = cw.Position().with_rack("ACEIOU?")
    move = position.move({(7, 9): "t", (7, 7): "C", (7, 8): "A"})
    assert move == position.move("8H CAt") == position.move(move.placements)
    assert position.move({(7, 7): "U", (8, 7): "C"}, check_words=False).invalid_words == ["uc"]
    for tiles, reason in [
        ({(7, 7): "U", (8, 7): "C"}, "invalid_words"),
        ({(7, 7): "A", (8, 8): "C"}, "not_in_line"),
        ({(7, 7): "A", (7, 9): "C"}, "gap"),
        ({(7, -1): "A"}, "off_board"),
        ({(7, 263): "A", (7, 8): "C"}, "off_board"),
        ({(7, 7): "Z"}, "not_on_rack"),
        ({(7, 7): ""}, "notation"),
        ({}, "no_tiles"),
    ]:
        with pytest.raises(cw.IllegalMoveError) as caught:
            position.move(tiles)
        assert caught.value.reason == reason
    for wrong in (7, {7: "A"}, {(7, 7): 1}):
        with pytest.raises(TypeError):
            position.move(wrong)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_no_real_turn_has_a_loss_that_cannot_be_known():
    english = cw.Rules().tiles or "english"
    judged = 0
    for path in sorted((folder_from("LEXITILE_REFERENCE") / "gcg").glob("*.gcg")):
        record = cw.Record.load(path)
        if not str(record.rules.tiles).startswith(english):
            continue
        places = [
            at for at, it in enumerate(record.events) if it.kind in ("play", "exchange", "pass")
        ]
        for place, verdict in zip(places, cw.review(record, steps=1, rng=1), strict=True):
            is_known = record.has_whole_rack(place) and not record.is_over_at(place)
            assert (verdict.lost is not None) == (is_known and bool(verdict.played)), (path, place)
            judged += verdict.lost is not None
    assert judged > 100
