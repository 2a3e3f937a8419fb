"""The rules that a command's options name."""

import json
import os
import re
import warnings
from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeVar

from ... import LexitileError
from ...crossword import Position, Record, Rules
from ..inputs import chosen_tiles, read_text
from ..messages import about

OPTIONS = ["challenge", "rack_size", "bingo", "exchange_limit", "ending", "scoreless_limit"]
RULE_OPTIONS = ["tiles", "layout", *OPTIONS]

Ruled = TypeVar("Ruled", Position, Record)


def rule_options(args: Namespace) -> dict[str, Any]:
    """The arguments of `Rules` that were given."""
    values = {name: getattr(args, name) for name in OPTIONS}
    values |= {"tiles": chosen_tiles(args), "layout": chosen_layout(args.layout)}
    return {name: value for name, value in values.items() if value is not None}


def chosen_layout(given: str | None) -> str | tuple[str, ...] | None:
    """What `--layout` gives for `layout=`: a name, or a file's rows, plain or in JSON."""
    if given is None or not os.path.isfile(given):
        return given
    with open(given, "rb") as file:
        text = read_text(file, given)
    with about(given):
        try:
            rows = json.loads(text) if text.lstrip().startswith("[") else text.splitlines()
            rows = [re.sub(r'[\s",;]', "", "".join(row)) for row in rows]
        except (ValueError, TypeError, RecursionError):
            raise LexitileError('it is not a JSON list of rows, such as ["T.d", ".D."]') from None
        return Rules(layout=filter(None, rows)).premiums


def changed(rules: Rules, given: dict[str, Any]) -> Rules:
    """What only came with the old board or tiles gives way to what comes with the new."""
    usual = Rules(rules.tiles, rules.layout)
    kept = {it: getattr(rules, it) for it in OPTIONS if getattr(rules, it) != getattr(usual, it)}
    if Rules(layout=given.get("layout", rules.layout)).layout == rules.layout:
        kept |= {"tiles": rules.tiles, "layout": rules.layout}
    else:
        kept.pop("bingo", None)
    return Rules(**{"ending": None} | kept | given)


def read_with_rules(read: Callable[[Rules | None], Ruled], given: dict[str, Any]) -> Ruled:
    """A position or a record under the rules that it names itself, as the options change them."""
    if not given:
        return read(None)
    try:
        # Without the options it may have other scores.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            own = read(None).rules
    except LexitileError:
        if given.keys().isdisjoint(["tiles", "layout", "rack_size"]):
            raise
        own = Rules()
    return read(changed(own, given))


def check_english(rules: Rules) -> None:
    """Refuse the tiles of another language, which no built-in dictionary suits."""
    try:
        Position(rules=rules)
    except LexitileError:
        name = rules.tiles if isinstance(rules.tiles, str) else "NAME"
        raise LexitileError(
            "these tiles need a word list in their language, and the built-in ones are "
            f"English: give --words FILE --language {name}"
        ) from None
