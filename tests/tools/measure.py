"""Builds the firmware, runs it on QEMU's micro:bit, and prints its costs as one JSON object."""

import argparse
import json
import re
import sys
from pathlib import Path

from . import footprint, images, toolchain
from .emulator import NS_PER_INSTRUCTION, Microbit, microbit

# Each figure that /bench prints, with its values.
Bench = dict[str, list[int]]


def play(device: Microbit, game: str) -> None:
    """Takes a game through every command, so that the stack reaches its peak."""
    device.ask(f"/{game} 7")
    for _ in range(2):
        hint = device.ask("/hint", until="Hint: ")
        device.ask(hint.removeprefix("Hint: ").partition(" for ")[0])
        for line in ["zzz", "zzz 99", "/save", "/resume", "/show", "/take 0", "/take"]:
            device.ask(line)
    device.ask("/end", until="Missed points" if game == "dice" else "Best")
    # Unlike a seed, this draws on the chip's generator.
    device.ask(f"/{game}")


def play_dice_and_tiles(device: Microbit) -> None:
    play(device, "dice")
    play(device, "tiles")


def play_crossword(device: Microbit) -> None:
    """Plays a whole game by the hints, with every command on the way."""
    screen = device.ask("/new 7")
    while "The game is over" not in screen:
        move = device.ask("/hint", until="Hint: ").removeprefix("Hint: ").partition(" for ")[0]
        for line in ["a1 zzz", "-zz", "/save", "/resume"]:
            device.ask(line)
        screen = device.ask(move, until="Rack:")
    for line in ["/save", "/resume", "/undo", "/new"]:
        device.ask(line)


def instructions(microseconds: int, times: int = 1) -> int:
    return round(microseconds * 1000 / NS_PER_INSTRUCTION / max(times, 1))


def solver_costs(bench: Bench) -> dict[str, int]:
    total = {name: sum(values) for name, values in bench.items()}
    return {
        "solver_stack_bytes": total["solver_stack_bytes"],
        "instructions_per_grid": instructions(total["solving_us"], total["shakes"]),
        "instructions_per_lookup": instructions(total["lookups_us"], total["lookups"]),
    }


def bot_costs(bench: Bench) -> dict[str, int]:
    return {"instructions_per_move": instructions(sum(bench["thinking_us"]), sum(bench["moves"]))}


GAMES = {
    "dice-and-tiles": (play_dice_and_tiles, solver_costs),
    "crossword": (play_crossword, bot_costs),
}


def measure(game: str, elf: Path) -> dict[str, str | int]:
    exercise, costs = GAMES[game]
    with microbit(elf) as device:
        footprint.paint_ram(device.debugger)
        device.boot()
        exercise(device)
        device.debugger.pause()
        ram_bytes = footprint.ram_bytes(elf, device.debugger)
        device.debugger.resume()
        report = device.ask("/bench")
    bench: Bench = {}
    for name, value in re.findall(r"(\w+)=(-?\d+)", report):
        bench.setdefault(name, []).append(int(value))
    sizes = {"flash_bytes": footprint.flash_bytes(elf), "ram_bytes": ram_bytes}
    return {"elf": str(elf), **sizes, **costs(bench)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="measure", description=__doc__)
    parser.add_argument(
        "--game", choices=GAMES, default="dice-and-tiles", help="the image (default: %(default)s)"
    )
    parser.add_argument(
        "--words",
        type=Path,
        metavar="LIST",
        help="a word list or a compiled dictionary (default: the built-in medium list)",
    )
    parser.add_argument("--language", default="", help="the list's language, such as french")
    parser.add_argument("--started-in", type=Path, default=Path(), help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    words = arguments.words and arguments.started_in / arguments.words
    try:
        elf = images.build_example(arguments.game, words, arguments.language)
        print(json.dumps(measure(arguments.game, elf)))
    except (OSError, EOFError, toolchain.BuildError, toolchain.MissingToolError) as error:
        sys.exit(f"measure: {error}")


if __name__ == "__main__":
    main()
