"""`lexitile moves`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ... import LexitileError
from ..._native import write_atomically
from ...crossword import Endgame, Leaves, Move, Outcome, Position, Prospect
from ...crossword._search import Found, is_solvable, search
from ..inputs import refuse_without
from ..messages import complain
from ..progress import ProgressBar
from ..streams import is_stdout
from ..text import table
from .effort import Effort
from .inputs import Study
from .text import board_picture, words_used

SEARCH_SECONDS = 5
MOVES_LISTED = 10


def run(args: Namespace) -> None:
    refuse_without(args, "simulate", "seconds", "steps", "plies")
    study, effort = Study.chosen(args), Effort.chosen(args, SEARCH_SECONDS)
    position, is_whole = study.position(" ".join(args.position), args.turn, args.rack)
    leaves = None if args.leaves is None else Leaves.load(args.leaves, position.rules.tiles)
    limit = None if args.all else MOVES_LISTED if args.limit is None else args.limit
    moves = position.best(limit, by=args.by, leaves=leaves)
    found: dict[Move, Found] = {}
    if args.simulate and not is_whole:
        complain("warning: the rack is not known whole, so no chances can be given")
    elif args.simulate:
        found = _search(position, moves, limit, leaves, effort)
        if position.is_pre_endgame:
            moves = [move for move in moves if move in found]
    solved = [it for it in found.values() if isinstance(it, Endgame)]
    valued = {move: move for move in moves}  # These have the equities of --leaves.
    moves = [valued.get(move, move) for move in {**found, **valued}][:limit]

    if args.svg is not None:
        write_atomically(args.svg, position.to_svg(moves[0] if moves else None).encode())
        if is_stdout(args.svg):
            return
    rows = [_data(move) | _found_data(found.get(move)) for move in moves]
    # A save brings its own list. One that has gained a record's words has no name.
    words = position.words if position.words.name else study.words
    if args.json:
        whole = {"words": words.name, "position": position.to_cgp(), "rack": position.rack}
        ending = {"endgame": _endgame_data(solved[0])} if solved else {}
        print(json.dumps(whole | {"moves": rows} | ending))
        return
    if position.lexicon is not None:
        print(words_used(words, position.lexicon), end="\n\n")
    print(f"{board_picture(position)}\nRack: {position.rack}\n")
    if rows:
        print(_move_table(rows))
    elif limit != 0:
        print("No tile can be played.")
    if solved:
        print(f"\n{_endgame_text(solved[0])}")
    elif is_whole and position.is_endgame and not args.simulate:
        print("\nThe bag is empty: --simulate solves the endgame.")


def _search(
    position: Position, moves: list[Move], limit: int | None, leaves: Leaves | None, effort: Effort
) -> dict[Move, Found]:
    if effort.is_endless and not is_solvable(position):
        raise LexitileError("a simulation never ends by itself: give --seconds N or --steps N")
    bar = ProgressBar("Solving" if is_solvable(position) else "Simulating")

    def show(so_far: Sequence[Found]) -> None:
        if so_far and isinstance(best := so_far[0], Outcome):
            bar.follow_search(effort.seconds, effort.steps, best.trials)
            bar.note = f"{best.move} wins {best.win:.0%}"

    with bar:
        return search(position, moves, limit, leaves=leaves, progress=show, **asdict(effort))


def _data(move: Move) -> dict[str, Any]:
    names = ["score", "equity", "leave", "words"]
    return {"move": str(move)} | {name: getattr(move, name) for name in names}


def _found_data(found: Found | None) -> dict[str, object]:
    if isinstance(found, Outcome):
        return {"simulation": _outcome_data(found)}
    if isinstance(found, Prospect):
        return {"simulation": _prospect_data(found)}
    return {"spread": found.spread} if found and found.exact else {}


def _outcome_data(outcome: Outcome) -> dict[str, float]:
    return {name: round(getattr(outcome, name), 4) for name in ["equity", "error", "win", "trials"]}


def _prospect_data(prospect: Prospect) -> dict[str, float]:
    """Every draw is counted, so there are no trials, and no error from sampling."""
    means = {"equity": round(prospect.spread, 4), "error": 0, "win": round(prospect.win, 4)}
    return means | {"trials": 0, "exact": prospect.exact}


def _move_table(rows: Sequence[dict[str, Any]]) -> str:
    headings = ["Move", ">Score", "Leave", ">Equity"]
    cells = [[row["move"], row["score"], row["leave"], f"{row['equity']:.1f}"] for row in rows]
    if "exact" in rows[0].get("simulation", {}):
        headings += [">Spread", ">Wins", "Proved"]
        for line, row in zip(cells, rows, strict=True):
            line += "{equity:+.1f} {win:.1%}".format_map(row["simulation"]).split()
            line += ["yes" if row["simulation"]["exact"] else "no"]
    elif "simulation" in rows[0]:
        headings += [">Simulated", ">Error", ">Wins"]
        for line, row in zip(cells, rows, strict=True):
            line += "{equity:.1f} {error:.1f} {win:.1%}".format_map(row["simulation"]).split()
    if "spread" in rows[0]:
        headings += [">Spread"]
        for line, row in zip(cells, rows, strict=True):
            line += [f"{row['spread']:+}" if "spread" in row else "?"]
    return table(headings, cells)


def _endgame_data(solved: Endgame) -> dict[str, object]:
    return {"spread": solved.spread, "exact": solved.exact, "moves": list(map(str, solved.moves))}


def _endgame_text(solved: Endgame) -> str:
    verdict = "With best play" if solved.exact else "The search was cut short. So far"
    line = ", ".join(f"{move} ({move.score})" for move in solved.moves)
    return f"{verdict} the spread changes by {solved.spread:+}: {line}"
