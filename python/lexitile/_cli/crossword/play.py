"""`lexitile play crossword`."""

import warnings
from argparse import Namespace
from dataclasses import dataclass

from ... import Lexicon
from ...crossword import Game, Rules
from ..inputs import Given, as_arguments, given, is_built_in
from ..options import late
from ..play.arguments import play_options
from ..play.run import play
from .lines import CrosswordDialogue
from .players import chosen_names
from .rules import RULE_OPTIONS, changed, check_english, rule_options
from .session import CrosswordSession


@dataclass(frozen=True)
class CrosswordDealer:
    names: list[str]
    are_names_given: bool
    rules: Given
    """The arguments of `Rules` that were given."""
    bot_seconds: float | None
    record: str | None
    arguments: list[str]
    """The players and the rules, as they are typed."""

    def start(self, words: Lexicon, seed: int, before: CrosswordSession | None) -> CrosswordSession:
        if before is None:
            game = Game(self.names, words, rules=changed(Rules(), self.rules), rng=seed)
            session = self._first(game)
        else:
            game = Game(before.game.players, words, rules=before.game.rules, rng=seed)
            session = CrosswordSession(game, self.bot_seconds)
        if before is None or before.replay:
            session.replay = ["crossword", "--seed", str(seed), *self.arguments]
        return session

    def resume(self, data: bytes, words: Lexicon | None, any_words: bool) -> CrosswordSession:
        game = Game.from_bytes(data, words, any_words=any_words)
        has_other_players = self.are_names_given and self.names != game.players
        if has_other_players or changed(game.rules, self.rules) != changed(game.rules, {}):
            warnings.warn("a resumed game keeps its own players and rules", stacklevel=1)
        return self._first(game)

    def _first(self, game: Game) -> CrosswordSession:
        session = CrosswordSession(game, self.bot_seconds)
        if self.record is not None:
            session.record_file = session.claim_record(self.record)
        return session


def dealer_for(args: Namespace, words: Lexicon) -> CrosswordDealer:
    rules = rule_options(args)
    if args.words is None and is_built_in(words):
        check_english(Rules(**rules))
    return CrosswordDealer(
        chosen_names(args.players, args.level),
        bool(args.players or args.level),
        rules,
        args.bot_seconds,
        args.gcg,
        as_arguments(given(args, ["level", "players", "bot_seconds", *RULE_OPTIONS])),
    )


def run(args: Namespace) -> None:
    options = play_options(args, "crossword")
    dealer = dealer_for(args, options.words)
    play(options, dealer, CrosswordDialogue, late("crossword.screen", "CrosswordScreen"))
