"""`lexitile score`: grid files as people save them, streamed."""

import json
import os
import signal

import pytest

import lexitile as lx
from lexitile._cli import streams
from tests.command_line import output, refusal, run, started

GRIDS = ["pers latg sine ters", "cat/dog", "café/tres"]
TEXT = "".join(f"{grid}\n" for grid in GRIDS)
TOTALS = "".join(f"{total}\n" for total in lx.score_many(GRIDS))
SAVED_AS = {
    "clean": TEXT.encode(),
    "no final line end": TEXT.rstrip().encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "blank lines": TEXT.replace("\n", "\n\n \t\n").encode(),
    "stray spaces": TEXT.replace("\n", " \xa0\n  ").encode(),
    "quotes": "".join(f'"{grid}"\r\n' for grid in GRIDS).encode(),
    "empty columns": TEXT.replace("\n", ";;\n;;\n").encode(),
    "a column a row": TEXT.replace(" ", ";").encode(),
    "a heading": f"Grid\n{TEXT}".encode(),
    "another heading": f'\n"Boggle boards";;\n{TEXT}'.encode(),
    "comments": f"# my big day\n#\n{TEXT}  # 2030/01/02\n#grids\n## Week 2 ##\n# abc".encode(),
    "a quoted comment": f'"# one, two";;\r\n{TEXT}'.encode(),
    "decomposed": TEXT.replace("é", "e\u0301").encode(),
    **{name: TEXT.encode(name) for name in ["utf-8-sig", "utf-16"]},
}


@pytest.fixture(params=[1, 7, streams.BLOCK_BYTES])
def _any_block_size(request, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_BYTES", request.param)


@pytest.mark.usefixtures("_any_block_size")
@pytest.mark.parametrize("form", SAVED_AS)
def test_every_form_of_a_file_gives_the_same_totals(form, tmp_path):
    (tmp_path / "grids").write_bytes(SAVED_AS[form])
    assert output("score", tmp_path / "grids") == TOTALS


@pytest.mark.usefixtures("_any_block_size")
def test_an_error_names_its_line_after_the_totals_before_it():
    status, out, err = run("score", "-", stdin=f"\r\n{TEXT}\r\nabc\ncat/dog\n")
    assert (status, out) == (2, TOTALS)
    assert err.startswith("lexitile: stdin: line 6: grid 'abc'")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode("cp1252"), "line 3 is not UTF-8"),
        (b'"pers\nlatg\nsine\nters"\n', "line 1: "),
        (b"cat/dog\n" + b"a" * 5_000_000, "line 2: "),
        (b"cat/dog" + b" " * 3_000_000 + b"cat/dog\n", "line 1: it is too long"),
    ],
    ids=["another encoding", "a cell of several lines", "an endless line", "two grids far apart"],
)
def test_what_could_be_misread_is_refused(data, cause):
    assert cause in refusal("score", "-", stdin=data)


@pytest.mark.usefixtures("_any_block_size")
def test_a_title_is_skipped_with_a_warning():
    status, out, err = run("score", "-", stdin=f"Friday's games\nweek 3 boards\n\n{TEXT}")
    assert (status, out, err.count("skipped the title")) == (0, TOTALS, 2)


@pytest.mark.parametrize(
    "text", ["P E R S\nL A T G\nS I N E\n", "pers\r\nlatg", "p;e;r;s\nl;a;t;g"]
)
def test_the_rows_of_one_grid_are_not_scored_in_silence(text):
    status, _, err = run("score", "-", stdin=text)
    assert (status, err.count("join one grid's rows with /")) == (0, 1)


def test_a_grid_reads_the_same_whatever_lines_are_near_it():
    total = lx.Grid("#at/r#e").score()
    assert output("score", "-", stdin=',a,t/r,,e\n"cat/dog"\n').split()[0] == str(total)


def test_a_grid_may_start_with_a_blocked_cell():
    grids = ["#at/r#e", "#at roe", "# a t / r o e", "#cat", "###/cat"]
    assert output("score", "-", stdin="\n".join(grids)).split() == list(
        map(str, lx.score_many(grids))
    )
    assert "line 1" in refusal("score", "-", stdin="#at/ro")


def test_an_empty_file_has_no_totals():
    assert output("score", "-") == ""


def test_json_is_an_object_a_line():
    out = output("score", "-", "--json", "--min-length", 5, "--threads", 1, stdin=TEXT)
    grids = map(lx.Grid, GRIDS)
    expected = [{"grid": str(grid), "score": grid.score(min_length=5)} for grid in grids]
    assert list(map(json.loads, out.splitlines())) == expected


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_each_line_is_answered_before_the_next_and_ctrl_c_is_quiet():
    with started("score", "-") as cli:
        for grid in ["a", *GRIDS]:
            cli.stdin.write(f"{grid}\n".encode())
            assert int(cli.stdout.readline()) == lx.Grid(grid).score()
        cli.send_signal(signal.SIGINT)
        assert (cli.communicate()[1], cli.returncode) == (b"", 130)
