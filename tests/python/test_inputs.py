"""Ordinary inputs from outside the project, each with a call and its right value."""

import json
import os
import warnings
from pathlib import Path

import pytest

import lexitile as lx
from tests.command_line import run
from tests.support import folder_from


def listed_cases():
    folder = os.environ.get("LEXITILE_INPUTS")
    if not folder:
        return [{"name": "none"}]
    return json.loads((Path(folder) / "cases.json").read_text(encoding="utf-8"))


def command(*arguments):
    status, out, err = run(*arguments)
    if status:
        raise lx.LexitileError(err)
    if err:
        warnings.warn(err, stacklevel=1)
    return out.split()


@pytest.mark.parametrize("case", listed_cases(), ids=lambda case: case["name"])
def test_an_input_gives_its_right_value(case):
    path = str(folder_from("LEXITILE_INPUTS") / case.get("file", ""))
    names = {"lx": lx, "command": command, "path": path, "text": case.get("text")}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        value = eval(case["call"], names)
    # Some inputs are ambiguous, and for those a warning will do.
    assert value == case["expected"] or ("or" in case and caught)
