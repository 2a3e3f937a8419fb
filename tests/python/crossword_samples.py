"""Small positions, games and records that the crossword game's tests share."""

import lexitile as lx
from lexitile import crossword as cw

WORDS = lx.Lexicon(["cat", "cats", "act", "acts", "at", "as", "ta", "scat"])
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
EMPTY = "/".join(["15"] * 15)
GCG = """\
#player1 ann Ann Smith
#player2 bob <b>Bob</b>
#title A short game
>ann: ACT 8G CAT +10 10
#note A start.
>bob: SX 8G ...X +13 13
>bob: SX -- -13 0
>ann: QV -QV +0 10
>bob: SX 8G ...S +6 6
"""
# Seven tiles, so that the bag is empty once CAT is down and both racks are full.
TINY = cw.Rules({"A": (2, 1), "C": (1, 3), "S": (1, 1), "T": (2, 1), "X": (1, 8)}, rack_size=2)


def cat(rack="AST?", words=WORDS):
    return cw.Position(f"{CAT} {rack}/ 0/10 0", words)


def texts(moves):
    return [str(move) for move in moves]


def played(turns, **options):
    game = cw.Game(rng=7, **options)
    for _ in range(turns):
        game.play(game.position.best()[0])
    return game
