"""The options that say which words count and what they are worth, read and written back."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping
from typing import TypedDict, TypeVar

from ... import Boggle, Scoring
from ..options import Parser

Cell = tuple[int, int]
Key = TypeVar("Key")

NAMES = ["boggle", "super_big", "word_hunt", "words", "letters", "tiles"]


class Rules(TypedDict):
    """Keywords for `solve`, `Round` and the like."""

    min_length: int
    scoring: Scoring


def add_scoring(parser: Parser) -> None:
    group = parser.add_argument_group("scoring")
    group.add_argument(
        "--scoring",
        metavar="NAME",
        type=_name_or_table(int, "3=1,5=2"),
        help=f"{', '.join(NAMES)}, or points by length such as 3=1,5=2 "
        "(default: boggle, or super_big with those dice)",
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


def chosen_rules(args: Namespace, dice: Boggle) -> Rules:
    """The rules of the dice, with what the options change."""
    by_length, letters = args.scoring, args.letter_values
    if by_length is None and letters is None:
        by_length = dice.scoring.by_length
    if isinstance(by_length, str):
        named = Scoring.named(by_length)
        by_length, letters = named.by_length, letters or named.letters or None
    bonuses = {"letter_bonus": dict(args.letter_bonus), "word_bonus": dict(args.word_bonus)}
    min_length = dice.min_length if args.min_length is None else args.min_length
    return Rules(min_length=min_length, scoring=Scoring(by_length, letters=letters, **bonuses))


def scoring_arguments(scoring: Scoring) -> list[str]:
    """The options from which `chosen_rules` makes this scoring."""
    if scoring == Scoring():
        return []
    for name in NAMES:
        if scoring == Scoring.named(name):
            return ["--scoring", name]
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
