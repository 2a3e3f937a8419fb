"""`lexitile play tiles`."""

from argparse import Namespace
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ... import Lexicon, ShortcutGame
from ..inputs import as_arguments, chosen_tiles
from ..play.arguments import play_options
from ..play.run import play
from .lines import TilesDialogue
from .session import TilesSession

if TYPE_CHECKING:
    from .screen import TilesScreen


@dataclass(frozen=True)
class TilesDealer:
    tiles: str | dict[str, tuple[int, int]] | None
    deal: Literal["bag", "uniform"]
    arguments: list[str]
    """The same, as they are typed."""

    def start(self, words: Lexicon, seed: int, before: TilesSession | None) -> TilesSession:
        session = TilesSession(ShortcutGame(words, tiles=self.tiles, deal=self.deal, rng=seed))
        session.replay = ["tiles", "--seed", str(seed), *self.arguments]
        return session

    def resume(self, data: bytes, words: Lexicon | None, any_words: bool) -> TilesSession:
        return TilesSession(ShortcutGame.from_bytes(data, words, any_words=any_words))


def run(args: Namespace) -> None:
    options, arguments = play_options(args, "tiles"), as_arguments(args, ["tiles", "deal"])
    dealer = TilesDealer(chosen_tiles(args), args.deal or "bag", arguments)
    play(options, dealer, TilesDialogue, _screen)


def _screen(session: TilesSession) -> "TilesScreen":
    from .screen import TilesScreen

    return TilesScreen(session)
