"""The public names against their snapshots."""

import ast
import json
import re

import pytest

from lexitile._cli.parser import build_parser
from tests.api_listing import command_line_api, python_api, rust_api, rustdoc_lines
from tests.snapshots import assert_listed, released
from tests.support import ROOT, run

APIS = {
    "python": python_api,
    "command-line": lambda: command_line_api(build_parser()),
    "rust-default": lambda: rust_api(""),
    "rust-alloc": lambda: rust_api("alloc"),
    "rust-std": lambda: rust_api("std"),
}
# A feature's snapshot leaves out what the build without it has.
BUILDS_ON = {"rust-alloc": "rust-default", "rust-std": "rust-alloc"}
CALL = re.compile(r"([\w.]+)(\(.*\))")
OPEN_STRUCT = re.compile(r"(\S*#\[non_exhaustive\]pub struct .*?) \{ (.*) \}")


def parameters(signature):
    """The positional names in order, the names that may be keywords, and each name's default."""
    parsed = ast.parse(f"def _{signature}: ...").body[0].args
    positional = [each.arg for each in parsed.posonlyargs + parsed.args]
    keyword_only = [each.arg for each in parsed.kwonlyargs]
    values = (
        [None] * (len(positional) - len(parsed.defaults)) + parsed.defaults + parsed.kw_defaults
    )
    defaults = zip(positional + keyword_only, values, strict=True)
    keywords = {*positional[len(parsed.posonlyargs) :], *keyword_only}
    keywords |= {stars for stars, rest in [("*", parsed.vararg), ("**", parsed.kwarg)] if rest}
    return positional, keywords, {name: value and ast.dump(value) for name, value in defaults}


def accepts_every_call(old, new):
    old_positional, old_keywords, old_defaults = parameters(old)
    positional, keywords, defaults = parameters(new)
    return (
        positional[: len(old_positional)] == old_positional
        and old_keywords <= keywords
        and all(value in (None, defaults.get(name)) for name, value in old_defaults.items())
        and all(value or name in old_defaults for name, value in defaults.items())
    )


def has_every_field(old, new):
    return all(f"pub {field.strip()}" in new for field in old.split("pub ")[1:])


def honours(promise, line):
    """A call may gain optional parameters, and a non-exhaustive struct may gain fields."""
    for pattern, is_compatible in [(CALL, accepts_every_call), (OPEN_STRUCT, has_every_field)]:
        old, new = pattern.fullmatch(promise), pattern.fullmatch(line)
        if old and new and old[1] == new[1]:
            return is_compatible(old[2], new[2])
    return promise == line


def broken(promises, lines):
    return {old for old in promises - lines if not any(honours(old, line) for line in lines)}


@pytest.mark.parametrize("name", APIS)
def test_every_released_line_is_honoured(name):
    assert not broken(released(name), set(APIS[name]()))


@pytest.mark.parametrize("name", APIS)
def test_what_is_new_is_listed_as_unreleased(name):
    inherited = APIS[BUILDS_ON[name]]() if name in BUILDS_ON else set()
    assert_listed(name, set(APIS[name]()) - inherited)


def test_the_crates_whose_types_are_in_the_api_keep_their_versions():
    """Callers pass their own `heapless::Vec` and generator, so a new series would break them."""
    metadata = json.loads(run("cargo", "metadata", "--no-deps", "--format-version=1", cwd=ROOT))
    (core,) = (package for package in metadata["packages"] if package["name"] == "lexitile")
    required = [each for each in core["dependencies"] if not each["optional"] and not each["kind"]]
    series = {
        each["name"]: re.fullmatch(r"\^(0\.\d+)(\.\d+)?", each["req"])[1] for each in required
    }
    assert series == {"heapless": "0.9", "rand_core": "0.10"}


@pytest.mark.parametrize(
    ("line", "is_kept"),
    [
        ("Grid.solve(self, /, words, limit=10, *, rng=None)", True),
        ("Grid.solve(self, /, words, limit=10, more=1, *, scoring=None, rng=None)", True),
        ("Grid.solve(self, /, words=None, limit=10, rng=None)", True),
        ("Grid.solve(self, /, words, limit=10, *, rng=None, scoring)", False),
        ("Grid.solve(self, /, words, more=1, limit=10, *, rng=None)", False),
        ("Grid.solve(self, /, words, limit=5, *, rng=None)", False),
        ("Grid.solve(self, /, words, limit, *, rng=None)", False),
        ("Grid.solve(self, /, words, *, limit=10, rng=None)", False),
        ("Grid.solve(self, words, /, limit=10, *, rng=None)", False),
        ("Grid.solve(self, /, lexicon, limit=10, *, rng=None)", False),
        ("Grid.solve(self, /, words, limit=10)", False),
        ("Grid.score(self, /, words, limit=10, *, rng=None)", False),
        ("Grid.solve", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(line, is_kept):
    assert (not broken({"Grid.solve(self, /, words, limit=10, *, rng=None)"}, {line})) == is_kept


def test_only_a_non_exhaustive_struct_may_gain_fields():
    old, mark = "pub struct A { pub a: u8, pub b: u8, }", "#[non_exhaustive]"
    more = "pub struct A { pub a: u8, pub b: u8, pub c: u8, }"
    assert not broken({mark + old}, {mark + more})
    assert broken({old}, {more})
    assert broken({mark + old}, {mark + more.replace("b: u8", "b: u16")})
    assert broken({mark + old}, {mark + "pub struct A { pub a: u8, }"})


def test_submodules_are_listed(tmp_path, monkeypatch):
    (tmp_path / "sample").mkdir()
    (tmp_path / "sample/__init__.py").write_text("__all__ = []")
    for name in ["inner", "_private"]:
        (tmp_path / f"sample/{name}.py").write_text("__all__ = ['f']\ndef f(a: int = 1): ...")
    monkeypatch.syspath_prepend(tmp_path)
    assert list(python_api("sample")) == ["inner.f(a=1)"]

    (tmp_path / "sample.rs").write_text("pub mod inner { pub fn f() {} }")
    run("rustdoc", "sample.rs", cwd=tmp_path)
    assert list(rustdoc_lines(tmp_path / "doc/sample")) == ["inner::pub fn f()"]
