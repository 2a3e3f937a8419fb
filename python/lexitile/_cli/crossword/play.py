"""`lexitile play crossword`."""

import warnings
from argparse import Namespace
from typing import TYPE_CHECKING

from ...crossword import Game, Rules
from ..inputs import as_arguments, chosen_words
from ..play.run import play
from . import record_file
from .lines import CrosswordDialogue
from .players import chosen_names
from .rules import RULE_OPTIONS, changed, check_language, rule_options
from .session import CrosswordSession

if TYPE_CHECKING:
    from .screen import CrosswordScreen


TABLE_OPTIONS = ["level", "players", "bot_seconds", *RULE_OPTIONS]


def run(args: Namespace) -> None:
    words, names, given = chosen_words(args), chosen_names(args), rule_options(args)
    rules = Rules(**given)

    def seated(game: Game, before: CrosswordSession | None) -> CrosswordSession:
        check_language(game.rules, args)
        session = CrosswordSession(game, args.bot_seconds)
        if args.gcg is not None and before is None:
            session.record_path = record_file.claim(args.gcg, game)
        elif args.gcg is not None:
            session.record_path = record_file.free_path(args.gcg)
        return session

    def start(seed: int, before: CrosswordSession | None) -> CrosswordSession:
        if before is None:
            game = Game(names, words, rules=rules, rng=seed)
        else:
            game = Game(before.game.players, words, rules=before.game.rules, rng=seed)
        session = seated(game, before)
        if args.resume is None:
            session.replay = ["crossword", "--seed", str(seed), *as_arguments(args, TABLE_OPTIONS)]
        return session

    def resume(data: bytes) -> CrosswordSession:
        game = Game.from_bytes(data, words, any_words=args.any_words)
        has_other_players = (args.level or args.players) and names != game.players
        if has_other_players or changed(game.rules, given) != changed(game.rules, {}):
            warnings.warn("a resumed game keeps its own players and rules", stacklevel=1)
        return seated(game, None)

    play(args, start=start, resume=resume, lines=CrosswordDialogue, screen=_screen)


def _screen(session: CrosswordSession) -> "CrosswordScreen":
    from .screen import CrosswordScreen

    return CrosswordScreen(session)
