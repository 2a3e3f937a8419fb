#!/usr/bin/env python3
"""Other Rust targets and their tools: the installed ones, or else copies fetched into a cache.

usage: toolchain.py cargo TARGET ARGS...
       toolchain.py conda NAME PACKAGE...
       toolchain.py npm PROGRAM ARGS...

The first runs `cargo ARGS... --target TARGET` in the current directory, and exits with cargo's
status. The second prints the directory where these packages of conda-forge are installed. The
third runs a program of the packages in package.json. All exit with 69 if something can be neither
found nor fetched.

CMake and make run this file with the system's Python, so it imports only the standard library.
"""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
CACHE = REPOSITORY / ".cache/tools"

CORTEX_M0 = "thumbv6m-none-eabi"
QEMU_PACKAGES = ["qemu-system-arm", "qemu-system-misc"]
ARM_PACKAGES = ["gcc-arm-none-eabi", "binutils-arm-none-eabi", "libnewlib-dev"]
EXIT_UNAVAILABLE = 69


class MissingToolError(Exception):
    """A tool is not installed and could not be fetched."""


class BuildError(Exception):
    """A build failed. The message is what it printed."""


def cargo(
    target: str, args: Sequence[str], env: Mapping[str, str] | None = None
) -> tuple[list[str], dict[str, str]]:
    """The command and the environment that run cargo with `args` for another target."""
    flags, extra_env = standard_library(target)
    end = args.index("--") if "--" in args else len(args)
    command = ["cargo", *args[:end], "--target", target, *flags, *args[end:]]
    return command, {**os.environ, **extra_env, **(env or {})}


@functools.cache
def qemu(architecture: str) -> list[str]:
    """The command that starts QEMU for `arm` or `riscv32`."""
    name = f"qemu-system-{architecture}"
    if installed := shutil.which(name):
        return [installed]
    root = debian("qemu", QEMU_PACKAGES)
    return ["env", f"LD_LIBRARY_PATH={library_path(root)}", str(root / "usr/bin" / name)]


@functools.cache
def arm_gcc() -> dict[str, str]:
    """The environment in which `arm-none-eabi-gcc` runs, and finds newlib's headers."""
    if shutil.which("arm-none-eabi-gcc"):
        return dict(os.environ)
    root = debian("arm-gcc", ARM_PACKAGES)
    return {**os.environ, **search_paths(root), "C_INCLUDE_PATH": str(root / "usr/include/newlib")}


@functools.cache
def chromium() -> tuple[str, dict[str, str]]:
    """The path of Chromium, and the environment in which it runs."""
    if installed := shutil.which("chromium"):
        return installed, dict(os.environ)
    root = debian("chromium", ["chromium", "fonts-dejavu-core"])
    fonts = {"XDG_DATA_HOME": str(root / "usr/share")}
    libraries = os.pathsep.join([library_path(root), *map(str, root.glob("usr/lib/*/pulseaudio"))])
    env = {**os.environ, **fonts, "LD_LIBRARY_PATH": libraries}
    return str(root / "usr/lib/chromium/chromium"), env


@functools.cache
def node() -> dict[str, str]:
    """The environment in which `node` runs, with the packages and the programs of package.json."""
    path = os.environ["PATH"]
    if not (shutil.which("node") and shutil.which("npm")):
        path = f"{conda('node', ['nodejs=22'], 'install Node.js') / 'bin'}{os.pathsep}{path}"
    lock = Path(__file__).with_name("package-lock.json")

    def fetch(folder: Path) -> None:
        folder.mkdir()
        for file in (lock, lock.with_name("package.json")):
            shutil.copy(file, folder)
        output(["env", f"PATH={path}", "npm", "ci", "--ignore-scripts", "--no-audit"], cwd=folder)

    name = f"npm-{hashlib.sha256(lock.read_bytes()).hexdigest()[:12]}"
    modules = cached(name, fetch, "check npm") / "node_modules"
    return {**os.environ, "PATH": f"{modules}/.bin{os.pathsep}{path}", "NODE_PATH": str(modules)}


@functools.cache
def standard_library(target: str) -> tuple[list[str], dict[str, str]]:
    """The flags and variables with which cargo finds the library for `target`, or builds it."""
    rustlib = Path(output(["rustc", "--print", "sysroot"]).strip()) / "lib/rustlib"
    if (rustlib / target).is_dir():
        return [], {}
    sources = rustlib / "src/rust/library"
    if not sources.is_dir():
        version = output(["rustc", "-V"]).split()[1]
        advice = f"run `rustup target add {target}`"
        prefix = conda(f"rust-src-{version}", [f"rust-src={version}"], advice)
        sources = prefix / "lib/rustlib/src/rust/library"
    variables = {"RUSTC_BOOTSTRAP": "1", "__CARGO_TESTS_ONLY_SRC_ROOT": str(sources)}
    return ["-Zbuild-std=core" if "-none-" in target else "-Zbuild-std=std"], variables


def conda(name: str, arguments: Sequence[str], advice: str = "install micromamba") -> Path:
    """A directory of the cache with packages of conda-forge installed in it."""

    def fetch(prefix: Path) -> None:
        with locked("micromamba"):
            create = ["micromamba", "create", "--yes", "--channel=conda-forge"]
            output([*create, f"--prefix={prefix}", *arguments])

    return cached(name, fetch, advice)


def crate(name: str, version: str) -> Path:
    """A program from crates.io. It is built without optimisation, which is quickest."""
    install = ["cargo", "install", "--debug", "--locked", f"{name}@{version}", "--root"]
    root = cached(f"{name}-{version}", lambda root: output([*install, str(root)]), "check cargo")
    return root / "bin" / name


def debian(name: str, packages: Sequence[str], architecture: str = "") -> Path:
    """A directory of the cache with these packages of Debian unpacked in it."""
    fetch = functools.partial(unpack_debian, packages=packages, architecture=architecture)
    return cached(name, fetch, advice=f"install {' and '.join(packages)}")


def library_path(root: Path) -> str:
    """Where the programs that are unpacked in `root` find their libraries."""
    return os.pathsep.join(map(str, [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*")]))


def search_paths(root: Path) -> dict[str, str]:
    """The variables with which the programs that are unpacked in `root` run by name."""
    path = f"{root / 'usr/bin'}{os.pathsep}{os.environ['PATH']}"
    return {"PATH": path, "LD_LIBRARY_PATH": library_path(root)}


def apt(folder: Path) -> list[str]:
    """The command for apt-get with package lists of its own in `folder`, which needs no root."""
    (folder / "lists/partial").mkdir(parents=True, exist_ok=True)
    return ["apt-get", "-o", f"Dir::State::Lists={folder}/lists", "-o", f"Dir::Cache={folder}"]


def unpack_debian(root: Path, packages: Sequence[str], architecture: str = "") -> None:
    """Unpacks Debian's packages, and those that they need and this machine lacks."""
    downloads, lists = root / "downloads", f"apt-{architecture or 'host'}"
    downloads.mkdir(parents=True)
    apt_get = apt(CACHE / lists)
    if architecture:  # Nothing that is installed serves another processor.
        options = [f"APT::Architecture={architecture}", f"APT::Architectures={architecture}"]
        apt_get += [f"-o{option}" for option in [*options, f"Dir::State::status={os.devnull}"]]
    with locked(lists):
        output([*apt_get, "update"])
        plan = output([*apt_get, "--simulate", "install", "--no-install-recommends", *packages])
        missing = {line.split()[1] for line in plan.splitlines() if line.startswith("Inst ")}
        output([*apt_get, "download", *sorted(missing.union(packages))], cwd=downloads)
    for package in downloads.glob("*.deb"):
        output(["dpkg", "-x", str(package), str(root)])
    shutil.rmtree(downloads)


def cached(name: str, fetch: Callable[[Path], object], advice: str) -> Path:
    """A directory of the cache, which `fetch` fills unless it has done so before."""
    directory = CACHE / name
    complete = directory / ".complete"
    with locked(name):
        if not complete.exists():
            print(f"fetching {name} into {directory}", file=sys.stderr)
            shutil.rmtree(directory, ignore_errors=True)
            try:
                fetch(directory)
            except MissingToolError as error:
                raise MissingToolError(f"{advice}: fetching {name} failed ({error})") from None
            complete.touch()
    return directory


@contextmanager
def locked(name: str) -> Iterator[None]:
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        if sys.platform != "win32":  # There only wheels are built, which fetches nothing.
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def output(command: Sequence[str], cwd: Path | None = None) -> str:
    if shutil.which(command[0]) is None:
        raise MissingToolError(f"{command[0]} is not installed")
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        last_line = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        raise MissingToolError(f"{command[0]}: {last_line}")
    return done.stdout


def main(arguments: Sequence[str]) -> int:
    try:
        match arguments:
            case ["cargo", target, *args] if args:
                command, environment = cargo(target, args)
                return subprocess.run(command, env=environment, check=False).returncode
            case ["conda", name, *packages] if packages:
                print(conda(name, packages))
                return 0
            case ["npm", *command] if command:
                return subprocess.run(command, env=node(), check=False).returncode
    except MissingToolError as error:
        print(error, file=sys.stderr)
        return EXIT_UNAVAILABLE
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
