"""Paired timing: contestants take turns, so that a noisy machine slows them alike."""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import lexitile as lx

HEADER = "| Work | lexitile | µs | Peer | µs | Times as fast |\n|---|---|--:|---|--:|--:|"

# Returns an answer that contestants must agree on, and the seconds that it took.
Contestant = Callable[[], tuple[int, float]]
Named = dict[str, Contestant]


def in_process(work: Callable[[], int]) -> Contestant:
    def timed() -> tuple[int, float]:
        start = time.perf_counter()
        return work(), time.perf_counter() - start

    return timed


def control(first: Contestant, second: Contestant) -> Named:
    """What this machine gives two workers that share nothing. The slower half sets the time."""

    def timed() -> tuple[int, float]:
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            os.write(writer, json.dumps(second()).encode())
            os._exit(0)
        os.close(writer)
        ours = first()
        with open(reader) as pipe:
            theirs = json.load(pipe)
        os.waitpid(child, 0)
        return ours[0] + theirs[0], max(ours[1], theirs[1])

    return {"2 processes, as a control": timed} if hasattr(os, "fork") else {}


def reporting(command: Sequence[str | Path]) -> Contestant:
    """A program that prints its answer and its own time."""

    def reported() -> tuple[int, float]:
        answer, seconds = subprocess.check_output(command).split()[-2:]
        return int(answer), float(seconds)

    return reported


def whole_run(command: Sequence[str | Path]) -> Contestant:
    """A program that is timed from its start to its exit. It prints numbers to add up."""

    def timed() -> tuple[int, float]:
        start = time.perf_counter()
        output = subprocess.check_output(command)
        seconds = time.perf_counter() - start
        return sum(map(int, output.split())), seconds

    return timed


class Suite:
    """Each public method that a subclass adds is a benchmark."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.words = lx.Lexicon.load(options.words)

    @classmethod
    def main(cls, parser: argparse.ArgumentParser) -> None:
        names = [name for name in vars(cls) if not name.startswith("_")]
        parser.formatter_class = argparse.RawDescriptionHelpFormatter
        parser.add_argument("words", type=Path, help="an English word list, such as ENABLE2K")
        add_peers(parser, "--peer")
        parser.add_argument("--rounds", type=int, default=7)
        parser.add_argument("--only", nargs="+", choices=names, default=names)
        options = parser.parse_args()
        print(HEADER)
        with tempfile.TemporaryDirectory() as scratch:
            suite = cls(options, Path(scratch))
            for name in options.only:
                getattr(suite, name)()

    def race(self, work: str, items: int, ours: Named, peers: Named, repeats: int = 1) -> None:
        """Print a row for each pair: the median times for one item, and the median ratio."""
        everyone = ours | peers
        answers = {name: contestant()[0] for name, contestant in everyone.items()}
        if len(set(answers.values())) > 1:
            raise SystemExit(f"{work}: the answers differ: {answers}")
        times: dict[str, list[float]] = {name: [] for name in everyone}
        for _ in range(repeats * self.options.rounds):
            for name, contestant in everyone.items():
                times[name].append(contestant()[1] / items * 1e6)
        for name, peer in itertools.product(ours, peers):
            ratios = (b / a for a, b in zip(times[name], times[peer], strict=True))
            our_time, peer_time = (statistics.median(times[who]) for who in (name, peer))
            row = f"{work} | {name} | {our_time:,.3f} | {peer} | {peer_time:,.3f}"
            print(f"| {row} | {statistics.median(ratios):.2f} |", flush=True)


def add_peers(parser: argparse.ArgumentParser, flag: str) -> None:
    parser.add_argument(flag, nargs=2, action="append", default=[], metavar=("NAME", "COMMAND"))
