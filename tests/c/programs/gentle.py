"""The bots' moves, in CPython or MicroPython. gentle.c and the image `gentle` print the same."""

from lexitile import Lexicon, Rng
from lexitile.crossword import Bot, Game

LEVELS = ["beginner", "casual", "greedy", "beginner", "casual", "strong"]


def games(some_words):
    """Three games: with no list, knowing only `some_words`, and avoiding them."""
    for seed, known, avoid in [(7, (), None), (8, some_words, None), (9, (), some_words)]:
        rng = Rng(seed)
        game = Game(2, Lexicon.english("medium"), rng=rng)
        for level in LEVELS * 3:
            move = Bot(level, known=known, avoid=avoid).choose(game.position, rng)
            yield str(move)
            game.play(move)
