"""Whole games in a browser: by touch on a phone, by mouse on a desktop, and by keyboard alone."""

import re
from itertools import pairwise

import pytest

from lexitile import Grid, ShortcutGame
from tests.web.playing import GRID, deal, longest, move, peek, seats

expect = pytest.importorskip("playwright.sync_api").expect

MARKUP = "<img src=x onerror=f()>"
UNDER_A_SECOND_TAP = """() => {
    const button = document.querySelector(".primary:not([hidden])");
    for (const it of document.getAnimations()) it.finish();
    button.click();
    const { x, y } = button.parentNode.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20).className;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        page.hit(button(page, name))


def said(page, text):
    expect(page.locator(".message")).to_contain_text(text)


def game_path(page):
    return f"games/{page.url.rpartition('/')[2]}"


def square(page, row, col):
    return page.locator(f".board > :nth-child({row + 1}) > :nth-child({col + 1})")


def held(page, tile):
    name = "blank" if tile.is_blank else f"{tile.letters} "
    return page.locator(f'.controls .rack [aria-label^="{name}"]').first


def middle(locator, below=0):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + below


def slide(page, points):
    """A finger or the mouse goes down on the first point, and straight on to each other."""
    if not page.is_touch:
        page.mouse.move(*points[0])
        page.mouse.down()
        for point in points[1:]:
            page.mouse.move(*point, steps=4)
        return page.mouse.up()
    touch = page.context.new_cdp_session(page)
    steps = [
        (x + (to_x - x) * part / 4, y + (to_y - y) * part / 4)
        for (x, y), (to_x, to_y) in pairwise(points)
        for part in range(1, 5)
    ]
    for at, (x, y) in enumerate([points[0], *steps, steps[-1]]):
        event = {"type": "touchMove" if at else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        touch.send("Input.dispatchTouchEvent", event)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return touch.detach()


def lay(page, play, dragging=False):
    for place, tile in play.placements.items():
        if dragging:  # Under a finger, a tile rides above it.
            slide(
                page, [middle(held(page, tile)), middle(square(page, *place), 44 * page.is_touch)]
            )
        else:
            page.hit(held(page, tile))
            page.hit(square(page, *place))
        if tile.is_blank:
            press(page, tile.letters)
        expect(square(page, *place).locator(".laid")).to_contain_text(tile.letters)


def take_turn(page, game, dragging=False):
    expect(page.locator(".notes tr")).to_have_count(len(game.history))
    if play := longest(game):
        lay(page, play, dragging)
        said(page, f"{play} scores {play.score}")
        press(page, "Play")
    else:
        page.hit(page.get_by_role("button", name=re.compile("^(Swap|Pass)$")))
        page.hit(page.get_by_role("dialog").get_by_role("button", name="Pass"))
    expect(page.locator(".notes tr")).not_to_have_count(len(game.history))


def start(page, title, check_access=None, **fields):
    """Fills in the form of a new game, and gives the game's path."""
    page.hit(page.get_by_role("button", name=title))
    page.hit(page.get_by_text("Rules", exact=True))
    for name, value in fields.items():
        field = page.locator(f"[name={name}]")
        if value is True:
            page.hit(field)
        elif field.evaluate("(node) => node.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    if check_access:
        check_access(page)
    press(page, "Start")
    page.wait_for_url("**/game/*")
    return game_path(page)


def address(server, path):
    return f"{server.link}#/game/{path.partition('/')[2]}"


def test_a_crossword_game_against_a_bot(server, open_page, device, check_access):
    page = open_page(server.link, device)
    path = start(page, "Crossword", check_access, kind1="greedy", seed="4")
    take_turn(page, peek(server, path), dragging=True)
    said(page, "Your turn")
    press(page, "Undo")
    expect(page.locator(".board .tile")).to_have_count(0)
    for stage in ("Look for", "Lay ", "Try "):
        press(page, "Hint")
        said(page, stage)
    expect(page.locator(".laid").first).to_be_visible()
    check_access(page)
    press(page, "Recall", "Shuffle", "Swap")
    page.hit(page.locator("dialog .rack button").first)
    press(page, "Swap 1")
    said(page, "You swapped 1 tile")
    for _ in range(30):
        said(page, re.compile("Your turn|won|tied"))
        if (game := peek(server, path)).over:
            break
        take_turn(page, game)
    said(page, f"You {game.scores[0]}, Greedy bot {game.scores[1]}")
    expect(page.locator(".board .tile")).to_have_count(len(game.position.board))


def test_a_round_of_boggle(server, open_page, device, check_access):
    page = open_page(server.link, device)
    start(page, "Boggle", grid=GRID, seconds="inf")
    expect(page.locator(".tray")).to_have_text("")
    press(page, "Start")
    said(page, "Find words")
    dice = page.locator(".die")

    def along(word, grid=GRID):
        return [dice.nth(row * 4 + col) for row, col in Grid(grid).trace(word)]

    slide(page, [*map(middle, along("plates"))])  # Its diagonals pass the corners of other dice.
    said(page, "plates +3")
    there = [*map(middle, along("tines"))]
    slide(page, [*there, there[-2]])
    said(page, "tine +1")
    page.mouse.move(*middle(dice.nth(12)))
    page.mouse.down()
    page.mouse.move(*middle(dice.nth(15)))  # So fast that no event falls on the dice between.
    expect(page.get_by_label("Word")).to_have_value("TERS")
    page.mouse.up()
    expect(page.get_by_label("Word")).to_have_value("")
    press(page, "Turn")
    for die in along("rat", "tslp eiae rntr segs"):
        page.hit(die)
    check_access(page)
    press(page, "Add")
    said(page, "rat +1")
    press(page, "Hint")
    said(page, "Try ")
    press(page, "Pause")
    expect(page.locator(".tray")).to_have_text("")
    press(page, "Start", "Finish", "Yes")
    said(page, "You scored 5 points")
    page.hit(page.locator(".notes button").first)
    expect(page.locator('.die:not([data-step="-1"])')).to_have_count(6)
    check_access(page)


def test_a_game_of_shortcut_scrabble(server, open_page, device, check_access):
    page = open_page(server.link, device)
    start(page, "Shortcut Scrabble", seed="3")
    game = ShortcutGame(rng=3)
    play = next(it for it in game.best_plays(None)[9:] if len(it.word) > 3)
    page.hit(square(page, 0, play.start))
    slots = dict(play.placements)
    for at, letter in enumerate(play.word.upper(), play.start):
        page.hit(page.locator(".rack button").nth(slots[at]))
        if game.hand[slots[at]].letter == "?":
            press(page, letter)
    said(page, f"{play.word.upper()} is a valid word")
    page.reload()
    expect(page.locator(".laid")).to_have_count(len(play.word))
    check_access(page)
    press(page, "Done")
    said(page, f"of a possible {game.best_plays(1)[0].score}")
    page.hit(page.locator(".notes button").first)
    expect(page.locator(".ghost").first).to_be_visible()
    press(page, "Play again")
    said(page, "The board is empty")


def test_a_crossword_game_between_a_phone_and_a_desktop(own_server, open_page, check_access):
    server, host = own_server, open_page(own_server.link)
    path = start(
        host, "Crossword", name0=MARKUP, kind1="person", name1="Bob", shared=True, seed="2"
    )
    links = [host.get_by_label(f"The link for {name}", exact=True) for name in (MARKUP, "Bob")]
    pages = [open_page(links[0].input_value(), "phone"), open_page(links[1].input_value())]
    check_access(host)
    for turn in range(40):
        if (game := peek(server, path)).over:
            break
        if turn == 2:  # Nobody reloads.
            server.kill()
            expect(pages[0].locator("#toast")).to_contain_text("does not answer")
            server.start()
        said(pages[game.turn], "Your turn")
        take_turn(pages[game.turn], game)
    for page in [*pages, host]:
        result = f"{MARKUP} {game.scores[0]}, Bob {game.scores[1]}"
        expect(page.locator("main")).to_contain_text(result)
        expect(page.locator("img[src=x]")).to_have_count(0)
    check_access(pages[1])
    press(host, "Play again")
    expect(pages[0].locator(".board .tile")).to_have_count(0)
    host.hit(host.get_by_role("link", name="Home"))
    expect(host.get_by_role("link", name=f"{MARKUP} 0, Bob 0")).to_be_visible()


def test_a_race_between_a_phone_and_a_desktop(server, open_page):
    path = deal(server, "dice", grid=GRID, seconds=3600)
    ann, bob = map(open_page, [seat.link for seat in seats(server, path)], ["phone", "desktop"])
    press(ann, "Start")
    said(ann, "Waiting for Bob")
    press(bob, "Start")
    for page, words in [(ann, "plates rat"), (bob, "rat tine")]:
        page.get_by_label("Word").fill(words)
        press(page, "Add")
        expect(page.locator(".pool span")).to_have_count(2)
        press(page, "Finish", "Yes")
    for page in (ann, bob):
        said(page, "Ann 3, Bob 1")
        expect(page.locator("details", has_text="struck out")).to_contain_text("rat")


def test_a_tablet_that_is_passed_around_hides_the_racks(server, open_page):
    path = deal(server, challenge="single")
    page = open_page(address(server, path), "phone")
    for deed in ("Play", "Challenge"):
        expect(button(page, "Show my tiles")).to_be_visible()
        expect(page.locator(".rack .tile, .pool")).to_have_count(0)
        press(page, "Show my tiles")
        if deed == "Play":  # No word, which only a challenge tells.
            page.hit(square(page, 7, 7))
            for slot in range(7):
                page.hit(page.locator(".rack button").nth(slot))
            said(page, "scores")
        press(page, deed)
    said(page, "It is taken back: Ann lost")


def test_four_players_fit_a_small_phone_and_the_rack_stays_put(server, open_page):
    path = deal(server, players=["Ann", "Bob of the long name", "Cy", "Dee"], seed=4)
    for _ in range(6):
        move(server, path, peek(server, path))
    page = open_page(address(server, path), "phone")
    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "Show my tiles")
    assert len({it.bounding_box()["height"] for it in page.locator(".score b").all()}) == 1
    before = page.locator(".rack").evaluate("(it) => it.offsetTop")
    page.hit(square(page, 14, 0))
    page.hit(page.locator(".rack button").first)
    expect(page.locator(".message.faint")).to_be_visible()
    assert page.locator(".rack").evaluate("(it) => it.offsetTop") == before


def test_a_double_tap_does_not_reach_the_button_that_comes_next(server, open_page):
    page = open_page(address(server, deal(server)), "phone")
    button(page, "Show my tiles").wait_for()
    assert page.evaluate(UNDER_A_SECOND_TAP) == "controls stack"


def test_a_double_tap_starts_one_game(server, open_page):
    page, before = open_page(server.link), len(server.api("games")["games"])
    page.hit(page.get_by_role("button", name="Shortcut Scrabble"))
    button(page, "Start").evaluate("(it) => [it.click(), it.click()]")
    said(page, "The board is empty")
    assert len(server.api("games")["games"]) == before + 1


def test_another_finger_does_not_end_a_word(server, open_page):
    page = open_page(
        address(server, deal(server, "dice", ["Ann"], grid=GRID, seconds="inf")), "phone"
    )
    press(page, "Start")
    said(page, "Find words")
    touch = page.context.new_cdp_session(page)

    def send(kind, die, finger=0):
        x, y = middle(page.locator(".die").nth(die))
        point = {"x": x, "y": y, "id": finger}
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})

    for step in [
        ("Start", 2),
        ("Move", 5),
        ("Start", 15, 1),
        ("End", 15, 1),
        ("Move", 6),
        ("End", 6),
    ]:
        send(*step)
    said(page, "rat +1")


def test_a_failed_request_is_no_dead_end(server, open_page):
    deal(server, players=["Zoe", "greedy"])
    page = open_page("data:,")
    page.route("**/api/games", lambda route: route.abort(), times=1)
    page.goto(server.link)
    press(page, "Try again")
    page.hit(page.get_by_role("link", name="Zoe 0"))
    page.route("**/hint", lambda route: route.fulfill(status=429, body="Too many."))
    press(page, "Hint")
    said(page, "Too many.")


def test_the_rack_is_reordered_by_dragging_and_a_turn_is_reviewed(server, open_page, device):
    path = deal(server, players=["Ann", "beginner"])
    page = open_page(address(server, path), device)
    slots = page.locator(".rack button")
    expect(slots).to_have_count(7)
    first, *others = slots.all_inner_texts()
    slide(page, [middle(slots.first), middle(slots.last)])
    expect(slots).to_have_text([*others, first])
    move(server, path, peek(server, path))
    expect(page.locator(".notes tr")).to_have_count(2)  # Each row moves the button below it.
    press(page, "End the game", "Yes", "Best plays")
    page.hit(page.get_by_role("button", name="1. Ann"))
    expect(page.locator(".ghost").first).to_be_visible()


def test_a_button_that_goes_away_hands_the_focus_to_the_news(server, open_page):
    page = open_page(server.link)
    news = page.locator(".message")
    page.get_by_role("button", name="Crossword").press("Enter")
    page.get_by_text("Rules", exact=True).press("Enter")
    page.locator("[name=seed]").press_sequentially("4\n")
    page.wait_for_url("**/game/*")
    word = longest(peek(server, game_path(page))).word
    page.locator('.cell[tabindex="0"]').press_sequentially(word)
    button(page, "Recall").press("Enter")
    expect(news).to_be_focused()
    for name in ("End the game", "Yes"):
        button(page, name).press("Enter")
    expect(button(page, "Play again")).to_be_visible()
    expect(news).to_be_focused()


def test_each_game_by_keyboard_alone(server, open_page):
    page = open_page(server.link)
    keys = page.keyboard

    def tab_to(locator, key="Enter"):
        expect(locator).to_be_visible()
        for _ in range(80):
            if locator.evaluate("(node) => node === document.activeElement"):
                return key and keys.press(key)
            keys.press("Tab")
        raise AssertionError("Tab does not reach it")

    def begin(title, field, text):
        tab_to(page.get_by_role("button", name=title))
        tab_to(page.get_by_text("Rules", exact=True))
        tab_to(page.locator(f"[name={field}]"), None)
        keys.type(f"{text}\n")
        page.wait_for_url("**/game/*")

    def type_turn(game):
        if not (play := longest(game)):
            tab_to(page.get_by_role("button", name=re.compile("^(Swap|Pass)$")))
            return tab_to(page.get_by_role("dialog").get_by_role("button", name="Pass"))
        tab_to(cursor, None)
        for (row, col), tile in play.placements.items():
            now = cursor.evaluate("(cell) => cell.square")
            down, right = row - now["row"], col - now["col"]
            for way, steps in {"Down": down, "Up": -down, "Right": right, "Left": -right}.items():
                for _ in range(steps):
                    keys.press(f"Arrow{way}")
            keys.type(tile.letters)
        return keys.press("Enter")

    begin("Crossword", "seed", 4)
    path, cursor = game_path(page), page.locator('.cell[tabindex="0"]')
    play = longest(peek(server, path))
    tab_to(cursor, None)
    for key in ("ArrowUp", "Space"):
        keys.press(key)
    tab_to(button(page, "Shuffle"))
    keys.type(f"{play.word}\n")
    said(page, f"You played H7 {play.word.upper()}")
    for _ in range(30):
        said(page, re.compile("Your turn|won|tied"))
        if (game := peek(server, path)).over:
            break
        type_turn(game)
        expect(page.locator(".notes tr")).not_to_have_count(len(game.history))
    said(page, f"You {game.scores[0]}, ")

    tab_to(page.get_by_role("link", name="Home"))
    begin("Boggle", "grid", GRID)
    tab_to(button(page, "Start"))
    said(page, "Find words")
    tab_to(button(page, "Hint"))
    said(page, "Try ")
    keys.type("plates\n")
    said(page, "plates +3")
    tab_to(button(page, "Finish"))
    tab_to(button(page, "Yes"))
    said(page, "You scored 3 points")

    tab_to(page.get_by_role("link", name="Home"))
    begin("Shortcut Scrabble", "seed", 3)
    word = ShortcutGame(rng=3).best_plays(1)[0].word
    tab_to(cursor)
    expect(page.get_by_role("dialog")).to_contain_text("no points")
    keys.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    keys.type(f"{word}\n")
    said(page, "You scored")
    assert "".join(page.locator(".board .tile").all_inner_texts()).lower().startswith(word[0])
