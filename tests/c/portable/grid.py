from prelude import raises

from lexitile import (
    CapacityError,
    FormatError,
    Grid,
    Lexicon,
    OutOfRangeError,
    Reason,
    RejectedWordError,
    Round,
)

WORDS = Lexicon.english("medium")


def test_the_ways_to_write_a_grid():
    grid = Grid("QEST SNOI EYAE XHAE")
    assert (grid.rows, grid.cols, grid[0, 0], grid[-1, 1]) == (4, 4, "QU", "H")
    assert grid == Grid(str(grid)) == Grid(["qest", "snoi", "eyae", "xhae"]) == Grid(grid)
    assert len({grid, Grid("qestsnoieyaexhae"), Grid("ab/cd")}) == 2
    assert repr(Grid([["th", "e"], ["qu", "#"]])) == "Grid('[th]e/q#')"
    assert "row 2 has 2 cells, but row 1 has 3" in str(raises(FormatError, Grid, "abc/de"))
    for bad in ["", "ab/c1", "ab/c\0", [], [["a"], ["b", "c"]]]:
        raises(FormatError, Grid, bad)
    raises(CapacityError, Grid, ["a" * 9] * 9)
    raises(TypeError, Grid, 5)
    raises(OutOfRangeError, lambda: grid[4, 0])


def test_the_rules_of_a_path():
    grid = Grid("QEST SNOI EYAE XHAE")
    assert grid.trace("Quest") == [(0, 0), (0, 1), (0, 2), (0, 3)]
    assert len(grid.trace("questions")) == 8
    assert [grid.trace(word) for word in ["qest", "tot", "tex", "no\0"]] == [None] * 4


def test_solving():
    solution = Grid("cat/xxs").solve(WORDS)
    assert solution.words == ["cast", "cat", "cats", "sac", "sat", "sax", "tax"]
    assert len(solution) == 7
    assert (solution[2].word, solution[2].path) == ("cats", [(0, 0), (0, 1), (0, 2), (1, 2)])
    assert solution.score == sum([found.points for found in solution]) == 7
    assert "cats" in solution and solution[0] in solution and "dog" not in solution
    assert Grid("cat/xxs").score(WORDS, min_length=4) == 2
    raises(OutOfRangeError, Grid("cat/xxs").solve, WORDS, min_length=2)
    points = {len(found.word): found.points for found in Grid("strangers/").solve(WORDS)}
    assert points == {3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11, 9: 11}


def test_a_round_lasts_three_minutes():
    now = [1_000_000_000]
    round = Round("cat/xxs", WORDS, clock=lambda: now[0])
    assert (round.seconds, round.remaining, round.submit("Cats")) == (180, 180, 1)
    now[0] += 179
    refused = {"at": "TOO_SHORT", "CATS": "REPEATED", "act": "NOT_ON_GRID", "xat": "NOT_A_WORD"}
    for word, name in refused.items():
        reason = raises(RejectedWordError, round.submit, word).reason
        assert reason is getattr(Reason, name) and (reason.name, reason.value) == (
            name,
            name.lower(),
        )
    assert (round.submit(word="tax"), round.remaining) == (1, 1)
    assert (round.score, round.found, round.hint()) == (2, ["cats", "tax"], "cast")
    assert round.missed() == ["cast", "cat", "sac", "sat", "sax"] and round.grid == Grid("cat/xxs")
    saved = round.to_bytes()
    now[0] += 1
    error = raises(RejectedWordError, round.submit, "cat")
    assert error.reason is Reason.TIME_UP and str(error).endswith("time is up")
    resumed = Round.from_bytes(saved, WORDS, clock=lambda: now[0])
    assert (resumed.remaining, resumed.found, resumed.submit("cat")) == (1, ["cats", "tax"], 1)


def test_other_rounds():
    round = Round(Grid("cat/xxs"), WORDS, seconds=None, min_length=4)
    assert (round.remaining, round.submit("cats"), round.hint()) == (None, 1, "cast")
    assert (round.submit("cast"), round.hint()) == (1, None)
    assert Round("cat/xxs", seconds=1.5, clock=lambda: 0.25).remaining == 1.5
    raises(OutOfRangeError, Round, "cat/xxs", seconds=-1)
    raises(TypeError, Round, "cat/xxs", clock=lambda: "noon")


def test_the_dictionary():
    assert "Spoon" in WORDS and "spoo" not in WORDS and 5 not in WORDS and len(WORDS) > 100_000
    assert WORDS.has_prefix("spoo") and not WORDS.has_prefix("spz")
    assert WORDS.anagrams("noops", use_all=True) == ["poons", "snoop", "spoon"]
    assert WORDS.anagrams("tac", min_length=3) == ["act", "cat"]
    assert WORDS.match("sp??n*ul") == ["spoonful", "spoonsful"]


def test_compiled_words_outlive_their_bytes():
    data = bytearray(COMPILED)  # noqa: F821
    words, fingerprint = Lexicon.from_bytes(data), FINGERPRINT  # noqa: F821
    listing = iter(Lexicon.from_bytes(bytes(data)))
    round = Round("cat/xxs", Lexicon.from_bytes(memoryview(b"#" + bytes(data))[1:]), seconds=None)
    data[40] ^= 1
    raises(FormatError, Lexicon.from_bytes, data)
    raises(TypeError, Lexicon.from_bytes, "cat")
    # Only the Lexicon keeps these alive, as a pointer to the inside of a block does not.
    views = [Lexicon.from_bytes(memoryview(bytes(at) + words.to_bytes())[at:]) for at in (1, 2, 3)]
    filler = [b"\xa5" * size for size in [15] * 500]
    assert [list(view) for view in views] == [list(words)] * 3 and len(filler) == 500
    assert list(words) == list(listing) == ["pongo", "xat", "été"]
    assert round.missed() == ["xat"] and round.words == words and words.fingerprint == fingerprint
    assert Lexicon.from_bytes(words.to_bytes()) == words != WORDS
    raises(FormatError, Round.from_bytes, round.to_bytes(), WORDS)
