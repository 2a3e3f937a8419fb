"""Both games in line mode, and their saves."""

import os
import re
import shlex
import signal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import lexitile as lx
from lexitile._cli.dice.session import DiceSession, Stopwatch
from lexitile._cli.play.game_file import GameFile
from tests.command_line import on_terminal, output, read_until, refusal, started
from tests.support import Clock

# This deal is z a f ? q a s h, and its best play is "hafiz" from square 3, for 43.
TILES = ["play", "tiles", "--seed", 3]
DICE = ["play", "dice", "hint/xxes", "--english", "small"]


def test_tiles_played_to_the_end():
    out = output(*TILES, stdin="3 h\n4 a\n5 f\n6 i\n7 z\n/done\n")
    assert "HAF is not a word. Score: 0" in out
    assert out.splitlines()[-8:] == [
        "Square     0     1     2     3     4     5     6     7",
        "Multiplier x3    x1    x2    x1    x1    x2    x1    x3",
        "Board      .     .     .     H:4   A:1   F:4   I:0   Z:10",
        "Hand       Q:10  A:1   S:1",
        "HAFIZ is a valid word. Score: 43",
        "word, or square and letter> /done",
        "To play this game again: lexitile play tiles --seed 3",
        "You scored 43 points of a possible 43.",
    ]


def board_after(typed, tmp_path):
    output(*TILES, "--save", tmp_path / "game", stdin=typed)
    board = lx.ShortcutGame.from_bytes((tmp_path / "game").read_bytes()).board
    return "".join(tile.letter if tile else "." for tile in board.get_entries())


@pytest.mark.parametrize("typed", ["2 s", "2s", " 2, S ", "s 2", "s2", "2\ns"])
def test_a_move_is_taken_as_people_type_it(typed, tmp_path):
    assert board_after(typed, tmp_path) == "..s....."


@pytest.mark.parametrize(
    ("typed", "board"),
    [
        ("/take 1", "h.s....."),
        ("back 1", "h.s....."),
        ("-1", "h.s....."),
        ("/clear", "........"),
        ("/take", "has....."),
        ("3\n/hint", "has....."),
        ("0 hash", "hash...."),
        ("3 xyz", "has....."),
        ("7 fa", "has....."),
        ("2 quash", "..quash."),
        ("5 fez", ".....fez"),
        ("3 h", "hash...."),
        ("HAFIZ", "...hafiz"),
        ("zzz", "has....."),
        ("spoon", "has....."),
    ],
)
def test_moves_after_a_first_word(typed, board, tmp_path):
    assert board_after(f"0 has\n{typed}\n", tmp_path) == board


def test_a_new_game_replaces_no_file(tmp_path):
    game, other = tmp_path / "game", tmp_path / "other"
    assert board_after("0 has\n", tmp_path) == "has....."
    saved = game.read_bytes()
    other.write_text("cat\n")
    assert "--resume" in refusal(*TILES, "--save", game)
    assert "exists" in refusal(*TILES, "--resume", game, "--save", other)
    assert "it is a saved game of tiles" in refusal("play", "dice", "--resume", game)
    output(*TILES, "--resume", game, "--save", game)
    assert (game.read_bytes(), other.read_text()) == (saved, "cat\n")


def test_a_refused_move_says_why():
    out = output(*TILES, stdin="9 a\n0 x\n0 a\n1 y\n/take 5\nw\nqqq\nspoon\n")
    for cause in ["0 to 7", "already holds", "no 'y'", "square 5 is empty", "Type a word"]:
        assert cause in out
    assert "not in the dictionary" in out and "cannot make 'spoon'" in out


def test_hints_for_tiles():
    out = output(*TILES, stdin="hint\nhint\n0 qz\nhint\nclear\n3 hafiz\nhint\n")
    assert "Try h _ _ _ _ from square 3, for 43 points" in out
    assert "Try h a _ _ _ from square 3" in out
    assert "Take some tiles back" in out
    assert "nothing better" in out


def test_the_summary_puts_everyday_words_first_and_lists_only_better_ones():
    assert output("play", "scrabble", "--seed", 3, stdin="0 quash\nquit\n").splitlines()[-5:] == [
        "You scored 37 points of a possible 43.",
        "Everyday words missed:",
        "  fez:38",
        "Other words missed:",
        "  hafiz:43 fiz:38",
    ]


def test_the_uniform_deal(tmp_path):
    output(*TILES, "--deal", "uniform", "--save", tmp_path / "game")
    assert (tmp_path / "game").read_bytes() == lx.ShortcutGame(deal="uniform", rng=3).to_bytes()


def test_dice_played_to_the_end():
    out = output(*DICE, stdin="hint\nHINTS, net\nnet\nxx\ndog\nhix\n/words\n/hint\n/x\n/done\n")
    for reply in ["hint +1", "hints +2", "already found", "too short", "not on the grid"]:
        assert reply in out
    for reply in ["not in the dictionary", "\nhint hints net\n", "Try ", "no command"]:
        assert reply in out
    best = lx.Grid("hint/xxes").score(lx.Lexicon.english("small"))
    assert f"You scored 4 points of a possible {best}." in out


def test_help_and_quit_need_no_slash_where_the_dice_cannot_spell_them():
    out = output(*DICE, stdin="help\n?\nquit\nnet\n")
    assert out.count("/words") == 3
    assert "net +1" not in out


def test_the_game_ends_when_the_time_is_up():
    out = output(*DICE, "--seconds", 0, stdin="net\n")
    assert "Time is up.\n" in out and "You scored 0 points" in out


def test_big_dice_need_longer_words():
    assert "Words need 4 letters" in output("play", "boggle", "--dice", "big")


@pytest.mark.parametrize("game", [TILES, DICE], ids=["tiles", "dice"])
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    typed=st.text(st.characters(codec="utf-8", min_codepoint=1)) | st.text("0129 az/-?[]\n\x1bßİ²")
)
@example(typed="[/bold]\n1 \x1b\n" + "9" * 5000 + " a\n/take " + "9" * 5000)
def test_no_typing_crashes_a_game(game, typed):
    out = output(*game, stdin=typed)
    assert "You scored" in out
    assert "\x1b" not in out


def test_a_saved_game_keeps_its_answers_secret_and_resumes(tmp_path):
    save, small = tmp_path / "game", ["--english", "small"]
    assert "missed:" not in output(*DICE, "--save", save, stdin="net\n")
    assert "with 3 points" in output("play", "dice", "--resume", save, *small, stdin="hints\n")
    assert "scored 3 points" in output("play", "dice", "--resume", save, *small, stdin="/done\n")
    assert "another dictionary" in refusal("play", "dice", "--resume", save, "--family")
    assert "it is a saved round of dice" in refusal("play", "tiles", "--resume", save, *small)


def test_a_save_that_fails_does_not_end_the_game(tmp_path):
    session = DiceSession(lx.Round("hint/xxes"), Stopwatch())
    session.save_file = GameFile(str(tmp_path / "absent" / "game"))
    assert "net +1 (not saved: " in session.submit("net").text
    assert session.game.found == ["net"]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_signal_loses_a_move(name, tmp_path):
    with started("play", "dice", "hint/xxes", "--save", tmp_path / "game") as cli:
        cli.stdin.write(b"net\n")
        read_until(cli.stdout, b"1 point> ")
        cli.send_signal(getattr(signal, name))
        assert cli.communicate()[1] == b""
        assert cli.returncode != 0
    assert lx.Round.from_bytes((tmp_path / "game").read_bytes()).found == ["net"]


def test_a_second_game_on_one_save_is_refused(tmp_path):
    save = tmp_path / "game"
    output("play", "dice", "hint/xxes", "--save", save)
    with started("play", "dice", "--resume", save) as first:
        read_until(first.stdout, b"points> ")
        assert "open in another game" in refusal("play", "dice", "--resume", save)
        first.communicate(b"net\n")
    assert "with 1 point" in output("play", "dice", "--resume", save)
    assert list(tmp_path.iterdir()) == [save]


def test_a_save_that_another_program_changed_is_kept_beside_the_game(tmp_path):
    save, theirs = tmp_path / "game", lx.Round("hint/xxes", seconds=None)
    theirs.submit("hints")
    with started("play", "dice", "hint/xxes", "--save", save) as cli:
        read_until(cli.stdout, b"points> ")
        theirs.save(save)
        assert f"Saved in {save}-2 with 1 point".encode() in cli.communicate(b"net\n")[0]
    assert lx.Round.from_bytes(save.read_bytes()) == theirs
    assert lx.Round.from_bytes((tmp_path / "game-2").read_bytes()).found == ["net"]


def replay_commands(out):
    lines = [line for line in out.splitlines() if line.startswith("To play this game again: ")]
    return [shlex.split(line.partition(": lexitile ")[2]) for line in lines]


@pytest.mark.parametrize(
    "game",
    ["tiles", "tiles --deal uniform --english small", "dice --dice super_big --seconds inf"],
)
def test_each_game_of_a_sitting_says_how_to_play_it_again(game):
    out = output("play", *game.split(), stdin="/new\n/done\n")
    first, second = (output(*command, stdin="/done\n") for command in replay_commands(out))
    assert first != second
    for again in (first, second):
        assert again.partition("To play")[2] in out


def test_a_new_round_keeps_the_rules(tmp_path):
    save = tmp_path / "game"
    output("play", "dice", "--dice", "big", "--seconds", 60, "--save", save)
    before = lx.Round.from_bytes(save.read_bytes())
    output("play", "dice", "--resume", save, stdin="/new\n")
    after = lx.Round.from_bytes((tmp_path / "game-2").read_bytes())
    assert (after.grid.rows, after.seconds, after.min_length) == (5, 60, 4)
    assert after.grid != before.grid


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_a_terminal_is_offered_another_game():
    with on_terminal(*TILES, "--plain") as (cli, terminal):
        terminal.write(b"/done\ny\n/missed\n/new\n/quit\n")
        assert b"hafiz" in read_until(terminal, b"--seed 4").partition(b"or /quit> ")[2]
        assert cli.wait() == 0


def test_the_dice_are_above_every_prompt_and_can_be_turned():
    out = output(*DICE, "--seconds", "inf", stdin="net\n/hint\n/turn\n")
    assert out.count("H  I  N  T\nX  X  E  S\nuntimed") == 3
    assert "X  H\nX  I\nE  N\nS  T\nuntimed" in out


def test_every_missed_word_is_listed_with_its_place():
    out = output(*DICE, stdin="net\n/missed\n")
    listed = re.findall(r"^ +\d+  (\w+) +\d,\d", out, re.M)
    assert (
        sorted([*listed, "net"])
        == lx.Grid("hint/xxes").solve(lx.Lexicon.english("small", family=True)).words
    )
    assert re.search(r"2  hints +1,1 1,2 1,3 1,4 2,4\n", out)
    assert re.search(r"43  hafiz +from square 3\n", output(*TILES, stdin="/missed\n"))


def test_a_pause_stops_the_clock(monkeypatch):
    clock, lines = Clock(), iter(["/pause", "", "net", "/quit"])

    def answer_after_a_minute():
        clock.now += 60
        return next(lines)

    monkeypatch.setattr("time.monotonic", clock)
    monkeypatch.setattr("builtins.input", answer_after_a_minute)
    assert re.findall(r"\d:\d\d", output(*DICE).partition("To play")[0]) == ["3:00", "2:00", "1:00"]


def test_everyday_words_are_set_apart_only_in_english(tmp_path):
    (tmp_path / "mots.txt").write_text("sent\ntes\nnet\n")
    out = output("play", "dice", "hint/xxes", "--words", tmp_path / "mots.txt")
    assert out.endswith("Words missed:\n  sent:1 net:1 tes:1\n")


@pytest.mark.parametrize("game", [["dice", "cat/xxs"], ["tiles"]])
def test_a_save_whose_list_has_changed_says_how_to_go_on(game, tmp_path):
    words, save = tmp_path / "words.txt", tmp_path / "game"
    words.write_text("cat\ncats\n")
    output("play", *game, "--words", words, "--save", save, stdin="cat\n")
    words.write_text("cat\ncats\ndog\n")
    resume = ["play", game[0], "--words", words, "--resume", save]
    assert "pass --any-words to go on" in refusal(*resume)
    output(*resume, "--any-words")
    assert "Saved in" in output(*resume)
