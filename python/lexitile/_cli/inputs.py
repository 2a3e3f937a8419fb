"""What the options that several commands share come to: the dictionary, small files and limits."""

import io
import json
import os
from argparse import Namespace
from collections.abc import Iterable
from functools import partial
from operator import index
from typing import BinaryIO

from .. import CapacityError, Lexicon, LexitileError
from .messages import about, flag
from .progress import ProgressBar
from .streams import decoded

LARGEST_FILE = 1 << 16
READING_OPTIONS = ["language", "column", "encoding", "fold_accents", "skip_capitalized"]
DICTIONARY_OPTIONS = ["english", "family", "words", *READING_OPTIONS]


def load_list(path: str, args: Namespace) -> Lexicon:
    with ProgressBar("Reading the word list"):
        return Lexicon.load(path, **{name: getattr(args, name) for name in READING_OPTIONS})


def chosen_words(args: Namespace) -> Lexicon:
    if args.words is not None:
        if args.family:
            raise LexitileError("--family is for the built-in dictionaries, not for --words")
        return load_list(args.words, args)
    for name in READING_OPTIONS:
        if getattr(args, name) and (name, args.language) != ("language", "english"):
            reason = ", since only English words are built in" * (name == "language")
            raise LexitileError(f"{flag(name)} needs --words FILE{reason}")
    return Lexicon.english(args.english or "games", family=args.family)


def as_arguments(args: Namespace, names: Iterable[str]) -> list[str]:
    """Those of the options that were given, as they would be typed again."""
    arguments = []
    for name in filter(partial(is_given, args), names):
        value = getattr(args, name)
        arguments += [flag(name)] if value is True else [flag(name), str(value)]
    return arguments


def is_given(args: Namespace, name: str) -> bool:
    """For an option whose default is None or False."""
    value = getattr(args, name, None)
    return value is not None and value is not False


def refuse_without(args: Namespace, needed: str, *names: str) -> None:
    """An option that would do nothing is a mistake."""
    for name in names:
        if is_given(args, name) and not is_given(args, needed):
            raise LexitileError(f"{flag(name)} needs {flag(needed)}")


def search_seconds(args: Namespace, default: float) -> float | None:
    # A clock that cut --steps short would make a seed's result depend on the machine.
    return getattr(args, "seconds", default if args.steps is None else None)


def read_text(file: BinaryIO, name: str) -> str:
    """A small file's text."""
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise CapacityError(f"{name} is too large: the limit is {LARGEST_FILE} bytes")
    with about(name):
        return "".join(decoded(io.BytesIO(data)))


def chosen_tiles(args: Namespace) -> str | dict[str, tuple[int, int]] | None:
    """What `--tiles` gives for `tiles=`: a name, or each tile's count and points from a file."""
    given: str | None = args.tiles
    if given is None or not os.path.isfile(given):
        return given
    with open(given, "rb") as file:
        text = read_text(file, given)
    try:
        return {tile: (index(n), index(points)) for tile, (n, points) in json.loads(text).items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        example = '{"A": [9, 1], "?": [2, 0]}'
        raise LexitileError(
            f"{given} is not JSON of counts and points, such as {example}"
        ) from None
