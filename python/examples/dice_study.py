"""Which dice give richer grids? Shake each set many times and plot the scores. Needs matplotlib.

python dice_study.py scores.png --shakes 20000
"""

import argparse
import statistics

from matplotlib.figure import Figure

import lexitile as lx

parser = argparse.ArgumentParser(description="Compare the scores of the four sets of dice.")
parser.add_argument("picture", help="the file to write, such as scores.png")
parser.add_argument("--shakes", type=int, default=20_000)
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()

figure = Figure(figsize=(8, 4.5), layout="constrained")
axes = figure.subplots()
print(f"{'dice':<10}{'mean':>8}{'median':>8}{'best':>8}")
for name in ("classic", "new", "big", "super_big"):
    scores = lx.Boggle(name).simulate(args.shakes, rng=args.seed)
    mean, median = statistics.fmean(scores), statistics.median(scores)
    print(f"{name:<10}{mean:>8.0f}{median:>8.0f}{max(scores):>8}")
    axes.ecdf(scores, label=name)

axes.set_xscale("log")
axes.set(xlabel="points on the grid", ylabel="share of shakes with at most that many")
axes.legend(title="dice")
figure.savefig(args.picture)
