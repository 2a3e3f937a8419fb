"""`lexitile analyze`."""

import json
from argparse import Namespace
from collections.abc import Sequence

from ...crossword import Record
from ..inputs import chosen_words, refuse_without
from ..messages import printable
from ..progress import ProgressBar
from ..text import count, table
from .inputs import chosen_record
from .study import Effort, Turn, review, turns

SECONDS_FOR_A_SEARCH = 1
LONGEST_NAME = 10


def run(args: Namespace) -> None:
    refuse_without(args, "simulate", "plies")
    words = chosen_words(args)
    record = chosen_record(args, words)
    effort, total = Effort.chosen(args, SECONDS_FOR_A_SEARCH), len(list(turns(record)))
    judged = []
    with ProgressBar("Analyzing") as bar:
        for turn in review(record, words, words, effort):
            judged.append(turn)
            bar.fraction = turn.number / total
    if args.json:
        players = [_player_data(record, seat, judged) for seat in range(len(record.players))]
        print(json.dumps({"players": players, "turns": [_turn_data(record, it) for it in judged]}))
        return
    print(turn_table(record, judged), end="\n\n")
    for seat, (name, score) in enumerate(zip(record.names, record.scores, strict=True)):
        losses = _losses(seat, judged)
        lost = f", and lost {sum(losses):.1f} of equity in {count(len(losses), 'turn')}"
        print(f"{printable(name)} scored {score}{lost if losses else ''}.")


def turn_table(record: Record, judged: Sequence[Turn]) -> str:
    """The turns, and below them what each mark that was used means."""
    headings = [">#", "Player", "Rack", "Played", ">Pts", "Best", ">Pts", ">Lost"]
    notes = {
        "* forms a word that this dictionary lacks": any(it.invalid_words for it in judged),
        "-- was challenged off": any(it.taken_back for it in judged),
        "? the record lacks some of the tiles": any(it.verdict.lost is None for it in judged),
        "~ the endgame search was cut short: give it more --seconds": any(
            it.verdict.method == "estimate" for it in judged
        ),
    }
    lines = [table(headings, (_row(record, turn) for turn in judged))]
    return "\n".join(lines + [note for note, is_used in notes.items() if is_used])


def _row(record: Record, turn: Turn) -> list[object]:
    event, (best, lost, method) = turn.event, turn.verdict
    played = event.notation + "*" * bool(turn.invalid_words) + " --" * turn.taken_back
    row = [
        turn.number,
        record.players[event.player][:LONGEST_NAME],
        event.rack,
        played,
        event.score,
    ]
    is_own = str(best) == event.notation
    row += ["", ""] if best is None or is_own else [best, best.score]
    return [*row, "?" if lost is None else f"{'~' * (method == 'estimate')}{lost:.1f}"]


def _losses(seat: int, judged: Sequence[Turn]) -> list[float]:
    own = (turn.verdict.lost for turn in judged if turn.event.player == seat)
    return [lost for lost in own if lost is not None]


def _player_data(record: Record, seat: int, judged: Sequence[Turn]) -> dict[str, object]:
    return {
        "player": record.players[seat],
        "name": record.names[seat],
        "score": record.scores[seat],
        "equity_lost": round(sum(_losses(seat, judged)), 2),
    }


def _turn_data(record: Record, turn: Turn) -> dict[str, object]:
    event, (best, lost, method) = turn.event, turn.verdict
    return {
        "turn": turn.number,
        "player": record.players[event.player],
        "rack": event.rack,
        "played": event.notation,
        "score": event.score,
        "invalid_words": turn.invalid_words,
        "taken_back": turn.taken_back,
        "best": best and str(best),
        "best_score": best and best.score,
        "equity_lost": lost and round(lost, 2),
        "method": method,
        "notes": event.notes,
    }
