"""The options that say what words are worth, read into a Scoring and written back from one."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping
from typing import TypeVar

from ... import Scoring
from ..options import Parser

Cell = tuple[int, int]
Key = TypeVar("Key")


def add_scoring(parser: Parser) -> None:
    group = parser.add_argument_group("scoring")
    group.add_argument(
        "--scoring",
        metavar="NAME",
        type=_name_or_table(int, "3=1,5=2"),
        help="boggle (the default), super_big, word_hunt, words, letters, tiles, "
        "or points by length such as 3=1,5=2",
    )
    group.add_argument(
        "--letter-values",
        metavar="TILES",
        type=_name_or_table(str, "a=1,b=3"),
        help="a tile set such as english, or values such as a=1,b=3",
    )
    for kind, what in [("letter", "its own letters"), ("word", "all the letters of a word")]:
        group.add_argument(
            f"--{kind}-bonus",
            metavar="ROW,COL=N",
            type=_bonus,
            action="append",
            default=[],
            help=f"a cell, counted from 0, that multiplies {what} by N; may be repeated",
        )


def chosen_scoring(args: Namespace) -> Scoring:
    by_length, letters = args.scoring, args.letter_values
    if isinstance(by_length, str):
        named = Scoring.named(by_length)
        by_length, letters = named.by_length, letters or named.letters or None
    bonuses = {"letter_bonus": dict(args.letter_bonus), "word_bonus": dict(args.word_bonus)}
    return Scoring(by_length, letters=letters, **bonuses)


def scoring_arguments(scoring: Scoring) -> list[str]:
    """The options from which `chosen_scoring` makes this scoring."""
    if scoring == Scoring():
        return []
    arguments = []
    if scoring.by_length or not scoring.letters:
        arguments += ["--scoring", _table(scoring.by_length or {1: 0})]
    if scoring.letters:
        arguments += ["--letter-values", _table(scoring.letters)]
    for kind, cells in [("letter", scoring.letter_bonus), ("word", scoring.word_bonus)]:
        for (row, col), factor in cells.items():
            arguments += [f"--{kind}-bonus", f"{row},{col}={factor}"]
    return arguments


def _table(table: Mapping[Key, int]) -> str:
    return ",".join(f"{key}={value}" for key, value in table.items())


def _name_or_table(
    key_of: Callable[[str], Key], example: str
) -> Callable[[str], str | dict[Key, int]]:
    def read(text: str) -> str | dict[Key, int]:
        if "=" not in text:
            return text
        try:
            pairs = (pair.split("=") for pair in text.replace(",", " ").split())
            return {key_of(key): int(value) for key, value in pairs}
        except ValueError:
            raise ArgumentTypeError(f"{text!r} is not a table such as {example}") from None

    return read


def _bonus(text: str) -> tuple[Cell, int]:
    try:
        row, col, factor = map(int, text.replace("=", ",").split(","))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a cell and a factor such as 0,3=2") from None
    return (row, col), factor
