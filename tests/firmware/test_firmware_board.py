"""What a real board needs and the emulator forgives."""

import subprocess
import sys

from tests.firmware.registers import (
    NVMC_ERASEPAGE,
    TIMER_CAPTURE_TASK,
    UART_ERROR,
    UART_TXD,
    timer_us,
)
from tests.tools import emulator, footprint, images

LOST = "Input was lost. Type it again."


def test_a_line_that_lost_bytes_is_refused_and_the_next_is_read(device):
    device.ask("/dice 7")
    device.type("hal")
    device.read_until("hal")
    device.debugger.pause()
    device.debugger.set_register(UART_ERROR, 1)
    device.debugger.run_until_write(UART_ERROR)
    device.debugger.resume()
    assert device.ask("e") == LOST
    assert device.ask("hale") == "+1, score 1"


def test_a_line_that_is_too_long_is_refused_whole(device):
    assert device.ask("/dice 7" + " " * 80 + "7") == LOST


def test_a_paste_of_a_hundred_words_fits_the_buffer(elf, device):
    """The emulator holds a sender back, so this looks for the whole paste in the chip's RAM."""
    paste = "".join(f"w{number:03}\r" for number in range(100))
    device.type("/bench\r")
    device.read_until("/bench\r\n")
    device.type(paste)
    device.read_until("solver_stack_bytes")
    device.debugger.pause()
    statics = device.debugger.read(emulator.RAM[: footprint.static_bytes(elf)])
    assert [word for word in paste.split() if word.encode() not in statics] == []


def test_flash_is_erased_only_when_input_has_paused(device):
    device.ask("/tiles 7")
    device.type("/save")
    device.read_until("/save")
    device.debugger.pause()
    device.type("\r")
    device.debugger.run_until_write(UART_TXD)
    device.debugger.run_until_write(TIMER_CAPTURE_TASK)
    device.debugger.run_until_write(TIMER_CAPTURE_TASK)
    entered_us = timer_us(device)
    device.debugger.run_until_write(NVMC_ERASEPAGE)
    assert timer_us(device) - entered_us >= 5000


def test_the_hex_file_has_the_whole_image_and_no_segment_addresses(elf, tmp_path):
    subprocess.run(
        [sys.executable, images.FIRMWARE / "to-hex", elf, tmp_path / "a.hex"], check=True
    )
    kinds = {line[7:9] for line in (tmp_path / "a.hex").read_text().splitlines()}
    assert kinds == {"00", "01", "04"}
    image = range(footprint.flash_bytes(elf))
    with emulator.microbit(elf) as from_elf, emulator.microbit(tmp_path / "a.hex") as from_hex:
        assert from_hex.debugger.read(image) == from_elf.debugger.read(image)
        assert from_hex.boot() == from_elf.boot()
