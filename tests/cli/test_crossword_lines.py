"""`lexitile play crossword`, line by line, and the session behind both front ends."""

import shlex

import pytest

import lexitile as lx
from lexitile import crossword as cw
from lexitile._cli.crossword.session import CrosswordSession
from tests.command_line import output, refusal, run

EMPTY = "/".join(["15"] * 15)
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


def play(*args, lines=()):
    """With this seed the first rack is ALORRTU, and the second AAILOTV."""
    return output("play", "crossword", "--seed", 7, *args, stdin="".join(f"{it}\n" for it in lines))


def saved(path):
    return cw.Game.from_bytes(path.read_bytes())


def test_bots_play_a_whole_game_that_the_replay_line_repeats(tmp_path):
    text = play("--players", "strong,Strong", "--bingo", 60, "--gcg", tmp_path / "game.gcg")
    record = cw.Record.load(tmp_path / "game.gcg", rules=cw.Rules(bingo=60))
    assert " won: Strong bot 1 {}, Strong bot 2 {}.".format(*record.scores) in text
    again = text.partition("To play this game again: lexitile ")[2].partition("\n")[0]
    assert output(*shlex.split(again)) == text


def test_a_person_plays_to_the_end():
    game, lines = cw.Game(rng=7), []
    while not game.over:
        lines.append(str(game.play(game.position.best()[0])))
    text = play("--players", "Ann,Bob", lines=lines)
    assert " won: Ann {}, Bob {}.".format(*game.scores) in text
    assert "for the tiles left" in text


def test_refusals_change_nothing_and_undo_goes_back_over_the_bot(tmp_path):
    lines = [
        "rotula",
        "8d rotlua",
        "1a rot",
        "/fly",
        "/swap",
        "/challenge",
        "/undo",
        "8d rotula",
        "/undo",
    ]
    text = play("--save", tmp_path / "save", lines=lines)
    for reply in [
        "Write a move as 8D WORD",
        "Not in the dictionary: ROTLUA",
        "The first play must cover H8",
        "/fly is no command",
        "Name the tiles to swap",
        "see --challenge",
        "There is no turn to undo.",
        "You played 8D ROTULA for 14 points.\nCasual bot played",
        "Undone. You to play.",
    ]:
        assert reply in text
    assert saved(tmp_path / "save") == cw.Game(["You", "Casual bot"], rng=7)


def test_swaps_are_secret_and_commands_answer():
    lines = ["swap rr", "pass", "/history", "/unseen", "/shuffle", "/hint", "/hint", "/hint"]
    text = play("--players", "Ann,Bob", lines=lines)
    assert "/history\nAnn swapped 2 tiles.\nBob passed.\n" in text
    assert "Q:1" in text
    assert [hint in text for hint in ("\nLook for ", "\nLay ", "\nTry ")] == [True] * 3


def test_missed_reviews_the_person_s_turns():
    rows = play(lines=["8g or", "/missed"]).partition("Lost\n")[2].splitlines()
    assert rows[0].split()[:6] == ["1", "You", "ALORRTU", "8G", "OR", "4"]
    assert float(rows[0].split()[-1]) > 0
    assert rows[1].startswith("To play this game again")


def test_a_resumed_game_has_its_bots_and_goes_the_same_way(tmp_path):
    table = ["--players", "Zoë,beginner,greedy", "--challenge", "5pt"]
    play(*table, "--save", tmp_path / "whole", lines=["8d rotula", "-", "-"])
    play(*table, "--save", tmp_path / "parts", "--gcg", tmp_path / "gcg", lines=["8d rotula"])
    play("--resume", tmp_path / "parts", "--gcg", tmp_path / "gcg", lines=["-", "-"])
    game = saved(tmp_path / "parts")
    assert game == saved(tmp_path / "whole")
    assert (game.players, len(game.history)) == (["Zoë", "Beginner bot", "Greedy bot"], 9)
    assert (tmp_path / "gcg").read_text("utf-8") == game.to_gcg()


def test_the_first_screen_fits_a_terminal_and_help_has_the_rest():
    first, _, rest = play("--players", 3, lines=["/help"]).partition("Player 1> ")
    assert len(first.splitlines()) < 24
    assert "Player 3 0" in first
    assert "/undo" in rest


def test_tiles_may_come_from_a_file_and_the_replay_line_has_every_option(tmp_path):
    (tiles := tmp_path / "tiles.json").write_text('{"A": [30, 6]}')
    _, text, err = run("play", "crossword", "--tiles", tiles, "--bingo", 0, "--bot-seconds", 0.5)
    assert err.startswith("lexitile: warning: the tiles have no ")
    assert "16 tiles in the bag.\nRack: A:6 A:6" in text
    assert f"--bot-seconds 0.5 --tiles {shlex.quote(str(tiles))} --bingo 0\n" in text


@pytest.mark.parametrize(
    ("options", "is_ignored"),
    [
        ([], False),
        (["--level", "strong", "--layout", "friends"], False),
        (["--level", "expert"], True),
        (["--challenge", "double"], True),
    ],
)
def test_resuming_says_when_it_ignores_an_option(options, is_ignored, tmp_path):
    play("--level", "strong", "--layout", "friends", "--save", tmp_path / "save")
    status, _, err = run("play", "crossword", "--resume", tmp_path / "save", *options)
    warning = "lexitile: warning: a resumed game keeps its own players and rules\n"
    assert (status, err) == (0, warning * is_ignored)


def test_another_dictionary_has_to_be_asked_for(tmp_path):
    play("--players", "Ann,Bob", "--save", tmp_path / "save", lines=["8h rot"])
    resume = ["--resume", tmp_path / "save", "--english", "small"]
    assert "--any-words" in refusal("play", "crossword", *resume)
    assert "Ann 6, Bob 0" in play(*resume, "--any-words")


def test_no_record_is_written_over(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play("--gcg", "game.gcg", lines=["8d rotula", "/new", "-"])
    first = (tmp_path / "game.gcg").read_text()
    assert ("8D ROTULA" in first, "ROTULA" in (tmp_path / "game-2.gcg").read_text()) == (
        True,
        False,
    )
    assert "game.gcg exists" in refusal("play", "crossword", "--gcg", "game.gcg")
    text = play(lines=["/gcg game.gcg", "/gcg no/folder", "/gcg", "8d rotula"])
    assert ("game.gcg exists" in text, "no/folder: " in text) == (True, True)
    assert (tmp_path / "game.gcg").read_text() == (tmp_path / "crossword.gcg").read_text() == first


def test_a_bot_challenges_an_invalid_word_and_a_person_may_be_wrong():
    text = play("--challenge", "double", lines=["8d rotlua", "/challenge"])
    assert "Casual bot challenged. It is taken back: You lost 14 points.\nCasual bot played" in text
    assert "You challenged. The play is valid. You passed.\nCasual bot played" in text


def last_play(names):
    """The first player goes out with CATX."""
    tiles = {"A": (2, 1), "C": (1, 3), "S": (1, 1), "T": (1, 1), "X": (1, 8)}
    rules = cw.Rules(tiles, rack_size=2, challenge="single")
    game = cw.Game.from_position(cw.Position(f"{CAT} X/AS 0/0 0", rules=rules), rng=1)
    session = CrosswordSession(game)
    session.bots = [cw.Bot() if name == "bot" else None for name in names]
    session.people = [seat for seat, bot in enumerate(session.bots) if bot is None]
    assert "for the tiles left" in session.play("8g catx").text
    assert game.over
    assert not session.finished
    return session


def test_a_last_play_can_be_challenged_or_accepted():
    session = last_play(["Ann", "bot"])
    assert "taken back" in session.bot_act(session.bot_choice()).text
    assert not session.game.over

    session = last_play(["Ann", "Bob"])
    session.accept_end()
    assert session.finished


def test_a_rude_word_is_accepted_but_never_offered():
    games = lx.Lexicon.english("games")
    rude = games.held_back
    positions = (cw.Position().with_rack(word) for word in rude if len(word) == 7 and word in games)
    position = next(it for it in positions if all(move.word in rude for move in it.best(3)))
    session = CrosswordSession(cw.Game.from_position(position, rng=1))
    session.bots[0] = session.bot("strong")
    assert session.bot_choice().word not in rude
    assert session.advice().word not in rude
    assert session.play(str(position.best()[0])).ok


def test_another_language_is_typed_with_its_accents(tmp_path):
    words = lx.Lexicon(["chorizo", "añil", "sí"], language="spanish")
    words.save(tmp_path / "words")
    position = cw.Position(f"{EMPTY} [CH]ORIZ?S/ 0/0 0", words)
    cw.Game.from_position(position, rng=1).save(tmp_path / "save")
    resume = ["--resume", tmp_path / "save", "--words", tmp_path / "words"]
    text = play(*resume, lines=["8h sí", "/undo", "8h chorizo"])
    assert ("played 8H SI for" in text, "played 8H [CH]ORIZo for" in text) == (True, True)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--players", "Ann"], "2 to 4"),
        (["--players", "Ann,,Bob"], "names or levels"),
        (["--players", "Ann,Ann"], "one name twice"),
        (["--players", "Ann,B\x1b"], "one line"),
        (["--players", "Ann,Bob", "--level", "strong"], "not allowed with"),
        (["--tiles", "polish"], "--words FILE --language polish"),
        (["--players", 5], "2 to 4"),
        (["--bot-seconds", "inf"], "out of range"),
        (["--any-words"], "--any-words needs --resume"),
        (["--language", "french"], "only English words are built in"),
        (["--rack-size", 10], "2 to 9"),
        (["--save", "same", "--gcg", "same"], "give --gcg another name"),
    ],
)
def test_bad_options_are_named(args, message):
    assert message in refusal("play", "crossword", *args)


def test_a_swap_is_told_in_tiles_and_not_in_letters():
    words = lx.Lexicon(["no"], language="spanish")
    game = cw.Game.from_position(cw.Position(f"{EMPTY} [CH][LL]ORIZ?/ 0/0 0", words), rng=1)
    assert CrosswordSession(game).play("-[CH][LL]?").text == "Player 1 swapped 3 tiles."
    assert game.history[0].tile_count == 3
