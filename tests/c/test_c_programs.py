"""C programs on this machine."""

import itertools
import re
import subprocess
import sys

from lexitile import Grid, Lexicon
from tests.c.c_build import HERE, compile_for_host, run_checked
from tests.c.c_header import HEADER
from tests.c.programs import gentle
from tests.support import ROOT, run

GRID = "pers latg sine ters"


def words_of(grid):
    return Grid(grid).solve(Lexicon.english("medium")).words


def test_solve_prints_the_words_of_a_grid(host):
    assert run(host / "solve", GRID).splitlines() == words_of(GRID)
    assert (host / "solve").stat().st_size < 300_000, "only the medium list is linked"


def test_solve_explains_a_bad_grid(host):
    done = subprocess.run([host / "solve", "abc/de"], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "solve: row 2 has 2 cells, but row 1 has 3\n"


def test_behaviour(host, tmp_path):
    assert run_checked(HERE / "programs/behaviour.c", tmp_path) == "passed\n"


def test_seeds_give_what_they_give_in_python(host, tmp_path):
    expected = run(sys.executable, HERE / "programs/seeds.py").splitlines()
    assert run_checked(HERE / "programs/seeds.c", tmp_path).splitlines() == expected
    assert len(expected) > 500


def test_the_gentle_bots_choose_as_in_python(host, tmp_path):
    expected = list(gentle.games(Lexicon.english("small")))
    assert run_checked(HERE / "programs/gentle.c", tmp_path).splitlines() == expected


def test_text_is_utf_8_where_python_says_so(host, tmp_path):
    edges = b"\x01\x7f\x80\x8f\x90\x9f\xa0\xbf\xc0\xc1\xc2\xdf\xe0\xed\xef\xf0\xf4\xf5\xf8"
    texts = [bytes(text) for size in range(5) for text in itertools.product(edges, repeat=size)]
    program = compile_for_host(HERE / "programs/utf8.c", tmp_path / "utf8")
    verdicts = subprocess.check_output(program, input=b"\n".join(texts) + b"\n").decode()
    assert verdicts == "".join(
        "ny"[text.decode(errors="ignore").encode() == text] for text in texts
    )


def test_the_example_in_the_header(host, tmp_path):
    body = "\n".join(re.findall(r"^ \*     (.*)", HEADER.read_text(), re.M))
    source = tmp_path / "example.c"
    source.write_text(f"#include <stdio.h>\n#include <lexitile.h>\nint main(void) {{\n{body}\n}}\n")
    assert run(compile_for_host(source, tmp_path / "example")).splitlines() == words_of(GRID)


def test_the_examples_in_the_manual(host, tmp_path):
    page = (ROOT / "docs/c.md").read_text()
    examples = re.findall(
        r"^```c\n(.*?)^```\n\nIt prints:\n\n```text\n(.*?)^```", page, re.M | re.S
    )
    assert len(examples) == page.count("```c\n") > 0
    for code, shown in examples:
        (tmp_path / "example.c").write_text(code)
        assert run(compile_for_host(tmp_path / "example.c", tmp_path / "example")) == shown
