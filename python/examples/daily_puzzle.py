"""A puzzle of the day, as two pictures: the grid, and the path of its longest word.

The date is the seed, so everyone who runs this on one day gets the same puzzle.

    python daily_puzzle.py puzzles --date 2030-01-01
"""

import argparse
from datetime import date
from pathlib import Path

import lexitile as lx

parser = argparse.ArgumentParser(description="Write the puzzle of the day as SVG.")
parser.add_argument("folder", type=Path)
parser.add_argument("--date", type=date.fromisoformat, default=date.today())
args = parser.parse_args()

everyday = lx.Lexicon.english("small")
grid = lx.Boggle().generate(
    everyday, min_words=80, max_words=160, no_dead_cells=True, rng=args.date.toordinal()
)
solution = grid.solve(everyday)
longest = max(solution, key=lambda found: len(found.word))

args.folder.mkdir(parents=True, exist_ok=True)
(args.folder / f"{args.date}.svg").write_text(grid.to_svg())
(args.folder / f"{args.date}-answer.svg").write_text(grid.to_svg(longest.path))
print(f"{grid} hides {len(solution)} words. The longest has {len(longest.word)} letters.")
