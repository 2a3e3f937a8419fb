"""A study: a file as it was opened, and the lines of play and the notes that were added to it."""

import base64
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from ... import CapacityError, Lexicon, LexitileError, word_lists
from ...crossword import Game, IllegalMoveError, Move, Position, Record, Tile
from ...crossword._turns import Turn, game_data, turns_of
from ..crossword import inputs
from ..inputs import is_built_in
from ..text import capitals
from .api import describe

MOST_EVENTS, MOST_LINES, LONGEST_NOTE = 300, 50, 5000
Laid = dict[tuple[int, int], Tile]


class Opened(NamedTuple):
    game: Record | Position
    words: Lexicon
    dictionary: Lexicon
    """With the words that stood on the board, if the game had another list."""
    warnings: list[str]
    findings: dict[str, dict[str, Any]]
    """The deepest analysis of each turn so far. It is not stored."""


def reader(words: str, rules: dict[str, Any]) -> inputs.Study:
    """`words` is a list's name, and never a path. If it is empty, a file brings its own."""
    chosen = word_lists.load(words or word_lists.default() or "lexitile-games")
    option = "english" if is_built_in(chosen) else "words"
    return inputs.Study(chosen, {option: words} if words else {}, rules)


@contextmanager
def _warned() -> Iterator[list[warnings.WarningMessage]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield caught


@lru_cache(maxsize=4)
def _opened(source: str, words: str, rules: str) -> Opened:
    with _warned() as caught:
        game, lexicon = reader(words, json.loads(rules)).read(base64.b64decode(source))
    if isinstance(game, Position):
        return Opened(game, lexicon, lexicon, inputs.doubts(game), {})
    _check_length(game)
    doubts = [describe(it.message) for it in caught]
    return Opened(game, lexicon, game.dictionary(lexicon), doubts, {})


def _check_length(record: Record) -> None:
    if len(record.events) > MOST_EVENTS:
        raise CapacityError(f"a study holds a game of at most {MOST_EVENTS} events")


@dataclass
class Line:
    """The main line or a variation. Each is whole, so that no change to one costs another."""

    fork: int = 0
    keep: int | None = None
    moves: list[list[str]] = field(default_factory=list)
    rack: str = ""
    notes: dict[str, str] = field(default_factory=dict)


@dataclass
class Study:
    """docs/formats.md says what its members and those of a `Line` mean."""

    source: str
    words: str
    rules: dict[str, Any]
    lines: list[Line]
    title: str = ""
    revision: int = 0

    @classmethod
    def of(cls, data: bytes, words: str, rules: dict[str, Any]) -> "Study":
        study = cls(base64.b64encode(data).decode(), words, rules, [Line()])
        study.words = words or study.opened.words.name or ""  # The default may change.
        if isinstance(game := study.opened.game, Position):
            study.title, study.lines[0].rack = "Position", game.rack
        else:
            study.title = game_data(game, study.opened.words)["title"]
        return study

    @property
    def opened(self) -> Opened:
        return _opened(self.source, self.words, json.dumps(self.rules))

    @property
    def can_set_up(self) -> bool:
        is_bare = len(self.lines) == 1 and not self.lines[0].moves
        return is_bare and isinstance(self.opened.game, Position)

    def view(self, number: int) -> dict[str, Any]:
        line, opened = self.lines[number], self.opened
        records, doubts = self._records(line)
        turns: list[dict[str, Any]] = [
            it.data()
            | {"note": line.notes.get(str(at), ""), "finding": opened.findings.get(it.key)}
            for at, it in enumerate(self.turns(line))
        ]
        turns[0]["warnings"] = opened.warnings
        turns[-1]["warnings"] = turns[-1].get("warnings", []) + doubts
        return game_data(records[-1], opened.words) | {
            "title": self.title,
            "revision": self.revision,
            "choices": {"words": self.words, "options": {k: str(v) for k, v in self.rules.items()}},
            "line": number,
            "forks": [(0, "Main line"), *((it.fork, self._label(it)) for it in self.lines[1:])],
            "turns": turns,
            "is_game": isinstance(opened.game, Record),
            "can_undo": bool(line.moves),
            "can_set_up": self.can_set_up,
        }

    def turns(self, line: Line) -> list[Turn]:
        record, start = self._record(line), self.opened.game
        if isinstance(start, Position) and not record.turns:
            start, is_over = start.with_rack(line.rack), record.is_over_at(len(record.events))
            return [Turn(start, 0, start.has_whole_rack and not is_over, is_over)]
        return turns_of(record, self.opened.dictionary)

    def gcg(self, line: Line) -> str:
        record = self._record(line)
        for turn, place in enumerate([*record.turns, len(record.events) - 1]):
            if place >= 0 and str(turn) in line.notes:
                record = record.with_note(place, line.notes[str(turn)])
        return record.to_gcg()

    def play(self, line: Line, at: int, move: str | Laid) -> None:
        """At the end of a line it goes on, and anywhere else it starts a variation."""
        turn, *later = self.turns(line)[at:]
        is_start = at == 0 and isinstance(self.opened.game, Position)
        if is_start and not turn.position.rack:
            raise LexitileError("give the rack first")
        rack = turn.position.rack if turn.is_whole or is_start or (line.rack and not later) else ""
        text = _typed(turn, move) if isinstance(move, str) else str(laid_move(turn, move))
        line = self._branch(line, at) if later else line
        line.moves.append([text, rack])
        if len(self._records(line)[0][-1].turns) > at:
            # The next player holds the same tiles, whatever is played before.
            is_known = later and turn.is_whole and later[0].is_whole and later[0].seat != turn.seat
            line.rack = later[0].position.rack if is_known else ""

    def set_rack(self, line: Line, at: int, rack: str) -> None:
        """A turn of the file itself stays as it is, and gets a variation."""
        counts = [len(it.turns) for it in self._records(line)[0]]
        if at == counts[-1]:
            line.rack = rack
        elif at < counts[0]:
            self._branch(line, at).rack = rack
        else:
            line.moves[sum(it <= at for it in counts) - 1][1] = rack

    def set_note(self, line: Line, at: int, text: str) -> None:
        if len(text) > LONGEST_NOTE:
            raise CapacityError(f"a note holds at most {LONGEST_NOTE} characters")
        Record(2).with_move("-").with_note(0, text)  # What GCG cannot hold is refused now.
        line.notes[str(at)] = text

    def undo(self, line: Line) -> None:
        if not line.moves:
            raise LexitileError("no move was added to this line")
        line.rack = line.moves.pop()[1]

    def set_up(self, laid: Laid, scores: list[int]) -> None:
        """Another board and other scores for a position, with no rule but that of its tile set."""
        if not (self.can_set_up and isinstance(start := self.opened.game, Position)):
            raise LexitileError("only a position without moves can be set up")
        rows = [
            "".join(_tile_text(laid.get((row, col))) for col in range(len(squares)))
            for row, squares in enumerate(start.rules.premiums)
        ]
        board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(rows))
        _, racks, _, rest = start.with_rack("").to_cgp().split(" ", 3)
        cgp = f"{board} {racks} {'/'.join(map(str, scores))} {rest}"
        self.source = base64.b64encode(cgp.encode()).decode()

    def _label(self, line: Line) -> str:
        record = self._records(line)[0][-1]
        moves = [record.events[it].notation for it in record.turns[line.fork :][:1]]
        return f"{line.fork + 1}. {moves[0] if moves else '…'}"

    def _branch(self, line: Line, at: int) -> Line:
        if len(self.lines) >= MOST_LINES:
            raise CapacityError(f"a study holds at most {MOST_LINES} lines: delete a variation")
        first, *others = self._records(line)[0]
        keep = first.turns[at] if at < len(first.turns) else line.keep
        kept = line.moves[: sum(len(it.turns) <= at for it in others)]
        self.lines.append(Line(at, keep, [[*it] for it in kept]))
        return self.lines[-1]

    def _records(self, line: Line) -> tuple[list[Record], list[str]]:
        """The game before each added move and after them all, and the last one's warnings."""
        if isinstance(game := self.opened.game, Position):
            start = game.with_rack(line.moves[0][1] if line.moves else line.rack)
            game = Game.from_position(start, rng=0).record()
        records = [game if line.keep is None else game.until(line.keep)]
        with _warned() as caught:
            for move, rack in line.moves:
                caught.clear()
                records.append(records[-1].with_move(move, rack or None))
        _check_length(records[-1])
        return records, [describe(it.message) for it in caught]

    def _record(self, line: Line) -> Record:
        """With the mover's rack, which a pass names if it is given or can be worked out."""
        record = self._records(line)[0][-1]
        end = len(record.events)
        if not (line.rack or line.moves) or record.is_over_at(end):
            return record
        with _warned():
            return record.with_move("-", line.rack or None).until(end)


def alone(turn: Turn) -> Record | None:
    """A game that starts with this turn and has no other, if a review can judge it."""
    if not (turn.is_whole and turn.made):
        return None
    with _warned():
        sheet = Game.from_position(turn.position, rng=0).record()
        sheet = sheet.with_move(turn.events[0].notation, turn.position.rack)
        return sheet.with_move("--") if turn.is_taken_back else sheet


def laid_move(turn: Turn, laid: Laid) -> Move:
    """Where the rack is not known, the tiles stand for it."""
    tiles = "".join("?" if it.is_blank else _tile_text(it) for it in laid.values())
    position = turn.position if turn.is_whole else turn.position.with_rack(tiles)
    return position.move(laid, check_words=False)


def _tile_text(tile: Tile | None) -> str:
    return "." if tile is None else "?" * tile.is_blank + f"[{tile.letters}]"


def _typed(turn: Turn, text: str) -> str:
    """As at the terminal's prompt, a word in small letters is not all blanks."""
    with suppress(IllegalMoveError):
        return str(turn.position._typed_move(text))
    is_small = text.strip().partition(" ")[2].islower() and not text.lstrip().startswith("(")
    return capitals(text, turn.position.words) if is_small else text
