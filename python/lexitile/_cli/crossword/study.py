"""The searches of `moves` and `analyze`, and what a turn lost against the best play."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ... import Lexicon, LexitileError
from ...crossword import (
    Endgame,
    Event,
    Game,
    IllegalMoveError,
    Leaves,
    Move,
    Outcome,
    Position,
    Record,
    endgame,
    simulate,
)
from ..inputs import search_seconds
from .text import rack_text

CANDIDATES = 8
POSITIONS_PER_STEP = 100


@dataclass(frozen=True)
class Effort:
    """How hard a search tries."""

    seconds: float | None
    steps: int | None = None
    simulates: bool = False
    plies: int = 2
    seed: int | None = None
    threads: int | None = None

    @classmethod
    def chosen(cls, args: Namespace, default_seconds: float) -> "Effort":
        seconds = search_seconds(args, default_seconds)
        plies = cls.plies if args.plies is None else args.plies
        return cls(seconds, args.steps, args.simulate, plies, args.seed, args.threads)

    def simulate(
        self,
        position: Position,
        moves: Sequence[Move],
        leaves: Leaves | None = None,
        progress: Callable[[list[Outcome]], object] | None = None,
    ) -> list[Outcome]:
        if self.seconds is None and self.steps is None:
            raise LexitileError("a simulation never ends by itself: give --seconds N or --steps N")
        return simulate(
            position,
            moves,
            plies=self.plies,
            seconds=self.seconds,
            steps=self.steps,
            leaves=leaves,
            rng=self.seed,
            threads=self.threads,
            progress=progress,
        )

    def solve(self, position: Position) -> Endgame:
        steps = self.steps and self.steps * POSITIONS_PER_STEP
        return endgame(position, seconds=self.seconds, steps=steps)


def record_of(game: Game) -> Record:
    """Raises LexitileError for a game that began in the middle."""
    return Record.from_gcg(game.to_gcg(), rules=game.rules)


def turns(record: Record) -> Iterator[tuple[int, Event]]:
    """The events that are turns, each with its place among all the events."""
    for index, event in enumerate(record.events):
        if event.kind in ("play", "exchange", "pass"):
            yield index, event


def has_whole_rack(position: Position) -> bool:
    """Records often give only the tiles that were played."""
    others = position.rules.rack_size * (len(position.scores) - 1)
    return bool(position.rack) and position.unseen.total() <= position.bag_size + others


def is_endgame(position: Position) -> bool:
    return position.bag_size == 0 and len(position.scores) == 2 and has_whole_rack(position)


class Verdict(NamedTuple):
    best: Move | None = None
    lost: float | None = None
    method: str | None = None
    """`equity`, `simulation`, `endgame`, or `estimate` for an endgame that was cut short."""


class Turn(NamedTuple):
    number: int
    event: Event
    invalid_words: list[str]
    taken_back: bool
    verdict: Verdict


def review(record: Record, words: Lexicon, offered: Lexicon, effort: Effort) -> Iterator[Turn]:
    """Each turn against the best play. `words` judge the plays, and the best is among `offered`."""
    events = record.events
    for number, (index, event) in enumerate(turns(record), 1):
        position, made = record.position(index, words), None
        with suppress(IllegalMoveError):  # The rack or the exchanged tiles may be unknown.
            made = position.move(event.notation, check_words=False)
        invalid = made.invalid_words if made else []
        taken_back = [each.kind for each in events[index + 1 : index + 2]] == ["taken_back"]
        verdict = Verdict()
        if has_whole_rack(position):
            made = position.move("-") if taken_back else made
            verdict = _judge(position.with_words(offered), made, effort)
        yield Turn(number, event, invalid, taken_back, verdict)


def _judge(position: Position, made: Move | None, effort: Effort) -> Verdict:
    best = position.best(CANDIDATES)
    if made is None:
        return Verdict(best[0])
    if is_endgame(position):
        with suppress(IllegalMoveError):  # Scoreless turns have ended the game.
            if (solved := effort.solve(position)).moves:
                return _in_endgame(position, made, solved, effort)
    if effort.simulates:
        outcomes = effort.simulate(position, best if made in best else [*best, made])
        own = next(outcome for outcome in outcomes if outcome.move == made)
        top = max(outcomes, key=lambda outcome: outcome.equity)
        return Verdict(top.move, top.equity - own.equity, "simulation")
    # A pass's own equity has a penalty, which is there to keep bots from waiting for ever.
    is_idle = made.kind == "pass" and position.bag_size > 0
    equity = Leaves(position.rules.tiles)[made.leave] if is_idle else made.equity
    return Verdict(best[0], max(best[0].equity - equity, 0.0), "equity")


def _in_endgame(position: Position, made: Move, solved: Endgame, effort: Effort) -> Verdict:
    best, is_exact = solved.moves[0], solved.exact
    if made == best:
        gained: float = solved.spread
    elif not made.leave:
        gained = made.equity  # For going out, that is all that the game has left to give.
    else:
        reply = effort.solve(position.after(made).with_rack(rack_text(position.unseen.elements())))
        gained, is_exact = made.score - reply.spread, is_exact and reply.exact
    return Verdict(best, max(solved.spread - gained, 0.0), "endgame" if is_exact else "estimate")
