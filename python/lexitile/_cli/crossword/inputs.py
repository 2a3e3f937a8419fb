"""The position and the recorded game that a command's arguments name."""

import io
import os
import re
import sys
from argparse import Namespace

from ... import Lexicon, LexitileError
from ...crossword import Game, Position, Record
from ..inputs import as_arguments, read_text
from ..messages import about, complain
from ..text import count
from .rules import RULE_OPTIONS, check_language, read_with_rules
from .study import record_of, turns

# More than the library takes, so that it is the one to refuse.
LARGEST_RECORD = 1 << 21
# How every file of lexitile's own starts.
STORED = b"\x89LX"
GCG_LINE = re.compile(rb"(?:^|[\r\n])\W*?(?:#player|>\S+:)")
# Rows joined by slashes, with a number for empty squares.
CGP_LINE = re.compile(r"\s*(?=\S*\d)[^\s/]+(?:/[^\s/]*){3}")


def chosen_record(args: Namespace, words: Lexicon) -> Record:
    data = _read(args.game)
    with about(args.game):
        is_save = data.startswith(STORED)
        record = record_of(_saved_game(data, args, words)) if is_save else _record(data, args)
    check_language(record.rules, args)
    return record


def chosen_position(args: Namespace, words: Lexicon) -> Position:
    text = " ".join(args.position)
    if not text or _is_cgp(text):
        position = _from_text(text or None, args, words)
    elif text.replace("?", "").isalpha() and not os.path.exists(text):
        raise LexitileError(f"there is no file {text}: if these are tiles, give them after --rack")
    else:
        data = _read(text)
        with about(text):
            position = _from_file(data, args, words)
    check_language(position.rules, args)
    if args.rack is not None:
        position = position.with_rack(args.rack)
    if not position.rack:
        raise LexitileError("no rack is known here: give --rack TILES, or --turn N for a game")
    return position


def _is_cgp(argument: str) -> bool:
    """Where it is no file, a path is told from CGP by the numbers that empty rows are."""
    has_empty_rows = len(re.findall(r"/\d+(?=[/ ]|$)", argument)) > 1
    looks_so = has_empty_rows or (" " in argument and argument.count("/") > 10)
    return looks_so and not os.path.exists(argument)


def _from_file(data: bytes, args: Namespace, words: Lexicon) -> Position:
    if data.startswith(STORED):
        game = _saved_game(data, args, words)
        if game.over and args.turn is None:
            raise LexitileError("the game is over: give --turn N")
        return game.position if args.turn is None else _at_turn(record_of(game), args.turn, words)
    if GCG_LINE.search(data.replace(b"\0", b"")):  # UTF-16 has zeros.
        return _at_turn(_record(data, args), args.turn, words)
    return _from_text(read_text(io.BytesIO(data), "the file"), args, words)


def _from_text(text: str | None, args: Namespace, words: Lexicon) -> Position:
    """A line of CGP, a board typed as rows, or for None an empty board."""
    if args.turn is not None:
        raise LexitileError("--turn is for a GCG record or a saved game")
    if text is not None and not CGP_LINE.match(text):
        board = read_with_rules(lambda rules: Position.from_diagram(text, words, rules=rules), args)
        if detached := board.detached_words:
            complain(f"warning: not joined to the centre: {', '.join(detached)}")
        if invalid := board.invalid_words:
            complain(f"warning: on the board, but not in the dictionary: {', '.join(invalid)}")
        return board
    if (lines := sum(bool(CGP_LINE.match(line)) for line in (text or "").splitlines())) > 1:
        raise LexitileError(f"it holds {lines} positions: give one")
    return read_with_rules(lambda rules: Position(text, words, rules=rules), args)


def _record(data: bytes, args: Namespace) -> Record:
    return read_with_rules(lambda rules: Record.from_bytes(data, rules=rules), args)


def _saved_game(data: bytes, args: Namespace, words: Lexicon) -> Game:
    if given := as_arguments(args, RULE_OPTIONS):
        raise LexitileError(f"a saved game has its own rules: leave out {given[0]}")
    return Game.from_bytes(data, words, any_words=True)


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
