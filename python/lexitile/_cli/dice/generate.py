"""`lexitile generate`: grids to order."""

import json
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from ... import Grid, Lexicon, LexitileError, NotFoundError, OutOfRangeError, Rng, make_grid
from ..._native import write_atomically
from ..inputs import chosen_words, refuse_without
from ..messages import complain
from ..progress import ProgressBar
from ..streams import is_stdout
from .inputs import chosen_dice, shortest_word

MOST_GRIDS = 100_000
DEFAULT_TITLE = "Word puzzle"


def generate(args: Namespace) -> None:
    _check(args)
    words = chosen_words(args)
    hidden = list(dict.fromkeys(args.containing))
    maker, min_length = _maker(args, words)
    grids: list[Grid] = []
    try:
        with ProgressBar("Making grids") as bar:
            while len(grids) < args.count:
                grids.append(maker())
                bar.fraction = len(grids) / args.count
    except NotFoundError as error:
        if _is_free(args) or not hidden:
            raise
        raise NotFoundError(
            f"{error}. With --rows and --cols, a grid is free of the dice"
        ) from None
    finally:  # Neither Ctrl-C nor a hard last grid should cost the ones before.
        if grids:
            _report(args, grids, words, hidden, min_length)


def _check(args: Namespace) -> None:
    if not 1 <= args.count <= MOST_GRIDS:
        raise OutOfRangeError(f"--count {args.count} is out of range: it must be 1 to {MOST_GRIDS}")
    refuse_without(args, "html", "title")
    if args.count > 1 and args.svg is not None:
        raise LexitileError("--svg draws one grid: use --html for several")
    if _is_free(args) and args.dice is not None:
        raise LexitileError("--rows and --cols make a grid that is free of dice: leave out --dice")


def _is_free(args: Namespace) -> bool:
    return args.rows is not None or args.cols is not None


def _maker(args: Namespace, words: Lexicon) -> tuple[Callable[[], Grid], int]:
    """What makes each grid, and the length of the shortest word on them."""
    conditions = {
        name: getattr(args, name)
        for name in ["containing", "avoiding", "min_words", "max_words", "no_dead_cells"]
    }
    conditions["rng"] = Rng(args.seed)
    if _is_free(args):
        rows = args.cols if args.rows is None else args.rows
        cols = rows if args.cols is None else args.cols
        min_length = 3 if args.min_length is None else args.min_length
        maker = partial(make_grid, rows, cols, words, min_length=min_length, **conditions)
        return maker, min_length
    dice = chosen_dice(args, words)
    min_length = shortest_word(args, dice)
    maker = partial(dice.generate, words, min_length=min_length, **conditions)
    return maker, max(min_length, dice.min_length)


def _report(
    args: Namespace, grids: list[Grid], words: Lexicon, hidden: list[str], min_length: int
) -> None:
    if not all(word in words for word in hidden):
        words |= hidden
    try:
        if args.svg is not None:
            write_atomically(args.svg, grids[0].to_svg().encode())
        if args.html is not None:
            from .sheets import Sheets  # Imported late, so that the other commands start fast.

            title = DEFAULT_TITLE if args.title is None else args.title
            page = Sheets(title, words, hidden, min_length).html(grids)
            write_atomically(args.html, page.encode())
    finally:  # A mistyped file name should not cost the result of a long search.
        if args.html is None or not is_stdout(args.html):
            for grid in grids:
                if args.json:
                    print(json.dumps(grid.solve(words, min_length=min_length).to_dict()))
                else:
                    print(grid)
    if args.json and args.min_length is None and min_length > 3:
        complain(
            f"note: words need {min_length} letters here: give solve --min-length {min_length} too"
        )
