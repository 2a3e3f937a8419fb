"""Plays the crossword image over its emulated serial port."""

import re
from contextlib import contextmanager

import pytest

import lexitile
from lexitile.crossword import Bot, Game
from tests.firmware.registers import SAVE_PAGES, UART_TXD
from tests.support import folder_from
from tests.tools import emulator, images

WORDS = lexitile.Lexicon.english("medium", family=True)
STRONG = Bot("strong")


@contextmanager
def running(words=None, language=""):
    with emulator.microbit(images.build_example("crossword", words, language)) as device:
        device.boot()
        yield device


@pytest.fixture
def device(tools):
    with running() as device:
        yield device


def announced(move):
    return f"{move} for {move.score}."


def take_turns(device, game, choose=STRONG.choose):
    """The player takes the hint and the computer answers, on the chip and in Python alike."""
    move = STRONG.choose(game.position)
    assert device.ask("/hint", until="Hint: ") == f"Hint: {announced(move)}"
    screen = device.ask(str(move), until="Rack:")
    game.play(move)
    if not game.over:
        answer = choose(game.position)
        is_exchange = str(answer).startswith("-") and answer.tiles
        said = f"exchanges {len(answer.tiles)}." if is_exchange else announced(answer)
        assert f"Computer: {said}\n" in screen
        game.play(answer)
    assert f"Rack: {game.racks[0]}\nYou {game.scores[0]}. Computer {game.scores[1]}. " in screen
    return screen


def saved_game(device):
    device.debugger.pause()
    pages = device.debugger.read(SAVE_PAGES)
    return Game.from_bytes(pages[8 : 8 + int.from_bytes(pages[2:4], "little")])


def assert_plays_as_python_does(device, words, seed):
    game, screen = Game(words=words, rng=seed), device.ask(f"/new {seed}")
    while not game.over:
        screen = take_turns(device, game)
    assert screen.endswith("The game is over.")
    assert device.ask("-") == "The game is over."


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_whole_game_has_pythons_moves(device, seed):
    assert_plays_as_python_does(device, WORDS, seed)


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_gentle_level_has_pythons_moves_and_is_saved_with_the_game(device, level):
    game, bot = Game(["", level], WORDS, rng=7), Bot(level, known=())
    device.ask(f"/{level} 7")
    for _ in range(6):
        take_turns(device, game, lambda position: bot.choose(position, 7))
    assert device.ask("/save") == "Saved."
    assert saved_game(device) == game


def test_a_whole_game_with_enable2k_has_pythons_moves():
    path = folder_from("LEXITILE_REFERENCE") / "enable2k.txt"
    with running(path) as device:
        assert_plays_as_python_does(device, lexitile.Lexicon.load(path), 7)


def test_a_game_in_another_language_has_pythons_moves(french):
    words = lexitile.Lexicon.load(french, language="french")
    with running(french, "french") as device:
        assert_plays_as_python_does(device, words, 7)


def test_a_game_survives_a_reset_and_flash_holds_pythons_save(device):
    game = Game(words=WORDS, rng=7)
    device.ask("/new 7")
    take_turns(device, game)
    shown = device.ask("/show")
    assert device.ask("/save") == "Saved."
    saved = saved_game(device)
    assert (saved.position, saved.racks) == (game.position, game.racks)

    device.debugger.reset()
    device.boot()
    assert device.ask("/resume") == shown
    take_turns(device, game)


def test_undo_goes_back_to_before_the_players_move(device):
    start = device.ask("/new 7")
    take_turns(device, Game(words=WORDS, rng=7))
    assert device.ask("/undo") == start
    assert device.ask("/undo").startswith("there is no turn to undo")


def test_input_is_answered_while_the_computer_thinks(device):
    game = Game(words=WORDS, rng=7)
    device.ask("/new 7")
    device.debugger.pause()
    device.type("-\r-\r/show\r")
    # A pause at each echo lets QEMU pass the next byte on, however busy the host is.
    for _ in "-\r\nYou: - for 0.\r\n> -\r\nIt is not your turn.\r\n> /show":
        device.debugger.run_until_write(UART_TXD)
    device.debugger.resume()
    before = device.read_until("Computer: ")
    assert "It is not your turn." in before
    assert re.findall(r"Rack: (\S+)", before) == [game.racks[0]]


def test_odd_input_changes_nothing(device):
    start = device.ask("/new 7")
    rack = Game(words=WORDS, rng=7).racks[0].replace("?", "")
    assert device.ask(f"8h {rack.lower()}") == f"not in the dictionary: {rack}"
    for line in ["x" * 500, "\udcff\udcfe", "é 3", "99z é", "8h", "-zzzzzzzzzzz", "/new -1", "/"]:
        assert device.ask(line)
    assert device.ask("/show") == start
