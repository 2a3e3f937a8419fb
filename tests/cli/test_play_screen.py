"""Both games in full screen, through Textual's pilot and on a real terminal."""

import os
from types import SimpleNamespace

import pytest
from rich.color import Color, ColorSystem
from textual import events
from textual.widgets import Digits

import lexitile as lx
from lexitile._cli.dice import screen as dice
from lexitile._cli.dice.session import DiceSession, Stopwatch
from lexitile._cli.play.screen import font
from lexitile._cli.tiles import screen as tiles
from lexitile._cli.tiles.session import TilesSession
from tests.cli.screens import in_event_loop, showing, text_on
from tests.command_line import on_terminal, read_until
from tests.support import Clock

GRID = "pers/latg/sine/terq"
posix = pytest.mark.skipif(os.name != "posix", reason="needs a terminal")


def playing(*games, stopwatch=None):
    """The games, one after another."""
    queue = list(games)

    def table():
        if isinstance(queue[0], lx.Round):
            return dice.DiceScreen(DiceSession(queue[0], stopwatch or Stopwatch()))
        return tiles.TilesScreen(TilesSession(queue[0]))

    return showing(table, lambda: queue.pop(0))


def lit_dice(pilot):
    pieces = pilot.app.screen.tray.pieces
    return [at for at, die in enumerate(pieces) if die.look.colours in (dice.LIT, dice.LAST_LIT)]


async def click(pilot, tray, *indices):
    for index in indices:
        assert await pilot.click(tray.pieces[index], offset=(2, 1))


@in_event_loop
async def test_dice_played_to_the_end_by_keyboard():
    now = [0.0]
    game = lx.Round(GRID, clock=lambda: now[0])
    async with playing(game) as pilot:
        table = pilot.app.screen
        await pilot.press(*"plax", "backspace", *"te")
        assert lit_dice(pilot) == sorted(4 * row + col for row, col in game.grid.trace("plate"))
        await pilot.press("enter", "q")
        assert (game.found, lit_dice(pilot)) == (["plate"], [15])
        await pilot.press("escape", *"[/b]", "enter")
        assert "'[/b]': not on the grid" in text_on(pilot)
        await pilot.press("tab")
        assert f"Try {game.hint()[0]} _" in text_on(pilot)

        now[0] = 61
        while table.query_one("#clock", Digits).value != "1:59":
            await pilot.pause(0.05)
        now[0] = 180
        while pilot.app.screen is table:
            await pilot.pause(0.05)
        await pilot.press("enter")
        assert f"You scored 2 points of a possible {game.grid.score()}." in text_on(pilot)
        assert text_on(pilot).index("Everyday") < text_on(pilot).index("Other")
        await pilot.press("escape")
    assert pilot.app.return_code == 0


@in_event_loop
async def test_only_legal_dice_can_be_clicked_and_the_clicked_path_is_kept():
    game = lx.Round(GRID)
    async with playing(game) as pilot:
        table = pilot.app.screen
        await click(pilot, table.tray, 12, 0, 12, 13, 10)
        assert (table.entry.value, lit_dice(pilot)) == ("ten", [10, 12, 13])
        await pilot.press("backspace")
        assert lit_dice(pilot) == [12, 13]
        await click(pilot, table.tray, 10)
        await pilot.click("Button")
        assert (game.found, lit_dice(pilot)) == (["ten"], [])


@in_event_loop
async def test_a_burst_of_keys_keeps_its_order():
    game = lx.Round(GRID)
    async with playing(game) as pilot:
        for key in [*"ten", "enter", *"pex", "backspace", "t", "space", *"lap", "comma"]:
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.press("escape")
        assert game.found == ["ten", "pet", "lap"]


@pytest.mark.parametrize("name", ["new", "big", "super_big"])
@in_event_loop
async def test_every_set_of_dice_fits_80_by_24(name):
    async with playing(lx.Round(lx.Boggle(name).grid(), seconds=None)) as pilot:
        tray = pilot.app.screen.tray
        assert all(tray.region.contains_region(die.region) for die in tray.pieces)
        assert min(die.size.height for die in tray.pieces) >= 3


@pytest.mark.parametrize(
    "game",
    [
        lambda: lx.Round("é[the]#字" * 16),
        lambda: lx.Round("a" * 64 + "/"),
        lambda: lx.ShortcutGame(multiplier=[-32768] * 32, rng=3),
        lambda: lx.ShortcutGame(multiplier=[], rng=3),
    ],
    ids=["odd faces", "one long row", "many squares", "no squares"],
)
@in_event_loop
async def test_odd_games_in_a_tiny_window_reach_their_summary(game):
    async with playing(game()) as pilot:
        await pilot.press("a", "[", "9", "backspace", "tab")
        await pilot.resize_terminal(20, 6)
        await pilot.press("ctrl+f", "ctrl+f")
        assert "You scored 0 points" in text_on(pilot)


@in_event_loop
async def test_tiles_played_to_the_end_by_keyboard():
    async with playing(lx.ShortcutGame(rng=3)) as pilot:
        session = pilot.app.screen.session
        await pilot.press("f1")
        assert "Make one word" in text_on(pilot)
        await pilot.press("escape", *"qs", "escape", "4", "left", *"has", "backspace", "f")
        assert "HAF is not a word" in text_on(pilot)
        await pilot.press(*"iz")
        assert "HAFIZ is a valid word" in text_on(pilot)
        await pilot.press("ctrl+f", "ctrl+f")
        assert "You scored 43 points of a possible 43." in text_on(pilot)
        await pilot.click("#close")
    assert session.finished


@in_event_loop
async def test_tiles_by_mouse():
    async with playing(lx.ShortcutGame(rng=3)) as pilot:  # The hand is z a f ? q a s h.
        table, session = pilot.app.screen, pilot.app.screen.session
        await click(pilot, table.board, 2)
        await click(pilot, table.hand, 7, 5, 3)
        await pilot.press("s")
        assert str(session.game.board) == "-, -, h:4, a:1, s:0, -, -, -, "
        await click(pilot, table.board, 4)
        assert str(session.game.hand) == "z:10,a:1,f:4,?:0,q:10,-,s:1,-"


@posix
def test_a_terminal_gets_full_screen_which_saves(tmp_path):
    with on_terminal("play", "dice", GRID, "--save", tmp_path / "game") as (cli, terminal):
        read_until(terminal, b"or more")
        terminal.write(b"plate\r")
        read_until(terminal, b"plate +2")
        terminal.write(b"\x03")
        read_until(terminal, b"Saved in")
        assert cli.wait() == 0
    assert lx.Round.from_bytes((tmp_path / "game").read_bytes()).found == ["plate"]


@posix
def test_plain_keeps_a_terminal_in_line_mode():
    with on_terminal("play", "tiles", "--plain") as (_, terminal):
        assert b"\x1b[?1049h" not in read_until(terminal, b"square and letter> ")


@posix
def test_an_old_textual_gives_line_mode(tmp_path, monkeypatch):
    (tmp_path / "textual-0.47.1.dist-info").mkdir()
    (tmp_path / "textual-0.47.1.dist-info/METADATA").write_text("Name: textual\nVersion: 0.47.1\n")
    (tmp_path / "textual.py").write_text("")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with on_terminal("play", "tiles") as (_, terminal):
        assert b"needs Textual 8, and this is 0.47.1" in read_until(terminal, b"letter> ")


def faces(pilot):
    return "".join(piece.look.face or "." for piece in pilot.app.screen.tray.pieces)


@in_event_loop
async def test_a_second_round_after_looking_at_the_missed_words():
    first, second = lx.Round("cat/xxs", ["cat", "cats"]), lx.Round("dog/xxx")
    async with playing(first, second) as pilot:
        await pilot.press("ctrl+f", "ctrl+f", "tab")
        pieces = pilot.app.screen.tray.pieces
        assert [piece.look.badge for piece in pieces] == ["1", "2", "3", "", "", "4"]
        await pilot.press("down")
        assert [piece.look.badge for piece in pieces] == ["1", "2", "3", "", "", ""]
        await pilot.press("escape", "ctrl+n")
        await pilot.press(*"dog", "enter")
        assert (first.found, second.found) == ([], ["dog"])


@in_event_loop
async def test_missed_tiles_are_shown_on_the_board():
    async with playing(lx.ShortcutGame(rng=3), lx.ShortcutGame(rng=4)) as pilot:
        await pilot.press("ctrl+f", "ctrl+f", "tab")
        assert faces(pilot).endswith("HAFIZ")
        await pilot.press("ctrl+n")
        assert pilot.app.screen.session.game == lx.ShortcutGame(rng=4)


@in_event_loop
async def test_turned_dice_are_clicked_where_they_are_seen():
    game = lx.Round("cat/xys")
    async with playing(game) as pilot:
        await pilot.press("ctrl+r")
        assert (faces(pilot), pilot.app.screen.tray.rows) == ("XCYAST", 3)
        await click(pilot, pilot.app.screen.tray, 1, 3, 5)
        await pilot.press("enter")
        assert game.found == ["cat"]


@in_event_loop
async def test_a_pause_stops_the_clock_and_hides_the_dice(monkeypatch):
    monkeypatch.setattr(
        "lexitile._cli.dice.session.time", SimpleNamespace(monotonic=(now := Clock()))
    )
    game = lx.Round(GRID, clock=(stopwatch := Stopwatch()))
    async with playing(game, stopwatch=stopwatch) as pilot:
        await pilot.press("ctrl+p")
        now.now += 500
        assert pilot.app.screen.styles.background.a == 1
        await pilot.press("escape")
        now.now += 30
        assert game.remaining == 150


@in_event_loop
async def test_every_square_stands_out_in_256_colours():
    def brightness(colour):
        return sum(Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).get_truecolor())

    async with playing(lx.ShortcutGame(rng=3)) as pilot:
        board = pilot.app.screen.board
        felt = brightness(board.styles.background.hex)
        assert all(brightness(piece.look.colours.body) - felt > 80 for piece in board.pieces)


@pytest.mark.parametrize(
    "letters",
    [
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + accented
        for accented in ["ÄÖÜÑÇ", "ĄĆĘŁŃÓŚŹŻ", "ÅÄÖÆØ", "ÇĞİÖŞÜ", "ÀÂÉÈÊËÎÏÔÙÛ"]
    ]
    + ["АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"],
)
def test_each_letter_of_an_alphabet_has_a_block_letter_of_its_own(letters):
    glyphs = {tuple(font.glyph(letter)) for letter in letters}
    assert len(glyphs - {()}) == len(letters)


@in_event_loop
async def test_accents_are_typed_as_people_type_them():
    french = lx.Lexicon(["fée", "œuf"], language="french")
    round_ = lx.Round("fee/xxx", french)
    game = lx.ShortcutGame(french, tiles=dict.fromkeys("oeuf", (2, 1)), rng=1)
    async with playing(round_, game) as pilot:
        await pilot.press(*"Fée")
        assert lit_dice(pilot) == [0, 1, 2]
        await pilot.press("enter", "ctrl+f", "ctrl+f", "ctrl+n")
        await pilot.press(*"œuf")
        assert (round_.found, game.board.read_board_word()) == (["fee"], "oeuf")


@pytest.mark.parametrize("side", [5, 6])
@in_event_loop
async def test_a_small_die_shows_its_face_value_and_bonus(side):
    scoring = lx.Scoring(letters="english", word_bonus={(0, 0): 3})
    async with playing(lx.Round("q" * side * side, scoring=scoring)) as pilot:
        drawn = pilot.app.screen.tray.pieces[0].render().plain
        assert "Qu" in drawn and "11" in drawn and "3W" in drawn


@posix
def test_a_game_ends_when_its_terminal_is_gone_and_no_signal_says_so(tmp_path):
    with on_terminal("play", "dice", GRID, "--save", tmp_path / "game") as (cli, terminal):
        read_until(terminal, b"or more")
        terminal.close()
        assert cli.wait() in (1, 129)
    assert lx.Round.from_bytes((tmp_path / "game").read_bytes()).remaining < 180
