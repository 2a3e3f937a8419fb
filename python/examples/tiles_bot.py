"""A bot that plays Shortcut Scrabble with everyday words, against the best that each deal allows.

python tiles_bot.py --games 5 --seed 1
"""

import argparse

import lexitile as lx


def play(game: lx.ShortcutGame, vocabulary: lx.Lexicon) -> None:
    """Make the best play among the words that the bot knows, if there is one."""
    for candidate in game.best_plays(limit=None):
        if candidate.word in vocabulary:
            game.apply(candidate)
            return


parser = argparse.ArgumentParser(description="Watch a bot play Shortcut Scrabble.")
parser.add_argument("--games", type=int, default=5)
parser.add_argument("--seed", type=int)
args = parser.parse_args()

rng, vocabulary = lx.Rng(args.seed), lx.Lexicon.english("small")
for _ in range(args.games):
    game = lx.ShortcutGame(rng=rng)
    tiles = "".join(tile.letter for tile in game.hand if tile)
    best = max((candidate.score for candidate in game.best_plays()), default=0)
    play(game, vocabulary)
    print(f"{tiles}: {game.board.read_board_word() or '(pass)'} for {game.score} of {best}")
