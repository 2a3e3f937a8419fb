"""`lexitile moves`, `analyze` and `judge`."""

import json
from xml.etree import ElementTree

import pytest

from lexitile import crossword as cw
from lexitile._cli.crossword import LEVELS
from tests.command_line import output, refusal, run

SMALL_RACKS = cw.Rules(rack_size=3)
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
CGP = f"{CAT} SX/ 0/10 0"
BOARD = "\n".join(["." * 15] * 7 + ["......CAT......"] + ["." * 15] * 7)
GCG = """\
#player1 ann Ann
#player2 bob Bob\x1b[2J
>ann: AEGLLRY 8G ALL +6 6
>bob: EEIIOQZ 8G ...Z +13 13
>bob: EEIIOQZ -- -13 0
>ann: Y 8G ...Y +7 13
>bob: EEIIOQZ -3 +0 0
"""


def data(*args, stdin=b""):
    return json.loads(output(*args, "--json", stdin=stdin))


@pytest.fixture(scope="module")
def ending():
    """A whole game's record, and the number of its first turn with an empty bag."""
    game, turn = cw.Game(rules=SMALL_RACKS, rng=7), None
    while not game.over:
        if game.position.bag_size == 0:
            turn = turn or len(game.history) + 1
        game.play(cw.Bot("greedy").choose(game.position))
    assert turn
    return game.to_gcg(), turn


def test_the_options_offer_every_level():
    assert cw.Bot.levels() == LEVELS


def test_moves_lists_the_library_s_best():
    best = cw.Position(CGP).best(3)
    assert data("moves", CGP, "--limit", 3)["moves"] == [
        {
            "move": str(it),
            "score": it.score,
            "equity": it.equity,
            "leave": it.leave,
            "words": it.words,
        }
        for it in best
    ]
    text = output("moves", *CGP.split(), "--by", "score", "--all")
    rows = text.partition("Equity\n")[2].splitlines()
    assert [" ".join(row.split()[:2]) for row in rows] == list(map(str, cw.Position(CGP).moves()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"{CAT} / 0/0 0\r\n",
        BOARD,
        BOARD.lower().replace("\n", "\r\n"),
        str(cw.Position(CGP)),
        "#player1 a\n#player2 b\n>a: CAT 8G CAT +10 10\n",
    ],
)
def test_moves_reads_each_kind_of_file(text, encoding, tmp_path):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    expected = data("moves", CGP)["moves"]
    assert data("moves", tmp_path / "file", "--rack", "sx")["moves"] == expected
    assert data("moves", "-", "--rack", "sx", stdin=text.encode(encoding))["moves"] == expected


def test_moves_starts_on_an_empty_board():
    assert data("moves", "--rack", "aegllry")["moves"][0]["move"] == "8F ALLERGY"
    assert "No tile can be played" not in output("moves", "--rack", "aegllry", "--limit", 0)
    assert "No tile can be played" in output("moves", "--rack", "q", "--by", "score")


def test_an_option_changes_one_rule_and_leaves_the_others():
    rules = cw.Rules(layout="friends", bingo=70)
    cgp = cw.Position(rules=rules).with_rack("AEGLLRY").to_cgp()
    assert data("moves", cgp, "--exchange-limit", 1)["moves"] == data("moves", cgp)["moves"]
    assert data("moves", cgp, "--layout", "friends") == data("moves", cgp)
    assert data("moves", cgp, "--layout", "standard") == data("moves", "--rack", "AEGLLRY")

    game = cw.Game(rules=cw.Rules(layout="super"), rng=7)
    game.play(game.position.best()[0])
    plain = data("analyze", "-", stdin=game.to_gcg())
    assert data("analyze", "-", "--challenge", "double", stdin=game.to_gcg()) == plain


def test_a_save_is_studied_as_its_record_is():
    game = cw.Game(["Ann", "Bob"], rules=SMALL_RACKS, rng=7)
    for _ in range(3):
        game.play(game.position.moves()[-1])
    for command in (["analyze", "-"], ["moves", "-", "--turn", 2]):
        recorded = data(*command, "--rack-size", 3, stdin=game.to_gcg())
        assert data(*command, stdin=game.to_bytes()) == recorded
    assert data("moves", "-", stdin=game.to_bytes())["position"] == game.position.to_cgp()
    while not game.over:
        game.play("-")
    assert "the game is over" in refusal("moves", "-", stdin=game.to_bytes())


def test_moves_counts_a_game_s_turns_and_not_its_events():
    assert data("moves", "-", "--turn", 3, stdin=GCG)["position"].split()[1:4] == [
        "Y/Z",
        "6/0",
        "1",
    ]


def test_moves_takes_rules_words_and_leaves(tmp_path):
    (tmp_path / "words").write_text("été\nthé\n", "utf-8")
    (tmp_path / "leaves").write_text("H,50\n")
    french = [
        "--words",
        tmp_path / "words",
        "--language",
        "french",
        "--leaves",
        tmp_path / "leaves",
    ]
    empty = "/".join(["15"] * 15)
    best = data("moves", f"{empty} EETH/ 0/0 0", *french, "--layout", "friends")["moves"][0]
    assert (best["move"], best["score"], best["equity"]) == ("8F ETE", 3, 53)


def test_moves_simulates_repeatably_and_draws(tmp_path):
    arguments = ["moves", CGP, "--rack", "AEINSTX", "--simulate", "--steps", 8, "--seed", 1]
    moves = data(*arguments, "--threads", 1, "--svg", tmp_path / "best.svg")["moves"]
    assert moves == data(*arguments, "--threads", 2)["moves"]
    assert [move["simulation"]["trials"] for move in moves] == [8] * 10
    assert f"{moves[0]['simulation']['win']:.1%}" in output(*arguments)
    assert moves[0]["move"] in ElementTree.parse(tmp_path / "best.svg").find("{*}title").text


def test_moves_and_analyze_solve_an_endgame(ending):
    gcg, turn = ending
    solved = cw.endgame(cw.Record.from_gcg(gcg, rules=SMALL_RACKS).position(turn - 1))
    arguments = ["moves", "-", "--turn", turn, "--rack-size", 3]
    assert "--simulate solves the endgame" in output(*arguments, stdin=gcg)
    assert data(*arguments, "--simulate", "--seconds", "inf", stdin=gcg)["endgame"] == {
        "spread": solved.spread,
        "exact": True,
        "moves": list(map(str, solved.moves)),
    }

    # What both players lost from there on is how far the result is from that of best play.
    record = cw.Record.from_gcg(gcg, rules=SMALL_RACKS)
    judged = data("analyze", "-", "--rack-size", 3, "--steps", 20, stdin=gcg)["turns"][turn - 1 :]
    assert {it["method"] for it in judged} == {"endgame"}
    losses = [it["equity_lost"] for it in judged]
    mover, before = record.events[turn - 1].player, record.position(turn - 1).scores
    gained = record.scores[mover] - record.scores[1 - mover] - (before[0] - before[1])
    assert solved.spread - sum(losses[::2]) + sum(losses[1::2]) == gained


def test_analyze_says_what_each_turn_lost():
    result = data("analyze", "-", stdin=GCG)
    missed, phony, partial, hidden = result["turns"]
    opening = cw.Position().with_rack("AEGLLRY")
    best = opening.best()[0]
    assert (missed["played"], missed["best"], missed["best_score"]) == ("8G ALL", str(best), 80)
    assert missed["equity_lost"] == pytest.approx(best.equity - opening.move("8G ALL").equity)
    assert (phony["invalid_words"], phony["taken_back"]) == (["allz"], True)
    assert phony["equity_lost"] > 0
    assert (partial["best"], partial["equity_lost"]) == (None, None)
    assert (bool(hidden["best"]), hidden["equity_lost"]) == (True, None)
    assert result["players"][0]["equity_lost"] == missed["equity_lost"]

    text = output("analyze", "-", stdin=GCG)
    assert "8G ALLZ* --" in text
    assert "Bob\\x1b[2J scored 0" in text
    assert "\x1b" not in text


def test_analyze_can_simulate():
    first = data("analyze", "-", "--simulate", "--steps", 5, "--seed", 1, stdin=GCG)["turns"][0]
    assert (first["method"], first["best_score"] > 60) == ("simulation", True)
    assert first["equity_lost"] > 10


def test_a_wrong_score_is_one_warning():
    status, _, err = run("analyze", "-", stdin=GCG.replace("+6 6", "+9 9"))
    assert (status, err) == (0, "lexitile: warning: line 3: 8G ALL scores 6, but 9 is recorded\n")


def test_judge_gives_its_verdict_as_an_exit_status():
    assert run("judge", "qi", "Za") == (0, "Valid: QI, ZA\n", "")
    assert run("judge", "qi,(z)z") == (1, "Not valid. Not in the dictionary: ZZ\n", "")
    status, out, _ = run("judge", "cat", "xx", "--json")
    assert (status, json.loads(out)) == (
        1,
        {"valid": False, "words": [{"word": "cat", "valid": True}, {"word": "xx", "valid": False}]},
    )


@pytest.mark.parametrize(
    ("args", "stdin", "message"),
    [
        (["moves", "games/missing.gcg"], "", "games/missing.gcg: No such file"),
        (["moves", CAT], "", "four parts"),
        (["moves", CGP.replace("T6", "T5")], "", "row 8 has 14 squares"),
        (["moves", CGP, "--rack", "ZZ"], "", "tile Z"),
        (["moves", CGP, "--turn", 1], "", "--turn is for a GCG record"),
        (["moves", CGP, "--limit", -1], "", "limit -1"),
        (["moves", f"{CGP} ld french;"], "", "--words FILE --language french"),
        (["moves", "-"], BOARD, "give --rack"),
        (["moves", "-"], BOARD.replace("A", "%"), "stdin: square H8"),
        (["moves", "-"], f"{CGP}\n{CGP}", "2 positions"),
        (["moves", "-", "--turn", 5], GCG, "the game has 4 turns"),
        (["analyze", "-"], GCG.replace("8G ...Y", "1A ...Y"), "stdin: line 6"),
        (["analyze", "-", "--tiles", "klingon"], GCG, "'klingon' is unknown"),
        (["moves"], "", "give --rack"),
        (["moves", "AEINRS?"], "", "give them after --rack"),
        (["moves", CGP, "--steps", 5], "", "--steps needs --simulate"),
        (["moves", CGP, "--seconds", 0], "", "--seconds needs --simulate"),
        (["analyze", "-", "--plies", 2], GCG, "--plies needs --simulate"),
        (["moves", CGP, "--all", "--limit", 10], "", "not allowed with"),
        (["moves", "--rack", "AEINRST", "--simulate", "--seconds", "inf"], "", "never ends"),
        (["analyze", "-", "--bingo", 0], cw.Game(rng=7).to_bytes(), "pass --bingo only with"),
        (["judge", ","], "", "give the words"),
    ],
)
def test_bad_input_is_named(args, stdin, message):
    assert message in refusal(*args, stdin=stdin)


def test_moves_tries_every_draw_of_the_last_tile():
    for seed in range(100):
        game = cw.Game(rules=SMALL_RACKS, rng=seed)
        while not game.over and game.position.bag_size > 1:
            game.play(game.position.best()[0])
        if game.position.is_pre_endgame:
            break
    arguments = ["moves", game.position.to_cgp(), "--rack-size", 3, "--simulate", "--limit", 3]
    found = [(row["move"], row["simulation"]["win"]) for row in data(*arguments)["moves"]]
    assert found == [(str(it.move), it.win) for it in cw.pre_endgame(game.position, limit=3)[:3]]
    assert output(*arguments).splitlines()[-4].split()[-3:] == ["Spread", "Wins", "Proved"]
