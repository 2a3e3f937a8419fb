"""The full crossword game: positions, moves, games, records, bots and analysis.

>>> from lexitile.crossword import Position
>>> Position().with_rack("AEGLLRY").moves()[0]
<Move '8F ALLERGY' for 80>
"""

from collections.abc import Sequence as _Sequence

from . import _picture  # noqa: F401 (the binding calls it)
from ._binding import (
    Bot,
    Game,
    Leaves,
    Move,
    Moves,
    Position,
    Record,
    Rules,
    endgame,
    endgames,
    play_match,
    pre_endgame,
    review,
    self_play,
    simulate,
)
from ._matches import MatchResult
from ._replay import replay
from ._values import Endgame, Event, IllegalMoveError, Outcome, Prospect, Tile, Verdict

_Sequence.register(Moves)

__all__ = [
    "Bot",
    "Endgame",
    "Event",
    "Game",
    "IllegalMoveError",
    "Leaves",
    "MatchResult",
    "Move",
    "Moves",
    "Outcome",
    "Position",
    "Prospect",
    "Record",
    "Rules",
    "Tile",
    "Verdict",
    "endgame",
    "endgames",
    "play_match",
    "pre_endgame",
    "replay",
    "review",
    "self_play",
    "simulate",
]

# Tracebacks and pickles then give the public name.
for _class in (Endgame, Event, IllegalMoveError, MatchResult, Outcome, Prospect, Tile, Verdict):
    _class.__module__ = __name__
