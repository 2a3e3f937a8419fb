"""SVG pictures of grids and boards."""

from collections import Counter
from xml.etree import ElementTree

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.python.crossword_samples import GCG, cat, played


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f".//{{http://www.w3.org/2000/svg}}{tag}")


def texts(svg):
    return [text.text for text in elements(svg, "text")]


def test_a_grid_shows_its_faces_row_by_row():
    svg = lx.Grid("aq#/[the]éz").to_svg()
    assert texts(svg) == ["A", "Qu", "The", "É", "Z"]
    places = [(int(text.get("x")), int(text.get("y"))) for text in elements(svg, "text")]
    assert places[0][0] == places[2][0] < places[1][0]
    assert places[0][1] < places[2][1]
    assert svg.isascii()


def test_a_path_has_an_arrow_for_each_step_in_its_direction():
    grid = lx.Grid("ca/tx")
    assert elements(grid.to_svg(), "path") == []
    arrows = elements(grid.to_svg(grid.trace("cat")), "path")
    directions = [arrow.get("transform").removeprefix("matrix(").split()[:2] for arrow in arrows]
    assert directions == [["1", "0"], ["-1", "1"]]


def test_a_path_of_one_cell_is_lit():
    assert lx.Grid("ca/tx").to_svg([(0, 0)]) != lx.Grid("ca/tx").to_svg()


def test_a_board_shows_tiles_points_and_multipliers():
    board = lx.Board([3, -1, 2], entries=[lx.Letter("q", 10), None, lx.Letter("ß", -2)])
    assert texts(board.to_svg()) == ["Q", "10", "×3", "×-1", "ß", "-2", "×2"]


def test_a_board_with_no_squares_is_still_a_picture():
    assert texts(lx.Board([]).to_svg()) == []


@pytest.mark.parametrize("character", "<>&\"'\0\x0b\x1b\x7f\ufffe\uffff")
def test_any_character_gives_well_formed_xml(character):
    svg = lx.Board([1], entries=[lx.Letter(character, 1)]).to_svg()
    assert texts(svg)[0] == (character if character.isprintable() else "\ufffd")


@pytest.mark.parametrize("value", [lx.Grid("ca/tx"), lx.Board([1, 2])], ids=["grid", "board"])
def test_notebooks_show_the_same_picture(value):
    assert value._repr_svg_() == value.to_svg()


def test_a_picture_has_the_board_the_rack_and_the_move():
    position = cat("SQ")
    plain, with_move = texts(position.to_svg()), texts(position.to_svg("8G ...S"))
    assert Counter(with_move) - Counter(plain) == Counter(["S", "1", "8G CATS for 6"])
    assert {"3W", "15", "Q", "T", "0 – 10"} <= set(plain)
    assert position._repr_svg_() == position.to_svg()
    assert position.move("8G CATS")._repr_svg_() == position.to_svg("8G ...S")


def test_names_stay_text_in_a_picture():
    assert "<b>Bob</b>: 6" in texts(cw.Record.from_gcg(GCG)._repr_svg_())
    game = played(1, players=["Ann", "<script/>"])
    assert {"<script/>: 0", f"Ann: {game.scores[0]}"} <= set(texts(game._repr_svg_()))
