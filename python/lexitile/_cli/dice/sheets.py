"""Puzzles to print, as one HTML file: a page for each, and then their answer keys."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ... import Grid, Lexicon
from ... import _svg as svg
from ..text import count
from .text import face_of

Cell = tuple[int, int]

PITCH = 40
COLUMNS, ROWS_UNDER_THE_GRID = 4, 10
# Lines and type alone, to spare ink. It fits both A4 and Letter.
STYLE = """
@page { margin: 15mm; }
body { font: 12pt Helvetica, Arial, "DejaVu Sans", sans-serif; max-width: 180mm; margin: auto; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; }
h1 { font-size: 20pt; margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 12pt; margin: 5mm 0 2mm; }
header span { flex: none; width: 70mm; border-bottom: 0.5pt solid; }
svg { display: block; margin: auto; overflow: visible; font-weight: bold; text-anchor: middle; }
rect, polyline, circle { fill: none; stroke: black; }
polyline, circle { stroke: #bbb; stroke-width: 7; stroke-linejoin: round; stroke-linecap: round; }
.sheet { break-after: page; }
.sheet svg { width: 100%; height: 105mm; }
ul { display: grid; grid-template-columns: repeat(4, 1fr); gap: 2mm 6mm; padding: 0; margin: 0; }
li { list-style: none; overflow-wrap: anywhere; }
.hidden li::before { content: ""; display: inline-block; padding: 1.6mm; margin-right: 2mm;
  border: 0.5pt solid; }
.lines li { height: 7mm; border-bottom: 0.5pt solid #888; }
.key { break-inside: avoid; }
.key div { display: grid; grid-template-columns: repeat(5, 1fr); gap: 3mm; }
figure { margin: 0; text-align: center; font-size: 9pt; overflow-wrap: anywhere; }
.key svg { width: 100%; height: 26mm; margin-bottom: 1mm; font-weight: normal; }
.key p { font-size: 7.5pt; margin: 2mm 0 0; }
@media screen { section { margin: 12mm 0; } }
"""


@dataclass(frozen=True)
class Sheets:
    title: str
    words: Lexicon
    hidden: Sequence[str]
    min_length: int

    def html(self, grids: Sequence[Grid]) -> str:
        names = [f"{self.title} {number}" for number in range(1, len(grids) + 1)]
        if len(grids) == 1:
            names = [self.title]
        lines = [
            '<!DOCTYPE html>\n<meta charset="utf-8">',
            _element("title", self.title),
            f"<style>{STYLE}</style>",
            *map(self._sheet, names, grids),
            *map(self._key, names, grids),
        ]
        return "\n".join(lines) + "\n"

    def _sheet(self, name: str, grid: Grid) -> str:
        rule = "Join letters that touch, also diagonally. Use each square only once in a word."
        parts = [
            f"<header>{_element('h1', name)}<span>Name</span></header>",
            _element("p", rule),
            self._picture(grid, []),
        ]
        if self.hidden:
            items = "".join(_element("li", word) for word in self.hidden)
            parts += [_element("h2", "Find these words"), f'<ul class="hidden">{items}</ul>']
        task = f"{'Other words' if self.hidden else 'Words'} of {self.min_length} letters or more"
        rows = ROWS_UNDER_THE_GRID - math.ceil(len(self.hidden) / COLUMNS)
        lines = "<li></li>" * COLUMNS * max(rows, 1)
        parts += [_element("h2", task), f'<ul class="lines">{lines}</ul>']
        return f'<section class="sheet">{"".join(parts)}</section>'

    def _key(self, name: str, grid: Grid) -> str:
        spelled = {self.words.spell(word): word for word in self.hidden}
        paths = {word: grid.trace(letters) or [] for letters, word in spelled.items()} or {"": []}
        figures = "".join(
            f"<figure>{self._picture(grid, path)}{_element('figcaption', word)}</figure>"
            for word, path in paths.items()
        )
        found = grid.solve(self.words, min_length=self.min_length).words
        others = [word for word in found if self.words.spell(word) not in spelled]
        total = count(len(others), "other word" if self.hidden else "word")
        listing = _element("p", f"{total}: {' '.join(others)}")
        heading = _element("h2", f"Key to {name}")
        return f'<section class="key">{heading}<div>{figures}</div>{listing}</section>'

    def _picture(self, grid: Grid, path: Sequence[Cell]) -> str:
        """The grid, with a line along `path` that starts at a ring."""
        shapes = []
        if path:
            points = " ".join("{},{}".format(*_centre(cell)) for cell in path)
            shapes.append('<circle cx="{}" cy="{}" r="16"/>'.format(*_centre(path[0])))
            shapes.append(f'<polyline points="{points}"/>')
        for cell in ((row, col) for row in range(grid.rows) for col in range(grid.cols)):
            (x, y), face = _centre(cell), face_of(grid, cell, self.words)
            left, top = x - PITCH // 2, y - PITCH // 2
            shapes.append(f'<rect x="{left}" y="{top}" width="{PITCH}" height="{PITCH}"/>')
            shapes.append(svg.text(x, y, "×" if face == "#" else face, 26 - 4 * len(face), "black"))
        return f'<svg viewBox="0 0 {grid.cols * PITCH} {grid.rows * PITCH}">{"".join(shapes)}</svg>'


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * PITCH + PITCH // 2, cell[0] * PITCH + PITCH // 2


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{svg.escaped(text)}</{tag}>"
