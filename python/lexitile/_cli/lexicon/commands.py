"""Searching a dictionary, and compiling one."""

import json
import sys
from argparse import Namespace

from ... import LexitileError
from ..._native import write_atomically
from ..inputs import chosen_words, load_list, spare_list
from ..streams import is_stdout
from ..text import count


def anagram(args: Namespace) -> None:
    words = chosen_words(args)
    _report_words(
        args, words.anagrams(args.letters, use_all=args.use_all, min_length=args.min_length)
    )


def match(args: Namespace) -> None:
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


def _report_words(args: Namespace, words: list[str]) -> None:
    if args.json:
        print(json.dumps(words))
    elif words:
        print("\n".join(words))
