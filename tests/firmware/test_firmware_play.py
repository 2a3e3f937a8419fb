"""Plays the example firmware over its emulated serial port."""

import re

import pytest

import lexitile
from tests.firmware.registers import NVMC_ERASEPAGE, SAVE_PAGES, UART_TXD, timer_us
from tests.firmware.screens import grid_on
from tests.tools import emulator

PAGE_BYTES = 1024
WORDS = lexitile.Lexicon.english("medium")


def shake(seed):
    dice = lexitile.Boggle()
    dice.shuffle_and_roll(seed)
    return dice.grid()


def restart(device):
    device.debugger.reset()
    device.boot()


def reset(device):
    device.debugger.pause()
    restart(device)


def test_the_greeting_counts_the_words(elf):
    with emulator.microbit(elf) as device:
        assert f"with {len(WORDS)} words" in device.boot()


def test_a_round_of_dice_survives_a_reset(device):
    grid = shake(7)
    sheet = lexitile.Round(grid, WORDS, seconds=None)
    first, second = grid.solve(WORDS).words[:2]
    assert grid_on(device.ask("/dice 7")) == grid
    assert device.ask(first.upper()) == f"+{sheet.submit(first)}, score {sheet.score}"
    assert device.ask(first) == "already found"
    assert device.ask("ah") == "too short"
    assert device.ask("zoo") == "not on the grid"
    assert device.ask("yel") == "not in the dictionary"
    assert device.ask("/save") == "Saved."
    assert device.ask(second).startswith("+")

    reset(device)
    screen = device.ask("/resume")
    assert grid_on(screen) == grid
    assert f"Found: {first}\nScore {sheet.score}," in screen
    points = {found.word: found.points for found in grid.solve(WORDS)}
    hint = sheet.hint()
    assert device.ask("/hint", until="Hint") == f"Hint: {hint} for {points[hint]}."
    score, *missed, total = device.ask("/end", until="Missed points").splitlines()
    assert score == f"The round is over. Score {sheet.score}."
    assert [word.strip() for word in missed] == sheet.missed()
    assert total == f"Missed points: {sum(points[word] for word in sheet.missed())}."
    assert device.ask(second) == "The round is over"


def test_a_game_of_tiles_survives_a_reset(device):
    game = lexitile.ShortcutGame(WORDS, rng=7)
    best = game.best_plays(1)[0]
    assert f"Hand: {game.hand}\n" in device.ask("/tiles 7")
    hint = device.ask("/hint", until="Hint")
    assert hint == f"Hint: {best.word} {best.start} for {best.score}."
    assert "out of range" in device.ask(f"{best.word} 7")
    assert f"Hand: {game.hand}\n" in device.ask("/show")

    played = device.ask(f"{best.word} {best.start}")
    assert played.endswith(f"Score {best.score}.")
    assert device.ask("/save").startswith("Saved.")
    assert device.ask(f"/take {best.start + 1}").endswith("Score 0.")
    reset(device)
    assert device.ask("/resume") == played
    assert f"Hand: {game.hand}\n" in device.ask("/take")


def test_ending_a_game_of_tiles_gives_the_score_and_the_best_play(device):
    best, *_, other = lexitile.ShortcutGame(WORDS, rng=7).best_plays(20)
    device.ask("/tiles 7")
    device.ask(f"{other.word} {other.start}")
    assert device.ask("/end", until="Best").splitlines() == [
        f"The game is over. Score {other.score}.",
        f"Best: {best.word} {best.start} for {best.score}.",
    ]


def test_flash_holds_the_bytes_that_python_saves(device):
    device.ask("/tiles 7")
    device.ask("/save")
    device.debugger.pause()
    assert lexitile.ShortcutGame(WORDS, rng=7).to_bytes() in device.debugger.read(SAVE_PAGES)


@pytest.mark.parametrize("earlier_saves", [0, 1, 2])
def test_a_reset_at_any_word_of_a_write_keeps_the_previous_save(device, earlier_saves):
    previous = "nothing is saved"
    for seed in range(earlier_saves):
        previous = device.ask(f"/tiles {seed}")
        device.ask("/save")
    page = SAVE_PAGES.start + earlier_saves % 2 * PAGE_BYTES
    written = 8 + len(lexitile.ShortcutGame(WORDS, rng=99).to_bytes())

    for address in [NVMC_ERASEPAGE, *range(page, page + written, 4)]:
        device.ask("/tiles 99")
        device.debugger.pause()
        device.type("/save\r")
        device.debugger.run_until_write(address)
        restart(device)
        assert device.ask("/resume") == previous, hex(address)

    latest = device.ask("/tiles 99")
    device.ask("/save")
    reset(device)
    assert device.ask("/resume") == latest


def test_the_latest_save_wins_when_the_serial_number_wraps(device):
    for seed in range(260):
        dealt = device.ask(f"/tiles {seed}")
        device.ask("/save")
        assert device.ask("/resume") == dealt


def test_words_are_answered_while_a_hint_is_searched_for(device):
    sheet = lexitile.Round(shake(7), WORDS, seconds=None)
    best = sheet.hint()
    sheet.submit(best)
    device.ask("/dice 7")
    device.debugger.pause()
    device.type(f"/hint\r{best}\r")
    # A pause at each echo lets QEMU pass the next byte on, however busy the host is.
    for _ in f"/hint\r\n> {best}\r\n":
        device.debugger.run_until_write(UART_TXD)
    device.debugger.resume()
    assert f"score {sheet.score}" in device.read_until("Hint: ")
    assert device.read_until(" for") == f"{sheet.hint()} for"


def test_the_chips_generator_gives_different_shakes(device):
    assert len({grid_on(device.ask("/dice")) for _ in range(3)}) == 3


def test_a_round_ends_after_three_minutes_on_the_timer(elf):
    with emulator.microbit(elf, skip_sleep=True) as device:
        device.boot()
        device.debugger.pause()
        device.type("/dice 7\r")
        # The timer's last reading, at each byte that is sent: the round is silent until it ends.
        readings = []
        for _ in range(200):
            device.debugger.run_until_write(UART_TXD)
            readings.append(timer_us(device))
        device.debugger.resume()
        before = device.read_until("Time is up.").replace("\n", "\r\n").partition("s left.")[0]
        silence_us = (readings[len(before) + 30] - readings[len(before) - 10]) % 2**32
        assert 180_000_000 <= silence_us < 180_200_000


@pytest.mark.parametrize("game", ["/dice 7", "/tiles 7"])
def test_odd_input_changes_nothing(device, game):
    def position(screen):
        return re.sub(r"\d+ s left", "", screen)

    before = position(device.ask(game))
    for line in ["x" * 500, "\udcff\udcfe", "é 3", "a 4294967295", "/take 99", "/dice -1", "/"]:
        assert device.ask(line)
    assert position(device.ask("/shé\x7fow")) == before
