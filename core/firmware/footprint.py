"""The flash and the RAM that an image for the micro:bit takes."""

import struct
from pathlib import Path
from typing import NamedTuple

from emulator import RAM, Debugger

LOADED_SEGMENT = 1
PAINT = b"\xc5"


class Segment(NamedTuple):
    """A program header of a 32-bit ELF file."""

    kind: int
    offset: int
    address: int
    stored_at: int
    stored_bytes: int
    memory_bytes: int


def flash_bytes(elf: Path) -> int:
    """From the start of flash to the image's last byte."""
    return max(s.stored_at + s.stored_bytes for s in segments(elf) if s.stored_bytes)


def static_bytes(elf: Path) -> int:
    """From the start of RAM to the last static."""
    ends = (s.address + s.memory_bytes for s in segments(elf) if s.address in RAM)
    return max(ends, default=RAM.start) - RAM.start


def paint_ram(debugger: Debugger) -> None:
    debugger.write(RAM.start, PAINT * len(RAM))


def ram_bytes(elf: Path, debugger: Debugger) -> int:
    """The statics, and the stack down to the deepest byte written since `paint_ram`."""
    statics = static_bytes(elf)
    return statics + len(debugger.read(RAM[statics:]).lstrip(PAINT))


def segments(elf: Path) -> list[Segment]:
    """The parts of an image that are loaded."""
    data = elf.read_bytes()
    table, size, count = struct.unpack_from("<28xI10xHH", data)
    headers = (Segment(*struct.unpack_from("<6I", data, table + n * size)) for n in range(count))
    return [segment for segment in headers if segment.kind == LOADED_SEGMENT]
