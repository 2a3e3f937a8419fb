"""What linking alone can show."""

import re

import pytest
from bare_metal import HERE, REPOSITORY, build, toolchain

CORE = REPOSITORY / "core/src"
FEATURE_GATE = r'#\[cfg\(feature = "\w+"\)\]\s*'


def default_sources(module):
    """The text of a module and of its children, without what a feature adds."""
    text = re.sub(FEATURE_GATE + r"[^;{]*(;|\{\n(?: .*\n|\n)*?\s*\})", "", module.read_text())
    yield text
    for child in re.findall(r"^mod (\w+);", text, re.MULTILINE):
        file = module.parent / f"{child}.rs"
        yield from default_sources(file if file.exists() else module.parent / child / "mod.rs")


def test_no_panic_path_remains_in_the_default_api():
    build("no_panic")


def test_one_panic_path_fails_the_link():
    with pytest.raises(toolchain.BuildError, match="undefined symbol: a_panic_path_remains"):
        build("no_panic", args=["--features", "control"])


def test_the_proof_names_every_public_function():
    core = "".join(default_sources(CORE / "lib.rs"))
    word_graph = re.search(r"pub trait WordGraph.*?\n}", core, re.DOTALL)[0]
    public = {*re.findall(r"pub (?:const )?fn (\w+)", core), *re.findall(r"fn (\w+)", word_graph)}
    proof = "".join(path.read_text() for path in (HERE / "images/src/bin/no_panic").iterdir())
    assert {"contains", "submit", "best_plays"} <= public
    assert public - set(re.findall(r"(?<!fn )\b(\w+)(?:\(|::<)", proof)) == set()


def test_every_value_can_be_logged_with_defmt():
    image = build("logging", args=["--features", "defmt"]).read_bytes()
    assert b"Round {{ grid" in image
