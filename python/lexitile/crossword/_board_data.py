"""Boards and tiles as JSON, in the shape that the page's board.js draws."""

from collections.abc import Mapping
from typing import Any

from ._binding import Rules
from ._values import Tile


def layout_data(rules: Rules) -> dict[str, Any]:
    tiles = [Tile(it, points, it == "?") for it, (_, points) in rules.distribution.items()]
    return {
        "premiums": rules.premiums,
        "centre": rules.centre,
        "alphabet": [*map(tile_data, tiles)],
    }


def tile_data(tile: Tile) -> dict[str, Any]:
    return {"letters": tile.letters, "points": tile.points, "blank": tile.is_blank}


def placed_data(tiles: Mapping[tuple[int, int], Tile]) -> list[dict[str, Any]]:
    return [{"row": row, "col": col, **tile_data(tile)} for (row, col), tile in tiles.items()]
