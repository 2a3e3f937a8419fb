"""Records of the crossword game, and their GCG files."""

import json
import pickle
import warnings

import pytest

import lexitile as lx
import lexitile.crossword as cw
from tests.python import crossword_samples as samples
from tests.support import folder_from

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*BRUnCHIFY scores 113")

PLAYERS = "#player1 ann Ann\n#player2 bob Bob\n"
CAT = ">ann: ACHOSTX 8G CAT +10 10\n"


def read(lines, **options):
    return cw.Record.from_gcg(PLAYERS + lines, **options)


def racks(position):
    return position.to_cgp().split()[1]


def finished(game):
    bot = cw.Bot("greedy")
    while not game.over:
        game.play(bot.choose(game.position))
    return game


def test_a_game_gives_its_record_even_if_it_began_in_the_middle():
    game = cw.Game(["Ann Lee", "Bob"], rng=7)
    game.play("8D ROTULA")
    assert game.record() == cw.Record.from_gcg(game.to_gcg())
    later = cw.Game.from_position(game.position, rng=1)
    later.play("-")
    assert later.record().events == later.history
    assert later.record().position(1) == later.position


@pytest.mark.parametrize("players", [2, 3])
def test_every_rack_of_a_played_game_is_whole_until_it_ends(players):
    record = finished(cw.Game(players, rng=3)).record()
    turns = [n for n, event in enumerate(record.events) if event.kind == "play"]
    assert len(record.events[turns[-1]].rack) < 7
    assert all(record.has_whole_rack(n) and not record.is_over_at(n) for n in turns)
    assert record.is_over_at(turns[-1] + 1)


def test_a_rack_has_its_true_size_after_a_play_that_empties_the_bag_is_taken_back():
    rules = cw.Rules(tiles={"A": (7, 1)}, rack_size=3, bingo=0)
    phony = ">ann: AAA 8G AAA +6 6\n>ann: AAA -- -6 0\n>bob: AA - +0 0\n"
    rest = ">ann: AAA 8G AA +4 4\n>bob: AAA - +0 0\n>ann: A - +0 4\n>bob: AAA - +0 0\n"
    end = ">ann: AA 8G ..AA +4 8\n>bob: AAA - +0 0\n"
    record = read(phony + rest + end, rules=rules)
    partial = [n for n in (0, *range(2, 9)) if not record.has_whole_rack(n)]
    assert partial == [2, 5]
    assert [n for n in range(10) if record.is_over_at(n)] == [8, 9]
    with pytest.raises(lx.OutOfRangeError, match="-1"):
        record.is_over_at(-1)


def test_real_records_say_which_racks_are_whole_and_when_the_game_ended():
    def turn(name, number):
        record = cw.Record.load(folder_from("LEXITILE_REFERENCE") / "gcg" / f"{name}.gcg")
        kinds = ("play", "exchange", "pass")
        n = [n for n, event in enumerate(record.events) if event.kind in kinds][number - 1]
        return record.has_whole_rack(n), record.is_over_at(n)

    assert turn("liwords-r20_peter", 21) == turn("macondo-vs_andy", 23) == (False, False)
    assert turn("liwords-r20_peter", 22) == (True, False)
    assert turn("macondo-doug_v_emely_double_challenge", 26) == (True, False)
    assert turn("macondo-doug_v_emely_double_challenge", 27) == (True, True)


def test_an_unfinished_game_gives_the_rack_of_the_player_to_move():
    game = cw.Game(rng=7)
    assert game.to_gcg().endswith(f"#rack1 {game.racks[0]}\n")
    game.play("8D ROTULA")
    assert game.to_gcg().endswith(f"+14 14\n#rack2 {game.racks[1]}\n")
    assert cw.Record.from_gcg(game.to_gcg()).position(1) == game.position
    assert "#rack" not in finished(game).to_gcg()


def test_the_last_rack_may_follow_incomplete():
    assert read(CAT + "#incomplete RETSINA").position(1).rack == "AEINRST"
    assert read(CAT + "#rack1 HOSX\n#rack2 QI\n#incomplete").position(1).rack == "IQ"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_note_keeps_its_empty_lines_and_indentation(end):
    note = "Two choices:\n\n  1. COAX\n\n\n\t2. CHATS"
    record = cw.Record.from_gcg(
        f"{PLAYERS}{CAT}#note {note}\n\n#note   next\n\n".replace("\n", end)
    )
    assert record.events[0].notes == (note, "  next")
    assert record.to_gcg().endswith(f"#note {note}\n#note   next\n")


def test_a_score_needs_no_plus():
    lines = ">ann: ACT 8G CAT 10 10\n>bob: AEIOUUV -4 0 0\n>ann: -2 0 10\n>bob: 8G CATS 6 6\n"
    events = read(lines).events
    assert [(it.notation, it.score) for it in events] == [
        ("8G CAT", 10),
        ("-4", 0),
        ("-2", 0),
        ("8G CATS", 6),
    ]


@pytest.mark.parametrize(
    ("first", "second", "players"),
    [
        ("Guest", "Guest", ["Guest", "Guest_2"]),
        ("Team A", "Team B", ["Team_A", "Team_B"]),
        ("Jo", "Jo van Dam", ["Jo", "Jo_van_Dam"]),
    ],
)
def test_nicknames_may_be_shared_or_have_spaces(first, second, players):
    text = (
        f"#player1 {first} Ann Lee\n#player2 {second} Bob\n"
        f">{first}: ACT 8G CTA +10 10\n>{first}: ACT -- -10 0\n>{second}: DGO 8G DOG +10 10\n"
        f">{second}: X (challenge) +5 15\n>{first}: ACT - +0 0\n>{second}: X (time) -10 5\n"
    )
    record = cw.Record.from_gcg(text)
    assert (record.players, record.names, record.scores) == (players, ["Ann Lee", "Bob"], [0, 5])
    assert [event.player for event in record.events] == [0, 0, 1, 1, 0, 1]
    assert cw.Record.from_gcg(record.to_gcg()) == record


@pytest.mark.parametrize("last_total", [60, 6])
def test_a_wrong_sum_is_named_once_and_put_right(last_total):
    lines = f"{CAT}>bob: S 8G ...S +6 60\n>ann: X - +0 10\n>bob: Q - +0 {last_total}\n"
    with pytest.warns(UserWarning, match="line 4: the total is 6, but 60 is recorded") as caught:
        record = read(lines)
    assert (len(caught), record.scores, record.position(2).scores) == (1, [10, 6], [10, 6])
    assert record.events[1].total == 60
    assert pickle.loads(pickle.dumps(record)) == record


def test_a_right_total_outweighs_a_mistyped_score():
    with pytest.warns(UserWarning, match="8G CATS scores 6, but 60 is recorded") as caught:
        assert read(CAT + ">bob: S 8G ...S +60 6\n").scores == [10, 6]
    assert len(caught) == 1


def test_a_wrong_score_stands_until_a_recount_puts_it_right():
    lines = f"{CAT}>bob: S 8G ...S +9 9\n>ann: X - +0 10\n>bob: Q - +0 6\n"
    with pytest.warns(UserWarning, match="8G CATS scores 6, but 9 is recorded") as caught:
        record = read(lines)
    assert (len(caught), record.position(2).scores, record.scores) == (1, [10, 9], [10, 6])


def test_tiles_shown_in_a_phony_are_known_until_they_are_played_or_exchanged():
    record = read(
        ">ann: AEKQRWX 8G WAXK +36 36\n>ann: AEKQRWX -- -36 0\n>bob: DGO 8G DOG +10 10\n"
        ">ann: AEKQRWX G8 .AW +8 8\n>bob: S - +0 10\n>ann: EEKQRTX -Q +0 8\n>bob: S - +0 10\n"
    )
    assert [racks(record.position(n)) for n in (2, 4, 6)] == ["DGO/AKWX", "S/KX", "S/"]


def opening(words, rules, rack, move):
    """A game in which the first player has this rack, and has made this move."""
    game = cw.Game.from_position(cw.Position(words=words, rules=rules).with_rack(rack), rng=1)
    game.play(move)
    return game


@pytest.mark.parametrize(
    "options",
    [
        {"bingo": 20, "rack_size": 3},
        {"challenge": "double", "exchange_limit": 1},
        {"ending": "friends", "scoreless_limit": 9},
        {"tiles": "spanish", "ending": "standard", "exchange_limit": 7},
        {"tiles": "german"},
        {"tiles": "english", "layout": "super"},
        {"tiles": "english", "layout": "friends"},
    ],
    ids=str,
)
def test_the_rules_survive_a_round_trip(options):
    game = cw.Game(words=["cat"], rules=cw.Rules(**options), rng=1)
    record = cw.Record.from_gcg(game.to_gcg())
    assert record.rules == game.rules
    assert record == game.record()


def test_only_lines_that_other_programs_accept_are_written():
    game = opening(None, cw.Rules(bingo=20, rack_size=3), "ACT", "8G CAT")
    assert cw.Record.from_gcg(game.to_gcg()).scores == [30, 0]
    pragmas = {line.split()[0] for line in game.to_gcg().splitlines() if line[0] == "#"}
    assert pragmas == {"#character-encoding", "#player1", "#player2", "#description", "#rack2"}


def test_the_rules_that_were_given_replace_those_that_the_file_names():
    text = cw.Game(rules=cw.Rules(bingo=20, layout="super"), rng=1).to_gcg()
    record = cw.Record.from_gcg(text, rules=cw.Rules(tiles="french"))
    assert cw.Record.from_gcg(record.to_gcg()).rules == record.rules


@pytest.mark.parametrize("name", ["standard21", "SuperCrosswordGame"])
def test_the_large_board_has_two_names_and_is_written_as_macondo_reads_it(name):
    record = read(f"#board-layout {name}\n>ann: ACT 11J CAT +10 10\n")
    assert record.rules == cw.Game(rules=cw.Rules(layout="super")).rules
    assert "\n#board-layout SuperCrosswordGame\n" in record.to_gcg()


def test_the_lexicon_gives_the_tiles():
    record = read("#lexicon FRA20\n>ann: AKY 8G YAK +42 42\n")
    assert (record.rules.tiles, record.position(1, ["yak"]).lexicon) == ("french", "FRA20")
    assert read("#lexicon FRA20\n#tile-distribution english\n").rules.tiles == "english"


def test_a_variant_that_we_lack_is_refused_by_name():
    assert read("#game-type classic\n" + CAT).scores == [10, 0]
    with pytest.raises(lx.FormatError, match="wordsmog"):
        read("#game-type wordsmog\n" + CAT)


def test_a_game_names_its_word_list(tmp_path):
    assert "lexitile-games" in cw.Record.from_gcg(cw.Game().to_gcg()).pragma("lexicon")
    (tmp_path / "CSW21.txt").write_text("cat\n", encoding="utf-8")
    assert "\n#lexicon CSW21\n" in cw.Game(words=tmp_path / "CSW21.txt").to_gcg()


def test_catalan_is_read_in_both_forms_and_written_in_either():
    bracketed = ">ann: AL[L·L][NY]S 8G A[NY]S +24 24\n>bob: [QU]S -[QU] +0 0\n#rack1 L[L·L]\n"
    bare = bracketed.replace("[", "").replace("]", "")
    for lines in (bracketed, bare):
        record = read("#tile-distribution catalan\n" + lines)
        assert record.to_gcg().endswith(bare)
        assert record.to_gcg(brackets=True).endswith(bracketed)
    game = opening(["anys"], cw.Rules(tiles="catalan"), "A[NY]S", "8G A[NY]S")
    assert "8G ANYS" in game.to_gcg()
    assert "8G A[NY]S" in game.to_gcg(brackets=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_however_a_windows_editor_saves_it(encoding):
    text = "#player1 zoë Zoë O’Neil\n#player2 bob Bob\n>zoë: ACT 8G CAT +10 10\n#note déjà vu\n"
    record = cw.Record.from_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert record == cw.Record.from_gcg(text)


@pytest.mark.parametrize(("name", "encoding"), [("ISO 8859-2", "iso8859-2"), ("UTF-16", "utf-8")])
def test_the_named_encoding_is_obeyed_unless_it_cannot_be_right(name, encoding):
    text = f"#character-encoding {name}\n#player1 a Łucja\n#player2 b Bob\n"
    assert cw.Record.from_bytes(text.encode(encoding)).names == ["Łucja", "Bob"]


def test_a_file_that_is_not_in_the_encoding_that_it_names_is_refused_at_that_line():
    text = f"#character-encoding UTF-8\n{PLAYERS}{CAT}#note déjà vu\n"
    with pytest.raises(lx.FormatError, match=r"line 5.*UTF-8"):
        cw.Record.from_bytes(text.encode("cp1252"))


def test_a_record_needs_no_words(tmp_path):
    (tmp_path / "game.gcg").write_bytes(samples.GCG.replace("Smith", "Müller").encode("latin-1"))
    record = cw.Record.load(tmp_path / "game.gcg")
    assert (record.players, record.names[0]) == (["ann", "bob"], "Ann Müller")
    assert (record.scores, record.pragma("title"), record.pragma("id")) == (
        [10, 6],
        "A short game",
        None,
    )
    assert record.events[0] == cw.Event(0, "play", "ACT", "8G CAT", 10, 10, ("A start.",))
    assert [it.kind for it in record.events[1:]] == ["play", "taken_back", "exchange", "play"]
    assert record.position(4, samples.WORDS).to_cgp() == f"{samples.CAT} SX/ 0/10 2"
    assert cw.Record.from_gcg(record.to_gcg()) == record


def test_a_wrong_score_is_kept_with_one_warning(tmp_path):
    (tmp_path / "game.gcg").write_text(samples.GCG.replace("+6 6", "+7 7"))
    with pytest.warns(UserWarning, match=r"game\.gcg: line 9: 8G CATS scores 6, but 7") as caught:
        record = pickle.loads(pickle.dumps(cw.Record.load(tmp_path / "game.gcg")))
    assert (len(caught), record.scores) == (1, [10, 7])


def test_real_games_load_to_their_totals():
    folder = folder_from("LEXITILE_REFERENCE") / "gcg"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))
    assert len(expected) > 30
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for name, totals in expected.items():
            record = cw.Record.load(folder / name)
            assert dict(zip(record.players, record.scores, strict=True)) == totals["scores"], name
            assert pickle.loads(pickle.dumps(record)) == record, name
    assert len(caught) == 1
