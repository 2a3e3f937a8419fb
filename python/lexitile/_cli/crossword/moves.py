"""`lexitile moves`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from ..._native import write_atomically
from ...crossword import Endgame, Leaves, Move, Outcome, Position
from ..inputs import chosen_words, refuse_without
from ..progress import ProgressBar
from ..streams import is_stdout
from ..text import table
from .inputs import chosen_position
from .study import Effort, is_endgame
from .text import board_picture

SEARCH_SECONDS = 5
MOVES_LISTED = 10


def run(args: Namespace) -> None:
    refuse_without(args, "simulate", "seconds", "steps", "plies")
    position = chosen_position(args, chosen_words(args))
    leaves = None if args.leaves is None else Leaves.load(args.leaves, position.rules.tiles)
    limit = MOVES_LISTED if args.limit is None else args.limit
    moves = position.best(None if args.all else limit, by=args.by, leaves=leaves)
    effort, solved, outcomes = Effort.chosen(args, SEARCH_SECONDS), None, {}
    if args.simulate and is_endgame(position):
        with ProgressBar("Solving the endgame"):
            solved = effort.solve(position)
    elif args.simulate:
        outcomes = {it.move: it for it in _simulate(position, moves, leaves, effort)}
        moves.sort(key=list(outcomes).index)

    if args.svg is not None:
        best = [*(solved.moves if solved else []), *moves, None][0]
        write_atomically(args.svg, position.to_svg(best).encode())
        if is_stdout(args.svg):
            return
    rows = [_data(move, outcomes.get(move)) for move in moves]
    if args.json:
        whole = {"position": position.to_cgp(), "rack": position.rack, "moves": rows}
        print(json.dumps(whole | ({"endgame": _endgame_data(solved)} if solved else {})))
        return
    print(f"{board_picture(position)}\nRack: {position.rack}\n")
    if rows:
        print(_move_table(rows))
    elif limit:
        print("No tile can be played.")
    if solved:
        print(f"\n{_endgame_text(solved)}")
    elif is_endgame(position):
        print("\nThe bag is empty: --simulate solves the endgame.")


def _simulate(
    position: Position, moves: Sequence[Move], leaves: Leaves | None, effort: Effort
) -> list[Outcome]:
    bar = ProgressBar("Simulating")

    def show(outcomes: list[Outcome]) -> None:
        for best in outcomes[:1]:
            bar.follow_search(effort.seconds, effort.steps, best.trials)
            bar.note = f"{best.move} wins {best.win:.0%}"

    with bar:
        return effort.simulate(position, moves, leaves, show)


def _data(move: Move, outcome: Outcome | None) -> dict[str, Any]:
    data: dict[str, Any] = {"move": str(move)}
    data |= {name: getattr(move, name) for name in ["score", "equity", "leave", "words"]}
    if outcome:
        names = ["equity", "error", "win", "trials"]
        data["simulation"] = {name: round(getattr(outcome, name), 4) for name in names}
    return data


def _move_table(rows: Sequence[dict[str, Any]]) -> str:
    headings = ["Move", ">Score", "Leave", ">Equity"]
    cells = [[row["move"], row["score"], row["leave"], f"{row['equity']:.1f}"] for row in rows]
    if "simulation" in rows[0]:
        headings += [">Simulated", ">Error", ">Wins"]
        for line, row in zip(cells, rows, strict=True):
            line += "{equity:.1f} {error:.1f} {win:.1%}".format_map(row["simulation"]).split()
    return table(headings, cells)


def _endgame_data(solved: Endgame) -> dict[str, object]:
    return {"spread": solved.spread, "exact": solved.exact, "moves": list(map(str, solved.moves))}


def _endgame_text(solved: Endgame) -> str:
    verdict = "With best play" if solved.exact else "The search was cut short. So far"
    line = ", ".join(f"{move} ({move.score})" for move in solved.moves)
    return f"{verdict} the spread changes by {solved.spread:+}: {line}"
