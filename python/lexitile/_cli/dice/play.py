"""`lexitile play dice`."""

from argparse import Namespace
from copy import copy
from dataclasses import dataclass

from ... import Boggle, Grid, Lexicon, Round
from ..options import late
from ..play.arguments import play_options
from ..play.run import play
from .inputs import big_size, chosen_dice, shaken, typed_grid
from .lines import DiceDialogue
from .scoring import Rules, chosen_rules, scoring_arguments
from .session import DiceSession, Stopwatch


@dataclass(frozen=True)
class DiceDealer:
    dice: Boggle
    are_dice_given: bool
    grid: Grid | None
    seconds: float | None
    rules: Rules

    def start(self, words: Lexicon, seed: int, before: DiceSession | None) -> DiceSession:
        dice, grid, seconds, rules = copy(self.dice), self.grid, self.seconds, self.rules
        if before is not None:  # A typed or a saved grid is followed by one like it.
            last = before.game
            if not self.are_dice_given and (size := big_size(last.grid)):
                dice = Boggle.default_for(words, size)
            grid, seconds = None, last.seconds
            rules = Rules(min_length=last.min_length, scoring=last.scoring)
        grid, clock = grid or shaken(dice, words, seed), Stopwatch()
        return _session(Round(grid, words, seconds=seconds, clock=clock, **rules), clock)

    def resume(self, data: bytes, words: Lexicon | None, any_words: bool) -> DiceSession:
        clock = Stopwatch()
        return _session(Round.from_bytes(data, words, clock=clock, any_words=any_words), clock)


def dealer_for(args: Namespace, words: Lexicon) -> DiceDealer:
    dice, grid = chosen_dice(args.dice, words), typed_grid(args.grid, words)
    return DiceDealer(dice, args.dice is not None, grid, args.seconds, chosen_rules(args, dice))


def run(args: Namespace) -> None:
    options = play_options(args, "dice")
    dealer = dealer_for(args, options.words)
    play(options, dealer, DiceDialogue, late("dice.screen", "DiceScreen"))


def _session(game: Round, clock: Stopwatch) -> DiceSession:
    session, usual = DiceSession(game, clock), Round(str(game.grid), game.words)
    session.replay = ["dice", str(game.grid), *scoring_arguments(game.scoring)]
    if game.min_length != usual.min_length:
        session.replay += ["--min-length", str(game.min_length)]
    if game.seconds != usual.seconds:
        session.replay += ["--seconds", "inf" if game.seconds is None else f"{game.seconds:.10g}"]
    return session
