"""The study and the replay in a browser."""

import re

import pytest

from lexitile.crossword import Position, Record, replay
from tests.web.playing import act, deal, move, peek
from tests.web.studying import GCG, HOSTILE, Study, hostile_gcg

expect = pytest.importorskip("playwright.sync_api").expect

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.gcg"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
LEFT_EDGES = """(node) => [0, 1].map((at) => {
    const range = new Range();
    range.setStart(node.firstChild, at);
    range.setEnd(node.firstChild, at + 1);
    return range.getBoundingClientRect().x;
})"""


def is_deep(request):
    return request.url.endswith("/analysis") and request.post_data_json["depth"] > 0


@pytest.fixture
def visit(server, open_page):
    """Only the first depth of the analysis is answered. A deeper request is left to wait."""

    def visit(link=server.link, device="desktop"):
        page = open_page("data:,", device)
        page.route("**/analysis", lambda route: is_deep(route.request) or route.continue_())
        page.goto(link)
        page.press_button = lambda name: page.hit(page.get_by_role("button", name=name).first)
        page.verdict = page.locator(".verdict")
        return page

    return visit


def square(page, name):
    row, col = int(name[1:]) - 1, ord(name[0]) - ord("A")
    return page.locator(".board > *").nth(row).locator(".cell").nth(col)


def tap_in(page, start, letters):
    page.hit(square(page, start))
    for letter in letters:
        page.hit(page.locator(".rack button", has_text=letter).first)


def best_moves(page):
    return page.get_by_role("table", name="Best moves").get_by_role("button")


def downloaded(page):
    page.press_button("More")
    with page.expect_download() as download:
        page.hit(page.get_by_role("link", name="Download the GCG"))
    return Record.load(download.value.path())


def test_a_study_from_a_file_to_its_download(visit, device, check_access):
    page = visit(device=device)
    page.press_button("Open a game")
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": GCG.encode("utf-16")}
    page.get_by_label("Choose or drop a file").set_input_files(file)
    page.hit(page.get_by_role("button", name="Open", exact=True))
    expect(page.verdict).to_contain_text(re.compile(r"8G CAT \+10.*Lost \d.* of equity"))
    expect(page.locator(".ghost")).to_have_text([*"CAT"])
    expect(page.locator(".chart")).to_have_accessible_name(re.compile(r"Émile: (\d+%[,.] ?){4}$"))
    check_access(page)

    page.hit(best_moves(page).first)
    best = Position().with_rack("ACEHOTX").move(best_moves(page).first.inner_text())
    expect(page.locator(".ghost")).to_have_text([*best.word.upper()])
    page.press_button("Try")
    expect(page.verdict).to_have_text("Bob to play, with EINRSTZ.")
    page.press_button("Main line")
    expect(page.verdict).to_contain_text("8G CAT")

    chart = page.locator(".chart")
    place = {"x": chart.bounding_box()["width"] * 0.3, "y": 20}
    (chart.tap if page.is_touch else chart.click)(position=place)
    expect(page.verdict).to_contain_text("8G CATZ +15; challenged off −15")
    tap_in(page, "J8", "S")
    expect(page.get_by_text("6 points.")).to_be_visible()
    page.press_button("Try")
    expect(page.locator(".score b")).to_have_text(["10", "6"])
    page.press_button("Main line")
    expect(page.verdict).to_contain_text("8G CATZ")

    page.get_by_label("Your note").fill("A phony")
    page.press_button("Next turn")
    expect(page.verdict).to_contain_text("-OY")
    assert downloaded(page) == Record.from_gcg(GCG).with_note(1, "A phony")
    page.reload()
    page.press_button("Previous turn")
    expect(page.get_by_label("Your note")).to_have_value("A phony")
    expect(page.get_by_role("button", name="2. 8G CATS")).to_be_visible()


def test_a_position_is_tapped_in(visit, device, check_access):
    page = visit(device=device)
    page.press_button("Set up a position")
    page.hit(page.get_by_role("button", name="Start", exact=True))
    tap_in(page, "G8", "CATX")
    page.hit(square(page, "J8"))
    page.hit(square(page, "A1"))
    page.hit(page.locator(".rack button").last)
    page.hit(page.get_by_role("dialog").get_by_role("button", name="Q"))
    page.get_by_label("Player 2").fill("10")
    page.get_by_role("textbox", name="Rack").fill("aehnosz")
    if page.is_touch:
        check_access(page)
    page.press_button("Done")
    expect(best_moves(page)).to_have_count(8)
    expect(page.get_by_text("not joined to the centre")).to_be_visible()
    page.press_button("More")
    cgp = "q14/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEHNOSZ/ 0/10 0"
    assert Position(page.get_by_label("as CGP").input_value()) == Position(cgp)
    page.press_button("Copy the CGP")
    expect(page.locator("#toast")).to_have_text("Copied.")


def test_a_game_is_written_down(visit):
    page = visit(device="phone")
    page.press_button("Write a game down")
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bob")
    page.hit(page.get_by_role("dialog").get_by_text("Rules"))
    page.get_by_label("Challenges").select_option("5pt")
    page.hit(page.get_by_role("button", name="Start", exact=True))
    tap_in(page, "G8", "CAT")
    page.press_button("Add")
    expect(page.verdict).to_have_text("Bob to play.")
    page.press_button("Challenge failed")
    expect(page.locator(".score b")).to_have_text(["15", "0"])
    page.get_by_role("textbox", name="Rack").fill("ZZ")
    page.get_by_role("textbox", name="Move").fill("8g catz")
    page.press_button("Add")
    expect(page.locator("#toast")).to_contain_text("Z")
    page.get_by_role("textbox", name="Rack").fill("einrstz")
    page.press_button("Add")
    expect(page.verdict).to_have_text("Ann to play.")
    assert page.locator("#toast").text_content() == ""
    for name, said in [("Challenged off", "Ann"), ("Pass", "Bob"), ("Undo", "Ann")]:
        with page.expect_response("**/change"):
            page.press_button(name)
        expect(page.verdict).to_contain_text(f"{said} to play")
    events = [(it.rack, str(it)) for it in downloaded(page).events]
    assert events == [
        ("ACT", "8G CAT +10 10"),
        ("", "(challenge) +5 15"),
        ("EINRSTZ", "8G CATZ +15 15"),
        ("EINRSTZ", "-- -15 0"),
    ]


def test_the_keyboard_alone(visit, own_server):
    page = visit(own_server.link)

    def tab_to(locator):
        locator.wait_for()
        page.keyboard.press("Tab")
        for _ in range(50):
            if locator.evaluate("(it) => it.contains(document.activeElement)"):
                return
            page.keyboard.press("Tab")
        pytest.fail("the keyboard does not reach it")

    tab_to(page.get_by_role("button", name="Open a game"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_label("Or paste its text"))
    page.keyboard.insert_text(GCG.replace("UTF-8", "ISO-8859-1"))
    tab_to(page.get_by_role("button", name="Open", exact=True))
    page.keyboard.press("Enter")
    expect(page.verdict).to_contain_text("Ann Émile")
    for key, said in [("End", "Émile to play"), ("ArrowLeft", "CATS"), ("Home", "CAT +10")]:
        page.keyboard.press(key)
        expect(page.verdict).to_contain_text(said)
    tab_to(page.locator(".board"))
    page.keyboard.type("hoax\n")
    expect(page.locator(".score b")).to_have_text(["28", "0"])
    tab_to(page.get_by_role("button", name="Main line"))
    page.keyboard.press("Enter")
    expect(page.verdict).to_contain_text("CAT +10")


def test_a_finished_game_is_studied(visit, server):
    path = deal(server)
    move(server, path, peek(server, path))
    act(server, path, "finish")
    page = visit(f"{server.link}#/game/{path.removeprefix('games/')}")
    page.hit(page.get_by_role("link", name="Study"))
    assert downloaded(page) == peek(server, path).record()


def test_stop_and_leaving_drop_the_search(visit, server):
    page = visit("data:,")
    with page.expect_request(is_deep):
        page.goto(Study(server, GCG.replace("club 7", "club 8")).link)
    with page.expect_event("requestfailed", is_deep):
        page.press_button("Stop")
    with page.expect_request(is_deep):
        page.press_button("Analyse")
    with page.expect_event("requestfailed", is_deep):
        page.hit(page.get_by_role("link", name="Home"))


def test_a_file_that_is_too_large_is_refused(visit):
    page = visit()
    page.get_by_role("button", name="Open a game").wait_for()
    page.evaluate(DROP.replace("[text]", "[new Uint8Array(3e6)]"), "")
    expect(page.locator("#toast")).to_contain_text("the limit is 1 MB")


def assert_all_is_text(page):
    assert page.locator("h1").text_content() == f"T{HOSTILE}"
    assert page.locator(".score bdi").first.text_content().startswith("A</script><!--<img")
    assert page.locator(".note").text_content() == f"N{HOSTILE}"
    expect(page.get_by_text("own </script><!--.")).to_be_visible()
    assert page.locator("img").count() == 0
    # The override in the name does not turn the rest of its sentence round.
    first, second = page.locator(".verdict b").evaluate(LEFT_EDGES)
    assert first < second


def test_a_dropped_files_texts_stay_text(visit):
    page = visit()
    page.get_by_role("button", name="Open a game").wait_for()
    page.evaluate(DROP, hostile_gcg())
    expect(page.verdict).to_contain_text("Lost")
    assert_all_is_text(page)
    page.hit(page.get_by_role("link", name="Home"))
    expect(page.get_by_role("link", name="T</script><!--<img src=x")).to_be_visible()
    page.hit(page.locator("section .buttons", has_text="<img").get_by_role("button"))
    page.hit(page.get_by_role("dialog").get_by_role("button", name="Delete"))
    expect(page.get_by_text("<img")).to_have_count(0)


def test_a_replay_opens_as_a_file_and_loads_nothing(open_page, device, check_access, tmp_path):
    path = tmp_path / "game.html"
    path.write_text(replay(Record.from_gcg(hostile_gcg()), steps=2, rng=1), "utf-8")
    page = open_page(path.as_uri(), device)
    expect(page.locator(".verdict")).to_contain_text("Lost")
    assert_all_is_text(page)
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    if page.is_touch:
        check_access(page)
    page.hit(best_moves(page).first)
    assert page.locator(".ghost").count() > len("CAT")
    page.hit(page.get_by_role("button", name="Next turn"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".verdict")).to_contain_text("-OY")
    assert page.locator("input, textarea").count() == 0
