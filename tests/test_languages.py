"""Dictionaries, grids and games in other languages."""

import json
import pickle

import pytest
from command_line import output, refusal

import lexitile as lx

FRENCH = lx.Lexicon(["été", "Cœur", "tête"], language="french")
SWISS = lx.Language("german", spell={"ä": "ae"}, tiles={"A": (3, 1), "CH": (1, 5), "?": (2, 0)})


@pytest.fixture
def listed(tmp_path):
    def write(*words):
        (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
        return tmp_path / "words.txt"

    return write


def test_a_dictionary_reads_typed_text_as_its_list_was_read():
    assert list(FRENCH) == ["coeur", "ete", "tete"]
    for words in [FRENCH, lx.Lexicon.from_bytes(FRENCH.to_bytes()), FRENCH | ["île"]]:
        assert (words.language, words.spell(" Cœur")) == (lx.Language("french"), "coeur")
        assert "ÉTÉ" in words and words.match("ét?") == words.anagrams("éét") == ["ete"]
    assert list(FRENCH - ["été"]) == ["coeur", "tete"]
    assert lx.Lexicon(["été"]).language is None
    assert repr(FRENCH) == "<Lexicon of 3 words in french>"


def test_a_language_of_ones_own(listed):
    assert lx.read_words(listed("Größe", "Bär"), language=SWISS) == ["grösse", "baer"]
    assert lx.Lexicon.load(listed("Bär"), language=SWISS).language == SWISS
    for language in [SWISS, lx.Language(), lx.Language("greek"), lx.Language(spell={"w": "v"})]:
        assert pickle.loads(pickle.dumps(language)) == eval(repr(language), vars(lx)) == language
    assert (lx.Language(SWISS).name, lx.Language("polish").tiles) == ("german", "polish")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"base": "klingon"}, "'french'"),
        ({"spell": {"?": "a"}}, r"spell\['\?'\]"),
        ({"tiles": {"a": (256, 1)}}, "count 256"),
        ({"tiles": {"?": (2, 0)}}, "kinds of tile"),
    ],
)
def test_a_bad_language_names_the_cause(arguments, cause):
    with pytest.raises(lx.LexitileError, match=cause):
        lx.Language(**arguments)


def test_a_grid_is_spelled_in_its_language_or_in_the_dictionarys():
    for text in ["été/cœx", ["été", "cœx"], [list("été"), list("cœx")], lx.Grid("été/cœx")]:
        assert str(lx.Grid(text, language="french")) == "ete/c[oe]x"
        assert lx.Grid(text).solve(FRENCH).words == ["ete"]
        assert lx.score_many([text], FRENCH) == [lx.Round(text, FRENCH).submit("été")]


def test_catalan_l_dot_l_is_two_dice():
    words = lx.Lexicon(["col·legi"], language="catalan")
    assert lx.Round("coll/#ige", words).submit("col·legi") == 5
    assert words.anagrams("collegi") == ["collegi"]


def test_turkish_has_two_is(listed):
    options = ["--language", "turkish", "--words", listed("kış", "kişi")]
    out = output("play", "dice", "KIŞ/İŞİ", *options, stdin="KIŞ KİŞİ\n")
    assert "K  I  Ş\nİ  Ş  İ\n" in out and "kış +1\nkişi +1\n" in out


def test_the_command_line_takes_a_language(listed, tmp_path):
    french = ["--language", "French"]
    output("build", listed("été"), "-o", tmp_path / "french.lxd", *french)
    assert output("match", "ét?", "--words", tmp_path / "french.lxd") == "ete\n"
    scored = output("score", "-", "--json", "--words", listed("été"), *french, stdin="été/")
    assert json.loads(scored) == {"grid": "ete/", "score": 1}
    assert "--language needs --words" in refusal("play", "dice", *french)
    assert output("match", "cat", "--language", "english") == "cat\n"
