"""`lexitile play crossword` in full screen, through Textual's pilot and on a real terminal."""

import os

import pytest
from textual import events

import lexitile as lx
from lexitile import crossword as cw
from lexitile._cli.crossword import screen
from lexitile._cli.crossword.draft import Draft
from lexitile._cli.crossword.session import CrosswordSession
from tests.cli.screens import in_event_loop, showing, text_on
from tests.command_line import on_terminal, read_until

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(screen, "BOT_PAUSE", 0)


def playing(game, size=(80, 24)):
    return showing(lambda: screen.CrosswordScreen(CrosswordSession(game)), size=size)


def against_bot(**rules):
    """The first rack is ALORRTU."""
    return cw.Game(["You", "Greedy bot"], rules=cw.Rules(**rules), rng=7)


async def press(pilot, *keys):
    """In one burst, as a fast typist would. Then the bots have their turns."""
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause()
    while getattr(pilot.app.screen, "is_thinking", False):
        await pilot.pause(0.02)
    await pilot.pause()


async def click_square(pilot, square):
    board = pilot.app.screen.board
    assert await pilot.click(board, offset=board.offset_of(square))


def rack_faces(pilot):
    return "".join(piece.look.face if piece.look else "-" for piece in pilot.app.screen.rack.pieces)


def drafted(cgp, cursor, keys, words=None):
    position = cw.Position(cgp, words)
    draft = Draft(position, position.rack_tiles, cursor)
    for key in keys:
        draft.turn() if key == " " else draft.type(key)
    return draft


@pytest.mark.parametrize(
    ("cursor", "keys", "move"),
    [
        ((7, 5), "scats", "8F SCATs"),
        ((7, 5), "ss", "8F SCATs"),
        ((7, 5), "?ss", "8F sCATS"),
        ((7, 6), "S", "8G CATS"),
        ((6, 7), " Ht", "H7 HAT"),
        ((8, 7), "t", "H8 AT"),
        ((7, 5), "1sq!", "8F SCATq"),
    ],
)
def test_letters_on_the_board_may_be_typed_or_left_out(cursor, keys, move):
    assert str(drafted(f"{CAT} ?HST/ 0/0 0", cursor, keys).move()) == move


@pytest.mark.parametrize(
    ("language", "rack", "keys", "move"),
    [
        ("spanish", "C[CH]HOÑA", "chóña", "8H [CH]OÑA"),
        ("spanish", "[CH]OA", "cho", "8H [CH]O"),
        ("catalan", "[QU][L·L]LIA[NY]", "quil.lanyl", "8H [QU]I[L·L]A[NY]L"),
        ("german", "SSAM", "maß", "8H MASS"),
    ],
)
def test_tiles_of_other_languages_are_typed_as_they_are_spelled(language, rack, keys, move):
    cgp, words = f"{'/'.join(['15'] * 15)} {rack}/ 0/0 0", lx.Lexicon(["no"], language=language)
    assert str(drafted(cgp, (7, 7), keys, words).move()) == move


def test_a_draft_gives_the_library_s_reason_and_swaps_any_tile():
    draft = drafted(f"{CAT} ?HST/ 0/0 0", (6, 7), "h")
    draft.point_at((8, 8))
    draft.type("t")
    with pytest.raises(cw.IllegalMoveError, match="one row"):
        draft.move()
    draft.clear()
    draft.swapped = {0, 1}
    assert draft.move() == draft.position.move("-H?")


def test_a_draft_sets_out_any_move():
    draft = drafted(f"{CAT} ?HST/ 0/0 0", (0, 0), "")
    for move in draft.position.best(None)[::7]:
        draft.copy(move)
        assert draft.move() == move


@in_event_loop
async def test_a_word_is_scored_as_it_is_typed_and_the_bot_answers():
    async with playing(game := against_bot()) as pilot:
        await press(pilot, *"rtlo")
        assert "8H RTLO would score 8. Not in the dictionary: RTLO" in text_on(pilot)
        await press(pilot, "enter", "z")
        assert (game.history, "You have no Z." in text_on(pilot)) == ([], True)
        await press(pilot, "escape", "space", *"rotl", "backspace", *"ula")
        assert ("H8 ROTULA scores 14" in text_on(pilot), rack_faces(pilot)) == (True, "----R--")
        await press(pilot, "enter")
        assert [event.player for event in game.history] == [0, 1]
        assert f"Greedy bot played {game.history[1].notation}" in text_on(pilot)
        await press(pilot, "ctrl+z")
        assert pilot.app.screen.session.game == against_bot()
        await press(pilot, "ctrl+s")
        assert sorted(rack_faces(pilot)) == sorted("ALORRTU")


@pytest.mark.parametrize(
    ("layout", "size"), [("standard", (80, 24)), ("standard", (130, 45)), ("super", (80, 24))]
)
@in_event_loop
async def test_a_move_is_made_with_the_mouse(layout, size):
    start = cw.Position(rules=cw.Rules(layout=layout)).with_rack("ALORRTU")
    async with playing(game := cw.Game.from_position(start, rng=1), size) as pilot:
        row, col = game.rules.centre
        rack = pilot.app.screen.rack.pieces
        await pilot.click(rack[0], offset=(1, 1))  # This turns the tiles face up.
        await click_square(pilot, (row - 1, col))
        await click_square(pilot, (row - 1, col))
        for slot in (2, 6, 5, 0):
            await pilot.click(rack[slot], offset=(1, 1))
        await click_square(pilot, (row + 2, col))
        await pilot.click("Footer FooterKey")
        assert [event.notation for event in game.history] == [f"{chr(65 + col)}{row} OUT"]


@in_event_loop
async def test_the_large_board_fits_the_usual_terminal_with_the_longest_rack():
    async with playing(against_bot(layout="super", rack_size=9)) as pilot:
        await press(pilot)
        table = pilot.app.screen
        assert len(table.board.render().plain.splitlines()) == 22
        for widget in (*table.rack.pieces, *table.query("#verdict, #message, #scores, #unseen")):
            assert table.get_widget_at(*widget.region.offset)[0] is widget
            assert not widget.region.overlaps(table.board.region)
        assert str(table.session.rack[-1].points) in table.rack.pieces[-1].render().plain


@in_event_loop
async def test_the_cursor_stays_in_sight_where_the_board_does_not_fit():
    async with playing(against_bot(layout="super"), (80, 18)) as pilot:
        for keys, row in [(["down"] * 30, "21 "), (["up"] * 30, " 1 ")]:
            await press(pilot, *keys)
            lines = pilot.app.screen.board.render().plain.splitlines()
            assert len(lines) == pilot.app.screen.board.size.height
            assert any(row in line and "→" in line for line in lines)


@in_event_loop
async def test_swapping_passing_and_the_hint_that_lays_its_tiles():
    async with playing(game := against_bot()) as pilot:
        await press(pilot, "ctrl+x", *"rr", "enter")
        await press(pilot, "ctrl+x", "enter")
        for _ in range(3):
            await press(pilot, "tab")
        hinted = pilot.app.screen.session.advice()
        await press(pilot, "enter")
        assert [event.notation for event in game.history[::2]] == ["-RR", "-", str(hinted)]


@in_event_loop
async def test_under_a_challenge_rule_the_screen_does_not_judge_words():
    async with playing(game := against_bot(challenge="10pt")) as pilot:
        await press(pilot, *"rtlo")
        assert "8H RTLO scores 8" in text_on(pilot)
        await press(pilot, "enter")
        assert "It is taken back: You lost 8 points. Greedy bot played" in text_on(pilot)
        await press(pilot, "ctrl+k")
        assert game.history[-1].kind == "challenge_bonus"


@in_event_loop
async def test_people_do_not_see_each_other_s_tiles_and_names_stay_text():
    async with playing(cw.Game(["[b]Ann", "[/]Bob"], rng=7)) as pilot:
        await press(pilot, "enter", *"rot", "enter", "a")
        assert (rack_faces(pilot), "[/]Bob to play" in text_on(pilot)) == ("", True)
        await press(pilot, "enter")
        assert (rack_faces(pilot), "[b]Ann played" in text_on(pilot)) == ("AAILOTV", True)


@in_event_loop
async def test_the_board_stays_in_sight_when_the_game_ends(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(game := cw.Game(["Strong bot", "Greedy bot"], rng=7)) as pilot:
        await press(pilot)
        await press(pilot, "ctrl+g")
        assert game.over
        assert "Press Enter." in text_on(pilot)
        assert (tmp_path / "crossword.gcg").read_text() == game.to_gcg()
        await press(pilot, "enter")
        assert "Top play: " in text_on(pilot)


@in_event_loop
async def test_the_best_play_of_each_turn_is_shown_after_the_game():
    async with playing(against_bot()) as pilot:
        await press(pilot, *"or", "enter")
        await press(pilot, "ctrl+x", "enter")
        await press(pilot, "ctrl+f")
        await press(pilot, "ctrl+f")
        await press(pilot, "tab")
        review = pilot.app.screen
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        first, second = (str(option.prompt) for option in review.query_one("OptionList").options)
        assert ("Played 8H OR 4" in first, second.startswith("3. You: lost")) == (True, True)
        best = cw.Position().with_rack("ALORRTU").best()[0]
        shown = review.board.render().plain
        assert best.tiles in "".join(filter(str.isalpha, shown.splitlines()[8]))
        await press(pilot, "down")
        assert review.board.render().plain != shown
        await press(pilot, "escape")
        assert "Top play: " in text_on(pilot)


@in_event_loop
async def test_a_stray_ctrl_f_ends_no_game_and_the_summary_escapes_a_name():
    async with playing(cw.Game(["Ann\u202e", "Greedy bot"], rng=7)) as pilot:
        session = pilot.app.screen.session
        for keys in (["ctrl+f"], [*"yes", "enter"], ["escape"], [*"or", "enter"]):
            await press(pilot, *keys)
        assert (session.finished, len(session.game.history)) == (False, 2)
        await press(pilot, "ctrl+f")
        await press(pilot, "ctrl+f")
        assert "The game was left at Ann\\u202e 4" in text_on(pilot)


@in_event_loop
async def test_a_narrow_window_keeps_the_board_and_the_scores():
    async with playing(against_bot(), (60, 24)) as pilot:
        await press(pilot)
        assert not pilot.app.screen.panels.display
        assert "You to play. You 0, Greedy bot 0." in text_on(pilot)


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_on_a_terminal_leaving_does_not_wait_for_a_bot(tmp_path):
    options = ["--seed", 7, "--level", "expert", "--bot-seconds", 1000, "--save", tmp_path / "save"]
    with on_terminal("play", "crossword", *options) as (process, terminal):
        read_until(terminal, b"You to play")
        terminal.write(b"rotula\r")
        read_until(terminal, b"is thinking")
        terminal.write(b"\x11")
        read_until(terminal, b"with You 14, Expert bot 0.")
        assert process.wait() == 0


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_a_warning_is_shown_again_on_the_screen_that_hides_it(tmp_path):
    cw.Game(rng=7).save(tmp_path / "save")
    options = ["--resume", tmp_path / "save", "--level", "expert"]
    with on_terminal("play", "crossword", *options) as (_, terminal):
        hidden, _, seen = read_until(terminal, b"\x1b[?1049h").partition(b"\x1b[?1049h")
        assert b"a resumed game" in hidden
        assert b"resumed" in seen or read_until(terminal, b"resumed")
