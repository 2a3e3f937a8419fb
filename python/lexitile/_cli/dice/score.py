"""`lexitile score`: a grid a line to a total a line."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from ... import Boggle, FormatError, Grid, LexitileError, score_many
from ..inputs import chosen_words, opened
from ..messages import about, complain
from ..progress import ProgressBar
from .grid_file import blocks_of_lines, fault_of, is_label, reads_like_a_title, tidied
from .inputs import chosen_dice
from .scoring import chosen_rules

TITLE_LINES = 4


def score(args: Namespace) -> None:
    words = chosen_words(args)
    dice = Boggle() if args.dice is None else chosen_dice(args.dice, words)
    totals_of = partial(score_many, words=words, **chosen_rules(args, dice), threads=args.threads)
    totals_of([])  # Bad options are reported before any input is awaited.

    def json_line(grid: str, total: int) -> str:
        return json.dumps({"grid": str(Grid(grid, language=words.language)), "score": total})

    def report(grids: list[str]) -> None:
        totals = totals_of(grids)
        if totals:
            # For an int, repr gives the same text as str in half the time.
            lines = map(json_line, grids, totals) if args.json else map(repr, totals)
            print("\n".join(lines), flush=True)

    _score_file(args.file, report)


def _score_file(path: str, report: Callable[[list[str]], None]) -> None:
    is_piped = path == "-"
    with opened(path) as file:
        size = 0 if is_piped else os.path.getsize(path)
        top = _Top("stdin" if is_piped else path)
        # Lines that are typed or printed on the terminal would tear the bar.
        has_bar = not (sys.stdout.isatty() or file.isatty())
        with ProgressBar("Scoring", wanted=has_bar) as bar, about(path):
            for number, lines in blocks_of_lines(file):
                top.inspect(lines)
                _report_block(lines, number, report)
                bar.note = f"{number + len(lines) - 1:,} lines"
                bar.fraction = file.tell() / size if size else None


class _Top:
    """The lines of a file down to its second grid, which show what kind of file it is."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.titles = 0
        self.grids: list[str] = []

    def inspect(self, lines: list[str]) -> None:
        """Empty the headings among these lines, and warn if the lines look like one grid's rows."""
        for index, line in enumerate(map(tidied, lines)):
            if len(self.grids) == 2:
                return
            if line and not self.grids and self._is_heading(line):
                lines[index] = ""
            elif line:
                self.grids.append(line)
                if len(self.grids) == 2 and all(map(_may_be_a_row, self.grids)):
                    self._warn("each line is scored as a 2x2 grid: join one grid's rows with /")

    def _is_heading(self, line: str) -> bool:
        if is_label(line):
            return True
        if self.titles < TITLE_LINES and reads_like_a_title(line) and fault_of(line):
            self.titles += 1
            self._warn(f"skipped the title {line[:30]!r}")
            return True
        return False

    def _warn(self, message: str) -> None:
        complain(f"warning: {self.name}: {message}")


def _may_be_a_row(line: str) -> bool:
    """Four cells in one run are a square, but also the commonest row."""
    return "/" not in line and not fault_of(line) and (grid := Grid(line)).rows == grid.cols == 2


def _report_block(lines: list[str], first_number: int, report: Callable[[list[str]], None]) -> None:
    """Lines get attention one by one only after the whole block has been refused."""
    try:
        return report(list(filter(None, lines)))
    except LexitileError:
        lines = list(map(tidied, lines))
    try:
        return report(list(filter(None, lines)))
    except LexitileError:
        for index, line in enumerate(lines):
            if fault := line and fault_of(line):
                report(list(filter(None, lines[:index])))
                raise FormatError(f"line {first_number + index}: {fault}") from None
        raise
