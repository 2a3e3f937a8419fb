"""The crossword game's binding. The core's own tests hold its rules."""

import copy
import gzip
import json
import os
import pickle
import signal
import threading
import warnings
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.support import folder_from, run_python

WORDS = lx.Lexicon(["cat", "cats", "act", "acts", "at", "as", "ta", "scat"])
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
EMPTY = "/".join(["15"] * 15)
GCG = """\
#player1 ann Ann Smith
#player2 bob <b>Bob</b>
#title A short game
>ann: ACT 8G CAT +10 10
#note A start.
>bob: SX 8G ...X +13 13
>bob: SX -- -13 0
>ann: QV -QV +0 10
>bob: SX 8G ...S +6 6
"""
# Seven tiles, so that the bag is empty once CAT is down and both racks are full.
TINY = cw.Rules({"A": (2, 1), "C": (1, 3), "S": (1, 1), "T": (2, 1), "X": (1, 8)}, rack_size=2)


def cat(rack="AST?", words=WORDS):
    return cw.Position(f"{CAT} {rack}/ 0/10 0", words)


def texts(moves):
    return [str(move) for move in moves]


def played(turns, **options):
    game = cw.Game(rng=7, **options)
    for _ in range(turns):
        game.play(game.position.best()[0])
    return game


def test_the_game_is_imported_only_when_it_is_used():
    code = (
        "import sys, lexitile as lx; print('lexitile.crossword' in sys.modules, "
        "lx.crossword.Game.__module__, hasattr(lx, 'chess'))"
    )
    assert run_python(code).split() == ["False", "lexitile.crossword", "False"]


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


def test_a_move_of_other_tiles_is_refused():
    polish = cw.Position(None, ["ąb"], rules=cw.Rules("polish")).with_rack("ĄB")
    with pytest.raises(cw.IllegalMoveError, match="another position"):
        cw.Position().with_rack("BC").after(polish.moves()[0])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: cw.Position("15/15"), lx.FormatError, "four parts"),
        (lambda: cw.Position(f"{EMPTY} ZZ/ 0/0 0"), lx.FormatError, "tile Z"),
        (lambda: cw.Position(f"{CAT.replace('A', '!')} / 0/0 0"), lx.FormatError, "square H8"),
        (lambda: cw.Position(f"{CAT.replace('T6', 'T')} / 0/0 0"), lx.FormatError, "row 8"),
        (lambda: cw.Position(b"15"), TypeError, "cgp must be a str"),
        (lambda: cw.Position(rules="super"), TypeError, "rules"),
        (lambda: cat().with_rack("A\ud800"), lx.FormatError, "rack"),
        (lambda: cat().best(-1), lx.OutOfRangeError, "limit -1"),
        (lambda: cat().best(by="luck"), lx.FormatError, "'equity', 'score'"),
        (lambda: cat().best(leaves=cw.Leaves("polish")), lx.FormatError, "another set"),
        (lambda: cat().after(5), TypeError, "a Move or a str"),
        (lambda: cw.Rules(rack_size=10**30), lx.OutOfRangeError, "2 to 9"),
        (lambda: cw.Rules(layout=["." * 22]), lx.CapacityError, "21"),
        (lambda: cw.Rules(layout=["."] * 22), lx.CapacityError, "21"),
        (lambda: cw.Rules(layout="round"), lx.FormatError, "'round'.*standard"),
        (lambda: cw.Rules(challenge="triple"), lx.FormatError, "5pt"),
        (lambda: cw.Game(5), lx.OutOfRangeError, "2 to 4"),
        (lambda: cw.Game(["Ann"]), lx.FormatError, "2 to 4"),
        (lambda: cw.Game("Ann"), TypeError, "list of names"),
        (lambda: cw.Game(["Ann", "B" * 65]), lx.CapacityError, "64"),
        (lambda: cw.Game(["Ann", "B\x1b"]), lx.FormatError, "one line"),
        (lambda: cw.Game.from_bytes(b"junk"), lx.FormatError, "save"),
        (lambda: cw.Bot("perfect"), lx.FormatError, "'expert'"),
        (lambda: cw.Bot(seconds=-1), lx.OutOfRangeError, "seconds"),
        (lambda: cw.Leaves()["1"], lx.FormatError, "leave '1'"),
        (lambda: cw.play_match("strong", "greedy", 3), lx.FormatError, "even"),
        (lambda: cw.play_match("strong", 1, 2), TypeError, "second"),
        (lambda: cw.simulate(cat(), "8G CATS"), TypeError, "iterable"),
        (lambda: cw.simulate(cat(), progress=1), TypeError, "callable"),
        (lambda: cw.endgame(cat()), lx.LexitileError, "bag must be empty"),
        (lambda: cw.Record.from_gcg(GCG).position(-1), lx.OutOfRangeError, "-1"),
        (lambda: cw.Record.from_gcg(GCG + ">ann: A 1A A +1 1"), lx.FormatError, "line 10"),
        (lambda: cw.Record.from_bytes(b" " * 1_000_001), lx.CapacityError, "1000000"),
        (lambda: cw.Record.load("missing.gcg"), FileNotFoundError, "missing.gcg"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_the_dictionary_gives_the_tiles_unless_the_rules_do():
    french = lx.Lexicon(["été"], language="french")
    open_rules = cw.Rules(bingo=9, rack_size=8, exchange_limit=1, challenge="5pt")
    settled = cw.Rules("french", bingo=9, rack_size=8, exchange_limit=1, challenge="5pt")
    assert cw.Position(None, french, rules=open_rules).rules == settled
    assert cw.Game(2, french).rules.tiles == "french"
    assert texts(cw.Position(f"{EMPTY} EET/ 0/0 0", french).moves())[0] == "8F ETE"
    assert cw.Position(None, french, rules=cw.Rules("english")).rules.tiles == "english"
    assert cw.Position(rules=cw.Rules(layout="super")).rules.tiles == "english_super"
    assert cw.Position().words == lx.Lexicon.english("games")


def test_a_catalan_list_keeps_its_double_l():
    position = cw.Position(None, lx.Lexicon(["col·le"], language="catalan")).with_rack("COL·LE")
    assert position.moves()[0].tiles == "CO[L·L]E"


@pytest.mark.parametrize(
    "call",
    [
        lambda: cw.Position(f"{EMPTY} / 0/0 0 ld french;"),
        lambda: cw.Game(rules=cw.Rules("french")),
        lambda: cw.play_match("strong", "strong", 2, rules=cw.Rules("french")),
        lambda: cw.Record.from_gcg("#tile-distribution french\n#player1 a\n#player2 b").position(0),
    ],
)
def test_other_tiles_need_their_own_list(call):
    with pytest.raises(lx.LexitileError, match="language='french'"):
        call()


def test_each_line_of_cgp_gets_its_own_opcodes():
    tails = ["", " bb 1;", " bb 2;", " bb 2;", "\tbb 3;", "\tbb 4;", "  cr double;", ""]
    bingos = [cw.Position(f"{EMPTY} / 0/0 0{tail}", WORDS).rules.bingo for tail in tails]
    assert bingos == [50, 1, 2, 2, 3, 4, 50, 50]
    assert cw.Position(f"{EMPTY} / 0/0 0 bb 1;", rules=cw.Rules()).rules.bingo == 50


def test_rules_describe_the_board_and_the_tiles():
    rules = cw.Rules({"A": (9, 1), "CH": (1, 5), "?": (2, 0)}, "T.d/..D")
    assert rules.distribution == {"A": (9, 1), "CH": (1, 5), "?": (2, 0)}
    assert (rules.layout, rules.premiums, rules.centre) == (("T.d", "..D"), ("T.d", "..D"), (1, 1))
    assert (cw.Rules(layout="friends").bingo, cw.Rules().tiles) == (35, None)


VALUES = {
    "rules": lambda: cw.Rules(layout="super", challenge="double"),
    "own rules": lambda: TINY,
    "position": cat,
    "position with own rules": lambda: cw.Position(f"{CAT} SX/ 0/0 0", WORDS, rules=TINY),
    "move": lambda: cat().move("8G ...A", check_words=False),
    "moves": lambda: cat().moves(),
    "game": lambda: played(3, players=["Ann", "Bob", "Zoë"]),
    "event": lambda: played(1).history[0],
    "record": lambda: cw.Record.from_gcg(GCG),
    "leaves": lambda: cw.Leaves("french"),
    "table of leaves": lambda: cw.Leaves.from_bytes("Ą,1.5".encode(), "polish"),
    "bot": lambda: cw.Bot("expert", leaves=cw.Leaves(), seconds=0.1, steps=3),
    "outcome": lambda: cw.simulate(cat(), steps=2, rng=1)[0],
    "endgame": lambda: cw.endgame(cw.Position(f"{CAT} SX/ 0/0 0", WORDS, rules=TINY)),
}


@pytest.mark.parametrize("name", VALUES)
def test_values_copy_and_pickle(name):
    value = VALUES[name]()
    others = [make() for other, make in VALUES.items() if other != name]
    for twin in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert twin == value
        assert repr(twin) == repr(value)
        if name not in ("moves", "game", "record", "endgame"):
            assert hash(twin) == hash(value)
    assert value not in others


def test_repr_rebuilds_a_value():
    for value in [TINY, cw.Rules(), played(2).position, cw.Position(rules=TINY), cw.Bot(steps=2)]:
        assert eval(repr(value), vars(cw).copy()) == value


def test_a_seed_fixes_the_bag():
    assert cw.Game(rng=7).racks == cw.Game(rng=lx.Rng(7)).racks == ["ALORRTU", "AAILOTV"]


def test_a_refused_game_draws_nothing():
    rng = lx.Rng(1)
    with pytest.raises(lx.CapacityError):
        cw.Game(["Ann", "B" * 65], rng=rng)
    assert rng == lx.Rng(1)


def test_a_whole_game_is_saved_resumed_and_recorded(tmp_path):
    game = played(4, players=["Ann Lee", "Bob"])
    game.save(tmp_path / "save")
    resumed = cw.Game.from_bytes((tmp_path / "save").read_bytes())
    while not game.over:
        assert resumed.play(str(move := game.play(cw.Bot().choose(game.position)))) == move
    assert resumed == game
    assert repr(game) == "<Game: Ann Lee {}, Bob {}; over>".format(*game.scores)
    assert game.winners == [game.scores.index(max(game.scores))]
    record = cw.Record.from_gcg(game.to_gcg())
    assert (record.players, record.names) == (["Ann_Lee", "Bob"], game.players)
    assert (record.scores, record.events) == (game.scores, game.history)
    with pytest.raises(cw.IllegalMoveError) as caught:
        game.play("nonsense")
    assert caught.value.reason == "game_over"


def test_a_save_knows_its_dictionary():
    game = cw.Game(2, WORDS, rng=1)
    with pytest.raises(lx.FormatError, match="any_words=True"):
        cw.Game.from_bytes(game.to_bytes())
    assert cw.Game.from_bytes(game.to_bytes(), any_words=True).racks == game.racks


def test_a_play_is_refused_or_challenged_by_the_rules():
    game = cw.Game.from_position(cat(), rng=1)
    before = copy.copy(game)
    with pytest.raises(cw.IllegalMoveError, match="CATA"):
        game.play("8G ...A")
    assert game == before

    game = cw.Game.from_position(cw.Position(f"{CAT} A/ 0/10 0 cr single;", WORDS), rng=1)
    before = copy.copy(game)
    game.play("8G ...A")
    assert (game.scores, game.turn, game.can_challenge) == ([6, 10], 1, True)
    assert (game.should_challenge, game.winners) == (True, [])
    assert game.challenge() is True
    assert [event.kind for event in game.history] == ["play", "taken_back"]
    game.undo()
    game.undo()
    assert game == before


def test_a_record_needs_no_words(tmp_path):
    (tmp_path / "game.gcg").write_bytes(GCG.replace("Smith", "Müller").encode("latin-1"))
    record = cw.Record.load(tmp_path / "game.gcg")
    assert (record.players, record.names[0]) == (["ann", "bob"], "Ann Müller")
    assert (record.scores, record.pragma("title"), record.pragma("id")) == (
        [10, 6],
        "A short game",
        None,
    )
    assert record.events[0] == cw.Event(0, "play", "ACT", "8G CAT", 10, 10, ("A start.",))
    assert [it.kind for it in record.events[1:]] == ["play", "taken_back", "exchange", "play"]
    assert record.position(4, WORDS).to_cgp() == f"{CAT} SX/ 0/10 2"
    assert cw.Record.from_gcg(record.to_gcg()) == record


def test_a_wrong_score_is_kept_with_one_warning(tmp_path):
    (tmp_path / "game.gcg").write_text(GCG.replace("+6 6", "+7 7"))
    with pytest.warns(UserWarning, match=r"game\.gcg: line 9: 8G CATS scores 6, but 7") as caught:
        record = pickle.loads(pickle.dumps(cw.Record.load(tmp_path / "game.gcg")))
    assert (len(caught), record.scores) == (1, [10, 7])


def test_real_games_load_to_their_totals():
    folder = folder_from("LEXITILE_REFERENCE") / "gcg"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    assert len(expected) > 30
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for name, totals in expected.items():
            record = cw.Record.load(folder / name)
            assert dict(zip(record.players, record.scores, strict=True)) == totals["scores"], name
            assert pickle.loads(pickle.dumps(record)) == record, name
    assert len(caught) == 1


def test_leaves_are_read_trained_and_saved(tmp_path):
    (tmp_path / "csv.gz").write_bytes(gzip.compress(b"?ERS,40.1\nQ,-7\n"))
    table = cw.Leaves.load(tmp_path / "csv.gz")
    assert (table["ers?"], table["Q"], table["V"]) == (40.1, -7, 0)
    (tmp_path / "bad.csv").write_text("Q,-7\nV,lots\n")
    with pytest.raises(lx.FormatError, match=r"bad\.csv: line 2"):
        cw.Leaves.load(tmp_path / "bad.csv")

    done = []
    trained = cw.Leaves.train(lx.Lexicon.english("small"), games=20, rng=1, progress=done.append)
    trained.save(tmp_path / "model")
    assert cw.Leaves.load(tmp_path / "model") == trained != cw.Leaves()
    assert done[-1] == 20


def test_a_match_is_the_same_on_any_threads():
    done = []
    scores = cw.play_match(cw.Bot(), "beginner", 6, rng=1, threads=1, progress=done.append)
    assert scores == cw.play_match("strong", cw.Bot("beginner"), 6, rng=1, threads=2)
    assert (len(scores), done[-1]) == (6, 6)
    assert all(strong > beginner for strong, beginner in scores)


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


def test_threads_share_a_position():
    position = played(3).position
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: texts(position.moves()), range(8)))
    assert results == [texts(position.moves())] * 8


def picture_texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_picture_has_the_board_the_rack_and_the_move():
    position = cat("SQ")
    plain, with_move = picture_texts(position.to_svg()), picture_texts(position.to_svg("8G ...S"))
    assert Counter(with_move) - Counter(plain) == Counter(["S", "1", "8G CATS for 6"])
    assert {"3W", "15", "Q", "T", "0 – 10"} <= set(plain)
    assert position._repr_svg_() == position.to_svg()
    assert position.move("8G CATS")._repr_svg_() == position.to_svg("8G ...S")


def test_names_stay_text_in_a_picture():
    assert "<b>Bob</b>: 6" in picture_texts(cw.Record.from_gcg(GCG)._repr_svg_())
    game = played(1, players=["Ann", "<script/>"])
    assert {"<script/>: 0", f"Ann: {game.scores[0]}"} <= set(picture_texts(game._repr_svg_()))


@pytest.mark.parametrize(
    "play",
    [
        lambda words: cw.Game(2, words),
        lambda words: cw.play_match("greedy", "greedy", 0, words),
        lambda words: cw.Leaves.train(words, games=1),
    ],
)
def test_tiles_that_cannot_spell_the_words_get_a_warning(play):
    with pytest.warns(UserWarning, match="no É.*language=.*tiles="):
        play(["été", "thé"])
    with pytest.warns(UserWarning, match="need: pass tiles= for other tiles"):
        play(lx.Lexicon(["нет"], language="russian"))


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


def test_a_move_from_an_empty_rack_says_that_it_is_empty():
    with pytest.raises(cw.IllegalMoveError, match="rack is empty") as refusal:
        cw.Position().after("8G CAT")
    assert refusal.value.reason == "not_on_rack"


def test_an_endgame_is_hashable_and_its_refusal_blames_no_text():
    assert len({cw.Endgame(1, [], True), cw.Endgame(1, [], True)}) == 1
    with pytest.raises(lx.LexitileError) as refusal:
        cw.endgame(cat())
    assert refusal.type is lx.LexitileError
