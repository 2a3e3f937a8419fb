"""The packages, installed and built outside the checkout."""

import json
import os
import shutil
import sys
import tarfile
import zipfile

import pytest

from tests.support import ROOT, run
from tests.tools import toolchain
from tests.web.playing import deal
from tests.web.server import Server

# One build folder for all, so that the dependencies are compiled once.
ENV = {**os.environ, "CARGO_TARGET_DIR": str(ROOT / ".cache/outside")}
# An optimised extension would take minutes for each package.
ENV |= {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0", "CARGO_PROFILE_RELEASE_LTO": "off"}
ENV |= {"CARGO_PROFILE_DEV_OPT_LEVEL": "0"}
LICENCE = "MIT AND LicenseRef-SCOWL"
FIRST_MOVES = {
    "crossword": ("8H ROTULA", "14 points"),
    "dice": ("toes", "toes +1"),
    "tiles": ("airs", "Score: 7"),
}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("lexitile")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listing.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, folder / name, follow_symlinks=False)
    author = ["-c", "user.name=tests", "-c", "user.email=tests@example.invalid"]
    for command in [["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]]:
        run("git", *command, cwd=folder)
    return folder


def maturin(repository, folder, *arguments):
    run(sys.executable, "-m", "maturin", *arguments, "--out", folder, cwd=repository, env=ENV)
    (package,) = folder.iterdir()
    return package


def assert_has_notices(names):
    assert {"LICENSE", "SCOWL-COPYRIGHT"} <= {name.rpartition("/")[2] for name in names}


def test_a_windows_checkout_has_the_same_bytes(repository, tmp_path):
    windows = ["-c", "core.autocrlf=true", "-c", "core.symlinks=false"]
    run("git", "clone", *windows, repository, tmp_path)
    names = run("git", "ls-files", "-z", cwd=repository).split("\0")[:-1]
    assert "tests/run" in names
    assert [n for n in names if (tmp_path / n).read_bytes() != (ROOT / n).read_bytes()] == []


def test_the_crate_has_a_true_copy_of_the_licence():
    assert (ROOT / "core/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def assert_runs_the_main_job(requirement, folder):
    run(sys.executable, "-m", "venv", folder / "venv")
    programs = folder / "venv/bin"
    install = ["install", "--no-cache-dir", "--no-compile", requirement]
    run(programs / "pip", *install, cwd=folder, env=ENV)
    assert "plastering" in run(programs / "lexitile", "solve", "pers latg sine ters", cwd=folder)
    # Without the extra, the games are played line by line.
    for game, (typed, answer) in FIRST_MOVES.items():
        play = [programs / "lexitile", "play", game, "--seed", "7"]
        assert answer in run(*play, input=f"{typed}\n", cwd=folder)


def test_a_wheel(repository, tmp_path):
    wheel = maturin(repository, tmp_path / "dist", "build", "--release")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        (metadata,) = (archive.read(name).decode() for name in names if name.endswith("/METADATA"))
    assert f"License-Expression: {LICENCE}" in metadata
    assert_has_notices(names)
    package = [path for path in (repository / "python/lexitile").rglob("*") if path.is_file()]
    assert {path.relative_to(repository / "python").as_posix() for path in package} <= set(names)
    assert "cp310-abi3" in wheel.name
    assert_runs_the_main_job(wheel, tmp_path)
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", f"{wheel}[web]")
    server = Server(tmp_path, python=tmp_path / "venv/bin/python")
    try:
        assert "main.js" in server.send("GET", "").text
        assert server.api(deal(server))["bag"] == 86
    finally:
        server.kill()


def test_an_sdist(repository, tmp_path):
    sdist = maturin(repository, tmp_path / "dist", "sdist")
    with tarfile.open(sdist) as archive:
        assert_has_notices(archive.getnames())
    assert_runs_the_main_job(sdist, tmp_path)


def test_a_git_url(repository, tmp_path):
    assert_runs_the_main_job(f"git+{repository.as_uri()}", tmp_path)


def test_a_free_threaded_python_turns_the_gil_on(repository, tmp_path, needing):
    prefix = needing(lambda: toolchain.conda("python-3.14t", ["python-freethreading=3.14"]))
    python = prefix / "bin/python3"
    wheel = maturin(repository, tmp_path / "dist", "build", "--release", "--interpreter", python)
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    code = """
import sys
before = sys._is_gil_enabled()
import lexitile
print(before, sys._is_gil_enabled(), *lexitile.Grid("cat/xxx").solve(["cat"]).words)
"""
    assert run(python, "-c", code, cwd=tmp_path / "site") == "False True cat\n"


def test_the_crate_verifies(repository):
    run("cargo", "package", "--package", "lexitile", "--all-features", cwd=repository, env=ENV)
    assert_has_notices(run("cargo", "package", "-p", "lexitile", "--list", cwd=repository).split())
    metadata = json.loads(run("cargo", "metadata", "--no-deps", cwd=repository))
    assert {package["license"] for package in metadata["packages"]} == {LICENCE}


@pytest.mark.parametrize("target", [None, "thumbv6m-none-eabi"])
def test_a_new_crate_depends_on_the_core_by_git_url(repository, tmp_path, target, needing):
    run("cargo", "init", "--lib", "--vcs", "none", "--name", "newcomer", cwd=tmp_path)
    run("cargo", "add", "lexitile", "--git", repository.as_uri(), cwd=tmp_path)
    (tmp_path / "src/lib.rs").write_text(
        "#![no_std]\npub fn score() -> u32 {\n"
        "    lexitile::Boggle::new().grid().score(lexitile::PackedLexicon::english_small())\n}\n"
    )
    tree = run("cargo", "tree", "--depth", "2", "--prefix", "none", cwd=tmp_path).splitlines()
    assert [line.split()[0] for line in tree] == ["newcomer", "lexitile", "heapless", "rand_core"]
    if target is None:
        run("cargo", "build", cwd=tmp_path, env=ENV)
    else:
        command, variables = needing(lambda: toolchain.cargo(target, ["build"], ENV))
        run(*command, cwd=tmp_path, env=variables)
