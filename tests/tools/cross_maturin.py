"""`cross_maturin TARGET OPTIONS...` runs `maturin build`, with the linker that TARGET needs."""

import os
import shutil
import subprocess
import sys

from . import toolchain

ZIG = "ziglang==0.17.1"


def zig() -> dict[str, str]:
    """The variables with which maturin finds Zig, which links for macOS and for any Linux."""
    if shutil.which("zig"):
        return {}
    install = [sys.executable, "-m", "pip", "install", "--no-compile", ZIG, "--target"]
    root = toolchain.cached(
        ZIG.replace("==", "-"),
        lambda root: toolchain.output([*install, str(root)]),
        advice="install Zig",
    )
    return {
        "PATH": f"{root / 'ziglang'}{os.pathsep}{os.environ['PATH']}",
        "ZIG_GLOBAL_CACHE_DIR": str(root / "cache"),
    }


def mingw() -> dict[str, str]:
    """The variables with which cargo finds the linker for Windows."""
    if shutil.which("x86_64-w64-mingw32-gcc"):
        return {}
    root = toolchain.debian("mingw", ["gcc-mingw-w64-x86-64-win32"])
    linker = {"CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER": "x86_64-w64-mingw32-gcc-win32"}
    return toolchain.search_paths(root) | linker


def build(target: str, *options: str) -> int:
    flags, variables = toolchain.standard_library(target)
    if sys.platform == "linux" and "windows" in target:
        variables = variables | mingw()
    elif sys.platform == "linux":
        flags, variables = [*flags, "--zig"], variables | zig()
    command = [sys.executable, "-m", "maturin", "build", f"--target={target}", *flags, *options]
    return subprocess.run(command, env=os.environ | variables, check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(build(*sys.argv[1:]))
    except toolchain.MissingToolError as error:
        sys.exit(str(error))
