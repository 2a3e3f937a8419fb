"""The options that all games have."""

import sys
from argparse import Namespace
from dataclasses import dataclass

from ... import Lexicon
from ..inputs import DICTIONARY_OPTIONS, Given, chosen_words, given, refuse_without
from .kept import KeptGames


@dataclass(frozen=True)
class PlayOptions:
    game: str
    words: Lexicon
    dictionary: Given
    any_words: bool
    seed: int | None
    save: str | None
    resume: str | None
    plain: bool
    is_at_terminal: bool
    """A game that has no file then goes to the state folder."""


def play_options(args: Namespace, game: str) -> PlayOptions:
    """A kept game fills in the dictionary's options, unless any was given."""
    refuse_without(args, "resume", "any_words")
    kept = KeptGames(game)
    resume = kept.last() if args.resume is True else args.resume
    if resume and resume in kept and not given(args, DICTIONARY_OPTIONS):
        vars(args).update(kept.dictionary_of(resume))
    return PlayOptions(
        game,
        chosen_words(args),
        given(args, DICTIONARY_OPTIONS),
        any_words=args.any_words,
        seed=args.seed,
        save=args.save,
        resume=resume,
        plain=args.plain,
        is_at_terminal=sys.stdin.isatty(),
    )
