"""The search that suits a position."""

from collections.abc import Sequence
from typing import Any

from ._binding import Leaves, Move, Position, endgames, pre_endgame, simulate
from ._values import Endgame, Outcome, Prospect

Found = Endgame | Prospect | Outcome


def is_solvable(position: Position) -> bool:
    return position.is_endgame or position.is_pre_endgame


def search(
    position: Position,
    moves: Sequence[Move],
    limit: int | None,
    *,
    plies: int = 2,
    leaves: Leaves | None = None,
    rng: Any = None,
    **limits: Any,
) -> dict[Move, Found]:
    """A solver's best `limit` moves, or else a simulation of `moves`. The best is first."""
    if position.is_endgame:
        return {it.moves[0]: it for it in endgames(position, limit, **limits)}
    if position.is_pre_endgame:
        return {it.move: it for it in pre_endgame(position, limit=limit, **limits)}
    outcomes = simulate(position, moves, plies=plies, leaves=leaves, rng=rng, **limits)
    return {it.move: it for it in outcomes}
