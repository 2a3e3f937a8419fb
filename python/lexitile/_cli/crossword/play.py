"""`lexitile play crossword`."""

import os
from argparse import Namespace
from typing import TYPE_CHECKING

from ... import LexitileError
from ...crossword import Game
from ..inputs import chosen_words
from ..play.run import play
from . import record_file
from .inputs import check_language, chosen_rules, rule_options
from .lines import CrosswordDialogue
from .players import chosen_names
from .session import CrosswordSession

if TYPE_CHECKING:
    from .screen import CrosswordScreen


def run(args: Namespace) -> None:
    words, names, rules = chosen_words(args, "games"), chosen_names(args), chosen_rules(args)
    saves = [os.path.realpath(path) for path in (args.save, args.resume) if path is not None]
    if args.gcg is not None and os.path.realpath(args.gcg) in saves:
        raise LexitileError(f"{args.gcg} is the save: give --gcg another name")

    def seated(game: Game, before: CrosswordSession | None) -> CrosswordSession:
        check_language(game.rules, args)
        session = CrosswordSession(game, args.seconds)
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
            session.replay = ["crossword", "--seed", str(seed), *_table_arguments(args)]
        return session

    def resume(data: bytes) -> CrosswordSession:
        return seated(Game.from_bytes(data, words, any_words=args.any_words), None)

    play(args, start=start, resume=resume, lines=CrosswordDialogue, screen=_screen)


def _table_arguments(args: Namespace) -> list[str]:
    given = {"level": args.level, "players": args.players, **rule_options(args)}
    pairs = [(f"--{name.replace('_', '-')}", value) for name, value in given.items()]
    return [part for flag, value in pairs if value is not None for part in (flag, str(value))]


def _screen(session: CrosswordSession) -> "CrosswordScreen":
    from .screen import CrosswordScreen

    return CrosswordScreen(session)
