"""`pre_endgame`, and the threads and progress of both solvers."""

import copy
import math
import pickle

import pytest

import lexitile as lx
import lexitile.crossword as cw

WORDS = lx.Lexicon.english("small")


def games_with(in_bag, rules=None):
    """Close games of `strong` against itself, at a turn with so many tiles in the bag."""
    for seed in range(1000):
        game = cw.Game(words=WORDS, rules=rules, rng=seed)
        while not game.over and game.position.bag_size > in_bag:
            game.play(game.position.best()[0])
        own, other = game.position.scores
        if not game.over and game.position.bag_size == in_bag and abs(own - other) < 15:
            yield game


def game_with(in_bag, rules=None):
    return next(games_with(in_bag, rules))


@pytest.fixture(scope="module")
def game():
    games = games_with(1, cw.Rules(rack_size=3, bingo=0))
    return next(it for it in games if 0.5 < cw.pre_endgame(it.position)[0].win < 1)


@pytest.fixture
def position(game):
    return game.position


def test_a_chance_is_the_share_of_the_draws_that_win(position):
    prospects = cw.pre_endgame(position, limit=None)
    assert len(prospects) == len(position.moves()) + 1
    assert all(it.exact for it in prospects)
    assert [it.win for it in prospects] == sorted((it.win for it in prospects), reverse=True)
    assert len({it.win for it in prospects}) > 2

    unseen = list(position.unseen.elements())
    for prospect in [it for it in prospects if it.move.kind == "play"][::7]:
        results = []
        for drawn in range(len(unseen)):
            other = "".join(unseen[:drawn] + unseen[drawn + 1 :])
            after = position.after(prospect.move).with_rack(other)
            lead = after.scores[1] - after.scores[0] - cw.endgame(after).spread
            results.append(0.5 if lead == 0 else lead > 0)
        assert prospect.win == sum(results) / len(results)


def test_moves_may_be_given_and_the_expert_takes_the_best_chance(position):
    best = cw.pre_endgame(position, limit=1)[0]
    given = cw.pre_endgame(position, ["-", str(best.move)])
    assert {str(it.move) for it in given} == {"-", str(best.move)}
    assert given[0].win == best.win
    [chosen] = cw.pre_endgame(position, [cw.Bot("expert", steps=200).choose(position)])
    assert chosen.win == best.win
    assert pickle.loads(pickle.dumps(best)) == best


def test_with_two_in_the_bag_the_expert_moves_at_once_or_lets_the_solver_improve():
    games = games_with(2, cw.Rules(rack_size=3, bingo=0))
    for position in [next(games).position for _ in range(3)]:
        hasty = cw.Bot("expert", seconds=0).choose(position, 1)
        assert hasty in [*position.moves(), position.move("-")]
        chosen = cw.Bot("expert", steps=300).choose(position, 1, threads=1)
        assert chosen == cw.Bot("expert", steps=300).choose(position, 1, threads=2)
        emptying = [it for it in position.moves() if len(it.placements) > 1]
        chances = {it.move: it.win for it in cw.pre_endgame(position, {chosen, *emptying})}
        assert chances[chosen] == max(chances.values())


def test_a_review_says_what_chance_a_turn_gave_away(game, position):
    best, *_, worst = (it for it in cw.pre_endgame(position, limit=None) if it.move.kind == "play")
    game = copy.deepcopy(game)
    game.play(worst.move)
    verdict = cw.review(game, steps=200, seconds=math.inf)[-1]
    assert (verdict.method, verdict.win_lost) == ("pre_endgame", best.win - worst.win)
    assert verdict.win_lost > 0


def test_other_positions_and_exchanges_are_refused(position):
    assert position.is_pre_endgame
    partial = position.with_rack(position.rack[:1])
    for other, why in [(cw.Position().with_rack("AEINRST"), "one or two"), (partial, "whole rack")]:
        assert not other.is_pre_endgame
        with pytest.raises(lx.LexitileError, match=why):
            cw.pre_endgame(other)
    swapping = game_with(1, cw.Rules(rack_size=3, exchange_limit=1)).position
    with pytest.raises(lx.LexitileError, match="no exchanges"):
        cw.pre_endgame(swapping, ["-" + swapping.rack[0]])


def test_an_exchange_that_wins_is_not_hidden_by_the_solver():
    tiles = {"A": (1, 1), "T": (1, 1), "Q": (1, 10), "V": (4, 1)}
    rules = cw.Rules(tiles, ["....."], rack_size=2, bingo=0, exchange_limit=1, scoreless_limit=1)
    position = cw.Position("1AT2 QV/ 5/0 0", lx.Lexicon(["at"]), rules=rules)
    assert not position.is_pre_endgame
    assert str(cw.Bot("expert", steps=5).choose(position, 1)) == "-Q"

    position = game_with(1, cw.Rules(rack_size=3, exchange_limit=1)).position
    found = cw.pre_endgame(position, ["-", position.moves()[0]])
    assert {it.move.kind: it.exact for it in found} == {"pass": False, "play": True}


def test_steps_give_the_same_estimates_on_any_threads():
    position = game_with(2).position
    one, three = (cw.pre_endgame(position, steps=30, threads=threads) for threads in (1, 3))
    assert one == three
    assert len(one) >= 5
    assert not all(it.exact for it in one)


def test_progress_sees_the_result_and_can_end_a_long_search(position):
    seen = []
    assert cw.pre_endgame(position, progress=seen.append) == seen[-1]
    ending = game_with(0, position.rules).position
    assert cw.endgame(ending, threads=2, progress=seen.append) == seen[-1]

    def enough(prospects):
        raise StopIteration(prospects)

    with pytest.raises(StopIteration) as stopped:
        cw.pre_endgame(game_with(2).position, limit=None, progress=enough)
    assert not all(it.exact for it in stopped.value.value)
