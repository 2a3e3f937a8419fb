"""Builds C programs on the library, through its CMake target, as a project elsewhere would."""

import functools
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]
CAPI = REPOSITORY / "core/capi"
MICROBIT = CAPI / "examples/microbit"
sys.path += [str(REPOSITORY / "core/firmware"), str(REPOSITORY / "python/micropython")]

import emulator  # noqa: E402
import footprint  # noqa: E402
import ports  # noqa: E402
import toolchain  # noqa: E402

from tests.support import run  # noqa: E402

__all__ = ["emulator", "footprint", "ports", "toolchain"]

TARGET_DIR = REPOSITORY / ".cache/c/target"
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Werror"]
ARM_PACKAGES = ["gcc-arm-none-eabi", "binutils-arm-none-eabi", "libnewlib-dev"]


@functools.cache
def arm_environment() -> dict[str, str]:
    """The variables with which `arm-none-eabi-gcc` runs, and finds newlib's headers."""
    if shutil.which("arm-none-eabi-gcc"):
        return dict(os.environ)
    root = toolchain.cached(
        "arm-gcc",
        lambda root: toolchain.unpack_debian(root, ARM_PACKAGES),
        advice="install arm-none-eabi-gcc",
    )
    libraries = [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*")]
    return {
        **os.environ,
        "PATH": f"{root / 'usr/bin'}{os.pathsep}{os.environ['PATH']}",
        "LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries)),
        "C_INCLUDE_PATH": str(root / "usr/include/newlib"),
    }


def cmake(source: Path, folder: Path, *, for_microbit: bool = False) -> Path:
    """Builds a project in `folder`, with the warnings on."""
    options = [f"-DLEXITILE_DIR={CAPI}", f"-DLEXITILE_TARGET_DIR={TARGET_DIR}"]
    if for_microbit:
        options.append(f"-DCMAKE_TOOLCHAIN_FILE={MICROBIT / 'cortex-m0.cmake'}")
    env = {**(arm_environment() if for_microbit else os.environ), "CFLAGS": " ".join(WARNINGS)}
    run("cmake", "-S", source, "-B", folder, "-DCMAKE_C_STANDARD=99", *options, env=env)
    run("cmake", "--build", folder, env=env)
    return folder


def library(target: str = "") -> Path:
    """Where `cmake` leaves the library."""
    return TARGET_DIR / target / "release/liblexitile_c.a"


def compile_for_host(source: Path, program: Path, options: Sequence[str] = ()) -> Path:
    flags = ["-std=c99", "-g", *WARNINGS, f"-I{CAPI / 'include'}", f"-I{HERE / 'programs'}"]
    run("cc", *flags, *options, source, library(), "-o", program)
    return program


def run_checked(source: Path, folder: Path) -> str:
    """What a program prints under Valgrind, or without that under the sanitizers."""
    if shutil.which("valgrind"):
        program = compile_for_host(source, folder / source.stem)
        return str(run("valgrind", "--quiet", "--error-exitcode=1", program))
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    return str(run(compile_for_host(source, folder / source.stem, sanitizers)))
