"""No game is lost: to a new one, to a stray key, or to another game's save or record."""

import os
import signal

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.command_line import on_terminal, output, read_until, refusal, run, started

posix = pytest.mark.skipif(os.name != "posix", reason="needs a terminal")

CROSSWORD = ["play", "crossword", "--seed", 7, "--players", "Ann,Bob"]
DICE = ["play", "dice", "hint/xxes"]
GAMES = {  # The command, a move, and how the game then stands.
    "crossword": (CROSSWORD, "8d rotula\n", "Ann 14, Bob 0"),
    "dice": (DICE, "hints\n", "2 points"),
    "tiles": (["play", "tiles", "--seed", 3], "0 quash\n", "37 points"),
}
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(*args, keys=""):
    """A game whose input passes for a terminal's. Its output is none, so it is played in lines."""
    return run(*args, stdin=keys, is_terminal=True)


def resumed(game, *args):
    return output("play", game, "--resume", *args)


@each_game
def test_a_new_game_gets_a_new_save(game):
    command, move, standing = GAMES[game]
    out = output(*command, "--save", "n.save", stdin=f"{move}/new\n/new\n/quit\n")
    assert f"Saved in n.save with {standing}." in resumed(game, "n.save")
    assert "Saved in n-3.save" in out
    assert sorted(os.listdir()) == ["n-2.save", "n-3.save", "n.save"]


@posix
def test_a_new_game_in_full_screen_gets_a_new_save():
    with on_terminal(*DICE, "--save", "n.save") as (cli, terminal):
        read_until(terminal, b"or more")
        for keys, answer in [
            (b"hints\r", b"hints +2"),
            (b"\x06", b"End this game now?"),
            (b"\x06", b"Game over"),
            (b"\x0e", b"0 words"),
            (b"\x11", b"To go on: lexitile play dice --resume n-2.save"),
        ]:
            terminal.write(keys)
            read_until(terminal, answer)
        assert cli.wait() == 0
    assert "with 2 points" in resumed("dice", "n.save")


@each_game
def test_a_game_at_a_terminal_is_kept_and_a_stray_done_asks_first(game):
    command, move, standing = GAMES[game]
    out = typed(*command, keys=f"{move}done\nno\n/new\n\n/missed\n{move}/quit\n").out
    assert out.count("End this game now?") == 3
    assert out.endswith(f" with {standing}.\nTo go on: lexitile play {game} --resume\n")
    typed(*command)  # A game that is only looked at is not the last one played.
    assert f" with {standing}." in resumed(game)
    typed("play", game, "--resume", keys="done\ny\n")
    assert "no unfinished game is kept" in refusal("play", game, "--resume")


@posix
@pytest.mark.parametrize("front_end", [["--plain"], []], ids=["lines", "screen"])
def test_ctrl_c_loses_nothing(front_end):
    with on_terminal(*DICE, *front_end) as (cli, terminal):
        read_until(terminal, b"or more")
        terminal.write(b"hints\r")
        read_until(terminal, b"2 points> " if front_end else b"hints +2")
        cli.send_signal(signal.SIGINT) if front_end else terminal.write(b"\x03")
        read_until(terminal, b"To go on: lexitile play dice --resume")
        cli.wait()
    assert "with 2 points" in resumed("dice")


def test_a_script_s_game_is_not_kept(state_folder):
    assert "You scored 2 points" in output(*DICE, stdin="hints\n")
    assert not state_folder.exists()


def test_a_kept_game_knows_its_word_list_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "mots.txt").write_text("thé\nnet\n", "utf-8")
    typed(*DICE, "--words", "mots.txt", "--language", "french", keys="net\n")
    monkeypatch.chdir(tmp_path.parent)
    assert "with 1 point" in resumed("dice")


@each_game
def test_a_save_finds_its_own_built_in_list_and_so_does_the_next_game(game, tmp_path):
    command, move, _ = GAMES[game]
    output(*command, "--english", "medium", "--family", "--save", "n", stdin=move)
    output("play", game, "--resume", "n", stdin="/new\n")
    assert "Saved in" in resumed(game, "n-2", "--english", "medium", "--family")


def test_kept_games_are_few_and_none_that_is_unfinished_goes_unannounced(state_folder, monkeypatch):
    def play(keys):
        for path in state_folder.rglob("*.save"):  # Some file systems count only whole seconds.
            os.utime(path, (0, path.stat().st_mtime - 10))
        return typed(*DICE, keys=keys).err

    def kept():
        return sorted(
            lx.Round.from_bytes(it.read_bytes()).found[0] for it in state_folder.rglob("*.save")
        )

    monkeypatch.setattr("lexitile._cli.play.kept.MOST_FINISHED", 1)
    monkeypatch.setattr("lexitile._cli.play.kept.MOST_UNFINISHED", 2)
    assert [play(keys) for keys in ["hint\n", *["net\ndone\ny\n"] * 3, "sent\n"]] == [""] * 5
    assert kept() == ["hint", "net", "sent"]
    assert f"{os.sep}game.save" in play("ten\n").partition("to keep the oldest")[2]
    assert kept() == ["hint", "net", "sent", "ten"]
    assert "was deleted" in play("")
    assert kept() == ["net", "sent", "ten"]


def test_a_state_folder_that_cannot_be_made_ends_no_game(state_folder):
    state_folder.write_bytes(b"")
    status, out, err = typed(*DICE, keys="hints\n")
    assert (status, "You scored 2 points" in out, "not kept" in err) == (0, True, True)


def test_a_second_game_on_one_record_is_refused():
    with started(*CROSSWORD, "--gcg", "game.gcg") as first:
        read_until(first.stdout, b"Ann> ")
        assert "open in another game" in refusal(*CROSSWORD, "--gcg", "game.gcg")
        assert "open in another game" in output(*CROSSWORD, stdin="/gcg game.gcg\n")
        first.communicate(b"8d rotula\n")
    assert cw.Record.load("game.gcg").scores == [14, 0]


def test_a_note_that_is_added_during_the_game_stays():
    with started(*CROSSWORD, "--gcg", "game.gcg") as cli:
        cli.stdin.write(b"8d rotula\n")
        read_until(cli.stdout, b"Bob> ")
        with open("game.gcg", "a", encoding="utf-8") as file:
            file.write("#note What luck\n")
        out = cli.communicate(b"-\n")[0]
    assert cw.Record.load("game.gcg").events[0].notes == ("What luck",)
    assert len(cw.Record.load("game-2.gcg").events) == 2
    assert b"game.gcg was changed meanwhile: the game goes on in game-2.gcg" in out


def test_recording_goes_on_in_the_next_game():
    out = output(*CROSSWORD, stdin="/gcg a.png\n/gcg a.gcg\n8d rotula\n/gcg ./a.gcg\n/new\n-\n")
    assert sorted(os.listdir()) == ["a-2.gcg", "a.gcg"]
    assert [cw.Record.load(name).events[0].kind for name in ("a.gcg", "a-2.gcg")] == [
        "play",
        "pass",
    ]
    assert "name it a.gcg" in out and "The record is in a-2.gcg." in out


def test_a_record_that_fell_behind_its_game_is_taken_up_again():
    output(*CROSSWORD, "--save", "n", "--gcg", "n.gcg", stdin="8d rotula\n")
    output("play", "crossword", "--resume", "n", stdin="-\n")
    resumed("crossword", "n", "--gcg", "n.gcg")
    assert len(cw.Record.load("n.gcg").events) == 2


def test_a_stream_takes_one_game_after_another():
    output(*CROSSWORD, "--save", os.devnull, "--gcg", os.devnull, stdin="8d rotula\n/new\n-\n")
    assert not os.listdir()


def test_no_command_prints_a_name_s_direction_mark():
    players = ["--players", "Ann\u202e,Bob\u2066", "--save", "n"]
    out = output("play", "crossword", "--seed", 7, *players, stdin="8d rotula\n/done\n")
    out += output("analyze", "n") + run("judge", "a\u202e\x1bb").out + output("hooks", "a\u202eb")
    assert "Top play: Ann\\u202e played" in out
    assert not set(out) & set("\u202e\u2066\x1b")


def test_shortcut_scrabble_names_the_full_game():
    assert "lexitile play crossword" in output("play", "scrabble")
