"""A year of daily puzzles as JSON: every cell in an everyday word, and bonus words apart."""

import json

import lexitile as lx

everyday, large = (lx.Lexicon.english(size, family=True) for size in ("small", "large"))
bonus, year = large - everyday, []
for day in range(1, 366):
    grid = lx.make_grid(4, 4, everyday, min_words=30, min_length=4, no_dead_cells=True, rng=day)
    words, extra = (grid.solve(part, min_length=4).words for part in (everyday, bonus))
    year.append({"day": day, "grid": str(grid), "words": words, "bonus": extra})
print(json.dumps(year))
