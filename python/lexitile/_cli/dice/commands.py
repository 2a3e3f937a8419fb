"""Solving a grid, and searching for the best one."""

import json
from argparse import Namespace
from itertools import groupby

from ... import Boggle, Grid, Solution, best_grid
from ..._native import write_atomically
from ..inputs import chosen_words, read_text, search_seconds
from ..messages import complain
from ..progress import ProgressBar
from ..streams import has_input
from ..text import count, indented
from .inputs import big_size, chosen_dice, shaken, typed_grid
from .scoring import chosen_rules
from .text import grid_picture

SEARCH_SECONDS = 10


def solve(args: Namespace) -> None:
    words = chosen_words(args)
    dice = chosen_dice(args.dice, words)
    rules, is_piped = chosen_rules(args, dice), args.grid == ["-"]
    if is_piped or (not args.grid and args.seed is None and has_input()):
        text = read_text("-")
        grid = Grid(text, language=words.language) if text.strip() or is_piped else None
    else:
        grid = typed_grid(args.grid, words)
    grid = grid or shaken(dice, words, args.seed)
    solution = grid.solve(words, **rules)
    if args.dice is args.min_length is None and (size := big_size(grid)):
        name = {5: "big", 6: "super_big"}[size]
        complain(
            f"note: a typed grid has the rules of 4x4. For those of its size, add --dice {name}"
        )
    text = f"{grid_picture(grid, words)}\n\n{_word_table(solution)}"
    _report(grid, json.dumps(solution.to_dict()) if args.json else text, args.svg)


def optimize(args: Namespace) -> None:
    words, rules = chosen_words(args), chosen_rules(args, Boggle())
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
                **rules,
                rng=args.seed,
                seconds=seconds,
                steps=args.steps,
                target=args.target,
                threads=args.threads,
                progress=show,
            )
    finally:  # Ctrl-C should not cost the result of a long search.
        if best is not None:
            solution = best.solve(words, **rules)
            text = json.dumps(solution.to_dict()) if args.json else f"{best} {solution.score}"
            _report(best, text, args.svg)


def _report(grid: Grid, text: str, svg_path: str | None) -> None:
    try:
        if svg_path is not None:
            write_atomically(svg_path, grid.to_svg().encode())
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
