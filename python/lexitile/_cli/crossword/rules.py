"""The rules that a command's options name."""

import warnings
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ... import LexitileError
from ...crossword import Position, Record, Rules
from ..inputs import chosen_tiles

RULE_OPTIONS = ["tiles", "layout", "challenge", "rack_size", "bingo", "exchange_limit"]
COME_WITH_A_LAYOUT = ["tiles", "bingo"]

Ruled = TypeVar("Ruled", Position, Record)


def rule_options(args: Namespace) -> dict[str, Any]:
    """The arguments of `Rules` that were given."""
    values = {name: getattr(args, name) for name in RULE_OPTIONS} | {"tiles": chosen_tiles(args)}
    return {name: value for name, value in values.items() if value is not None}


def changed(rules: Rules, given: dict[str, Any]) -> Rules:
    kept = {name: getattr(rules, name) for name in RULE_OPTIONS}
    if "layout" in given and Rules(layout=given["layout"]).layout != rules.layout:
        kept |= dict.fromkeys(COME_WITH_A_LAYOUT)
    return Rules(**kept | given)


def read_with_rules(read: Callable[[Rules | None], Ruled], args: Namespace) -> Ruled:
    """A position or a record under the rules that it names itself, as the options change them."""
    if not (given := rule_options(args)):
        return read(None)
    rules = Rules(**given)
    # Without the options it may be unreadable, or have other scores.
    with suppress(LexitileError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        rules = changed(read(None).rules, given)
    return read(rules)


def check_language(rules: Rules, args: Namespace) -> None:
    """Refuse a built-in dictionary beside the tiles of another language."""
    if args.words is None:
        try:
            Position(rules=rules)
        except LexitileError:
            name = rules.tiles if isinstance(rules.tiles, str) else "NAME"
            raise LexitileError(
                "these tiles need a word list in their language, and the built-in ones are "
                f"English: give --words FILE --language {name}"
            ) from None
