"""The flash and the RAM that an image for the micro:bit takes."""

from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

from .emulator import RAM, Debugger

PAINT = b"\xc5"


def flash_bytes(elf: Path) -> int:
    """From the start of flash to the image's last byte."""
    return int(max(s.p_paddr + s.p_filesz for s in segments(elf) if s.p_filesz))


def static_bytes(elf: Path) -> int:
    """From the start of RAM to the last static."""
    ends = (int(s.p_vaddr + s.p_memsz) for s in segments(elf) if s.p_vaddr in RAM)
    return max(ends, default=RAM.start) - RAM.start


def paint_ram(debugger: Debugger) -> None:
    debugger.write(RAM.start, PAINT * len(RAM))


def ram_bytes(elf: Path, debugger: Debugger) -> int:
    """The statics, and the stack down to the deepest byte written since `paint_ram`."""
    statics = static_bytes(elf)
    return statics + len(debugger.read(RAM[statics:]).lstrip(PAINT))


def segments(elf: Path) -> list[Any]:
    """The headers of the parts of an image that are loaded."""
    with elf.open("rb") as file:
        return [segment.header for segment in ELFFile(file).iter_segments("PT_LOAD")]
