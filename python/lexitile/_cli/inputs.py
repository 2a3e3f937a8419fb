"""The dictionary that a command's options name."""

import os
from argparse import Namespace
from typing import Literal

from .. import Lexicon, LexitileError
from .._native import load_counting
from .progress import ProgressBar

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
