"""A game and its analysis as one page of HTML, made of the modules of the study's page."""

import base64
import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._errors import LexitileError
from .._native import resolve_words
from ._binding import Game, Record, review
from ._search import is_solvable
from ._turns import game_data, turns_of
from ._values import Verdict

if TYPE_CHECKING:
    from .._native import _Rng, _Words

PAGE = Path(__file__).parent.parent / "_cli/web/page"
MODULES = ["dom.js", "board.js", "study-view.js", "replay.js"]
STYLES = ["style.css", "play.css", "study.css"]
ENOUGH_TRIALS = 1000
HTML = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; \
script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lexitile</title><link rel="icon" href="data:,"><style>{style}</style>
<script type="application/json" id="game">{game}</script>
<script type="importmap">{modules}</script><script type="module">import "replay.js";</script>
</head><body><main><noscript>This page needs JavaScript.</noscript></main></body></html>
"""


def replay(
    game_or_record: Game | Record,
    words: "_Words" = None,
    *,
    verdicts: Sequence[Verdict] | None = None,
    seconds: float | None = None,
    steps: int | None = None,
    rng: "_Rng" = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> str:
    """One page of HTML that steps through a game and its analysis. It loads nothing.

    It shows `verdicts`, or else those that `review` gives for the same arguments. The best moves
    of each turn get `seconds` or `steps` too, or else up to a second. `progress` is called with the
    number of turns done.
    """
    effort: dict[str, Any] = {"seconds": seconds, "steps": steps, "rng": rng, "threads": threads}
    if verdicts is None:
        verdicts = review(game_or_record, words, **effort)
    record = game_or_record
    if isinstance(record, Game):
        words = record.words if words is None else words
        record = record.record()
    words = resolve_words(words)
    turns = turns_of(record, record.dictionary(words))
    if [it.event for it in verdicts] != [it.events[0] for it in turns[:-1]]:
        raise LexitileError("these verdicts are not those of this game's turns")
    if seconds == math.inf or (seconds, steps) == (None, None):
        effort["seconds"] = 1
    shown = []
    for turn, verdict in zip(turns, [*verdicts, None], strict=True):
        effort["steps"] = steps or (None if is_solvable(turn.position) else ENOUGH_TRIALS)
        shown.append(turn.data() | {"finding": turn.finding(verdict, **effort)})
        if progress and verdict:
            progress(len(shown))
    return HTML.format(
        style="".join((PAGE / name).read_text("utf-8") for name in STYLES),
        # Without a `<`, no text can end its element or start a comment.
        game=json.dumps(game_data(record, words) | {"turns": shown}).replace("<", "\\u003c"),
        modules=json.dumps({"imports": {name: _module(name) for name in MODULES}}),
    )


def _module(name: str) -> str:
    """A URL that holds the code. It has no folder, so its imports go by the names of the map."""
    code = (PAGE / name).read_bytes().replace(b'from "./', b'from "')
    return f"data:text/javascript;base64,{base64.b64encode(code).decode()}"
