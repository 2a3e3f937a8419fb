"""The tests in portable/, under CPython and two ports of MicroPython, and what only those have."""

import ast
import os
import re
import select
import subprocess
import sys

import pytest

import lexitile
import lexitile.crossword
from tests.c.c_build import HERE
from tests.c.programs import gentle
from tests.support import FIXTURES, ROOT, run
from tests.tools import emulator, micropython, toolchain

PORTABLE = sorted(set((HERE / "portable").glob("*.py")) - {HERE / "portable/prelude.py"})
RUN = ROOT / "python/micropython/run"
OWN_WORDS = lexitile.Lexicon(["pongo", "xat", "été"])


class CollectAfterCalls(ast.NodeTransformer):
    def visit_Call(self, call):
        self.generic_visit(call)
        # MicroPython compiles `super().name()` as one thing.
        is_super = getattr(call.func, "id", "") == "super"
        return call if is_super else ast.Call(ast.Name("collected"), [call], [])

    def visit_Assert(self, statement):
        self.generic_visit(statement)
        return ast.Assert(statement.test, ast.Constant(f"line {statement.lineno}"))

    def visit_ImportFrom(self, statement):
        return None if statement.module == "prelude" else statement


def script_of(file):
    """One script for every interpreter, which runs a file's tests and prints their names."""
    tree = CollectAfterCalls().visit(ast.parse(file.read_text("utf-8")))
    tests = re.findall(r"^def (test_\w+)", file.read_text("utf-8"), re.M)
    parts = [
        file.with_name("prelude.py").read_text(),
        f"COMPILED, FINGERPRINT = {OWN_WORDS.to_bytes()}, {OWN_WORDS.fingerprint}",
        ast.unparse(tree),
        *(f"{test}()\nprint('{test}')" for test in tests),
    ]
    return "\n".join(parts) + "\n", tests


def from_file(command, folder):
    def execute(script):
        (folder / "script.py").write_text(script, "utf-8")
        return run(*command, folder / "script.py")

    return execute


@pytest.fixture
def cpython(tmp_path):
    return from_file([sys.executable], tmp_path)


@pytest.fixture(scope="session")
def interpreter(needing):
    return needing(micropython.unix)


@pytest.fixture
def unix(interpreter, tmp_path):
    return from_file([interpreter], tmp_path)


@pytest.fixture(scope="session")
def firmware(needing):
    needing(lambda: (toolchain.qemu("arm"), toolchain.cargo(toolchain.CORTEX_M0, [])))
    folder = needing(lambda: micropython.build("qemu", ["BOARD=MPS2_AN385"], toolchain.arm_gcc()))
    return folder / "firmware.elf"


def read_until(stream, end):
    received = b""
    while not received.endswith(end):
        assert select.select([stream], [], [], 5 * emulator.PATIENCE_SECONDS)[0], received
        more = os.read(stream.fileno(), 4096)
        assert more, received
        received += more
    return received.removesuffix(end)


@pytest.fixture
def cortex_m(firmware):
    """Sends a script to the raw prompt of an emulated Cortex-M3 that has 140 KB of heap."""

    def execute(script):
        command = [*toolchain.qemu("arm"), "-M", "mps2-an385", "-kernel", firmware, "-semihosting"]
        command += ["-display", "none", "-monitor", "none", "-serial", "stdio"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as qemu:
            try:
                read_until(qemu.stdout, b">>> ")
                for typed, end in [("\x01", b"exit\r\n>"), (script + "\x04", b"\x04>")]:
                    qemu.stdin.write(typed.encode())
                    qemu.stdin.flush()
                    answer = read_until(qemu.stdout, end)
            finally:
                qemu.kill()
        printed, error = answer.removeprefix(b"OK").decode().replace("\r\n", "\n").split("\x04")
        assert error == "", printed + error
        return printed

    return execute


@pytest.mark.parametrize("file", PORTABLE, ids=lambda file: file.stem)
@pytest.mark.parametrize("platform", ["cpython", "unix", "cortex_m"])
def test_portable(platform, file, request):
    script, tests = script_of(file)
    assert request.getfixturevalue(platform)(script).split() == tests != []


@pytest.mark.parametrize("platform", ["unix", "cortex_m"])
def test_seeds_give_what_they_give_in_python(platform, cpython, request):
    script = (HERE / "programs/seeds.py").read_text()
    assert request.getfixturevalue(platform)(script).splitlines() == cpython(script).splitlines()


@pytest.mark.parametrize("platform", ["unix", "cortex_m"])
def test_the_gentle_bots_choose_as_in_python(platform, request):
    few = lexitile.Lexicon(word for word in lexitile.Lexicon.english("small") if len(word) < 5)
    script = (HERE / "programs/gentle.py").read_text()
    script += f"for move in games(Lexicon.from_bytes({few.to_bytes()})):\n    print(move)\n"
    assert request.getfixturevalue(platform)(script).splitlines() == list(gentle.games(few))


@pytest.mark.parametrize("platform", ["unix", "cortex_m"])
def test_saves_keep_a_word_that_their_list_has_dropped(platform, request):
    dice, crossword = (FIXTURES / f"v1-{game}-slur-medium.save" for game in ["dice", "crossword"])
    script = f"""
from lexitile import Round
from lexitile.crossword import Game
print(*Round.from_bytes({dice.read_bytes()}).found)
print(*Game.from_bytes({crossword.read_bytes()}).scores)
"""
    assert request.getfixturevalue(platform)(script).splitlines() == ["chink ink", "34 6"]


def test_every_name_is_one_of_the_package(unix):
    script = """
import lexitile
for module in lexitile, lexitile.crossword:
    for name in dir(module):
        if name[0].isupper():
            print(module.__name__, name, *dir(getattr(module, name)))
"""
    lines = unix(script).splitlines()
    for module, name, *members in map(str.split, lines):
        ours = getattr(lexitile if module == "lexitile" else lexitile.crossword, name)
        assert [m for m in members if not m.startswith("__") and not hasattr(ours, m)] == []
    assert len(lines) > 20


def test_the_built_in_list_and_the_clock_are_the_defaults(unix):
    script = """
import time
from lexitile import *
print(Board([1]).words == Lexicon.english() == Lexicon.english("medium"))
for attempt in lambda: Lexicon.english("large"), lambda: Board([1], ["cat"]):
    try:
        attempt()
    except (NotFoundError, TypeError) as error:
        print(error)
round = Round("cat/xxs", seconds=0.02)
time.sleep_ms(30)
print(round.remaining)
"""
    same, other_list, list_of_words, remaining = unix(script).splitlines()
    assert (same, remaining) == ("True", "0.0")
    assert "only the list english_medium" in other_list and "lexitile build" in list_of_words


def test_the_dictionary_takes_no_heap(cortex_m):
    script = """
import gc, lexitile
before = gc.mem_alloc()
words = lexitile.Lexicon.english()
print("spoon" in words, gc.mem_alloc() - before < 300)
"""
    assert cortex_m(script) == "True True\n"


def test_run_prints_only_what_the_script_prints(interpreter, tmp_path):
    (tmp_path / "a script.py").write_text("import sys, lexitile\nprint(sys.argv[1])\nsys.exit(3)")
    command = [RUN, "a script.py", "hello"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (3, "hello\n", "")


def test_the_examples_in_the_manual(unix):
    page = (ROOT / "docs/micropython.md").read_text()
    examples = re.findall(
        r"^```python\n([^`]*)```\n\nIt prints:\n\n```text\n([^`]*)```", page, re.M
    )
    assert [unix(code) for code, _ in examples] == [shown for _, shown in examples] != []
