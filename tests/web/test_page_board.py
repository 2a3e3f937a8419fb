"""The board and the rack by themselves."""

import pytest

from lexitile.crossword import Rules
from lexitile.crossword._board_data import layout_data
from tests.web.test_page_games import middle, slide, square

SHOW = """async (state) => {
    const { Board } = await import("./board.js");
    window.board = new Board();
    document.querySelector("main").replaceChildren(board.element, board.rackElement);
    board.element.style.maxWidth = "600px";
    board.show(state);
}"""


@pytest.fixture
def show(server, open_page):
    def show(rack, device="desktop", word="O"):
        layout = layout_data(Rules("spanish"))
        tiles = {tile["letters"]: tile for tile in layout["alphabet"]}
        rack = rack if rack == "any" else [tiles[it] for it in rack.split()]
        page = open_page(server.link, device)
        there = [{**tiles[it], "row": 7, "col": col} for col, it in enumerate(word, 9)]
        page.evaluate(SHOW, {**layout, "rack": rack, "tiles": there})
        return page

    return show


def laid(page):
    tiles = sorted(page.evaluate("board.laid"), key=lambda it: (it["row"], it["col"]))
    return [
        (it["row"], it["col"], it["letters"].lower() if it["blank"] else it["letters"])
        for it in tiles
    ]


@pytest.mark.parametrize("rack", ["A CH ? S", "any"])
def test_typing_lays_tiles_of_several_letters_and_blanks(show, rack, check_access):
    page = show(rack)
    page.keyboard.press("Tab")
    page.keyboard.type("cha?ns")
    assert laid(page) == [(7, 7, "CH"), (7, 8, "A"), (7, 10, "n"), (7, 11, "S")]
    page.keyboard.press("Backspace")
    assert len(laid(page)) == 3
    page.keyboard.press("Escape")
    assert laid(page) == []


def test_typing_goes_through_a_word_and_joins_only_what_follows_at_once(show):
    page = show("S C H A", word="NO")
    page.keyboard.press("Tab")
    for key in ["ArrowRight", "ArrowRight", *"nosc", "ArrowDown", "h"]:
        page.keyboard.press(key)
    assert laid(page) == [(7, 11, "S"), (7, 12, "C"), (8, 13, "H")]


def test_a_finger_that_wobbles_does_not_move_a_tile(show):
    page = show("A S", "phone")
    page.hit(page.locator(".rack button").first)
    page.hit(square(page, 7, 7))
    x, y = middle(square(page, 7, 7))
    slide(page, [(x, y), (x + 9, y)])
    assert laid(page) in ([], [(7, 7, "A")])  # The browser decides whether that was a tap.
