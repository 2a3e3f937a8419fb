"""Dictionaries, grids and games in other languages."""

import json
import pickle

import pytest

import lexitile as lx
from tests.command_line import output, refusal, run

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


def test_games_take_their_tiles_from_the_language():
    french = lx.ShortcutGame(FRENCH, rng=1).hand
    assert (
        french
        == lx.ShortcutGame(["ete"], tiles="french", rng=1).hand
        != lx.ShortcutGame(rng=1).hand
    )
    assert (len(lx.Bag(tiles="french")), lx.Bag(tiles="english")) == (102, lx.Bag())
    assert sorted(tile.letter for tile in lx.Bag(tiles={"É": (2, 3), "?": (1, 0)})) == [
        "?",
        "é",
        "é",
    ]
    with pytest.raises(TypeError, match="not both"):
        lx.Bag("abc", tiles="french")


def test_dice_for_a_language_or_for_any_words():
    words = lx.Lexicon(["żaba", "łąka", "koń"], language="polish")
    assert "Q" in {face for die in lx.Boggle("french").get_dice() for face in die.get_faces()}
    assert lx.Boggle.default_for(FRENCH) == lx.Boggle("french")
    assert lx.Boggle.default_for(None) == lx.Boggle()
    assert lx.Boggle.default_for(words) == lx.Boggle.for_words(words)
    dice = lx.Boggle.for_words(words, size=5).get_dice()
    assert len(dice) == 25 and {face for die in dice for face in die.get_faces()} == set("ŻABŁĄKOŃ")
    with pytest.raises(lx.OutOfRangeError, match="size -1"):
        lx.Boggle.for_words(words, -1)


def test_pieces_that_do_not_fit_the_words_get_a_warning_that_says_what_to_pass(listed):
    with pytest.warns(UserWarning, match="tiles have no É.*language=.*tiles="):
        lx.ShortcutGame(["été"])
    with pytest.warns(UserWarning, match="dice have no É.*for_words"):
        lx.Boggle().simulate(1, ["été"])
    for command, advice in [
        ("play tiles", "--tiles"),
        ("play dice", "--dice 4x4"),
        ("generate", "--dice 4x4"),
    ]:
        (warning,) = run(*command.split(), "--words", listed("été")).err.splitlines()
        assert "--language" in warning and advice in warning
    output("play", "dice", "--words", listed("été"), "--dice", "4x4")


def test_dice_and_tiles_from_files(listed, tmp_path):
    dice, tiles = tmp_path / "dice.txt", tmp_path / "tiles.json"
    dice.write_text("ÉÉÉÉÉÉ TTTTTT EEEEEE\n" * 3, encoding="utf-16")
    tiles.write_text('{"E": [5, 1], "T": [3, 4]}')
    french = ["--words", listed("été"), "--language", "french"]
    assert sorted(output("generate", "--dice", dice, *french).strip()) == sorted("//eeeeeettt")
    assert "ETE is a valid word" in output("play", "tiles", "--tiles", tiles, *french, stdin="Été")
    assert "super_big" in refusal("solve", "--dice", "huge")
    assert "tiles.json: line 1" in refusal("solve", "--dice", tiles)
    assert "dice.txt is not JSON" in refusal("play", "tiles", "--tiles", dice)
    assert "'french'" in refusal("play", "tiles", "--tiles", "klingon")


def test_a_pickled_solution_keeps_its_language():
    solution = lx.Grid("של/מו").solve(lx.Lexicon(["שלום"], language="hebrew"))
    assert pickle.loads(pickle.dumps(solution)).words == solution.words == ["שלום"]
    assert "été" in pickle.loads(pickle.dumps(lx.Grid("ete/").solve(FRENCH)))
