"""The rules that a command's options name."""

import json
import os
import re
import warnings
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from ... import LexitileError
from ..._errors import advised
from ...crossword import Position, Record, Rules
from ..inputs import Given, chosen_tiles, given, read_text
from ..messages import about

OPTIONS = ["challenge", "rack_size", "bingo", "exchange_limit", "ending", "scoreless_limit"]
RULE_OPTIONS = ["tiles", "layout", *OPTIONS]

Ruled = TypeVar("Ruled", Position, Record)


def rule_options(args: Namespace) -> Given:
    """The arguments of `Rules` that were given."""
    options = given(args, RULE_OPTIONS)
    if "tiles" in options:
        options["tiles"] = chosen_tiles(args)
    if "layout" in options and os.path.isfile(args.layout):
        options["layout"] = _layout_in(args.layout)
    return options


def _layout_in(path: str) -> tuple[str, ...]:
    """A file's rows, plain or in JSON."""
    text = read_text(path)
    with about(path):
        try:
            rows = json.loads(text) if text.lstrip().startswith("[") else text.splitlines()
            rows = [re.sub(r'[\s",;]', "", "".join(row)) for row in rows]
        except (ValueError, TypeError, RecursionError):
            raise LexitileError('it is not a JSON list of rows, such as ["T.d", ".D."]') from None
        return Rules(layout=filter(None, rows)).premiums


def changed(rules: Rules, options: Given) -> Rules:
    """What only came with the old board or tiles gives way to what comes with the new."""
    usual = Rules(rules.tiles, rules.layout)
    kept = {it: getattr(rules, it) for it in OPTIONS if getattr(rules, it) != getattr(usual, it)}
    if Rules(layout=options.get("layout", rules.layout)).layout == rules.layout:
        kept |= {"tiles": rules.tiles, "layout": rules.layout}
    else:
        kept.pop("bingo", None)
    return Rules(**kept | options)


def read_with_rules(read: Callable[..., Ruled], options: Given) -> Ruled:
    """A position or a record under the rules that it names itself, as the options change them."""
    if not options:
        return read()
    try:
        # Without the options it may have other scores.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            own = read().rules
    except LexitileError:
        if options.keys().isdisjoint(["tiles", "layout", "rack_size"]):
            raise
        own = Rules()
    return read(rules=changed(own, options))


def check_english(rules: Rules) -> None:
    """Refuse the tiles of another language, which no built-in dictionary suits."""
    try:
        Position(rules=rules)
    except LexitileError:
        name = rules.tiles if isinstance(rules.tiles, str) else "NAME"
        problem = "these tiles need a word list in their language, and only English is built in"
        remedy = "words", f"FILE --language {name}", "or keep one with `lexitile words add`"
        raise advised(LexitileError(problem), [remedy]) from None
