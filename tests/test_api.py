"""The public names against their snapshots in tests/api. A line that goes is a broken promise."""

import argparse
import html
import inspect
import os
import re
from functools import partial

import pytest
from support import ROOT, run

import lexitile as lx
from lexitile._cli.parser import build_parser

PROTOCOLS = ["contains", "eq", "getitem", "hash", "iter", "len", "or", "setitem", "sub"]


def python_api():
    for name in lx.__all__:
        item = getattr(lx, name)
        is_native = getattr(lx._native, name, None) is item and callable(item)
        yield f"{name}{inspect.signature(item)}" if is_native and name != "Solution" else name
        if not inspect.isclass(item):
            continue
        yield from (f"{name} is a {base.__name__}" for base in item.__bases__)
        for key, member in vars(item).items():
            if key.strip("_") in PROTOCOLS and key.startswith("__"):
                yield from [f"{name}.{key}"] * (member is not None)
            elif not key.startswith("_") and (is_native or key.isupper()):
                member = getattr(item, key)
                signature = str(inspect.signature(member)) if callable(member) else ""
                yield f"{name}.{key}{signature}"


def command_line_api(parser=None, prefix="lexitile"):
    for action in (parser or build_parser())._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield from command_line_api(command, f"{prefix} {name}")
        else:
            for name in action.option_strings or [action.dest.upper()]:
                yield from (
                    f"{prefix} {name} {choice}".strip() for choice in action.choices or [""]
                )


def plain(markup):
    text = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    return " ".join(text.replace("ⓘ", "").split()).replace("( ", "(").replace(", )", ")")


def rust_api(features):
    """The declarations in rustdoc's pages, which unlike its JSON need no nightly compiler."""
    target = ROOT / ".cache/api"
    run("cargo", "doc", "--no-deps", "--features", features, "--target-dir", target, cwd=ROOT)
    folder = target / "doc/lexitile"
    for name in re.findall(
        r'<li><a href="([\w.]+\.html)"', (folder / "all.html").read_text("utf-8")
    ):
        page = (folder / name).read_text("utf-8").split('id="blanket-implementations"')[0]
        page = re.sub(r'id="deref-methods.*?(?=id="trait-implementations")', "", page, flags=re.S)
        item, (inherent, *_) = name.split(".")[1], page.split('id="trait-implementations"')
        declaration = plain(re.search(r'<pre class="rust item-decl">(.*?)</pre>', page, re.S)[1])
        yield declaration.split(" {")[0] if name.startswith(("enum", "trait")) else declaration
        members = r'<h[34] class="code-header">(.*?)</h[34]>'
        fields = re.findall(r'id="variant\.(\w+)\.field\..*?<code>(.*?)</code>', inherent)
        yield from (f"{item}: {variant} {{ {plain(field)} }}" for variant, field in fields)
        yield from (f"{item}: {plain(member)}" for member in re.findall(members, inherent, re.S))
        for header in map(plain, re.findall(r'<h3 class="code-header">(.*?)</h3>', page, re.S)):
            # These differ between compilers.
            if not re.search(r"Freeze|Unpin|UnwindSafe|Structural", header):
                yield f"{item}: {header}"


@pytest.mark.parametrize(
    ("name", "api"),
    [
        ("python", python_api),
        ("command-line", command_line_api),
        ("rust-default", partial(rust_api, "")),
        ("rust-alloc", lambda: set(rust_api("alloc")) - set(rust_api(""))),
        ("rust-std", lambda: set(rust_api("std")) - set(rust_api("alloc"))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_public_api_is_its_snapshot(name, api):
    path, lines = ROOT / f"tests/api/{name}.txt", set(api())
    promised = set(path.read_text("utf-8").splitlines())
    assert not promised - lines, "these were promised, and are gone or changed"
    if os.environ.get("LEXITILE_UPDATE_API"):
        path.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    else:
        assert not lines - promised, "these are new: set LEXITILE_UPDATE_API=1 to promise them"
