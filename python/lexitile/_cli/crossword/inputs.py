"""The position and the recorded game that a command's arguments name."""

import os
import re
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ... import Lexicon, LexitileError
from ...crossword import Game, Position, Record
from ..inputs import DICTIONARY_OPTIONS, Given, as_text, chosen_words, given, opened
from ..messages import about, complain, flag
from ..text import count
from .rules import Ruled, check_english, read_with_rules, rule_options

# More than the library takes, so that it is the one to refuse.
LARGEST_RECORD = 1 << 21
# How every file of lexitile's own starts.
STORED = b"\x89LX"
GCG_LINE = re.compile(rb"(?:^|[\r\n])\W*?(?:#player|>\S+:)")
# Rows joined by slashes, with a number for empty squares.
CGP_LINE = re.compile(r"\s*(?=\S*\d)[^\s/]+(?:/[^\s/]*){3}")


@dataclass(frozen=True)
class Study:
    """What a command's options say of the words and the rules."""

    words: Lexicon
    dictionary: Given
    """If it is empty, a saved game brings its own built-in list."""
    rules: Given
    """The arguments of `Rules` that were given."""

    @classmethod
    def chosen(cls, args: Namespace) -> "Study":
        return cls(chosen_words(args), given(args, DICTIONARY_OPTIONS), rule_options(args))

    def record(self, path: str) -> tuple[Record, Lexicon]:
        """The game in a GCG file or a save, and its dictionary."""
        data = _read(path)
        with about(path):
            return self._record(data)

    def position(self, text: str, turn: int | None, rack: str | None) -> tuple[Position, bool]:
        """A position, and whether its rack is whole. `text` is CGP, a file's name, or empty."""
        if not text or _is_cgp(text):
            position, is_whole = self._from_text(text or None, turn)
        elif text.replace("?", "").isalpha() and not os.path.exists(text):
            advice = "if these are tiles, give them after --rack"
            raise LexitileError(f"there is no file {text}: {advice}")
        else:
            data = _read(text)
            with about(text):
                position, is_whole = self._from_file(data, turn)
        if rack is not None:
            position = position.with_rack(rack)
            is_whole = position.has_whole_rack
        if not position.rack:
            raise LexitileError("no rack is known here: give --rack TILES, or --turn N for a game")
        return position, is_whole

    def _from_file(self, data: bytes, turn: int | None) -> tuple[Position, bool]:
        # UTF-16 has zeros.
        if not data.startswith(STORED) and not GCG_LINE.search(data.replace(b"\0", b"")):
            return self._from_text(as_text(data, "the file"), turn)
        record, words = self._record(data)
        place, places = len(record.events), turn_places(record)
        if turn is None and record.is_over_at(place):
            raise LexitileError("the game is over: give --turn N")
        if turn is not None:
            if not 1 <= turn <= len(places):
                length = count(len(places), "turn")
                raise LexitileError(f"there is no turn {turn}: the game has {length}")
            place = places[turn - 1]
        return record.position(place, record.dictionary(words)), record.has_whole_rack(place)

    def _from_text(self, text: str | None, turn: int | None) -> tuple[Position, bool]:
        """A line of CGP, a board typed as rows, or for None an empty board."""
        if turn is not None:
            raise LexitileError("--turn is for a GCG record or a saved game")
        if text is not None and not CGP_LINE.match(text):
            position = self._read(partial(Position.from_diagram, text, self.words))
            if detached := position.detached_words:
                complain(f"warning: not joined to the centre: {', '.join(detached)}")
            if invalid := position.invalid_words:
                complain(f"warning: on the board, but not in the dictionary: {', '.join(invalid)}")
        elif (lines := sum(bool(CGP_LINE.match(it)) for it in (text or "").splitlines())) > 1:
            raise LexitileError(f"it holds {lines} positions: give one")
        else:
            position = self._read(partial(Position, text, self.words))
        return position, position.has_whole_rack

    def _record(self, data: bytes) -> tuple[Record, Lexicon]:
        if not data.startswith(STORED):
            return self._read(partial(Record.from_bytes, data)), self.words
        if self.rules:
            raise LexitileError(
                f"a saved game has its own rules: leave out {flag(min(self.rules))}"
            )
        game = Game.from_bytes(data, self.words if self.dictionary else None, any_words=True)
        return game.record(), game.words

    def _read(self, read: Callable[..., Ruled]) -> Ruled:
        ruled = read_with_rules(read, self.rules)
        if "words" not in self.dictionary:
            check_english(ruled.rules)
        return ruled


def turn_places(record: Record) -> list[int]:
    """Where the turns are among all the events."""
    return [at for at, it in enumerate(record.events) if it.kind in ("play", "exchange", "pass")]


def _is_cgp(argument: str) -> bool:
    """Where it is no file, a path is told from CGP by the numbers that empty rows are."""
    has_empty_rows = len(re.findall(r"/\d+(?=[/ ]|$)", argument)) > 1
    looks_so = has_empty_rows or (" " in argument and argument.count("/") > 10)
    return looks_so and not os.path.exists(argument)


def _read(path: str) -> bytes:
    with opened(path) as file:
        return file.read(LARGEST_RECORD)
