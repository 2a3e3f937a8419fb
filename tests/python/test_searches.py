"""Simulations and endgames, and how a long call is ended."""

import os
import signal
import threading

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.python.crossword_samples import CAT, TINY, WORDS, cat, played


def test_a_simulation_is_the_same_on_any_threads():
    position, seen = played(4).position, []
    moves = [position.best()[0], "-"]
    outcomes = cw.simulate(position, moves, steps=20, rng=1, threads=1, progress=seen.append)
    assert outcomes == seen[-1] == cw.simulate(position, moves, steps=20, rng=1, threads=2)
    assert [(str(it.move), it.trials) for it in outcomes] == [(str(moves[0]), 20), ("-", 20)]
    assert all(it.error > 0 and 0 < it.win < 1 for it in outcomes)


def test_an_endgame_is_a_line_that_can_be_played():
    position = cw.Position(f"{CAT} SX/ 0/0 0", WORDS, rules=TINY)
    solved, game = cw.endgame(position), cw.Game.from_position(position, rng=1)
    assert solved.exact
    assert [game.play(str(move)) for move in solved.moves] == solved.moves
    assert game.over
    assert game.scores[0] - game.scores[1] == solved.spread


def test_an_endgame_is_hashable_and_its_refusal_blames_no_text():
    assert len({cw.Endgame(1, [], True), cw.Endgame(1, [], True)}) == 1
    with pytest.raises(lx.LexitileError) as refusal:
        cw.endgame(cat())
    assert refusal.type is lx.LexitileError


LONG_CALLS = [
    lambda **options: cw.play_match("strong", "strong", 1_000_000, **options),
    lambda **options: cw.simulate(played(2).position, seconds=1000, **options),
    lambda **options: cw.Leaves.train(games=100_000, **options),
]


@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_callback_may_use_the_engine_and_end_the_call(call):
    def progress(_):
        raise LookupError(str(cat("S").moves()[0]))

    rng = lx.Rng(1)
    with pytest.raises(LookupError, match="8F SCAT"):
        call(progress=progress, rng=rng)
    assert rng == lx.Rng(1)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize(
    "call", [*LONG_CALLS, lambda: cw.Bot("expert", seconds=1000).choose(played(2).position)]
)
def test_ctrl_c_ends_a_long_call(call):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can run only if the call has released the GIL.
    timer = threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
