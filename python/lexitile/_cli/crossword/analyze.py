"""`lexitile analyze`."""

import json
import math
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from ... import Lexicon, LexitileError
from ..._native import write_atomically
from ...crossword import Record, Verdict, replay, review
from ..inputs import refuse_without
from ..messages import printable, warning_about
from ..progress import ProgressBar
from ..streams import is_stdout
from ..text import count, table
from .effort import Effort
from .inputs import Study
from .text import words_used

SECONDS_FOR_A_SEARCH = 1
LONGEST_NAME = 10


class Showing(NamedTuple):
    """One player's part in one game."""

    nickname: str
    name: str
    score: int
    verdicts: list[Verdict]


@dataclass(frozen=True)
class Analysis:
    path: str
    record: Record
    words: Lexicon
    verdicts: list[Verdict]

    @property
    def showings(self) -> list[Showing]:
        seats = zip(self.record.players, self.record.names, self.record.scores, strict=True)
        return [
            Showing(nickname, name, score, [it for it in self.verdicts if it.player == nickname])
            for nickname, name, score in seats
        ]

    def data(self) -> dict[str, object]:
        return {
            "words": self.words.name,
            "lexicon": self.record.pragma("lexicon"),
            "players": [_player_data(*showing) for showing in self.showings],
            "turns": list(map(_turn_data, self.verdicts)),
        }

    def __str__(self) -> str:
        totals = (
            f"{printable(it.name)} scored {it.score}{_total(it.verdicts)}." for it in self.showings
        )
        words = words_used(self.words, self.record.pragma("lexicon"))
        return "\n\n".join([words, turn_table(self.verdicts), "\n".join(totals)])


def run(args: Namespace) -> None:
    refuse_without(args, "simulate", "plies")
    if args.html is not None and len(args.game) > 1:
        raise LexitileError("--html shows one game: give one")
    effort, study = Effort.chosen(args, SECONDS_FOR_A_SEARCH), Study.chosen(args)
    # A file that cannot be read is better known of before the long work.
    games = []
    for path in args.game:
        with warning_about(path) if len(args.game) > 1 else nullcontext():
            games.append((path, *study.record(path)))
    analyses: list[Analysis] = []
    for path, record, words in games:
        note = "Analyzing" + f" {len(analyses) + 1} of {len(games)}" * (len(games) > 1)
        verdicts = _review(record, words, effort, note, simulates=args.simulate)
        analyses.append(Analysis(path, record, words, verdicts))
        if len(games) > 1 and not args.json:
            print(printable(path), analyses[-1], sep="\n", end="\n\n", flush=True)
    if args.html is not None:
        write_atomically(args.html, _replay(analyses[0], effort).encode())
        if is_stdout(args.html):
            return
    if len(games) == 1:
        print(json.dumps(analyses[0].data()) if args.json else analyses[0])
    elif args.json:
        each = [{"file": it.path} | it.data() for it in analyses]
        print(json.dumps({"games": each, "players": _season(analyses)}))
    else:
        print(_season_table(_season(analyses)))


def _review(
    record: Record, words: Lexicon, effort: Effort, note: str, *, simulates: bool
) -> list[Verdict]:
    with ProgressBar(note) as bar:
        return review(
            record,
            words,
            seconds=math.inf if effort.is_endless else effort.seconds,
            steps=effort.steps,
            plies=effort.plies if simulates else None,
            rng=effort.rng,
            threads=effort.threads,
            progress=lambda done: setattr(bar, "fraction", done / len(record.turns)),
        )


def _replay(game: Analysis, effort: Effort) -> str:
    with ProgressBar("Listing the best moves") as bar:
        return replay(
            game.record,
            game.words,
            verdicts=game.verdicts,
            seconds=effort.seconds,
            steps=effort.steps,
            rng=effort.rng,
            threads=effort.threads,
            progress=lambda done: setattr(bar, "fraction", done / len(game.verdicts)),
        )


def _season(analyses: Iterable[Analysis]) -> list[dict[str, Any]]:
    """Each player's totals over all the games, by full name, with the smallest mean loss first."""
    by_name = defaultdict(list)
    for analysis in analyses:
        for showing in analysis.showings:
            by_name[showing.name].append(showing)
    totals: list[dict[str, Any]] = []
    for name, own in by_name.items():
        verdicts = [verdict for showing in own for verdict in showing.verdicts]
        sure = _losses(verdicts, cut_short=False)
        played = {"name": name, "games": len(own), "score": sum(it.score for it in own)}
        mean = {"mean_lost": round(fmean(sure), 2) if sure else None}
        totals.append(played | {"judged_turns": len(sure)} | _loss_data(verdicts) | mean)
    return sorted(totals, key=lambda it: (it["mean_lost"] is None, it["mean_lost"]))


def _season_table(totals: Iterable[dict[str, Any]]) -> str:
    rows = (
        [
            *(it[key] for key in ["name", "games", "score", "judged_turns"]),
            f"{it['equity_lost']:.1f}",
            "?" if it["mean_lost"] is None else f"{it['mean_lost']:.1f}",
        ]
        for it in totals
    )
    return table(["Player", ">Games", ">Scored", ">Turns judged", ">Lost", ">A turn"], rows)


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
    return {"player": nickname, "name": name, "score": score} | _loss_data(own)


def _loss_data(own: list[Verdict]) -> dict[str, object]:
    return {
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
        "method": verdict.method,
        "exact": verdict.exact,
        "notes": verdict.event.notes,
    }
