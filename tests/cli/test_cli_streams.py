"""The command line's standard streams: pipes, redirections and their encodings."""

import errno
import json
import os
import subprocess
import sys

import pytest

import lexitile as lx
from tests.command_line import output, refusal, run, started

posix = pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
CP1252 = {"PYTHONIOENCODING": "cp1252"}


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("łąka\ncafé\n", encoding="utf-8")
    return tmp_path / "words.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("arguments", [[], ["-"]])
def test_solve_reads_a_grid_from_stdin(arguments, encoding):
    out = output("solve", *arguments, "--json", stdin="c a t\r\nd o é\r\n".encode(encoding))
    assert json.loads(out)["grid"] == "cat/doé"


def test_solve_leaves_stdin_alone_when_told_which_grid():
    assert output("solve", "--seed", 7, stdin="cat/dog") == output("solve", "--seed", 7)
    assert output("solve", "ab/cd", stdin="cat/dog") == output("solve", "ab/cd")
    assert "grid" in refusal("solve", "-")
    assert "too large" in refusal("solve", stdin="a" * 10**5)


@posix
def test_solve_shakes_if_an_inherited_pipe_stays_silent():
    with started("solve", "--json") as cli:
        assert len(json.loads(cli.stdout.read())["grid"]) == 19
        assert b"nothing has come on stdin" in cli.stderr.read()


def test_redirected_words_are_utf_8_whatever_the_code_page(words):
    with started("match", "*", "--words", words, env=CP1252) as cli:
        assert cli.communicate()[0].decode().split() == ["café", "łąka"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_piped_words_are_utf_8_or_marked_whatever_the_code_page(encoding, words):
    with started("play", "dice", "łąka/café", "--words", words, env=CP1252) as cli:
        assert b"You scored 2 points" in cli.communicate("łąka\r\ncafé".encode(encoding))[0]


@pytest.mark.parametrize("command", ["solve -", "play dice cat/dog"])
def test_piped_text_in_a_code_page_is_refused_by_its_line(command):
    error = refusal(*command.split(), stdin="cat\r\ndoé\r\n".encode("cp1252"))
    assert error == "lexitile: stdin: line 2 is not UTF-8 text: save it as UTF-8\n"


def test_a_closed_pipe_on_windows_ends_quietly(monkeypatch):
    def closed(*_args, **_options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("lexitile._cli.lexicon.commands.print", closed, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert run("match", "cat") == (141, "", "")


@posix
def test_a_picture_on_stdout_is_added_to_a_log(tmp_path):
    log = tmp_path / "log"
    log.write_text("yesterday\n")
    with (
        log.open("ab") as end,
        started("solve", "ca/tx", "--svg", "/dev/stdout", stdout=end) as cli,
    ):
        assert cli.wait() == 0
    assert log.read_text() == f"yesterday\n{lx.Grid('ca/tx').to_svg()}{output('solve', 'ca/tx')}"


@posix
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_dictionary_on_stdout_has_no_report_in_it(words, options):
    with started("build", words, "-o", "/dev/stdout", *options, stdin=subprocess.DEVNULL) as cli:
        out, err = cli.communicate()
    assert out == lx.Lexicon.load(words).to_bytes()
    assert b"bytes" in err
