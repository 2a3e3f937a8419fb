"""The rules, the position and the recorded game that a command's options name."""

import io
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ... import Lexicon, LexitileError
from ...crossword import Event, Position, Record, Rules
from ..inputs import read_text
from ..text import count

RULE_OPTIONS = ["tiles", "layout", "challenge", "rack_size", "bingo", "exchange_limit"]
# More than the library takes, so that it is the one to refuse.
LARGEST_RECORD = 1 << 21
GCG_LINE = re.compile(rb"(?:^|[\r\n])\W*?(?:#player|>\S+:)")
CGP_LINE = re.compile(r"\s*[^\s/]+(?:/[^\s/]*){3}")


def rule_options(args: Namespace) -> dict[str, Any]:
    return {name: value for name in RULE_OPTIONS if (value := getattr(args, name)) is not None}


def chosen_rules(args: Namespace) -> Rules | None:
    """None leaves the rules to the position, the file or the dictionary."""
    given = rule_options(args)
    return Rules(**given) if given else None


def check_language(rules: Rules, args: Namespace) -> None:
    """Refuse a built-in dictionary beside the tiles of another language."""
    if args.words is None:
        try:
            Position(rules=rules)
        except LexitileError:
            name = rules.tiles if isinstance(rules.tiles, str) else "NAME"
            raise LexitileError(
                "these tiles need a word list in their language, and the built-in ones are "
                f"English: give --words FILE --language {name}"
            ) from None


def turns(record: Record) -> Iterator[tuple[int, Event]]:
    """The events that are turns, each with its place among all the events."""
    for index, event in enumerate(record.events):
        if event.kind in ("play", "exchange", "pass"):
            yield index, event


def chosen_record(args: Namespace) -> Record:
    rules, data = chosen_rules(args), _read(args.game)
    with _about(args.game):
        record = Record.from_bytes(data, rules=rules)
    check_language(record.rules, args)
    return record


def chosen_position(args: Namespace, words: Lexicon) -> Position:
    text, rules = " ".join(args.position), chosen_rules(args)
    if _is_cgp(text):
        position = _from_text(text, words, rules, args.turn)
    else:
        data = _read(text)
        with _about(text):
            if GCG_LINE.search(data.replace(b"\0", b"")):  # UTF-16 has zeros.
                position = _at_turn(Record.from_bytes(data, rules=rules), args.turn, words)
            else:
                content = read_text(io.BytesIO(data), "the file")
                position = _from_text(content, words, rules, args.turn)
    check_language(position.rules, args)
    if args.rack is not None:
        position = position.with_rack(args.rack)
    if not position.rack:
        raise LexitileError("no rack is known here: give --rack TILES, or --turn N for a GCG game")
    return position


def _is_cgp(argument: str) -> bool:
    """Where it is no file, a path is told from CGP by the numbers that empty rows are."""
    has_empty_rows = len(re.findall(r"/\d+(?=[/ ]|$)", argument)) > 1
    looks_so = has_empty_rows or (" " in argument and argument.count("/") > 10)
    return looks_so and not os.path.exists(argument)


def _from_text(text: str, words: Lexicon, rules: Rules | None, turn: int | None) -> Position:
    if turn is not None:
        raise LexitileError("--turn is for a GCG game")
    if not CGP_LINE.match(text):
        return Position.from_diagram(text, words, rules=rules)
    if (lines := sum(bool(CGP_LINE.match(line)) for line in text.splitlines())) > 1:
        raise LexitileError(f"it holds {lines} positions: give one")
    return Position(text, words, rules=rules)


def _at_turn(record: Record, turn: int | None, words: Lexicon) -> Position:
    if turn is None:
        return record.position(len(record.events), words)
    places = [index for index, _ in turns(record)]
    if not 1 <= turn <= len(places):
        raise LexitileError(f"there is no turn {turn}: the game has {count(len(places), 'turn')}")
    return record.position(places[turn - 1], words)


def _read(path: str) -> bytes:
    if path == "-":
        return sys.stdin.buffer.read(LARGEST_RECORD)
    with open(path, "rb") as file:
        return file.read(LARGEST_RECORD)


@contextmanager
def _about(path: str) -> Iterator[None]:
    try:
        yield
    except LexitileError as error:
        raise LexitileError(f"{'stdin' if path == '-' else path}: {error}") from None
