"""The examples and the table in docs/firmware.md come from programs that run."""

import re
import subprocess
import sys

import lexitile
from tests.support import ROOT
from tests.tools import images

PAGE = ROOT / "docs/firmware.md"
QUICKSTART = images.FIRMWARE / "tests/quickstart"


def squeezed(code):
    return " ".join(code.split())


def test_every_rust_example_is_part_of_the_quickstart():
    examples = re.findall(r"```rust\n(.*?)```", PAGE.read_text(), re.DOTALL)
    program = squeezed(
        "".join((QUICKSTART / name).read_text() for name in ["build.rs", "src/main.rs"])
    )
    assert examples
    assert [example for example in examples if squeezed(example) not in program] == []


def test_every_rust_example_imports_what_it_uses():
    for example in re.findall(r"```rust\n(.*?)```", PAGE.read_text(), re.DOTALL):
        imported = set(re.findall(r"\w+", "".join(re.findall(r"^use .*", example, re.MULTILINE))))
        assert set(re.findall(r"(?<!::)\b([A-Z]\w+)::", example)) <= imported


def test_the_quickstart_solves_a_shake_from_the_hals_generator():
    elf = images.build("quickstart", package="quickstart")
    *words, grid = images.run(elf).decode().splitlines()
    solution = lexitile.Grid(grid.removeprefix("grid ")).solve(lexitile.Lexicon.english("small"))
    assert words == [f"{found.word} {found.points}" for found in solution]


def test_no_part_costs_much_more_than_the_table_says():
    def without_figures(text):
        return re.sub(r"\d[\d,]*", "", text)

    def figures(text):
        return [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", text)]

    table = subprocess.check_output(
        [sys.executable, "-m", "tests.tools.parts"], cwd=ROOT, text=True
    )
    stated = re.search(r"^\| Part .*?\n(?=\n)", PAGE.read_text(), re.DOTALL | re.MULTILINE)[0]
    assert without_figures(table) == without_figures(stated)
    # The margin is for other compilers.
    pairs = zip(figures(table), figures(stated), strict=True)
    assert [(ours, theirs) for ours, theirs in pairs if ours > 1.25 * theirs + 256] == []
