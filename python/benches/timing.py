"""Paired timing: contestants take turns, so that a noisy machine slows them alike."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

HEADER = "| Work | lexitile | µs | Peer | µs | Times as fast |\n|---|---|--:|---|--:|--:|"

# Returns an answer that contestants must agree on, and the seconds that it took.
Contestant = Callable[[], tuple[int, float]]


def in_process(work: Callable[[], int]) -> Contestant:
    def timed() -> tuple[int, float]:
        start = time.perf_counter()
        return work(), time.perf_counter() - start

    return timed


def in_two_processes(first: Contestant, second: Contestant) -> Contestant:
    """Two halves of the work at once. The slower sets the time."""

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

    return timed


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


def race(
    work: str, items: int, ours: dict[str, Contestant], peers: dict[str, Contestant], rounds: int
) -> None:
    """Print a table row for each pair: the median times for one item, and the median ratio."""
    everyone = ours | peers
    answers = {name: contestant()[0] for name, contestant in everyone.items()}
    if len(set(answers.values())) > 1:
        raise SystemExit(f"{work}: the answers differ: {answers}")
    times: dict[str, list[float]] = {name: [] for name in everyone}
    for _ in range(rounds):
        for name, contestant in everyone.items():
            times[name].append(contestant()[1] / items * 1e6)
    for name in ours:
        for peer in peers:
            ratios = (b / a for a, b in zip(times[name], times[peer], strict=True))
            our_time, peer_time = (statistics.median(times[who]) for who in (name, peer))
            row = f"{work} | {name} | {our_time:,.3f} | {peer} | {peer_time:,.3f}"
            print(f"| {row} | {statistics.median(ratios):.2f} |", flush=True)
