"""What linking alone can show."""

import re

import pytest

from tests.api_listing import rust_api
from tests.tools import images, toolchain

PROOF = images.FIRMWARE / "tests/images/src/bin/no_panic"


def public_functions():
    """Each function of the default build, with its module and the type that it belongs to."""
    pattern = r"(?:(\w+)::)?(?:(\w+): )?(?:pub )?(?:const )?fn (\w+)"
    found = (re.match(pattern, line) for line in rust_api(""))
    return {match.groups("") for match in found if match}


def is_called(module, owner, name):
    """Whether a function of the proof names both the type and the call."""
    files = (PROOF / module).glob("*.rs")
    functions = (body for file in files for body in file.read_text().split("\n}\n"))
    call = re.compile(rf"(?<!fn )\b{name}(\(|::<)")
    return any(call.search(body) and re.search(rf"\b{owner}\b", body) for body in functions)


def test_no_panic_path_remains_in_the_default_api():
    images.build("no_panic")


def test_one_panic_path_fails_the_link():
    with pytest.raises(toolchain.BuildError, match="undefined symbol: a_panic_path_remains"):
        images.build("no_panic", args=["--features", "control"])


def test_the_proof_names_every_public_function():
    public = public_functions()
    assert {("", "WordGraph", "contains"), ("", "Round", "submit"), ("", "", "tally")} <= public
    assert not is_called("", "Bag", "submit")
    assert sorted(function for function in public if not is_called(*function)) == []


def test_every_value_can_be_logged_with_defmt():
    image = images.build("logging", args=["--features", "defmt"]).read_bytes()
    for start in [b"Round {{ grid", b"Scoring {{", b"TileSet {{", b"Move(", b"Event {{"]:
        assert start in image
