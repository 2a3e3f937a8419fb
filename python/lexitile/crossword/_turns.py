"""A game's turns and what the searches find of them, as JSON for the study and the replay."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from .._native import Lexicon
from ._binding import Move, Position, Record
from ._board_data import layout_data, placed_data, tile_data
from ._search import Found, search
from ._values import Endgame, Event, IllegalMoveError, Outcome, Tile, Verdict

MOVES_LISTED = 8


@dataclass(frozen=True)
class Turn:
    """A position, and what happened there up to the next turn. At the end that is nothing."""

    position: Position
    seat: int
    is_whole: bool
    is_over: bool
    events: list[Event] = field(default_factory=list)
    laid: dict[tuple[int, int], Tile] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """The same for turns that have the same analysis."""
        return f"{self.position.to_cgp()} {self.is_whole} {[it.notation for it in self.events]}"

    @property
    def is_taken_back(self) -> bool:
        return any(it.kind == "taken_back" for it in self.events)

    @property
    def made(self) -> Move | None:
        """What the turn came to. A play that was taken back, or an unknown exchange, is a pass."""
        for event in self.events[:1]:
            is_hidden = event.kind == "exchange" and event.notation[1:].isdigit()
            text = "-" if self.is_taken_back or is_hidden else event.notation
            with suppress(IllegalMoveError):  # The recorded rack may lack its tiles.
                return self.position.move(text, check_words=False)
        return None

    def data(self) -> dict[str, Any]:
        position, scores = self.position, self.position.scores
        return {
            "seat": self.seat,
            "scores": scores[-self.seat :] + scores[: -self.seat],
            "tiles": placed_data(position.board),
            "laid": placed_data(self.laid),
            "rack": [*map(tile_data, position.rack_tiles)],
            "typed": position.rack,
            "unseen": position.unseen,
            "bag": position.bag_size,
            "cgp": position.to_cgp(),
            "whole": self.is_whole,
            "over": self.is_over,
            "events": [*map(asdict, self.events)],
        }

    def finding(self, verdict: Verdict | None, **effort: Any) -> dict[str, Any]:
        """The loss, the best moves, and the mover's chance to `win` after the turn."""
        position, made, best = self.position, self.made, verdict and verdict.best
        if self.is_over:
            return {"moves": [], "win": _result(position, 0)}
        is_listed = self.is_whole or (position.rack and not self.events)
        listed = [*position.best(MOVES_LISTED), best] if is_listed else []
        moves = [it for it in dict.fromkeys([*listed, made]) if it is not None]
        found = search(position, moves, MOVES_LISTED, **effort) if self.is_whole or made else {}
        extra = [it for it in moves if not found or it in (best, made)]
        ranked = [*dict.fromkeys([*found, *extra])]
        rows = {it: _move_data(it) | _found_data(found.get(it)) for it in ranked}
        # A solver lists only the moves that it finds best.
        win = rows[made if made in found else ranked[0]]["win"] if found else None
        if win and verdict and made not in found:
            win = max(0, win - (verdict.win_lost or 0))
        shown = [row | {"made": move == made} for move, row in rows.items() if is_listed]
        names = ["method", "exact", "lost", "win_lost"]
        loss = {name: getattr(verdict, name) for name in names} if verdict else {}
        return loss | {"moves": shown, "win": win, "best": best and str(best)}


def turns_of(record: Record, words: Lexicon) -> list[Turn]:
    """Each turn, and then the end."""
    events, turns, seat = record.events, [], 0
    places = [*record.turns, len(events)]
    for place, following in zip(places, [*places[1:], len(events)], strict=True):
        position, own = record.position(place, words), events[place:following]
        seat, before = own[0].player if own else seat, position.board
        after = record.position(min(place + 1, following), words).board
        laid = {square: tile for square, tile in after.items() if square not in before}
        is_whole, is_over = record.has_whole_rack(place), record.is_over_at(place)
        turns.append(Turn(position, seat, is_whole and not is_over, is_over, own, laid))
        seat = (seat + 1) % len(record.players)
    return turns


def game_data(record: Record, words: Lexicon) -> dict[str, Any]:
    return {
        "title": record.pragma("title") or " – ".join(record.names),
        "names": record.names,
        "layout": layout_data(record.rules),
        "words": words.name,
        "lexicon": record.pragma("lexicon"),
    }


def _result(position: Position, gain: int) -> float:
    own, *others = position.scores
    return 0.5 if own + gain == max(others) else float(own + gain > max(others))


def _move_data(move: Move) -> dict[str, Any]:
    facts = {name: getattr(move, name) for name in ["score", "leave", "equity", "invalid_words"]}
    return facts | {"move": str(move), "laid": placed_data(move.placements)}


def _found_data(found: Found | None) -> dict[str, Any]:
    if isinstance(found, Endgame):
        win, sequel = _result(found.moves[0].position, found.spread), [*map(str, found.moves[1:])]
        return {"win": win, "spread": found.spread, "exact": found.exact, "sequel": sequel}
    if isinstance(found, Outcome):
        return {"win": found.win, "trials": found.trials}
    return {"win": found.win, "exact": found.exact} if found else {}
