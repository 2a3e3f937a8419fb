"""`lexitile analyze`."""

import json
import math
from argparse import Namespace
from collections.abc import Iterable, Sequence

from ...crossword import Verdict, review
from ..inputs import refuse_without
from ..messages import printable
from ..progress import ProgressBar
from ..text import count, table
from .effort import Effort
from .inputs import Study, turn_places
from .text import words_used

SECONDS_FOR_A_SEARCH = 1
LONGEST_NAME = 10


def run(args: Namespace) -> None:
    refuse_without(args, "simulate", "plies")
    effort = Effort.chosen(args, SECONDS_FOR_A_SEARCH)
    record, words = Study.chosen(args).record(args.game)
    with ProgressBar("Analyzing") as bar:
        total = len(turn_places(record))
        verdicts = review(
            record,
            words,
            seconds=math.inf if effort.is_endless else effort.seconds,
            steps=effort.steps,
            plies=effort.plies if args.simulate else None,
            rng=effort.rng,
            threads=effort.threads,
            progress=lambda done: setattr(bar, "fraction", done / total),
        )
    players = [
        (nickname, name, score, [it for it in verdicts if it.player == nickname])
        for nickname, name, score in zip(record.players, record.names, record.scores, strict=True)
    ]
    if args.json:
        data = {"words": words.name, "lexicon": record.pragma("lexicon")}
        totals = [_player_data(*player) for player in players]
        print(json.dumps(data | {"players": totals, "turns": list(map(_turn_data, verdicts))}))
        return
    print(words_used(words, record.pragma("lexicon")), turn_table(verdicts), sep="\n\n", end="\n\n")
    for _, name, score, own in players:
        print(f"{printable(name)} scored {score}{_total(own)}.")


def turn_table(verdicts: Sequence[Verdict]) -> str:
    """The turns, and below them what each mark that was used means."""
    headings = [">#", "Player", "Rack", "Played", ">Pts", "Best", ">Pts", ">Lost"]
    has_chances = any(it.win_lost for it in verdicts)
    notes = {
        "* forms a word that this dictionary lacks": any(map(_invalid_words, verdicts)),
        "-- was challenged off": any(it.taken_back for it in verdicts),
        "? the record lacks some of the tiles, or the game had ended": any(
            it.lost is None for it in verdicts
        ),
        "~ the endgame search was cut short: give it more --seconds": any(
            map(_is_cut_short, verdicts)
        ),
        "Win is the chance to win that the turn gave away": has_chances,
    }
    rows = [
        _row(it) + [f"{it.win_lost:.0%}" if it.win_lost else ""] * has_chances for it in verdicts
    ]
    lines = [table(headings + [">Win"] * has_chances, rows)]
    return "\n".join(lines + [note for note, is_used in notes.items() if is_used])


def _row(verdict: Verdict) -> list[object]:
    event, best, lost = verdict.event, verdict.best, verdict.lost
    played = event.notation + "*" * bool(_invalid_words(verdict)) + " --" * verdict.taken_back
    row = [verdict.turn, verdict.player[:LONGEST_NAME], verdict.rack, played, event.score]
    row += ["", ""] if best is None or best == verdict.played else [best, best.score]
    return [*row, "?" if lost is None else f"{'~' * _is_cut_short(verdict)}{lost:.1f}"]


def _invalid_words(verdict: Verdict) -> list[str]:
    return verdict.played.invalid_words if verdict.played else []


def _is_cut_short(verdict: Verdict) -> bool:
    return verdict.method == "endgame" and not verdict.exact


def _losses(verdicts: Iterable[Verdict], *, cut_short: bool) -> list[float]:
    return [it.lost for it in verdicts if it.lost is not None and _is_cut_short(it) == cut_short]


def _total(verdicts: Sequence[Verdict]) -> str:
    sure, guessed = _losses(verdicts, cut_short=False), _losses(verdicts, cut_short=True)
    text = f", and lost {sum(sure):.1f} of equity in {count(len(sure), 'turn')}" * bool(sure)
    return text + f". Searches that were cut short guess at {sum(guessed):.1f} more" * any(guessed)


def _player_data(nickname: str, name: str, score: int, own: list[Verdict]) -> dict[str, object]:
    return {
        "player": nickname,
        "name": name,
        "score": score,
        "equity_lost": round(sum(_losses(own, cut_short=False)), 2),
        "estimated_lost": round(sum(_losses(own, cut_short=True)), 2),
    }


def _turn_data(verdict: Verdict) -> dict[str, object]:
    return {
        "turn": verdict.turn,
        "player": verdict.player,
        "rack": verdict.rack,
        "played": verdict.event.notation,
        "score": verdict.event.score,
        "invalid_words": _invalid_words(verdict),
        "taken_back": verdict.taken_back,
        "best": verdict.best and str(verdict.best),
        "best_score": verdict.best and verdict.best.score,
        "equity_lost": verdict.lost and round(verdict.lost, 2),
        "win_lost": verdict.win_lost and round(verdict.win_lost, 4),
        "method": "estimate" if _is_cut_short(verdict) else verdict.method,
        "notes": verdict.event.notes,
    }
