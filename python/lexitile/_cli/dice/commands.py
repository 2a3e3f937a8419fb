"""Solving a grid, and searching for the best one."""

import json
from argparse import Namespace
from itertools import groupby

from ... import Grid, Solution, best_grid
from ..._native import write_atomically
from ..inputs import chosen_words, search_seconds
from ..messages import complain
from ..progress import ProgressBar
from ..text import count, indented
from .inputs import big_dice_for, chosen_dice, piped_grid, shaken, shortest_word, typed_grid
from .scoring import chosen_scoring
from .text import grid_picture

SEARCH_SECONDS = 10


def solve(args: Namespace) -> None:
    words = chosen_words(args)
    dice = chosen_dice(args, words)
    grid = piped_grid(args, words) or typed_grid(args, words) or shaken(dice, words, args.seed)
    min_length, scoring = shortest_word(args, dice), chosen_scoring(args)
    solution = grid.solve(words, min_length=min_length, scoring=scoring)
    if args.dice is None and args.min_length is None and (name := big_dice_for(grid)):
        complain(f"note: words of 3 letters count here. With --dice {name} they need 4")
    report_grid(args, grid, solution, f"{grid_picture(grid, words)}\n\n{_word_table(solution)}")


def optimize(args: Namespace) -> None:
    words, scoring = chosen_words(args), chosen_scoring(args)
    seconds, bar = search_seconds(args, SEARCH_SECONDS), ProgressBar("Searching")
    best: Grid | None = None

    def show(grid: Grid, score: int, steps: int) -> None:
        nonlocal best
        best = grid
        bar.follow_search(seconds, args.steps, steps)
        bar.note = f"{grid} {count(score, 'point')}"

    try:
        with bar:
            best = best_grid(
                args.rows,
                args.cols,
                words,
                min_length=args.min_length,
                scoring=scoring,
                rng=args.seed,
                seconds=seconds,
                steps=args.steps,
                target=args.target,
                threads=args.threads,
                progress=show,
            )
    finally:  # Ctrl-C should not cost the result of a long search.
        if best is not None:
            solution = best.solve(words, min_length=args.min_length, scoring=scoring)
            report_grid(args, best, solution, f"{best} {solution.score}")


def report_grid(args: Namespace, grid: Grid, solution: Solution, text: str) -> None:
    if args.json:
        text = json.dumps(solution.to_dict())
    try:
        if args.svg is not None:
            write_atomically(args.svg, grid.to_svg().encode())
    finally:  # A mistyped file name should not cost the result of a long search.
        print(text)


def _word_table(solution: Solution) -> str:
    """The words by length. The longest come last, beside the total, where they stay on screen."""
    lines = []
    by_length = sorted(solution, key=lambda found: len(found.word))
    for length, group in groupby(by_length, lambda found: len(found.word)):
        words = list(group)
        if len({found.points for found in words}) == 1:
            lines.append(f"{count(length, 'letter')}, {count(words[0].points, 'point')} each")
            lines.append(indented(found.word for found in words))
        else:
            lines.append(count(length, "letter"))
            lines.append(indented(f"{found.word}:{found.points}" for found in words))
    lines.append(f"{count(len(solution), 'word')}, {count(solution.score, 'point')}")
    return "\n".join(lines)
