"""Matches with bots of one's own, and what a match's result tells."""

import math
import pickle
import random
import statistics
import threading
import traceback

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.support import FIXTURES


def best(position):
    return cw.Bot().choose(position)


class Object:
    def choose(self, position):
        return str(best(position))


@pytest.mark.parametrize("own", [best, Object()], ids=["function", "object"])
def test_a_bot_of_one_s_own_gets_the_deals_of_a_built_in_one(own):
    assert cw.play_match(own, "casual", 4, rng=1) == cw.play_match("strong", "casual", 4, rng=1)
    assert cw.play_match("greedy", own, 2, rng=1) == cw.play_match("greedy", "strong", 2, rng=1)


def test_it_is_called_in_one_order_on_the_callers_thread():
    def match(threads):
        rng, done = random.Random(1), []

        def erratic(position):
            assert threading.current_thread() is threading.main_thread()
            return rng.choice(position.best(3))

        result = cw.play_match(erratic, erratic, 4, rng=1, threads=threads, progress=done.append)
        assert done[-1] == 4
        return result

    assert match(1) == match(4) == match(None)


def test_it_sees_only_its_own_rack_and_the_records_have_each_game():
    seen = []
    match = cw.play_match(lambda it: seen.append(it) or best(it), "greedy", 4, rng=1, keep=True)
    assert {position.to_cgp().split()[1].split("/")[1] for position in seen} == {""}
    assert [record.players[0] for record in match.records] == ["first", "second"] * 2
    openings = [record.events[0].rack for record in match.records]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    recorded = []
    for scores, record in zip(match, match.records, strict=True):
        seat = record.players.index("first")
        assert scores == (record.scores[seat], record.scores[1 - seat])
        turns = [it for it in enumerate(record.events) if it[1].tile_count is not None]
        recorded += [record.position(n).to_cgp() for n, event in turns if event.player == seat]
    assert recorded == [position.to_cgp() for position in seen]
    assert cw.play_match("strong", "greedy", 4, rng=1, keep=True).records == match.records
    assert cw.play_match("strong", "greedy", 2).records is None


def failing(fault):
    """A bot that passes, until its first turn of the third game."""
    calls = iter(range(1000))
    return lambda position: fault(position) if next(calls) == 6 else "-"


@pytest.mark.parametrize(
    ("fault", "error", "said"),
    [
        (lambda position: "1A " + position.rack[-2:], cw.IllegalMoveError, "^.1A .*must cover H8"),
        (lambda position: "8H " + position.rack[-5:], cw.IllegalMoveError, "dictionary: [A-Z]{5}"),
        (lambda _: cw.Position().with_rack("ZZ"), lx.FormatError, "too many"),
        (lambda _: cw.Position().with_rack("QI").best()[0], cw.IllegalMoveError, "rack has no"),
        (lambda _: None, TypeError, "a Move or a str, not NoneType"),
        (lambda _: 1 / 0, ZeroDivisionError, "in <lambda>"),
    ],
)
def test_a_fault_ends_the_match_and_names_the_game_and_the_position(fault, error, said):
    rng, seen = lx.Rng(1), []
    with pytest.raises(error) as caught:
        cw.play_match(lambda _: "-", failing(lambda it: seen.append(it) or fault(it)), 6, rng=rng)
    told = "".join(traceback.format_exception(caught.value))
    assert f"the second bot was to move in game 2, at {seen[0].to_cgp()}" in told
    assert said in told or caught.match(said)
    assert rng == lx.Rng(1)
    if isinstance(caught.value, lx.LexitileError):
        copy = pickle.loads(pickle.dumps(caught.value))
        assert (str(copy), copy.game, copy.position) == (str(caught.value), 2, seen[0])


def test_ctrl_c_in_a_bot_comes_out_as_it_is():
    interrupt = KeyboardInterrupt()

    def interrupted(_):
        raise interrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        cw.play_match(interrupted, "strong", 2)
    assert (caught.value, interrupt.args, vars(interrupt)) == (interrupt, (), {})


def test_where_the_rules_allow_an_invalid_word_it_is_challenged_off():
    def bluffing(position):
        return best(position) if position.board else "8H " + position.rack[-5:]

    match = cw.play_match(bluffing, "strong", 2, rules=cw.Rules(challenge="5pt"), rng=1, keep=True)
    record = match.records[0]
    assert [event.kind for event in record.events[:3]] == ["play", "taken_back", "play"]
    assert tuple(record.scores) == match[0]


def test_the_errors_are_over_pairs_and_a_tie_is_half_a_win():
    match = cw.MatchResult([(400, 300), (350, 350), (300, 420), (310, 300), (500, 200), (2, 1)])
    wins, spreads = [0.75, 0.5, 1], [50, -55, 150.5]
    assert (match.win_rate, match.spread) == pytest.approx((0.75, 48.5))
    errors = [statistics.stdev(pairs) / math.sqrt(3) for pairs in (wins, spreads)]
    assert [match.win_error, match.spread_error] == pytest.approx(errors)

    none, one = cw.play_match("strong", "strong", 0), cw.MatchResult(match[:2])
    assert (none, repr(one), one.win_rate) == ([], "[(400, 300), (350, 350)]", 0.75)
    assert all(map(math.isnan, [none.win_rate, none.win_error, one.win_error, one.spread_error]))
    with pytest.raises(lx.FormatError, match="even"):
        _ = cw.MatchResult(match[:3]).spread


def test_matches_add_up():
    a, b = (cw.play_match("strong", "greedy", 2, rng=seed, keep=True) for seed in (1, 2))
    both = sum([a, b], cw.MatchResult())
    assert (both, both.records, len(a)) == ([*a, *b], a.records + b.records, 2)
    assert both.spread == pytest.approx((a.spread + b.spread) / 2)
    a += [(1, 2), (3, 4)]
    assert (len(a), a.records) == (4, None)


def test_a_stored_result_opens_whole():
    match = pickle.loads((FIXTURES / "v3-match.pickle").read_bytes())
    assert (match, match.spread) == ([(10, 0), (0, 4)], 3)
    assert [record.scores for record in match.records] == [[10, 0], [4, 0]]


@pytest.mark.parametrize(
    ("call", "error", "said"),
    [
        (lambda: cw.play_match(object(), "strong", 2), TypeError, "first must be .* a function"),
        (lambda: cw.play_match(best, best, 2, keep=1.5), TypeError, "keep"),
        (lambda: cw.play_match(best, best, 100_002, keep=True), lx.CapacityError, "to keep"),
        (lambda: cw.Leaves.from_dict([("Q", 1)]), TypeError, "values must be a mapping"),
        (lambda: cw.Leaves.from_dict({1: 1}), TypeError, "a leave"),
        (lambda: cw.Leaves.from_dict({"Q": "1"}), TypeError, "leave 'Q'"),
        (lambda: cw.Leaves.from_dict({"Q": math.nan}), lx.FormatError, "leave 'Q'"),
        (lambda: cw.Leaves.from_dict({"Q": 10**400}), lx.FormatError, "10,000 points"),
        (lambda: cw.Leaves.from_dict({"Ñ": 1}), lx.FormatError, "leave 'Ñ'"),
        (lambda: cw.Leaves.from_dict({"QU": 1, "uq": 2}), lx.FormatError, "'uq'.*another value"),
        (lambda: cw.Leaves.from_dict({"QU": 1}, per_tile=True), lx.FormatError, "'QU'.*one tile"),
        (lambda: cw.Leaves.from_dict({"Q": 400}, per_tile=True), lx.FormatError, "300 points"),
    ],
)
def test_bad_arguments_are_named(call, error, said):
    with pytest.raises(error, match=said):
        call()


def test_leave_values_of_one_s_own():
    table = cw.Leaves.from_dict({"Q": -8.0, "sre?": 40, "?ERS": 40})
    assert [table[leave] for leave in ("Q", "ERS?", "QU")] == [-8, 40, 0]
    assert table.to_csv() == "?ERS,40.00\nQ,-8.00\n"
    each = cw.Leaves.from_dict({"Q": -8.0, "?": 25, "[CH]": 0.5}, "spanish", per_tile=True)
    assert [each[leave] for leave in ("QU", "??Q[CH]", "")] == [-8, 42.5, 0]
    for leaves in (table, each, cw.Leaves.from_dict({}), cw.Leaves.from_dict({"": 2, "A": 1})):
        assert pickle.loads(pickle.dumps(leaves)) == leaves

    hoarder = cw.Bot(leaves=cw.Leaves.from_dict({"S": 100}, per_tile=True))
    assert "S" in hoarder.choose(cw.Position().with_rack("AEINRST")).leave


def test_a_model_s_csv_lists_every_leave():
    tiles = {"A": (2, 1), "B": (1, 3)}
    csv = cw.Leaves.from_dict({"A": 1, "B": -3}, tiles, per_tile=True).to_csv()
    assert csv.split() == ["A,1.00", "AA,2.00", "AAB,-1.00", "AB,-2.00", "B,-3.00"]


def test_a_match_is_the_same_on_any_threads():
    done = []
    scores = cw.play_match(cw.Bot(), "beginner", 6, rng=1, threads=1, progress=done.append)
    assert scores == cw.play_match("strong", cw.Bot("beginner"), 6, rng=1, threads=2)
    assert (len(scores), done[-1]) == (6, 6)
    assert all(strong > beginner for strong, beginner in scores)
