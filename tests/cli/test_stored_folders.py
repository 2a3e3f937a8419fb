"""What commands keep in the user's folders, and what `--json` prints, as docs/formats.md promises.

The fixtures are never written again: they stand for what users have stored.
"""

import json
import shutil

import pytest

from lexitile import crossword as cw
from tests.command_line import output, run
from tests.support import FIXTURES

LISTS = {"words/Mine.lxd": "v1-dictionary.lxd", "words/default": "v1-words.default"}
GAME = {"dice/game.save": "v1-dice.save", "dice/game.unfinished": "v1-game.unfinished"}


@pytest.fixture
def folder(state_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return state_folder / "lexitile"


def restore(folder, files):
    for path, fixture in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(FIXTURES / fixture, folder / path)


def data(*arguments):
    return json.loads(output(*arguments, "--json"))


def test_a_kept_list_is_still_the_default(folder):
    restore(folder, LISTS)
    assert data("match", "*") == data("match", "*", "--words", FIXTURES / "v1-dictionary.lxd")


def test_an_unfinished_game_goes_on_with_the_list_that_its_note_names(folder):
    restore(folder, LISTS | GAME)
    assert "with 3 points" in output("play", "dice", "--resume")
    # The save alone would now find its list as Other.
    shutil.copy(FIXTURES / "v2-dictionary.lxd", folder / "words/Mine.lxd")
    shutil.copy(FIXTURES / "v1-dictionary.lxd", folder / "words/Other.lxd")
    assert "--any-words" in run("play", "dice", "--resume").err


def test_the_same_files_are_written(folder):
    output("words", "add", FIXTURES / "v1-dictionary.lxd", "--name", "Mine", "--default")
    run("play", "dice", "cat/xxs", "--words", "Mine", stdin="cat\n", is_terminal=True)
    written = {it.relative_to(folder).as_posix() for it in folder.glob("*/*")}
    assert written == {*LISTS, *GAME}
    for path in written - {"dice/game.save"}:
        assert (folder / path).read_bytes() == (FIXTURES / (LISTS | GAME)[path]).read_bytes()


def members(*objects):
    return " ".join(sorted({name for it in objects for name in it}))


def test_analyze_keeps_its_members(folder):
    cw.Record(2).with_move("8G CAT", "ACEHOTX").save("a.gcg")
    game, season = data("analyze", "a.gcg"), data("analyze", "a.gcg", "a.gcg")
    assert members(game) == "lexicon players turns words"
    assert members(*game["players"]) == "equity_lost estimated_lost name player score"
    assert members(*game["turns"]) == (
        "best best_score equity_lost exact invalid_words method notes played player rack score "
        "taken_back turn win_lost"
    )
    assert members(season) == "games players"
    assert members(*season["games"]) == "file lexicon players turns words"
    assert members(*season["players"]) == (
        "equity_lost estimated_lost games judged_turns mean_lost name score"
    )


@pytest.mark.parametrize(
    ("bag_size", "whole", "added", "simulation"),
    [
        (0, "endgame moves position rack words", "spread", ""),
        (1, "moves position rack words", "simulation", "equity error exact trials win"),
        (3, "moves position rack words", "simulation", "equity error trials win"),
    ],
)
def test_moves_keeps_its_members(folder, tmp_path, bag_size, whole, added, simulation):
    tiles = json.dumps({"A": [4 + bag_size, 1], "T": [2, 1]})
    (tmp_path / "tiles.json").write_text(tiles, encoding="utf-8")
    board = "/".join(["15"] * 7 + ["7AT6"] + ["15"] * 7)
    rules = ["--tiles", "tiles.json", "--rack-size", 2]
    result = data("moves", f"{board} AT/ 0/4 0", *rules, "--simulate", "--steps", 5)
    best = result["moves"][0]
    assert members(result) == whole
    assert set(best) == {"move", "score", "equity", "leave", "words", added}
    assert members(best.get("simulation", {})) == simulation
