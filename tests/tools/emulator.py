"""An emulated micro:bit, with its serial port to type at and a debugger to look inside."""

import os
import select
import socket
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import toolchain

RAM = range(0x2000_0000, 0x2000_4000)
# With `-icount shift=6`, the emulated clock advances this much for each instruction.
NS_PER_INSTRUCTION = 64
PROMPT = "> "
ERASE_LINE = "\r\x1b[K"
# Only a hung image is silent for this long.
PATIENCE_SECONDS = 120
PACKET_BYTES = 1024
PROGRAM_COUNTER = 15
STORE_R1_AT_R0 = b"\x01\x60"


class Debugger:
    """A client for the few packets of GDB's remote protocol that are needed here."""

    def __init__(self, connection: socket.socket) -> None:
        connection.settimeout(PATIENCE_SECONDS)
        self._connection = connection

    def resume(self) -> None:
        self._send("c")

    def pause(self) -> None:
        self._connection.sendall(b"\x03")
        self._receive()

    def run_until_write(self, address: int) -> None:
        """Takes one step, then runs until the word at `address` is about to be written."""
        self._call("s")
        self._call(f"Z2,{address:x},4")
        self._call("c")
        self._call(f"z2,{address:x},4")

    def reset(self) -> None:
        """Resets the paused chip as its button does, so flash keeps its contents."""
        self._call("qRcmd," + b"system_reset".hex())

    def read(self, addresses: range) -> bytes:
        parts = (addresses[at : at + PACKET_BYTES] for at in range(0, len(addresses), PACKET_BYTES))
        return b"".join(bytes.fromhex(self._call(f"m{p.start:x},{len(p):x}")) for p in parts)

    def write(self, address: int, data: bytes) -> None:
        for at in range(0, len(data), PACKET_BYTES):
            part = data[at : at + PACKET_BYTES]
            self._call(f"M{address + at:x},{len(part):x}:{part.hex()}")

    def set_register(self, address: int, value: int) -> None:
        """Has the processor write to a peripheral, which `write` does not reach."""
        scratch = RAM[:2]
        registers, memory = self._call("g"), self.read(scratch)
        borrowed = bytearray.fromhex(registers)
        struct.pack_into("<II", borrowed, 0, address, value)
        struct.pack_into("<I", borrowed, 4 * PROGRAM_COUNTER, scratch.start)
        self.write(scratch.start, STORE_R1_AT_R0)
        for packet in [f"G{borrowed.hex()}", "s", f"G{registers}"]:
            self._call(packet)
        self.write(scratch.start, memory)

    def _call(self, packet: str) -> str:
        self._send(packet)
        return self._receive()

    def _send(self, packet: str) -> None:
        self._connection.sendall(f"${packet}#{sum(packet.encode()) % 256:02x}".encode())

    def _receive(self) -> str:
        received = b""
        while received[-3:-2] != b"#":
            more = self._connection.recv(4096)
            if not more:
                raise EOFError("QEMU has ended")
            received += more
        self._connection.sendall(b"+")
        return received[received.rindex(b"$") + 1 : -3].decode()


class Microbit:
    """A running image. See `microbit`."""

    def __init__(self, keyboard: int, screen: int, debugger: Debugger) -> None:
        self._keyboard = keyboard
        self._screen = screen
        self._unread = b""
        self.debugger = debugger

    def boot(self) -> str:
        """Lets the paused chip run, and returns its greeting."""
        self.debugger.resume()
        self.read_until("lexitile")
        return "lexitile" + self.read_until("\n" + PROMPT)

    def type(self, text: str) -> None:
        os.write(self._keyboard, text.encode(errors="surrogateescape"))

    def ask(self, line: str, until: str = "") -> str:
        """Enters a line, and returns the answer up to the first prompt after `until`."""
        self.type(line + "\r")
        self.read_until("\r\n")
        answer = (self.read_until(until) if until else "") + self.read_until(PROMPT)
        return answer.removesuffix(PROMPT).strip("\n")

    def read_until(self, text: str) -> str:
        """What a terminal would show, up to and including `text`."""
        while text.encode() not in self._unread:
            if not select.select([self._screen], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"waited for {text!r} after {self._unread!r}")
            more = os.read(self._screen, 4096)
            if not more:
                raise EOFError(f"QEMU ended after {self._unread!r}")
            self._unread += more
        before, found, self._unread = self._unread.partition(text.encode())
        lines = (before + found).decode(errors="replace").split("\r\n")
        return "\n".join(line.rpartition(ERASE_LINE)[2] for line in lines)


@contextmanager
def microbit(elf: Path, *, skip_sleep: bool = False) -> Iterator[Microbit]:
    """Loads an image, paused. With `skip_sleep`, its clock jumps over the time that it sleeps."""
    with tempfile.TemporaryDirectory() as directory, socket.socket(socket.AF_UNIX) as listener:
        address = os.path.join(directory, "gdb")
        listener.bind(address)
        listener.listen()
        listener.settimeout(PATIENCE_SECONDS)
        loader = (
            ["-device", f"loader,file={elf}"] if elf.suffix == ".hex" else ["-kernel", str(elf)]
        )
        command = [
            *toolchain.qemu("arm"),
            *("-M", "microbit", "-display", "none", "-monitor", "none", "-serial", "stdio"),
            *("-icount", f"shift=6,sleep={'off' if skip_sleep else 'on'}"),
            *("-S", "-gdb", f"unix:{address}", *loader),
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as qemu:
            assert qemu.stdin and qemu.stdout
            try:
                with listener.accept()[0] as connection:
                    yield Microbit(qemu.stdin.fileno(), qemu.stdout.fileno(), Debugger(connection))
            finally:
                qemu.kill()
