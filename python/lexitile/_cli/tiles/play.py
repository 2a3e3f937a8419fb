"""`lexitile play tiles`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from ... import ShortcutGame
from ..inputs import as_arguments, chosen_tiles, chosen_words
from ..play.run import play
from .lines import TilesDialogue
from .session import TilesSession

if TYPE_CHECKING:
    from .screen import TilesScreen


def run(args: Namespace) -> None:
    words, tiles = chosen_words(args), chosen_tiles(args)

    def start(seed: int, _before: TilesSession | None) -> TilesSession:
        session = TilesSession(ShortcutGame(words, tiles=tiles, deal=args.deal, rng=seed))
        session.replay = ["tiles", "--seed", str(seed), *as_arguments(args, ["tiles"])]
        if args.deal != "bag":
            session.replay += ["--deal", args.deal]
        return session

    def resume(data: bytes) -> TilesSession:
        return TilesSession(ShortcutGame.from_bytes(data, words, any_words=args.any_words))

    play(args, start=start, resume=resume, lines=TilesDialogue, screen=_screen)


def _screen(session: TilesSession) -> "TilesScreen":
    from .screen import TilesScreen

    return TilesScreen(session)
