"""The examples and the table in docs/firmware.md come from programs that run."""

import re
import subprocess
import sys

from bare_metal import HERE, REPOSITORY, run, toolchain
from firmware_fixtures import tools  # noqa: F401

import lexitile

PAGE = REPOSITORY / "docs/firmware.md"
QUICKSTART = HERE / "quickstart"


def squeezed(code):
    return " ".join(code.split())


def test_every_rust_example_is_part_of_the_quickstart():
    examples = re.findall(r"```rust\n(.*?)```", PAGE.read_text(), re.DOTALL)
    program = squeezed(
        "".join((QUICKSTART / name).read_text() for name in ["build.rs", "src/main.rs"])
    )
    assert examples
    assert [example for example in examples if squeezed(example) not in program] == []


def test_the_quickstart_solves_a_shake_from_the_hals_generator():
    elf = toolchain.build(QUICKSTART, "quickstart", toolchain.CACHE / "images/quickstart.elf")
    *words, grid = run(elf).decode().splitlines()
    solution = lexitile.Grid(grid.removeprefix("grid ")).solve(lexitile.Lexicon.english("small"))
    assert words == [f"{found.word} {found.points}" for found in solution]


def test_the_table_of_parts_has_the_rows_that_its_script_prints():
    def without_figures(text):
        return re.sub(r"\d[\d,]*", "", text)

    table = subprocess.check_output([sys.executable, HERE / "parts"], text=True)
    assert without_figures(table) in without_figures(PAGE.read_text())
