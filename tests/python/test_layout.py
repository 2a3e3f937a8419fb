"""The shape of the source: one door to `std`, and imports that run one way."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.support import ROOT

CRATES = ["core/src", "core/capi/src", "python/src"]
USE = re.compile(r"^(pub(?:\(\w+\))? )?use ([^;]+);", re.MULTILINE)
INLINE_PATH = re.compile(r"\b(?:crate|super)(?:::\w+)+")


def code_of(file):
    """Without comments, strings and unit tests."""
    text = file.read_text(encoding="utf-8").split("#[cfg(test)]\nmod tests {")[0]
    return re.sub(r"//.*", "", text)


def leaves(tree):
    """The paths of a `use`, each as a list of names."""
    head, brace, rest = tree.strip().partition("{")
    names = [name.split(" as ")[0].strip() for name in head.split("::") if name.strip()]
    if not brace:
        return [names] if names else []
    depth, parts = 0, [""]
    for character in rest[:-1]:
        depth += {"{": 1, "}": -1}.get(character, 0)
        parts += [""] if character == "," and not depth else [parts.pop() + character]
    return [names + path for part in parts for path in leaves(part)]


class Crate:
    def __init__(self, folder):
        self.code = {}
        for file in (ROOT / folder).rglob("*.rs"):
            parts = file.relative_to(ROOT / folder).with_suffix("").parts
            self.code[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = code_of(file)

    def uses(self, module, *, public):
        for is_public, tree in USE.findall(self.code[module]):
            if bool(is_public) == public:
                yield from leaves(tree)

    def home(self, module, path):
        """The module that defines what `path` names in `module`, unless another crate does."""
        first, *rest = path
        if first in ("crate", "super", "self"):
            start = {"crate": (), "super": module[:-1], "self": module}[first]
        elif (*module, first) in self.code:
            start = (*module, first)
        else:
            return self.definer(module, first)
        if rest and start == ("crossword",) and ("host", "crossword") in self.code:
            # lib.rs joins the two.
            return self.home(start, rest) or self.home(("host", *start), rest)
        return self.home(start, rest) if rest else start

    def definer(self, module, name):
        kinds = "struct|enum|trait|type|fn|const|static|macro_rules!"
        if re.search(
            rf"^(?:pub\S* )?(?:const |unsafe )*(?:{kinds}) {name}\b", self.code[module], re.M
        ):
            return module
        paths = sorted(self.uses(module, public=True), key=lambda path: path[-1] == "*")
        inner = (path for path in paths if path[-1] in (name, "*") and len(path) > 1)
        return next(filter(None, (self.home(module, [*path[:-1], name]) for path in inner)), None)

    def imports(self, module):
        inline = INLINE_PATH.findall(USE.sub("", self.code[module]))
        paths = [*self.uses(module, public=False), *(path.split("::") for path in inline)]
        return {self.home(module, path) for path in paths} - {None, module}


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_only_the_door_knows_of_std():
    crate = Crate("core/src")
    assert ("host", "lexicon", "owned") in crate.imports(("host", "crossword", "engine"))
    for module, code in crate.code.items():
        if module and module[0] != "host":
            assert 'feature = "std"' not in code, module
            assert not [it for it in crate.imports(module) if it[:1] == ("host",)], module


@pytest.mark.parametrize("folder", CRATES)
def test_no_rust_files_import_each_other(folder):
    crate = Crate(folder)
    graph = {module: crate.imports(module) for module in crate.code}
    assert sum(map(len, graph.values())) > len(graph)
    assert circle_in(graph) is None


def test_no_python_files_import_each_other():
    files = {}
    for file in (ROOT / "python/lexitile").rglob("*.py"):
        parts = file.relative_to(ROOT / "python").with_suffix("").parts
        files[parts[:-1] if parts[-1] == "__init__" else parts] = (parts[:-1], file)
    graph = {module: set() for module in files}
    for module, (package, file) in files.items():
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = package[: len(package) - node.level + 1]
                base += tuple(node.module.split(".")) if node.module else ()
                names = ((*base, alias.name) for alias in node.names)
                graph[module] |= {name if name in files else base for name in names} - {module}
    assert sum(map(len, graph.values())) > len(graph)
    assert circle_in(graph) is None
