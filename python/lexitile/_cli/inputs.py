"""The dictionary and the small files that a command's options name."""

import json
import os
from argparse import Namespace
from operator import index
from typing import BinaryIO, Literal

from .. import CapacityError, Lexicon, LexitileError
from .._native import load_counting
from .progress import ProgressBar
from .streams import LEGACY_INPUT

LARGEST_FILE = 1 << 16
READING_OPTIONS = ["language", "column", "encoding", "fold_accents", "skip_capitalized"]


def load_list(path: str, args: Namespace) -> tuple[Lexicon, int]:
    """A file's words, and the number of entries skipped."""
    with ProgressBar("Reading the word list"):
        return load_counting(path, **{name: getattr(args, name) for name in READING_OPTIONS})


def is_same_file(path: str, other: str | None) -> bool:
    if other is None or not (os.path.isfile(path) and os.path.isfile(other)):
        return False
    return os.path.samefile(path, other)


def spare_list(path: str, output: str | None, option: str) -> None:
    if is_same_file(path, output):
        raise LexitileError(f"{output} is the word list itself: give {option} another name")


def chosen_words(args: Namespace, default: Literal["large", "games"] = "large") -> Lexicon:
    if args.words is not None:
        if args.family:
            raise LexitileError("--family is for the built-in dictionaries, not for --words")
        spare_list(args.words, getattr(args, "svg", None), "--svg")
        return load_list(args.words, args)[0]
    for name in READING_OPTIONS:
        if getattr(args, name) and (name, args.language) != ("language", "english"):
            raise LexitileError(f"{_flag(name)} needs --words FILE")
    return Lexicon.english(args.english or default, family=args.family)


def dictionary_arguments(args: Namespace) -> list[str]:
    """The options that choose this dictionary again."""
    arguments = []
    for name in ["english", "family", "words", *READING_OPTIONS]:
        flag, value = _flag(name), getattr(args, name)
        if value:
            arguments += [flag] if value is True else [flag, str(value)]
    return arguments


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def read_text(file: BinaryIO, name: str) -> str:
    """A small file's text, in UTF-8, UTF-16 or the system's own encoding."""
    data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise CapacityError(f"{name} is too large: the limit is {LARGEST_FILE} bytes")
    # JSON's rule suits any text that opens in ASCII: a byte-order mark, or else where zeros fall.
    encoding = json.detect_encoding(data)
    return data.decode(encoding, LEGACY_INPUT if encoding == "utf-8" else "replace")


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
