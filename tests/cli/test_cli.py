"""The commands' results, and how the process behaves."""

import json
import os
import signal
import subprocess
import sys

import pytest

import lexitile as lx
from tests.command_line import on_terminal, output, read_until, refusal, run, started

GRID = "pers/latg/sine/ters"
COMMANDS = ["solve", "score", "play", "anagram", "match", "generate", "optimize", "build"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_word_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pets.txt").write_text("cat\ncats\ncafé\nRex\ndog\n", encoding="utf-8")


def as_json(*args):
    return json.loads(output(*args, "--json"))


@pytest.mark.parametrize("command", ["", *COMMANDS, "play tiles", "play dice"])
def test_help(command):
    assert output(*command.split(), "--help").startswith(f"usage: lexitile {command}")


def test_version():
    assert output("--version") == f"lexitile {lx.__version__}\n"


def test_solve_prints_the_grid_its_words_and_the_total():
    assert output("solve", "cat/qxs", "--words", "pets.txt").splitlines() == [
        "C  A  T",
        "Qu X  S",
        "",
        "3 letters, 1 point each",
        "  cat",
        "4 letters, 1 point each",
        "  cats",
        "2 words, 2 points",
    ]


def test_solve_as_json():
    assert as_json("solve", "cat/xxs", "--words", "pets.txt", "--min-length", 4) == {
        "grid": "cat/xxs",
        "score": 1,
        "words": [{"word": "cats", "points": 1, "path": [[0, 0], [0, 1], [0, 2], [1, 2]]}],
    }


@pytest.mark.parametrize(
    "parts", [["cat dog"], ["cat", "dog"], ["c a t", "d o g"], list("cat/dog"), ["CAT/", "DOG"]]
)
def test_a_grid_may_be_several_arguments(parts):
    assert as_json("solve", *parts)["grid"] == "cat/dog"


@pytest.mark.parametrize("name", ["new", "classic", "big", "super_big"])
def test_solve_shakes_the_dice_and_keeps_their_shortest_word(name):
    dice = lx.Boggle(name)
    dice.shuffle_and_roll(7)
    result = as_json("solve", "--dice", name, "--seed", 7)
    assert result["grid"] == str(dice.grid())
    assert result["score"] == dice.grid().score()


def test_the_built_in_size_can_be_chosen():
    expected = lx.Grid(GRID).score(lx.Lexicon.english("small"))
    assert as_json("solve", GRID, "--english", "small")["score"] == expected


def test_anagram_and_match():
    pets = ["--words", "pets.txt"]
    assert output("anagram", "tac?", *pets) == "cat\ncats\n"
    assert as_json("anagram", "tac?", "--use-all", *pets) == ["cats"]
    assert output("anagram", "tac?", "--min-length", 5, *pets) == ""
    assert output("match", "?a*", *pets) == "café\ncat\ncats\n"


def test_word_list_options(tmp_path):
    tidy = ["--words", "pets.txt", "--fold-accents", "--skip-capitalized"]
    assert as_json("match", "*", *tidy) == ["cafe", "cat", "cats", "dog"]
    (tmp_path / "polish.txt").write_bytes("żółw\n".encode("iso-8859-2"))
    assert as_json("match", "*", "--words", "polish.txt", "--encoding", "iso-8859-2") == ["żółw"]


def test_a_warning_is_one_line_that_names_the_flag(tmp_path):
    (tmp_path / "old.txt").write_bytes(b"owl,hibou\nowl,chouette\n")
    status, out, err = run("match", "*", "--words", "old.txt")
    assert (status, out, err.count("\n")) == (0, "owl\n", 1)
    assert err.startswith("lexitile: warning: old.txt: ")
    assert "--column" in err


def test_generate(tmp_path):
    grid = lx.Boggle().generate(
        min_words=90, max_words=200, containing="word", no_dead_cells=True, rng=3
    )
    command = "generate --min-words 90 --max-words 200 --containing word --no-dead-cells --seed 3"
    assert output(*command.split(), "--svg", "grid.svg") == f"{grid}\n"
    assert (tmp_path / "grid.svg").read_text() == grid.to_svg()


def test_optimize():
    grid = lx.best_grid(2, 3, rng=1, steps=500, seconds=None)
    command = "optimize --rows 2 --cols 3 --seed 1 --steps 500 --threads 1"
    assert output(*command.split()) == f"{grid} {grid.score()}\n"
    assert as_json("optimize", "--target", 100, "--seconds", "inf")["score"] >= 100


def test_a_picture_that_cannot_be_written_does_not_cost_the_result():
    status, out, err = run("generate", "--seed", 1, "--svg", "absent/grid.svg")
    assert (status, out) == (2, output("generate", "--seed", 1))
    assert "absent/grid.svg" in err


def test_build_reports_what_it_kept(tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\ndon't\nemu\n")
    status, out, err = run("build", "list.txt", "-o", "list.lex")
    compiled = (tmp_path / "list.lex").read_bytes()
    assert compiled == lx.Lexicon(["cat", "dog", "emu"]).to_bytes()
    assert (status, out) == (0, f"3 words kept, 1 entry skipped, {len(compiled)} bytes\n")
    assert "don't" in err.replace("\\", "")
    again = as_json("build", "list.lex", "-o", "again.lex")
    assert again == {"words": 3, "skipped": 0, "bytes": len(compiled)}


def test_a_list_without_words_costs_no_good_dictionary(tmp_path):
    (tmp_path / "list").write_text("cat\n")
    (tmp_path / "odd.txt").write_text("r2d2\nc3po\n")
    status, _, err = run("build", "odd.txt", "-o", "list")
    assert (status, (tmp_path / "list").read_text()) == (2, "cat\n")
    assert "every entry was skipped" in err


@pytest.mark.parametrize("command", [("match", "c.t"), ("anagram", "retain_", "--use-all")])
def test_another_programs_wildcard_gets_a_warning(command):
    status, out, err = run(*command)
    assert (status, out) == (0, "")
    assert "is in no word: ? is" in err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "COMMAND"),
        ("dance", "dance"),
        ("play", "GAME"),
        ("solve --see 1", "--see"),
        ("solve --x\ny", "--x\\ny"),
        ("solve abc", "3 cells"),
        ("solve ab\udcffd", "unexpected"),
        ("solve --seed x", "--seed"),
        ("solve --seed -1", "seed -1"),
        (f"solve --seed {'9' * 5000}", "seed"),
        ("solve --min-length 99999999999999999999999", "out of range"),
        ("solve --words absent.txt", "absent.txt"),
        ("solve --words .", "."),
        ("solve --words pets.txt --encoding klingon", "klingon"),
        ("solve --words pets.txt --english small", "--english"),
        ("solve --fold-accents", "--words"),
        ("score absent.txt", "absent.txt"),
        ("score - --threads 0", "threads 0"),
        ("generate --containing zzzzzz", "no grid"),
        ("generate --title Monday", "--title needs --html"),
        ("optimize --rows 9 --cols 9", "64"),
        ("optimize --seconds nan", "seconds"),
        ("build pets.txt", "-o"),
        ("play dice --seconds -1", "seconds -1"),
        ("play dice --resume pets.txt", "pets.txt"),
        ("play tiles --save absent/game", "absent/game"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_bad_input_is_one_line_that_names_the_cause(command, cause):
    assert cause in refusal(*filter(None, command.split(" ")))


def test_solve_imports_nothing_heavy():
    script = "import sys, lexitile._cli as cli; cli.main(['solve']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "lexitile._cli" in modules
    assert not {"rich", "textual", "lexitile._cli.play"} & set(modules)


def test_an_ascii_locale_escapes_what_it_cannot_show():
    with started("match", "caf?", "--words", "pets.txt", env={"PYTHONIOENCODING": "ascii"}) as cli:
        assert [text.strip() for text in cli.communicate()] == [b"caf\\xe9", b""]


@posix
@pytest.mark.parametrize("pattern", ["cat", "*"])
def test_a_closed_pipe_ends_quietly(pattern):
    reader, writer = os.pipe()
    os.close(reader)
    with started("match", pattern, stdout=writer) as cli:
        os.close(writer)
        assert (cli.stderr.read(), cli.wait()) == (b"", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "wb") as full, started("match", "cat", stdout=full) as cli:
        assert (cli.stderr.read().count(b"\n"), cli.wait()) == (1, 2)


@posix
def test_long_work_on_a_terminal_shows_progress_and_keeps_its_result_at_ctrl_c(tmp_path):
    with on_terminal("optimize", "--seconds", 60, "--svg", "best.svg") as (cli, terminal):
        read_until(terminal, b"%")
        cli.send_signal(signal.SIGINT)
        read_until(terminal, b"\x1b[?25h")  # The cursor is back.
        assert cli.wait() == 130
    assert (tmp_path / "best.svg").read_text().startswith("<svg")


def test_solve_says_which_dice_have_the_rules_for_a_big_grid():
    made = output("generate", "--dice", "big", "--seed", 1, "--json")
    grid = json.loads(made)["grid"]
    assert output("solve", grid, "--dice", "big", "--json") == made
    assert "add --dice big" in run("solve", grid).err


def test_a_column_can_be_chosen_as_the_warning_advises(tmp_path):
    (tmp_path / "lists.json").write_text('{"pets": ["cat", "dog"], "birds": ["emu"]}')
    assert "--column values" in run("match", "*", "--words", "lists.json").err
    assert as_json("match", "*", "--words", "lists.json", "--column", "values") == [
        "cat",
        "dog",
        "emu",
    ]
    (tmp_path / "pairs.csv").write_text("cat,chat\ndog,chien\n")
    assert lx.read_words("pairs.csv", column=2) == ["chat", "chien"]
