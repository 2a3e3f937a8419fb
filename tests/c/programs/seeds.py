"""What some seeds give, in CPython or MicroPython. seeds.c prints the same from C."""

from lexitile import Boggle, Grid, Lexicon, Rng, Round, ShortcutGame
from lexitile.crossword import Bot, Game

WORDS = Lexicon.english("medium")


def dice(seed, name):
    boggle = Boggle(name)
    boggle.shuffle_and_roll(seed)
    grid = Grid(str(boggle.grid()))  # MicroPython has only the standard scoring.
    print(grid)
    round = Round(grid, WORDS, min_length=boggle.min_length, clock=lambda: 0)
    for number, found in enumerate(grid.solve(WORDS, min_length=boggle.min_length)):
        print(found.word, found.points, "".join(f"{row}{col}" for row, col in found.path))
        if number % 3 == 0 and number < 90:
            round.submit(found.word)
    print(round.score, len(round.missed()), round.hint())
    print(round.to_bytes().hex())


def tiles(seed, deal):
    game = ShortcutGame(WORDS, deal=deal, rng=Rng(seed))
    print(game.hand)
    plays = game.best_plays(5)
    for play in plays:
        print(play.word, play.start, play.score, "".join(f"{a}{b}" for a, b in play.placements))
    game.apply(plays[-1])
    print(game.board, game.score)
    print(game.to_bytes().hex())


def crossword(seed, players):
    game = Game(players, WORDS, rng=seed)
    while not game.over:
        move = Bot("greedy" if game.turn else "strong").choose(game.position)
        print(game.racks[game.turn], move, move.score, move.leave, round(100 * move.equity))
        game.play(move)
    print(game.position.to_cgp())
    print(*game.scores)
    print(game.to_bytes().hex())


for seed, name, deal in [
    (0, "new", "bag"),
    (7, "classic", "uniform"),
    (2**32 + 1, "big", "bag"),
    (2**64 - 1, "super_big", "uniform"),
]:
    dice(seed, name)
    tiles(seed, deal)
crossword(7, 2)
crossword(2**64 - 1, 3)
