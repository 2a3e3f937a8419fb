"""Each script in python/examples, run as its reader would run it."""

import re
import sys

from support import ROOT, run

import lexitile as lx

EXAMPLES = ROOT / "python" / "examples"


def run_example(name, *args, stdin=""):
    command = [sys.executable, EXAMPLES / name, *map(str, args)]
    return run(*command, input=stdin).splitlines()


def test_the_chat_host_keeps_rooms_apart_and_survives_a_restart(tmp_path):
    def chat(*messages):
        database = tmp_path / "rooms.db"
        return run_example("chat_host.py", database, "--seed", 1, stdin="\n".join(messages))

    opening = chat("lobby red !start", "attic red !start", "cellar red tea")
    assert opening[2] == "[cellar] Say !start to play."
    shared, own, *_ = lx.Grid(opening[0].split()[-1]).solve()
    assert chat(f"lobby red {shared.word}", f"lobby red {own.word}", "lobby blue x") == [
        f"[lobby] red: {shared.word} +{shared.points}",
        f"[lobby] red: {own.word} +{own.points}",
        "[lobby] blue: 'x': too short",
    ]
    assert chat(f"lobby blue {shared.word}", "lobby red !end", "attic red !end")[1:] == [
        f"[lobby] With shared words struck out: blue 0, red {own.points}",
        "[attic] With shared words struck out: nobody played",
    ]


def test_the_bot_plays_everyday_words():
    games = run_example("tiles_bot.py", "--games", 3, "--seed", 1)
    assert len(games) == 3
    for game in games:
        word, score, best = re.fullmatch(r".{8}: (\w+) for (\d+) of (\d+)", game).groups()
        assert word in lx.Lexicon.english("small")
        assert 0 < int(score) <= int(best)


def test_the_daily_puzzle_depends_on_the_date_alone(tmp_path):
    first, again, second = (
        run_example("daily_puzzle.py", tmp_path, "--date", f"2030-01-0{day}") for day in (1, 1, 2)
    )
    assert first == again != second
    assert (tmp_path / "2030-01-01.svg").read_text() == lx.Grid(first[0].split()[0]).to_svg()
    assert "<path" in (tmp_path / "2030-01-01-answer.svg").read_text()


def test_the_study_ranks_the_dice_and_plots_them(tmp_path):
    table = run_example("dice_study.py", tmp_path / "scores.png", "--shakes", 200)
    means = {name: int(mean) for name, mean, *_ in map(str.split, table[1:])}
    assert means["classic"] < means["big"] < means["super_big"]
    assert (tmp_path / "scores.png").read_bytes().startswith(b"\x89PNG")


def test_the_game_with_bonus_cells():
    played, best = run_example("bonus_game.py")
    assert played == "plate 13"  # P is tripled.
    assert int(best.split()[1]) > 40


def test_the_likeliest_sevens():
    lines = run_example("likely_sevens.py")
    assert len(lines) == 100
    assert ["ANEROID", "s"] in map(str.split, lines)
