"""Rounds and tallies."""

import copy
import time

import pytest

import lexitile as lx
from lexitile import Reason, Round
from tests.support import Clock

WORDS = lx.Lexicon(["at", "cat", "cats", "caste", "quest", "seat", "dog"])


def sheet(*words, **options):
    round_ = Round(lx.Grid("cat/qes"), WORDS, **options)
    for word in words:
        round_.submit(word)
    return round_


def reason_for(round_, word):
    with pytest.raises(lx.RejectedWordError, match=word) as caught:
        round_.submit(word)
    return caught.value.reason


def test_the_first_reason_that_applies_is_given():
    clock = Clock()
    round_ = sheet("CAT", clock=clock)
    assert round_.submit("quest") == 2
    words = ["zz", "Cat", "dog", "zzz", "tac"]
    reasons = [Reason.TOO_SHORT, Reason.REPEATED, *[Reason.NOT_ON_GRID] * 2, Reason.NOT_A_WORD]
    assert [reason_for(round_, word) for word in words] == reasons
    clock.now += 180
    assert {reason_for(round_, word) for word in [*words, "seat"]} == {Reason.TIME_UP}
    assert (round_.found, round_.score) == (["cat", "quest"], 3)


def test_a_round_lasts_three_minutes_unless_told_otherwise():
    clock = Clock()
    round_, untimed = sheet(clock=clock), sheet(clock=clock, seconds=None, min_length=4)
    assert (round_.remaining, round_.seconds) == (180, 180)
    clock.now += 179.75
    assert (round_.submit("cat"), round_.remaining) == (1, 0.25)
    clock.now -= 100
    assert round_.remaining == 0.25
    clock.now += 10**9
    assert (round_.remaining, untimed.remaining, untimed.submit("cats")) == (0, None, 1)
    assert reason_for(untimed, "cat") == Reason.TOO_SHORT


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), 10**400])
def test_a_time_limit_must_be_sensible(seconds):
    with pytest.raises(lx.OutOfRangeError, match="seconds"):
        sheet(seconds=seconds)


def test_time_does_not_run_while_saved():
    clock, later = Clock(), Clock(5)
    round_ = sheet("cat", clock=clock)
    clock.now += 30
    resumed, twin = Round.from_bytes(round_.to_bytes(), WORDS, clock=later), copy.deepcopy(round_)
    later.now += 10
    clock.now += 1
    assert (resumed.remaining, twin.remaining, resumed.found) == (140, 149, ["cat"])


def test_hints_and_missed_words_leave_out_what_was_found():
    assert (sheet("cat").missed(), sheet().hint()) == (["caste", "cats", "quest", "seat"], "caste")
    assert sheet("caste").hint() == "quest"
    assert sheet(*sheet().missed()).hint() is None


def test_a_round_holds_every_word_of_its_grid():
    grid = lx.Grid("ligdr/manes/ietil/dsrac/sepes")
    round_ = Round(grid, seconds=None)
    assert sum(map(round_.submit, grid.solve().words)) == grid.score() > 10_000
    assert (round_.missed(), Round.from_bytes(round_.to_bytes())) == ([], round_)


def test_words_found_by_several_players_are_struck_out():
    rounds = {"a": sheet("cat", "caste"), "b": sheet("cat", "seat"), 3: sheet("seat")}
    assert (lx.tally(rounds), lx.tally({})) == ({"a": 2, "b": 0, 3: 0}, {})
    with pytest.raises(lx.LexitileError, match="same grid"):
        lx.tally({**rounds, "c": Round("abcd")})


def test_tally_warns_of_different_dictionaries_and_tells_what_it_struck_out():
    rounds = {"red": lx.Round("cat/xxs", ["cat", "cats"]), "blue": lx.Round("cat/xxs", ["cat"])}
    for player, word in [("red", "cats"), ("red", "cat"), ("blue", "cat")]:
        rounds[player].submit(word)
    with pytest.warns(lx.WordListWarning, match="different dictionaries"):
        assert (lx.tally(rounds), lx.struck_out(rounds)) == ({"red": 1, "blue": 0}, ["cat"])


def test_a_hint_avoids_the_words_that_it_is_told_to():
    round_ = lx.Round("cat/xxs", ["cat", "cats"])
    assert [round_.hint(avoiding=words) for words in ([], ["CATS"], round_.words)] == [
        "cats",
        "cat",
        None,
    ]


def test_a_save_goes_on_with_other_words_on_request():
    round_ = lx.Round("cat/xxs", ["cat", "cats"])
    round_.submit("cats"), round_.submit("cat")
    with pytest.raises(lx.FormatError, match="any_words=True"):
        lx.Round.from_bytes(round_.to_bytes(), ["cat", "sat"])
    with pytest.warns(lx.WordListWarning, match="cats"):
        carried = lx.Round.from_bytes(round_.to_bytes(), ["cat", "sat"], any_words=True)
    assert (carried.found, carried.missed()) == (["cat"], ["sat"])


def test_a_deadline_runs_on_while_the_round_is_stored():
    clock = Clock()
    stored, deadline = lx.Round("cat/xxs").to_bytes(), clock.now + 180
    clock.now += 100
    opened = lx.Round.from_bytes(stored, clock=clock, deadline=deadline)
    assert (opened.remaining, opened.submit("cat")) == (80, 1)
    assert lx.Round.from_bytes(opened.to_bytes(), clock=clock, deadline=1e12).remaining == 80
    clock.now += 80
    with pytest.raises(lx.RejectedWordError, match="time is up"):
        lx.Round.from_bytes(stored, clock=clock, deadline=deadline).submit("cats")
    assert lx.Round.from_bytes(stored, deadline=time.time() - 1).remaining == 0


def test_a_deadline_is_a_time_for_a_timed_round():
    with pytest.raises(lx.LexitileError, match="untimed"):
        lx.Round.from_bytes(lx.Round("cat/", seconds=None).to_bytes(), deadline=1)
    with pytest.raises(lx.OutOfRangeError, match="deadline NaN"):
        lx.Round.from_bytes(lx.Round("cat/").to_bytes(), deadline=float("nan"))


def test_stray_spaces_around_a_typed_word_are_ignored():
    assert lx.Round("cat/dog").submit(" cat\u200b ") == 1
