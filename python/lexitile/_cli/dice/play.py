"""`lexitile play dice`."""

from argparse import Namespace
from copy import copy
from typing import TYPE_CHECKING

from ... import Boggle, Round
from ..inputs import chosen_words
from ..play.run import play
from .inputs import big_size, chosen_dice, shaken, typed_grid
from .lines import DiceDialogue
from .scoring import Rules, chosen_rules, scoring_arguments
from .session import DiceSession, Stopwatch

if TYPE_CHECKING:
    from .screen import DiceScreen


def run(args: Namespace) -> None:
    words = chosen_words(args)
    chosen = chosen_dice(args.dice, words)

    def start(seed: int, before: DiceSession | None) -> DiceSession:
        dice = copy(chosen)
        if before is None:
            grid = typed_grid(args.grid, words) or shaken(dice, words, seed)
            seconds, rules = args.seconds, chosen_rules(args, dice)
        else:  # A typed or a saved grid is followed by one like it, under the same rules.
            last = before.game
            if args.dice is None and (size := big_size(last.grid)):
                dice = Boggle.default_for(words, size)
            grid, seconds = shaken(dice, words, seed), last.seconds
            rules = Rules(min_length=last.min_length, scoring=last.scoring)
        clock = Stopwatch()
        game = Round(grid, words, seconds=seconds, clock=clock, **rules)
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
