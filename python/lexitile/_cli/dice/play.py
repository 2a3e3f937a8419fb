"""`lexitile play dice`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from ... import Round
from ..inputs import chosen_words
from ..play.run import play
from .inputs import chosen_grid
from .lines import DiceDialogue
from .session import DiceSession

if TYPE_CHECKING:
    from .screen import DiceScreen


def play_dice(args: Namespace) -> None:
    words = chosen_words(args)

    def start() -> DiceSession:
        grid, min_length = chosen_grid(args)
        return DiceSession(Round(grid, words, seconds=args.seconds, min_length=min_length))

    def resume(data: bytes) -> DiceSession:
        return DiceSession(Round.from_bytes(data, words))

    play(args, start=start, resume=resume, lines=DiceDialogue, screen=_screen)


def _screen(session: DiceSession) -> "DiceScreen":
    from .screen import DiceScreen

    return DiceScreen(session)
