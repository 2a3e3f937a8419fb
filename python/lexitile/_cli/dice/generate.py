"""`lexitile generate`: grids to order."""

import json
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from ... import (
    Grid,
    Lexicon,
    LexitileError,
    NotFoundError,
    OutOfRangeError,
    Rng,
    Round,
    make_grid,
    sheets,
)
from ..._native import write_atomically
from ..inputs import chosen_words, refuse_without
from ..progress import ProgressBar
from ..streams import is_stdout
from .inputs import chosen_dice

MOST_GRIDS = 100_000


def generate(args: Namespace) -> None:
    count: int = args.count
    hidden: list[str] = args.containing
    sides: list[int] = [side for side in (args.rows, args.cols) if side is not None]
    refuse_without(args, "html", "title", "wording")
    if not 1 <= count <= MOST_GRIDS:
        raise OutOfRangeError(f"--count {count} is out of range: it must be 1 to {MOST_GRIDS}")
    if count > 1 and args.svg is not None:
        raise LexitileError("--svg draws one grid: use --html for several")
    if sides and args.dice is not None:
        raise LexitileError("--rows and --cols make a grid that is free of dice: leave out --dice")

    words, min_length = chosen_words(args), args.min_length
    if sides:
        make: Callable[..., Grid] = partial(make_grid, sides[0], sides[-1])
    else:
        dice = chosen_dice(args.dice, words)
        make, min_length = dice.generate, min_length and max(min_length, dice.min_length)
    make_one = partial(
        make,
        words,
        containing=hidden,
        avoiding=args.avoiding,
        min_words=args.min_words,
        max_words=args.max_words,
        min_length=args.min_length,
        no_dead_cells=args.no_dead_cells,
        rng=Rng(args.seed),
    )
    page = partial(
        sheets,
        words=words,
        title=args.title,
        min_length=min_length,
        wording=dict(args.wording or []),
    )
    if args.html is not None:
        page([])  # Bad wording is reported before the search.

    grids: list[Grid] = []
    try:
        with ProgressBar("Making grids") as bar:
            while len(grids) < count:
                grids.append(make_one())
                bar.fraction = len(grids) / count
    except NotFoundError as error:
        if sides or not hidden:
            raise
        advice = "With --rows and --cols, a grid is free of the dice"
        raise NotFoundError(f"{error}. {advice}") from None
    finally:  # Neither Ctrl-C, a hard last grid nor a mistyped file name should cost any grid.
        try:
            if grids and args.svg is not None:
                write_atomically(args.svg, grids[0].to_svg().encode())
            if grids and args.html is not None:
                write_atomically(args.html, page(grids, hidden=hidden).encode())
        finally:
            if args.html is None or not is_stdout(args.html):
                for grid in grids:
                    print(_as_json(grid, words, hidden, min_length) if args.json else grid)


def _as_json(grid: Grid, words: Lexicon, hidden: list[str], min_length: int | None) -> str:
    """The words of its key: the hidden ones too, but no rude one that lies within them."""
    shown = Round(grid, words, min_length=min_length).missed() + list(map(words.spell, hidden))
    solution = grid.solve(Lexicon(shown, language=words.language), min_length=min_length)
    return json.dumps(solution.to_dict())
