"""Boggle with the values of the English tiles, a triple letter and a double word."""

import lexitile as lx

scoring = lx.Scoring(letters="english", letter_bonus={(0, 0): 3}, word_bonus={(2, 2): 2})
game = lx.Round("pers latg sine ters", scoring=scoring)
print("plate", game.submit("plate"))
best = max(game.grid.solve(scoring=scoring), key=lambda found: found.points)
print(best.word, best.points, best.path)
