"""What a new game may be asked for: the options of `lexitile play`, but never a file."""

import re
from argparse import Namespace
from collections.abc import Iterable

from ... import Language, Lexicon, LexitileError, word_lists
from ...crossword import Rules
from ..dice.inputs import SETS, SIZES
from ..dice.scoring import NAMES
from ..messages import flag
from ..parser import build_parser
from .api import Json, Refusal, field

LAYOUTS = ["standard", "super", "friends", "wordfeud"]
_USUAL = [
    *(Language(it).tiles for it in Language.names()),
    *(Rules(None, it).tiles for it in LAYOUTS),
]
TILES = sorted({name for name in _USUAL if isinstance(name, str)})
LONGEST_NAME, LONGEST_OPTION = 24, 500

# Each has a label, and either the names that it takes or an example of its text.
OPTIONS: dict[str, dict[str, tuple[str, Iterable[str]]]] = {
    "crossword": {
        "layout": ("Board", LAYOUTS),
        "tiles": ("Tiles", TILES),
        "challenge": ("Challenges", ["void", "single", "double", "5pt", "10pt"]),
        "ending": ("Ending", ["standard", "passes", "spanish", "friends"]),
        "rack_size": ("Tiles on a rack", "7"),
        "bingo": ("Bonus for using them all", "50"),
        "exchange_limit": ("Tiles in the bag to swap", "7"),
        "scoreless_limit": ("Scoreless turns to end", "6"),
    },
    "dice": {
        "seconds": ("Seconds, or inf for no clock", "180"),
        "dice": ("Dice", [*SETS, *SIZES]),
        "min_length": ("Shortest word", "3"),
        "scoring": ("Scoring", NAMES),
        "letter_values": ("Letter values", TILES),
        "letter_bonus": ("Letter bonuses", "0,3=2 1,1=3"),
        "word_bonus": ("Word bonuses", "2,2=2"),
        "grid": ("Your own grid", "pers latg sine ters"),
    },
    "tiles": {"tiles": ("Tiles", TILES), "deal": ("Deal", ["bag", "uniform"])},
}
for _options in OPTIONS.values():
    _options["seed"] = ("Seed", "any")


def word_list_choices() -> list[tuple[str, str]]:
    """The name and the label of each list. The user's default comes first."""
    sizes = {"games": "for games", "small": "small", "medium": "medium", "large": "large"}
    kinds = {"": "", "-family": ", no rude words"}
    built_in = {f"lexitile-{a}{b}": f"English, {sizes[a]}{kinds[b]}" for b in kinds for a in sizes}
    lists = built_in | {name: name for name in word_lists.names()}
    default = word_lists.default()
    return sorted(lists.items(), key=lambda it: it[0] != default)


def chosen_names(wish: Json) -> list[str]:
    names = [field({"a name": it}, "a name", str).strip() for it in field(wish, "players", list)]
    if not 1 <= len(names) <= 4 or len(set(names)) < len(names):
        raise Refusal("A game has up to four players, each with a name of their own.")
    if not all(re.fullmatch(f"[^,\ud800-\udfff]{{1,{LONGEST_NAME}}}", name) for name in names):
        raise Refusal(f"A name has 1 to {LONGEST_NAME} characters, and no comma.")
    return names


def chosen(game: str, wish: Json) -> tuple[Namespace, Lexicon]:
    """The command line's own parser reads the options, so they mean what they mean there."""
    parser, arguments, grid = build_parser(), ["play", game], []
    for name in (options := field(wish, "options", dict, {})):
        label, takes = OPTIONS[game].get(name, (name[:LONGEST_NAME], []))
        value, refusal = field(options, name, str), Refusal(f"That is no choice for {label}.")
        if len(value) > LONGEST_OPTION or not (isinstance(takes, str) or value in takes):
            raise refusal
        if name == "grid":
            grid = ["--", *value.split()]
        else:
            arguments += [f"{flag(name)}={part}" for part in value.split()]
        try:
            parser.parse_args(arguments)
        except LexitileError:
            raise refusal from None
    if game == "crossword":
        arguments.append(f"--players={','.join(chosen_names(wish))}")
    words = word_lists.load(field(wish, "words", str, word_list_choices()[0][0]))
    return parser.parse_args([*arguments, *grid]), words
