"""Searching a dictionary, and compiling one."""

import json
import sys
from argparse import Namespace

from ... import Lexicon, LexitileError, OutOfRangeError
from ..._native import write_atomically
from ..inputs import chosen_words, load_list
from ..streams import is_stdout
from ..text import capitals, columns, count


def anagram(args: Namespace) -> None:
    if args.limit is not None and args.limit < 0:
        raise OutOfRangeError(f"--limit {args.limit} is out of range: it must be 0 or more")
    words, rules = chosen_words(args), {"use_all": args.use_all, "min_length": args.min_length}
    if not (args.sort or args.hooks):
        return _report_words(args, words.anagrams(args.letters, **rules)[: args.limit])
    found = words.study(args.letters, sort=args.sort or "alphabet", **rules)[: args.limit]
    if args.json:
        extended = [{**it, **_hooks_of(it["word"], words)} for it in found] if args.hooks else found
        return print(json.dumps(extended))
    rows = []
    for it in found:
        letters = enumerate(it["word"])
        marked = "".join(one if at in it["blanks"] else capitals(one, words) for at, one in letters)
        word = _with_hooks(it["word"], marked, words) if args.hooks else [marked]
        rows.append([*word, count(it["score"], "point"), _odds(it["probability"])])
    return print(columns(rows)) if rows else None


def hooks(args: Namespace) -> None:
    words = chosen_words(args)
    if args.json:
        print(json.dumps([{"word": word, **_hooks_of(word, words)} for word in args.word]))
    else:
        rows = (_with_hooks(word, capitals(words.spell(word), words), words) for word in args.word)
        print(columns(rows))


def match(args: Namespace) -> None:
    _report_words(args, chosen_words(args).match(args.pattern))


def build(args: Namespace) -> None:
    words = load_list(args.list, args)
    skipped = words._skipped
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


def _hooks_of(word: str, words: Lexicon) -> dict[str, list[str]]:
    return dict(zip(["front", "back"], words.hooks(word), strict=True))


def _with_hooks(word: str, shown: str, words: Lexicon) -> list[str]:
    front, back = ("".join(letters) or "-" for letters in words.hooks(word))
    return [front, shown, back]


def _odds(probability: float) -> str:
    return f"1 in {1 / probability:,.0f}" if probability else "never"
