"""Which tiles the crossword game is played with, by its rules and its dictionary."""

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.python.crossword_samples import EMPTY, texts


def test_rules_describe_the_board_and_the_tiles():
    rules = cw.Rules({"A": (9, 1), "CH": (1, 5), "?": (2, 0)}, "T.d/..D")
    assert rules.distribution == {"A": (9, 1), "CH": (1, 5), "?": (2, 0)}
    assert (rules.layout, rules.premiums, rules.centre) == (("T.d", "..D"), ("T.d", "..D"), (1, 1))
    assert (cw.Rules(layout="friends").bingo, cw.Rules().tiles) == (35, None)


def test_the_dictionary_gives_the_tiles_unless_the_rules_do():
    french = lx.Lexicon(["été"], language="french")
    open_rules = cw.Rules(bingo=9, rack_size=8, exchange_limit=1, challenge="5pt")
    settled = cw.Rules("french", bingo=9, rack_size=8, exchange_limit=1, challenge="5pt")
    assert cw.Position(None, french, rules=open_rules).rules == settled
    assert cw.Game(2, french).rules.tiles == "french"
    assert texts(cw.Position(f"{EMPTY} EET/ 0/0 0", french).moves())[0] == "8F ETE"
    assert cw.Position(None, french, rules=cw.Rules("english")).rules.tiles == "english"
    assert cw.Position(rules=cw.Rules(layout="super")).rules.tiles == "english_super"
    assert cw.Position().words == lx.Lexicon.english("games")


def test_a_catalan_list_keeps_its_double_l():
    position = cw.Position(None, lx.Lexicon(["col·le"], language="catalan")).with_rack("COL·LE")
    assert position.moves()[0].tiles == "CO[L·L]E"


@pytest.mark.parametrize(
    "call",
    [
        lambda: cw.Position(f"{EMPTY} / 0/0 0 ld french;"),
        lambda: cw.Game(rules=cw.Rules("french")),
        lambda: cw.play_match("strong", "strong", 2, rules=cw.Rules("french")),
        lambda: cw.Record.from_gcg("#tile-distribution french\n#player1 a\n#player2 b").position(0),
    ],
)
def test_other_tiles_need_their_own_list(call):
    with pytest.raises(lx.LexitileError, match="language='french'"):
        call()


@pytest.mark.parametrize(
    "play",
    [
        lambda words: cw.Game(2, words),
        lambda words: cw.play_match("greedy", "greedy", 0, words),
        lambda words: cw.Leaves.train(words, games=1),
    ],
)
def test_tiles_that_cannot_spell_the_words_get_a_warning(play):
    with pytest.warns(UserWarning, match="no É.*language=.*tiles="):
        play(["été", "thé"])
    with pytest.warns(UserWarning, match="need: pass tiles= for other tiles"):
        play(lx.Lexicon(["нет"], language="russian"))
