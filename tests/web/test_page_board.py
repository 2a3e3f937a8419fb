"""The board and the rack by themselves."""

import pytest

from lexitile.crossword import Rules
from lexitile.crossword._board_data import layout_data

SHOW = """async (state) => {
    const { Board } = await import("./board.js");
    window.board = new Board();
    document.querySelector("main").replaceChildren(board.element, board.rackElement);
    board.element.style.maxWidth = "600px";
    board.show(state);
}"""


@pytest.fixture
def show(server, open_page):
    def show(rack, device="desktop"):
        layout = layout_data(Rules("spanish"))
        tiles = {tile["letters"]: tile for tile in layout["alphabet"]}
        rack = rack if rack == "any" else [tiles[it] for it in rack.split()]
        page = open_page(server.link, device)
        page.evaluate(SHOW, {**layout, "rack": rack, "tiles": [{**tiles["O"], "row": 7, "col": 9}]})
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
