"""The header, which is written by hand, against the one that cbindgen makes from the library."""

import re
import shutil
import subprocess

import pytest

from tests.c import c_header
from tests.c.c_build import CAPI
from tests.c.c_header import HEADER
from tests.support import run
from tests.tools import toolchain

STRUCTS = set(re.findall(r"\} (lexitile_\w+);", c_header.declarations()))

# What cbindgen cannot see: the core's limits, and that C takes a tagged value as the object itself.
IN_PRELUDE = ["Tagged", "Option", "Failure", "TextOut"]
PRELUDE = """
#include <type_traits>
#define SAME(a, b) static_assert((a) == (b), #a)
#define MAX_WORD_LEN 64
#define MAX_CELLS LEXITILE_MAX_CELLS
#define MAX_SQUARES LEXITILE_MAX_SQUARES
#define MAX_PLAYERS LEXITILE_MAX_PLAYERS
#define MAX_TILES LEXITILE_MAX_TILES
template <typename T> using Tagged = T;
template <typename T> using Option = T;
using Failure = lexitile_error;
using TextOut = char *;
"""


def rust_name(c_name):
    return c_name.removeprefix("lexitile_").title().replace("_", "")


@pytest.fixture(scope="module")
def checks(needing, tmp_path_factory):
    """C++ that compiles after the header only if the two agree."""
    cbindgen = needing(lambda: toolchain.crate("cbindgen", "0.29.4"))
    source = shutil.copytree(CAPI / "src", tmp_path_factory.mktemp("capi") / "src")
    for file in source.rglob("*.rs"):  # cbindgen skips private constants.
        file.write_text(file.read_text("utf-8").replace("\nconst ", "\npub const "), "utf-8")

    def generated(kinds, left_out):
        export = f"item_types = {kinds}\nexclude = {[*IN_PRELUDE, *left_out]}"
        (source / "cbindgen.toml").write_text(
            f"no_includes = true\nusize_is_size_t = true\n[export]\n{export}"
        )
        return run(cbindgen, "--config", "cbindgen.toml", "lib.rs", cwd=source)

    structs = {rust_name(name): name for name in STRUCTS}
    lines = [f"using {rust} = {c};" for rust, c in structs.items()]
    # A function that is declared again with other types is an error.
    lines.append(generated(["typedefs", "structs", "functions"], structs))
    values = generated(["constants", "structs"], [])
    lines.append(f"namespace rust {{ {values} }}")
    for name in re.findall(r"const (?:int|uint32_t) (\w+) =", values):
        lines.append(f"SAME(LEXITILE_{name}, rust::{name});")
    for name in STRUCTS - c_header.objects().keys():
        lines += same_struct(name, values)
    return PRELUDE + "\n".join(lines)


def same_struct(c, generated):
    body = re.search(rf"struct {rust_name(c)} \{{(.*?)\}};", generated, re.S)[1]
    rust = f"rust::{rust_name(c)}"
    yield f"SAME(sizeof({c}), sizeof({rust}));"
    for field in re.findall(r"(\w+)(?:\[.*\])?;", body):
        ours, theirs = f"decltype({c}::{field})", f"decltype({rust}::{field})"
        yield f"SAME(offsetof({c}, {field}), offsetof({rust}, {field}));"
        # A struct inside another is checked on its own.
        yield f"static_assert(std::is_same_v<{ours}, {theirs}> || std::is_class_v<{theirs}>);"


def disagreements(code):
    command = ["c++", "-std=c++17", "-fsyntax-only", "-x", "c++", "-"]
    done = subprocess.run(command, input=code, capture_output=True, text=True, check=False)
    return done.stderr if done.returncode else ""


def test_functions_structs_and_constants_agree(checks):
    assert disagreements(HEADER.read_text() + checks) == ""
    assert [name for name in c_header.functions() if f" {name}(" not in checks] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("lexitile_rng *rng, uint64_t seed", "lexitile_rng *rng, uint32_t seed"),
        ("hand_size(const lexitile_hand", "hand_size(const lexitile_board"),
        ("int16_t points;", "uint16_t points;"),
        ("LEXITILE_STRONG = 1", "LEXITILE_STRONG = 9"),
        ("typedef uint32_t (*", "typedef uint16_t (*"),
    ],
)
def test_a_disagreement_is_noticed(checks, old, new):
    assert "error" in disagreements(HEADER.read_text().replace(old, new) + checks)


def test_each_object_has_the_room_that_the_library_counts_on():
    """A macro makes these, which cbindgen does not expand."""
    table = (CAPI / "src/objects.rs").read_text("utf-8")
    rooms = {name: tuple(room) for name, *room in re.findall(r"(\w+) = .*, (\d+), (\d+);", table)}
    assert {rust_name(name): room for name, room in c_header.objects().items()} == rooms != {}
