"""`lexitile score`: a grid a line to a total a line."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import cast

from .. import FormatError, Grid, LexitileError, score_many
from .grid_file import blocks_of_lines, tidied
from .inputs import chosen_words
from .progress import ProgressBar


def score(args: Namespace) -> None:
    totals_of = partial(
        score_many, words=chosen_words(args), min_length=args.min_length, threads=args.threads
    )
    totals_of([])  # Bad options are reported before any input is awaited.

    def report(grids: list[str]) -> None:
        totals = totals_of(grids)
        if totals:
            # For an int, repr gives the same text as str in half the time.
            lines = map(_json_line, grids, totals) if args.json else map(repr, totals)
            print("\n".join(lines), flush=True)

    piped = args.file == "-"
    with nullcontext(sys.stdin.buffer) if piped else open(args.file, "rb") as file:
        size = 0 if piped else os.path.getsize(args.file)
        # Lines that are typed or printed on the terminal would tear the bar.
        with ProgressBar("Scoring", wanted=not (sys.stdout.isatty() or file.isatty())) as bar:
            lines_done = 0
            for lines in blocks_of_lines(cast(io.BufferedIOBase, file)):
                # A column's heading. Every other likely one is no grid, and so is refused.
                if lines and not lines_done and tidied(lines[0]).lower() == "grid":
                    lines[0] = ""
                _report_block(lines, lines_done + 1, report, "stdin" if piped else args.file)
                lines_done += len(lines)
                bar.note = f"{lines_done:,} lines"
                bar.fraction = file.tell() / size if size else None


def _report_block(
    lines: list[str], first_number: int, report: Callable[[list[str]], None], name: str
) -> None:
    """Lines get attention one by one only after the whole block has been refused."""
    try:
        return report(list(filter(None, lines)))
    except LexitileError:
        lines = list(map(tidied, lines))
    try:
        return report(list(filter(None, lines)))
    except LexitileError:
        for index, line in enumerate(lines):
            if fault := line and _fault(line):
                report(list(filter(None, lines[:index])))
                raise FormatError(f"{name}, line {first_number + index}: {fault}") from None
        raise


def _fault(line: str) -> str | None:
    if "\ufffd" in line or "\0" in line:
        return "this is not UTF-8 or UTF-16 text: save the file as UTF-8"
    try:
        Grid(line)
    except LexitileError as error:
        return str(error)
    return None


def _json_line(grid: str, total: int) -> str:
    return json.dumps({"grid": str(Grid(grid)), "score": total})
