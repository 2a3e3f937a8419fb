"""Builds and runs the images of this directory, with the example's tools."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]
sys.path.append(str(REPOSITORY / "core/firmware"))

import emulator  # noqa: E402
import footprint  # noqa: E402
import toolchain  # noqa: E402

__all__ = ["emulator", "footprint", "toolchain"]

MACHINES = {
    toolchain.CORTEX_M0: ("arm", ["-M", "microbit"]),
    "thumbv7em-none-eabihf": ("arm", ["-M", "mps2-an386"]),
    "riscv32imc-unknown-none-elf": ("riscv32", ["-M", "virt", "-bios", "none"]),
}


def build(
    binary: str,
    target: str = toolchain.CORTEX_M0,
    args: Sequence[str] = (),
    env: Mapping[str, str] | None = None,
) -> Path:
    elf = toolchain.CACHE / "images" / "-".join([binary, target, *(env or {}).values()])
    return toolchain.build(HERE / "images", binary, elf, target=target, args=args, env=env)


def run(elf: Path, target: str = toolchain.CORTEX_M0) -> bytes:
    """What an image prints through semihosting. It must exit with success."""
    architecture, machine = MACHINES[target]
    command = [
        *toolchain.qemu(architecture),
        *machine,
        *("-semihosting", "-display", "none", "-monitor", "none", "-serial", "none"),
        *("-kernel", str(elf)),
    ]
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=emulator.PATIENCE_SECONDS,
        check=False,
    )
    if done.returncode != 0:
        raise RuntimeError(f"{elf.name} failed: {done.stdout[-500:]!r} {done.stderr!r}")
    return done.stdout


def part_costs(part: str) -> tuple[int, int]:
    """The flash and the RAM of the image that uses only one part of the core."""
    elf = build("part", env={"PART": part})
    stack = int.from_bytes(run(elf), "little")
    return footprint.flash_bytes(elf), footprint.static_bytes(elf) + stack
