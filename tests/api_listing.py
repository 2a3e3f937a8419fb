"""The public API of the package, the command line and the crate, as lines of text."""

import argparse
import enum
import functools
import html
import importlib
import inspect
import pkgutil
import re

from tests.support import ROOT, run

PROTOCOLS = ["and", "contains", "eq", "getitem", "hash", "iter", "len", "or", "setitem", "sub"]


def python_api(name="lexitile"):
    """A module's names, and those of its public submodules."""
    module = importlib.import_module(name)
    prefix = f"{name}.".partition(".")[2]
    for key in module.__all__:
        if not inspect.ismodule(item := getattr(module, key)):
            yield from (prefix + line for line in python_item(key, item))
    for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if not child.name.startswith("_"):
            yield from python_api(f"{name}.{child.name}")


def python_item(name, item):
    # The methods and constructors of these are Python's own.
    is_standard = inspect.isclass(item) and issubclass(item, BaseException | enum.Enum)
    yield name if is_standard else name + signature(item)
    if not inspect.isclass(item):
        return
    yield from (f"{name} is a {base.__name__}" for base in item.__bases__)
    for key, member in vars(item).items():
        if key.startswith("__") and key.strip("_") in PROTOCOLS and member is not None:
            yield f"{name}.{key}"
        elif not key.startswith("_") and (key.isupper() or not is_standard):
            yield f"{name}.{key}{signature(getattr(item, key))}"


def signature(item):
    """Nothing for a value, or for a class that has no constructor."""
    if inspect.isclass(item) and not {"__new__", "__init__"} & vars(item).keys():
        return ""
    try:
        whole = inspect.signature(item)
    except (TypeError, ValueError):
        return ""
    bare = [each.replace(annotation=each.empty) for each in whole.parameters.values()]
    return str(inspect.Signature(bare))


def command_line_api(parser, prefix="lexitile"):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield from command_line_api(command, f"{prefix} {name}")
        else:
            # An option that also takes other values, such as a file, lists its `names`.
            choices = getattr(action, "names", action.choices) or [""]
            for name in action.option_strings or [action.dest.upper()]:
                yield from (f"{prefix} {name} {choice}".strip() for choice in choices)


@functools.cache
def rust_api(features):
    """The declarations in rustdoc's pages, which unlike its JSON need no nightly compiler."""
    target = ROOT / ".cache/api"
    run("cargo", "doc", "--no-deps", "--features", features, "--target-dir", target, cwd=ROOT)
    return frozenset(rustdoc_lines(target / "doc/lexitile"))


ALSO_AT_THE_ROOT = ("dice/", "host/", "language/", "lexicon/", "tiles/")


def rustdoc_lines(folder):
    index = (folder / "all.html").read_text("utf-8")
    for modules, file in re.findall(r'<li><a href="((?:\w+/)*)(\w+\.\w+\.html)"', index):
        page = (folder / modules / file).read_text("utf-8")
        kind, item, _ = file.split(".")
        prefix = "" if modules in ALSO_AT_THE_ROOT else modules.replace("/", "::")
        yield from (prefix + line for line in rust_item(kind, item, page))


def rust_item(kind, item, page):
    page = page.split('id="blanket-implementations"')[0]
    page = re.sub(r'id="deref-methods.*?(?=id="trait-implementations")', "", page, flags=re.S)
    inherent = page.split('id="trait-implementations"')[0]
    declaration = plain(re.search(r'<pre class="rust item-decl">(.*?)</pre>', page, re.S)[1])
    yield declaration.split(" {")[0] if kind in ("enum", "trait") else declaration
    members = r'<h[34] class="code-header">(.*?)</h[34]>'
    fields = re.findall(r'id="variant\.(\w+)\.field\..*?<code>(.*?)</code>', inherent)
    yield from (f"{item}: {variant} {{ {plain(field)} }}" for variant, field in fields)
    yield from (f"{item}: {plain(member)}" for member in re.findall(members, inherent, re.S))
    for header in map(plain, re.findall(r'<h3 class="code-header">(.*?)</h3>', page, re.S)):
        # These differ between compilers.
        if not re.search(r"Freeze|Unpin|UnwindSafe|Structural", header):
            yield f"{item}: {header}"


def plain(markup):
    text = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    return " ".join(text.replace("ⓘ", "").split()).replace("( ", "(").replace(", )", ")")
