"""The header against the library, and against its snapshots."""

import re

import pytest

from tests.c import c_header
from tests.c.c_build import CAPI, WARNINGS, library
from tests.c.c_header import HEADER
from tests.snapshots import assert_listed, released
from tests.support import ROOT, run


@pytest.mark.parametrize(
    ("compiler", "language", "standard"),
    [("cc", "c", "c99"), ("cc", "c", "c17"), ("c++", "c++", "c++11"), ("c++", "c++", "c++20")],
)
def test_the_header_compiles_cleanly(compiler, language, standard):
    assert (
        run(compiler, f"-std={standard}", *WARNINGS, "-fsyntax-only", "-x", language, HEADER) == ""
    )


def test_the_header_refuses_packed_structs():
    with pytest.raises(AssertionError, match="lexitile_letter_has_its_size"):
        run("cc", "-fpack-struct", "-fsyntax-only", HEADER)


def test_cpp_links_to_it(host, tmp_path):
    (tmp_path / "main.cpp").write_text(
        "#include <cstdio>\n#include <lexitile.h>\n"
        'int main() { std::printf("%s %s", lexitile_version(), LEXITILE_VERSION); }'
    )
    run("c++", f"-I{HEADER.parent}", "main.cpp", library(), "-o", "main", cwd=tmp_path)
    version = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.M)[1]
    assert run(tmp_path / "main") == f"{version} {version}"


def test_the_library_exports_what_the_header_declares(host):
    exported = set(re.findall(r" T _?(lexitile_\w+)$", run("nm", library()), re.M))
    assert exported == {*c_header.functions(), "lexitile_version", "lexitile_status_text"}


def test_each_status_has_the_number_that_the_library_gives_it():
    arm = r"(?:Self::|\(Reason::)(\w+)\W[^\n:]*=> \(?(\d+)"
    own = re.findall(r"^    (\w+) = (\d+),", (CAPI / "src/status.rs").read_text(), re.M)
    common = re.findall(arm, (CAPI / "../src/error.rs").read_text())
    crossword = re.findall(arm, (CAPI / "../src/crossword/error.rs").read_text())
    # Only calls that need `std` or a hook give these.
    unreachable = {"NotFound", "Interrupted", "OutOfMemory", "CannotContain", "BadLine"}

    def constant(name, number):
        prefix = "LEXITILE_MOVE" if 110 <= int(number) < 200 else "LEXITILE"
        return prefix + re.sub(r"[A-Z]", r"_\g<0>", name).upper(), int(number)

    expected = dict(
        constant(*each) for each in own + common + crossword if each[0] not in unreachable
    )
    statuses = re.search(r"LEXITILE_OK = 0,(.*?)}", c_header.declarations(), re.S)[1]
    assert {name: int(n) for name, n in re.findall(r"(\w+) = (\d+)", statuses)} == expected
    summaries = re.findall(r"^ +([\d |]+) => c", (CAPI / "src/messages.rs").read_text(), re.M)
    assert set(map(int, re.findall(r"\d+", " ".join(summaries)))) == {0, *expected.values()}


def test_the_header_matches_its_snapshots():
    now = c_header.promises()
    assert_listed("c", now)
    assert sorted(released("c") - now) == [], "these released lines are promises"
