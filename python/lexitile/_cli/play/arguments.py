"""Reads the options that all games have."""

import os
import sys
from argparse import Namespace

from ..inputs import DICTIONARY_OPTIONS, as_arguments, chosen_words, is_given, refuse_without
from .kept import KeptGames
from .sitting import PlayOptions


def play_options(args: Namespace, game: str) -> PlayOptions:
    """A kept game fills in the dictionary's options, unless any was given."""
    refuse_without(args, "resume", "any_words")
    kept = KeptGames(game)
    resume = kept.last() if args.resume is True else args.resume
    if resume and resume in kept and not as_arguments(args, DICTIONARY_OPTIONS):
        vars(args).update(kept.dictionary_of(resume))
    dictionary = {name: getattr(args, name) for name in DICTIONARY_OPTIONS if is_given(args, name)}
    if args.words is not None:
        dictionary["words"] = os.path.abspath(args.words)
    return PlayOptions(
        game,
        chosen_words(args),
        dictionary,
        tuple(as_arguments(args, DICTIONARY_OPTIONS)),
        any_words=args.any_words,
        seed=args.seed,
        save=args.save,
        resume=resume,
        is_at_terminal=sys.stdin.isatty(),
        plain=args.plain,
    )
