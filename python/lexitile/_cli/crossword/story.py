"""A game's events and its result, in words."""

from ...crossword import Event, Game, IllegalMoveError, Verdict
from ..text import count

SETTLING = ("went_out", "rack_deducted")
"""The events that settle the tiles left at the end."""


def shown_move(event: Event) -> str:
    """The notation, less what the other players may not know."""
    if event.kind == "exchange":
        return f"swap {event.tile_count}"
    words = {"pass": "pass", "taken_back": "challenged off", "challenge_bonus": "challenge bonus"}
    return words.get(event.kind, event.notation)


def sentence(game: Game, event: Event) -> str:
    name, points = game.players[event.player], count(abs(event.score), "point")
    match event.kind:
        case "play":
            return f"{name} played {event.notation} for {points}."
        case "exchange":
            return f"{name} swapped {count(event.tile_count or 0, 'tile')}."
        case "pass":
            return f"{name} passed."
        case "taken_back":
            return f"It is taken back: {name} lost {points}."
        case "challenge_bonus":
            return f"{name} gained {points}."
        case "went_out":
            return f"{name} gained {points} for the tiles left {event.notation}."
        case _:
            return f"{name} lost {points} for the tiles left {event.notation}."


def loss(verdict: Verdict) -> str:
    """What a turn lost against the best play."""
    text = "the best" if verdict.best == verdict.played else f"lost {verdict.lost:.1f}"
    return f"{text}, and {verdict.win_lost:.0%} of the wins" if verdict.win_lost else text


def refusal(error: IllegalMoveError) -> str:
    return str(error)[:1].upper() + str(error)[1:]


def standing(game: Game) -> str:
    scores = zip(game.players, game.scores, strict=True)
    return ", ".join(f"{name} {score}" for name, score in scores)


def result(game: Game) -> str:
    if not game.over:
        return f"The game was left at {standing(game)}."
    winners = [game.players[seat] for seat in game.winners]
    return f"{' and '.join(winners)} {'won' if len(winners) == 1 else 'tied'}: {standing(game)}."
