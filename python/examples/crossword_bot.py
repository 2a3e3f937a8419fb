"""A crossword bot of your own, against a built-in one. Change `choose`, and see if it wins more.

python crossword_bot.py --games 100 --against strong
"""

import argparse

import lexitile as lx
from lexitile.crossword import Bot, Game, Move, Position

KEEPING = {"?": 25, "S": 8, "Q": -10}


def choose(position: Position) -> Move:
    """The top score, but with a wish to keep good tiles and to be rid of the Q."""

    def worth(move: Move) -> int:
        return move.score + sum(KEEPING.get(tile, 0) for tile in move.leave)

    return max(position.moves(), key=worth, default=position.move("-"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a bot of your own against a built-in one.")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--against", choices=Bot.levels(), default="greedy")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()

    rng, rival, wins = lx.Rng(args.seed), Bot(args.against), 0
    for number in range(args.games):
        game, seat = Game(rng=rng), number % 2  # Starting is an advantage, so they take turns.
        while not game.over:
            position = game.position
            game.play(choose(position) if game.turn == seat else rival.choose(position, rng))
        ours, theirs = game.scores[seat], game.scores[1 - seat]
        wins += ours > theirs
        print(f"{ours} to {theirs}")
    print(f"Won {wins} of {args.games} against the {args.against} bot.")


if __name__ == "__main__":
    main()
