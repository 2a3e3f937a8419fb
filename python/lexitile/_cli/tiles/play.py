"""`lexitile play tiles`."""

from argparse import Namespace
from dataclasses import dataclass
from typing import Literal

from ... import Lexicon, ShortcutGame
from ..inputs import as_arguments, chosen_tiles, given
from ..options import late
from ..play.arguments import play_options
from ..play.run import play
from .lines import TilesDialogue
from .session import TilesSession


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


def dealer_for(args: Namespace, words: Lexicon) -> TilesDealer:
    arguments = as_arguments(given(args, ["tiles", "deal"]))
    return TilesDealer(chosen_tiles(args), args.deal or "bag", arguments)


def run(args: Namespace) -> None:
    options = play_options(args, "tiles")
    dealer = dealer_for(args, options.words)
    play(options, dealer, TilesDialogue, late("tiles.screen", "TilesScreen"))
