"""Time the crossword engine beside its peers, on one thread, and print a Markdown table.

A peer is any command that takes a kind of work and its input as its last two arguments, uses the
same word list, and prints its answer and the seconds that the work took:

    moves FILE      every play of each line of CGP, with its score; the answer is their number
    best FILE       the best move of each by equity; the answer is the number of positions
    games N         N games of its static player against itself; the answer is N
    endgames FILE   each solved exactly; the answer is the sum of the spreads
"""

import argparse
import os
import shlex
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import HEADER, Contestant, in_process, in_two_processes, race, reporting

import lexitile as lx
from lexitile import crossword as cw

GAMES = 500
TABLES = """
import sys, time, lexitile as lx
from lexitile import crossword as cw
def resident(): return int(open("/proc/self/statm").read().split()[1]) * 4096
words = lx.Lexicon.load(sys.argv[1])
cw.Position(words=words).with_rack("AT").moves()
before, start = resident(), time.perf_counter()
cw.play_match("greedy", "greedy", 20, words, rng=1, threads=1)
print(resident() - before, time.perf_counter() - start)
"""


def self_play_positions(words: lx.Lexicon, games: int) -> list[str]:
    lines, bot = [], cw.Bot("strong")
    for seed in range(games):
        game = cw.Game(2, words, rng=seed)
        while not game.over:
            lines.append(game.position.to_cgp())
            game.play(bot.choose(game.position))
    return lines


def first_fields(path: Path) -> list[str]:
    return [line.split("\t")[0] for line in path.read_text("utf-8").splitlines()]


class Benchmarks:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.words = options, lx.Lexicon.load(options.words)
        self.file: Path = options.positions or scratch / "positions.txt"
        if options.positions is None:
            self.file.write_text("\n".join(self_play_positions(self.words, 90)), "utf-8")
        self.lines = first_fields(self.file)

    def against_peers(self, work: str, source: object, items: int, ours: Callable[[], int]) -> None:
        commands = self.options.endgame_peer if work == "endgames" else self.options.peer
        peers = {name: reporting([*shlex.split(run), work, str(source)]) for name, run in commands}
        contestants = {"lexitile": in_process(ours)}
        race(work, items, contestants, peers or contestants, self.options.rounds)

    def moves(self) -> None:
        def count() -> int:
            return sum(len(cw.Position(line, self.words).moves()) for line in self.lines)

        self.against_peers("moves", self.file, len(self.lines), count)

    def best(self) -> None:
        def count() -> int:
            return sum(len(cw.Position(line, self.words).best()) for line in self.lines)

        self.against_peers("best", self.file, len(self.lines), count)

    def games(self) -> None:
        def count() -> int:
            return len(cw.play_match("strong", "strong", GAMES, self.words, rng=1, threads=1))

        self.against_peers("games", GAMES, GAMES, count)

    def endgames(self) -> None:
        if self.options.endgames is not None:
            lines = first_fields(self.options.endgames)

            def spreads() -> int:
                return sum(cw.endgame(cw.Position(line, self.words)).spread for line in lines)

            self.against_peers("endgames", self.options.endgames, len(lines), spreads)

    def threads(self) -> None:
        positions = [cw.Position(line, self.words) for line in self.lines[:4]]

        def simulating(positions: list[cw.Position], threads: int) -> Contestant:
            def equities() -> int:
                runs = (cw.simulate(it, steps=500, rng=1, threads=threads) for it in positions)
                return sum(round(100 * best.equity) for best, *_ in runs)

            return in_process(equities)

        ours, one = {"2 threads": simulating(2 * positions, 2)}, simulating(2 * positions, 1)
        if hasattr(os, "fork"):
            # What this machine gives two workers that share nothing.
            half = simulating(positions, 1)
            ours["2 processes, as a control"] = in_two_processes(half, half)
        race("`simulate`", 2 * len(positions), ours, {"1 thread": one}, self.options.rounds)

    def tables(self) -> None:
        if sys.platform == "linux":
            with tempfile.TemporaryDirectory() as scratch:
                self.words.save(compiled := Path(scratch) / "words.lxd")
                fresh_process = reporting([sys.executable, "-c", TABLES, compiled])
                runs = [fresh_process() for _ in range(self.options.rounds)]
            size, seconds = (statistics.median(column) for column in zip(*runs, strict=True))
            print(f"\nThe tables and 20 games: {size / 1e6:.1f} MB more memory, {seconds:.3f} s.")


def main() -> None:
    names = ["moves", "best", "games", "endgames", "threads", "tables"]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", type=Path, help="an English word list, such as ENABLE2K")
    parser.add_argument("--positions", type=Path, help="lines of CGP (default: from self-play)")
    parser.add_argument("--endgames", type=Path, help="lines of CGP with an empty bag")
    for flag in ("--peer", "--endgame-peer"):
        parser.add_argument(flag, nargs=2, action="append", default=[], metavar=("NAME", "COMMAND"))
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    options = parser.parse_args()
    print(HEADER)
    with tempfile.TemporaryDirectory() as scratch:
        benchmarks = Benchmarks(options, Path(scratch))
        for name in options.only:
            getattr(benchmarks, name)()


if __name__ == "__main__":
    main()
