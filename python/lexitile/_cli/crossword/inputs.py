"""The position and the recorded game that a command's arguments name."""

import os
import re
from argparse import Namespace
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ... import Lexicon, LexitileError, NotFoundError, word_lists
from ..._errors import advised
from ...crossword import Game, Position, Record, Rules
from ..inputs import DICTIONARY_OPTIONS, Given, as_text, chosen_words, given, is_built_in, opened
from ..messages import about, complain
from ..text import count
from .rules import check_english, read_with_rules, rule_options

# More than the library takes, so that it is the one to refuse.
LARGEST_RECORD = 1 << 21
# How every file of lexitile's own starts.
STORED = b"\x89LX"
# No part reads past a line's end or a second `>`, or a large file would take hours.
GCG_LINE = re.compile(rb"(?:^|[\r\n])[^\w\r\n]*?(?:#player|>[^\s>]+:)")
# Rows joined by slashes, with a number for empty squares.
CGP_LINE = re.compile(r"\s*(?=\S*\d)[^\s/]+(?:/[^\s/]*){3}")


@dataclass(frozen=True)
class Study:
    """What a command's options say of the words and the rules."""

    words: Lexicon
    dictionary: Given
    """If it is empty, a save, a record or a position brings its own built-in or kept list."""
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

    def read(self, data: bytes) -> tuple[Record | Position, Lexicon]:
        """The game or the position in a file's bytes, and its dictionary."""
        if _is_game(data):
            return self._record(data)
        if not (text := as_text(data, "the file")).strip():
            raise LexitileError("there is nothing in it")
        position = self._from_text(text, None)[0]
        return position, position.words

    def _from_file(self, data: bytes, turn: int | None) -> tuple[Position, bool]:
        if not _is_game(data):
            return self._from_text(as_text(data, "the file"), turn)
        record, words = self._record(data)
        place, places = len(record.events), record.turns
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
            position = read_with_rules(partial(Position.from_diagram, text, self.words), self.rules)
            self._check_tiles(position.rules, self.words)
            for doubt in doubts(position):
                complain(f"warning: {doubt}")
        elif (lines := sum(bool(CGP_LINE.match(it)) for it in (text or "").splitlines())) > 1:
            raise LexitileError(f"it holds {lines} positions: give one")
        else:
            position = read_with_rules(partial(Position, text, self.words), self.rules)
            if (words := self._words_named(position.lexicon)) is not self.words:
                position = read_with_rules(partial(Position, text, words), self.rules)
            self._check_tiles(position.rules, words)
        return position, position.has_whole_rack

    def _record(self, data: bytes) -> tuple[Record, Lexicon]:
        if not data.startswith(STORED):
            record = read_with_rules(partial(Record.from_bytes, data), self.rules)
            words = self._words_named(record.pragma("lexicon"))
            self._check_tiles(record.rules, words)
            return record, words
        if self.rules:
            remedy = min(self.rules), "", "only with a GCG record or a position"
            raise advised(LexitileError("a saved game has its own rules"), [remedy])
        own = self.words if self.dictionary else word_lists.for_save(data)
        game = Game.from_bytes(data, own, any_words=True)
        return game.record(), game.words

    def _words_named(self, name: str | None) -> Lexicon:
        """The list that a file names, if it is here and no option chose another."""
        if name and not self.dictionary:
            with suppress(NotFoundError):
                return word_lists.load(name)
        return self.words

    def _check_tiles(self, rules: Rules, words: Lexicon) -> None:
        """Refuse a list that no option chose, if the game is in another language."""
        if "words" in self.dictionary:
            return
        if is_built_in(words):
            check_english(rules)
        elif words.language and "tiles" not in self.rules and isinstance(rules.tiles, str):
            # `english_super` and its like are English too.
            needed, own = rules.tiles.partition("_")[0], words.language.tiles
            if isinstance(own, str) and own != needed:
                problem = f"the tiles are {needed}, but the list {words.name} is {own}"
                raise advised(LexitileError(problem), [("words", "", "or --english for another")])


def doubts(position: Position) -> list[str]:
    """What a slip in copying a board may have left on it."""
    found = {
        "not joined to the centre": position.detached_words,
        "on the board, but not in the dictionary": position.invalid_words,
    }
    return [f"{fault}: {', '.join(words)}" for fault, words in found.items() if words]


def _is_game(data: bytes) -> bool:
    # UTF-16 has zeros.
    return data.startswith(STORED) or bool(GCG_LINE.search(data.replace(b"\0", b"")))


def _is_cgp(argument: str) -> bool:
    """Where it is no file, a path is told from CGP by the numbers that empty rows are."""
    has_empty_rows = len(re.findall(r"/\d+(?=[/ ]|$)", argument)) > 1
    looks_so = has_empty_rows or (" " in argument and argument.count("/") > 10)
    return looks_so and not os.path.exists(argument)


def _read(path: str) -> bytes:
    with opened(path) as file:
        return file.read(LARGEST_RECORD)
