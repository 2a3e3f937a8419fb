"""Searching a dictionary, and compiling one."""

import json
import sys
from argparse import Namespace

from ... import LexitileError
from ..._native import write_atomically
from ..inputs import chosen_words, load_list, spare_list
from ..streams import complain, is_stdout
from ..text import count


def anagram(args: Namespace) -> None:
    _note_strays(args.letters, " ?", "? is a blank")
    words = chosen_words(args)
    _report_words(
        args, words.anagrams(args.letters, use_all=args.use_all, min_length=args.min_length)
    )


def match(args: Namespace) -> None:
    _note_strays(args.pattern, "?*", "? is one letter, and * any run")
    _report_words(args, chosen_words(args).match(args.pattern))


def build(args: Namespace) -> None:
    spare_list(args.list, args.output, "-o")
    words, skipped = load_list(args.list, args)
    if skipped and not words:
        raise LexitileError(f"{args.list}: every entry was skipped, so nothing was written")
    compiled = words.to_bytes()
    report = sys.stderr if is_stdout(args.output) else sys.stdout
    write_atomically(args.output, compiled)
    if args.json:
        print(
            json.dumps({"words": len(words), "skipped": skipped, "bytes": len(compiled)}),
            file=report,
        )
    else:
        kept, dropped = count(len(words), "word"), count(skipped, "entry", "entries")
        print(f"{kept} kept, {dropped} skipped, {len(compiled)} bytes", file=report)


def _note_strays(text: str, allowed: str, advice: str) -> None:
    """People type the wildcards of other programs, and would take no result for an answer."""
    strays = [
        char for char in text if char.isascii() and not char.isalpha() and char not in allowed
    ]
    if strays:
        complain(f"warning: {strays[0]!r} is in no word: {advice}")


def _report_words(args: Namespace, words: list[str]) -> None:
    if args.json:
        print(json.dumps(words))
    elif words:
        print("\n".join(words))
