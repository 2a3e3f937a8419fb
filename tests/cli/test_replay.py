"""`replay` and `analyze --html`. tests/web opens the page in a browser."""

import json
import re

import pytest

from lexitile import LexitileError
from lexitile.crossword import Bot, Game, Record, replay, review
from tests.command_line import output, refusal
from tests.support import run_python
from tests.web.studying import GCG, HOSTILE, hostile_gcg


def game_in(page):
    return json.loads(re.search('id="game">(.*?)</script>', page)[1])


@pytest.fixture
def gcg(tmp_path):
    (tmp_path / "game.gcg").write_text(GCG, "utf-8")
    return tmp_path / "game.gcg"


def test_the_command_writes_what_the_call_gives_and_what_it_prints(gcg, tmp_path):
    limits = ["--steps", 2, "--seed", 1]
    printed = output("analyze", gcg, "--json", "--html", tmp_path / "a.html", *limits)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert page == replay(Record.load(gcg), steps=2, rng=1)
    losses = [it["finding"].get("lost") for it in game_in(page)["turns"][:-1]]
    assert losses == [it["equity_lost"] for it in json.loads(printed)["turns"]]


def test_a_whole_game_has_a_chance_at_every_turn():
    game, done = Game(rng=11), []
    while not game.over:
        game.play(Bot("greedy").choose(game.position))
    *turns, end = game_in(replay(game, steps=1, rng=1, progress=done.append))["turns"]
    assert done == [*range(1, len(turns) + 1)]
    assert {it["finding"]["method"] for it in turns} >= {"equity", "pre_endgame", "endgame"}
    for turn in turns:
        assert 0 <= turn["finding"]["win"] <= 1
        assert [it["laid"] for it in turn["finding"]["moves"] if it["made"]] == [turn["laid"]]
    assert (end["over"], end["scores"]) == (True, game.scores)


def test_no_text_of_a_game_is_markup():
    page = replay(Record.from_gcg(hostile_gcg()), steps=1)
    assert (page.count("</script>"), page.count("<!--")) == (3, 0)
    assert game_in(page)["title"] == f"T{HOSTILE}"


def test_it_needs_no_extra(gcg, tmp_path):
    code = """import sys
sys.modules.update(dict.fromkeys(["starlette", "uvicorn", "textual"]))
from lexitile._cli import main
sys.exit(main(sys.argv[1:]))"""
    run_python(code, "analyze", gcg, "--steps=1", "--html", tmp_path / "a.html")
    assert game_in((tmp_path / "a.html").read_text("utf-8"))["title"] == "Club night"


def test_refusals(gcg, tmp_path):
    assert "name it" in refusal("analyze", gcg, "--html", gcg)
    assert "one game" in refusal("analyze", gcg, gcg, "--html", tmp_path / "a.html")
    other = gcg.rename(tmp_path / "game")
    assert "is an input" in refusal("analyze", other, "--html", other)
    with pytest.raises(LexitileError, match="not those of this game"):
        replay(Record(2), verdicts=review(Record.from_gcg(GCG)))
