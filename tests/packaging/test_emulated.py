"""What `.ci/emulate` picks by name, which a renamed test would silently escape."""

import re

from tests.support import ROOT
from tests.tools import emulate


def test_the_core_tests_that_it_leaves_out_exist():
    names = [
        f"{file.stem}::{function}"
        for file in (ROOT / "core/tests").rglob("*.rs")
        for function in re.findall(r"fn (\w+)", file.read_text("utf-8"))
    ]
    left_out = emulate.LONG_CORE_TESTS + emulate.NOT_UNDER_QEMU
    assert [part for part in left_out if not any(part in name for name in names)] == []


def test_the_python_tests_that_it_names_exist():
    paths = [each.rpartition("=")[2] for names in emulate.PYTHON_TESTS.values() for each in names]
    assert [path for path in paths if not (ROOT / path).exists()] == []
    source = "".join(file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    assert [name for name in re.findall(r"not (\w+)", emulate.NOT_LONG) if name not in source] == []
