"""Compare the winning chances that `simulate` states with what then happens.

`strong` plays itself. At some turns of each game its move is simulated, and the chance is filed
under its tenth of the range. The errors are standard errors over games.
"""

import argparse
import math
import random

from lexitile import Lexicon
from lexitile import crossword as cw

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("words", help="a word list, such as ENABLE2K")
parser.add_argument("--games", type=int, default=10_000)
parser.add_argument("--share", type=float, default=0.25, help="of the turns to simulate")
parser.add_argument("--steps", type=int, default=30)
parser.add_argument("--layout", default="standard")
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
words, rules = Lexicon.load(options.words), cw.Rules(layout=options.layout)
bot, luck = cw.Bot("strong"), random.Random(options.seed)

# For each tenth, each game's stated chances with their results.
tenths: list[dict[int, list[tuple[float, float]]]] = [{} for _ in range(10)]
for number in range(options.games):
    game, stated = cw.Game(2, words, rules=rules, rng=luck), []
    while not game.over:
        move = bot.choose(game.position)
        if luck.random() < options.share:
            [outcome] = cw.simulate(game.position, [move], steps=options.steps, rng=luck, threads=1)
            stated.append((game.turn, outcome.win))
        game.play(move)
    for seat, chance in stated:
        result = (seat in game.winners) / len(game.winners)
        tenths[min(int(10 * chance), 9)].setdefault(number, []).append((chance, result))

print("Stated, %  Won, %  Error  Turns")
for games in filter(None, tenths):
    turns = [turn for own in games.values() for turn in own]
    chance, result = (100 * sum(column) / len(turns) for column in zip(*turns, strict=True))
    misses = (sum(won - said for said, won in own) for own in games.values())
    error = 100 * math.hypot(*misses) / len(turns)
    print(f"{chance:9.1f}  {result:6.1f}  {error:5.1f}  {len(turns):5}")
