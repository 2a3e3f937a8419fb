"""`lexitile play dice`."""

from argparse import Namespace
from copy import copy
from typing import TYPE_CHECKING

from ... import Boggle, Round
from ..inputs import chosen_words
from ..play.run import play
from .inputs import big_dice_for, chosen_dice, shaken, shortest_word, typed_grid
from .lines import DiceDialogue
from .scoring import chosen_scoring, scoring_arguments
from .session import DiceSession, Stopwatch

if TYPE_CHECKING:
    from .screen import DiceScreen


def run(args: Namespace) -> None:
    words = chosen_words(args)
    chosen = chosen_dice(args, words)

    def start(seed: int, before: DiceSession | None) -> DiceSession:
        dice = copy(chosen)
        if before is None:
            grid = typed_grid(args, words) or shaken(dice, words, seed)
            seconds, min_length = args.seconds, shortest_word(args, dice)
            scoring = chosen_scoring(args)
        else:  # A typed or a saved grid is followed by one like it, under the same rules.
            last = before.game
            if args.dice is None and (name := big_dice_for(last.grid)):
                is_english = chosen == Boggle()
                dice = Boggle(name) if is_english else Boggle.for_words(words, last.grid.rows)
            grid, seconds, min_length = shaken(dice, words, seed), last.seconds, last.min_length
            scoring = last.scoring
        clock = Stopwatch()
        game = Round(
            grid, words, seconds=seconds, min_length=min_length, scoring=scoring, clock=clock
        )
        return _session(game, clock)

    def resume(data: bytes) -> DiceSession:
        clock = Stopwatch()
        return _session(Round.from_bytes(data, words, clock=clock, any_words=args.any_words), clock)

    play(args, start=start, resume=resume, lines=DiceDialogue, screen=_screen)


def _session(game: Round, clock: Stopwatch) -> DiceSession:
    session, usual = DiceSession(game, clock), Round(game.grid, game.words)
    session.replay = ["dice", str(game.grid), *scoring_arguments(game.scoring)]
    if game.min_length != usual.min_length:
        session.replay += ["--min-length", str(game.min_length)]
    if game.seconds != usual.seconds:
        session.replay += ["--seconds", "inf" if game.seconds is None else f"{game.seconds:.10g}"]
    return session


def _screen(session: DiceSession) -> "DiceScreen":
    from .screen import DiceScreen

    return DiceScreen(session)
