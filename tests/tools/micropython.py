"""Builds MicroPython with the lexitile module, in the repository's cache.

As a program it prints the path of the interpreter for this machine.
"""

import contextlib
import hashlib
import io
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import toolchain

MODULES = toolchain.REPOSITORY / "python/micropython"
CACHE = toolchain.REPOSITORY / ".cache/c"
# Its MicroPython is 1.25.
DEBIAN_RELEASE = "trixie"
DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# These need git submodules or other libraries, or are of no use to a script that tries the module.
LEFT_OUT = ["PY_BTREE", "PY_FFI", "PY_SSL", "VFS_FAT", "VFS_LFS1", "VFS_LFS2"]


def source() -> Path:
    """The MicroPython that MICROPYTHON_DIR names, or else Debian's."""
    if named := os.environ.get("MICROPYTHON_DIR"):
        if not Path(named, "py/py.mk").exists():
            raise toolchain.MissingToolError(
                f"MICROPYTHON_DIR: {named} is not MicroPython's source"
            )
        return Path(named).resolve()
    return toolchain.cached("micropython", _unpack, advice="set MICROPYTHON_DIR to its source")


def _unpack(root: Path) -> None:
    """Fetches the source package from the mirror that apt already uses."""
    downloads = root / "downloads"
    apt = toolchain.apt(downloads)
    listing = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)", "Component: main"]
    mirrors = [
        uri for uri in toolchain.output([*apt, *listing]).split() if uri.endswith("/debian/")
    ]
    if not mirrors:
        raise toolchain.MissingToolError("apt uses no mirror of Debian")
    sources = downloads / "sources.list"
    sources.write_text(f"deb-src [signed-by={DEBIAN_KEYRING}] {mirrors[0]} {DEBIAN_RELEASE} main\n")
    apt += ["-o", f"Dir::Etc::SourceList={sources}", "-o", f"Dir::Etc::SourceParts={os.devnull}"]
    toolchain.output([*apt, "update"])
    toolchain.output([*apt, "source", "--download-only", "micropython"], cwd=downloads)
    (archive,) = downloads.glob("*.orig.tar.*")
    toolchain.output(["tar", "-xf", str(archive), "--strip-components=1"], cwd=root)
    shutil.rmtree(downloads)


def build(port: str, options: Sequence[str], env: Mapping[str, str] | None = None) -> Path:
    """Brings a port's build up to date, and returns its folder."""
    if not shutil.which("make"):
        raise toolchain.MissingToolError("make is not installed")
    words = os.environ.get("LEXITILE_WORDS") or "english_medium"
    # Make does not notice a change of source or of options.
    name = hashlib.sha256(f"{source()} {options}".encode()).hexdigest()[:8]
    folder = CACHE / f"{port}-{words}-{name}"
    command = [
        *("make", "-C", str(source() / "ports" / port), f"-j{os.cpu_count() or 1}", *options),
        *(f"BUILD={folder}", f"USER_C_MODULES={MODULES}", "FROZEN_MANIFEST="),
        *(f"LEXITILE_TARGET_DIR={CACHE / 'target'}", f"LEXITILE_WORDS={words}"),
    ]
    with toolchain.locked(f"micropython-{port}"):
        done = subprocess.run(
            command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
        )
    if done.returncode != 0:
        raise toolchain.BuildError(done.stderr)
    return folder


def unix() -> Path:
    """The interpreter for this machine."""
    return build("unix", [f"MICROPY_{name}=0" for name in LEFT_OUT]) / "micropython"


def main() -> int:
    try:
        with contextlib.redirect_stderr(io.StringIO()):  # Under `run`, only the script prints.
            print(unix())
    except (toolchain.MissingToolError, toolchain.BuildError) as error:
        print(error, file=sys.stderr)
        return toolchain.EXIT_UNAVAILABLE
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
