"""No output of any command costs another file, or has a name that promises another format."""

import argparse
import os

import pytest

from lexitile._cli.parser import build_parser
from tests.command_line import output, refusal, started

TILES = '{"A": [50, 1], "T": [50, 1]}'
DICE = "aetscr\n" * 9
CGP = f"{'/'.join(['15'] * 15)} CAT/ 0/0 0"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "link",
    [
        None,
        os.link,
        pytest.param(
            os.symlink, marks=pytest.mark.skipif(os.name != "posix", reason="needs a privilege")
        ),
    ],
    ids=["same", "hard", "symbolic"],
)
@pytest.mark.parametrize(
    ("command", "content"),
    [
        ("moves --rack AT --tiles in --svg", TILES),
        ("moves in --svg", CGP),
        ("moves --rack AT --leaves in --svg", "A,1.0\n"),
        ("solve --seed 1 --dice in --svg", DICE),
        ("generate --dice in --html", DICE),
        ("optimize --steps 1 --words in --svg", "cat\n"),
        ("build in -o", "cat\n"),
        ("play crossword --tiles in --gcg", TILES),
        ("play tiles --tiles in --save", TILES),
    ],
    ids=lambda text: text if "-" in text else "",
)
def test_no_output_replaces_an_input(command, content, link, tmp_path):
    (tmp_path / "in").write_text(content, "utf-8")
    name = "out" if link else "./in"
    if link:
        link("in", name)
    assert f"{name} is an input: give --" in refusal(*command.split(), name)
    assert (tmp_path / "in").read_text("utf-8") == content


def test_no_output_replaces_the_file_on_stdin(tmp_path):
    (tmp_path / "in").write_text("cat/dog", "utf-8")
    with open("in", "rb") as file, started("solve", "-", "--svg", "in", stdin=file) as cli:
        assert b"in is the input" in cli.communicate()[1]
    assert (tmp_path / "in").read_text("utf-8") == "cat/dog"


@pytest.mark.parametrize(
    "command", ["generate --svg out --html ./out", "play crossword --save out --gcg ./out"]
)
def test_two_outputs_need_two_names(command):
    assert "is also the file of --" in refusal(*command.split())
    assert not os.listdir()


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("solve cat/dog --svg p.png", "p.svg"),
        ("moves --rack CAT --svg P.JPG", "P.svg"),
        ("generate --html s.pdf", "s.html"),
        ("generate --html s.svg", "s.html"),
        ("build list -o words.txt", "words.lxd"),
        ("build list -o words.kwg", "words.lxd"),
        ("play crossword --save game.gcg", "game.save"),
        ("play crossword --gcg game.cgp", "game.gcg"),
    ],
)
def test_no_output_has_the_name_of_another_format(command, advice, tmp_path):
    (tmp_path / "list").write_text("cat\n", "utf-8")
    assert f"name it {advice} " in refusal(*command.split())
    assert os.listdir() == ["list"]


@pytest.mark.parametrize("name", ["grid", "grid.SVG", "tmp.x7Qk2"])
def test_any_other_name_will_do_again_and_again(name, tmp_path):
    for grid in ("cat/dog", "dog/cat"):
        output("solve", grid, "--svg", name)
    assert (tmp_path / name).read_text("utf-8").startswith("<svg")


def options_of(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from options_of(command)
        else:
            yield action


def test_every_option_that_names_a_file_is_guarded():
    from lexitile._cli.files import Input, Output

    for option in options_of(build_parser()):
        if option.metavar == "FILE" or " file" in (option.help or ""):
            assert issubclass(option.type or str, Input | Output), option.dest
