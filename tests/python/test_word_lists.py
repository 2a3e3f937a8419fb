"""Word lists in files: encodings, tiles in brackets, and the advice that comes with a problem."""

import json
import pickle

import pytest

import lexitile as lx
from tests.command_line import output, refusal, run


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="words.txt"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "word", "line"),
    [("iso-8859-2", "łąka", 3), ("cp1252", "café", 3), ("utf-16-le", "żółw", 1)],
)
def test_an_encoding_is_named_and_never_guessed(saved, encoding, word, line, end):
    path = saved(end.join(["dom", "kot", word]), encoding)
    with pytest.raises(lx.FormatError, match=f"line {line} is not UTF-8 text: pass encoding= "):
        lx.read_words(path)
    assert lx.read_words(path, encoding=encoding) == ["dom", "kot", word]
    error = refusal("match", "*", "--words", path)
    assert f"line {line} is not UTF-8 text: pass --encoding " in error
    assert word in output("match", "*", "--words", path, "--encoding", encoding).split()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_overrides_the_named_encoding(saved, encoding):
    assert lx.read_words(saved("łąka\nkot", encoding), encoding="cp1252") == ["łąka", "kot"]


TILED = ["PE[RR]O", "[CH]I[LL]E", "A[NY]", "ca[ll]e", "SOL"]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(TILED),
        "\n".join(f"{word} a word of Spain [n]" for word in TILED),
        "\n".join(f"{rank},{word},noun" for rank, word in enumerate(TILED)),
        " ".join(TILED),
        json.dumps(TILED),
    ],
)
def test_a_tile_in_brackets_is_its_letters(saved, text):
    words = lx.read_words(saved(text), column=2 if ",noun" in text else None)
    assert words == ["perro", "chille", "any", "calle", "sol"]


def test_tiles_in_brackets_are_spelled_as_the_language_does(saved):
    assert lx.read_words(saved("CO[L·L]EGI\n[QU]I"), language="catalan") == ["col·legi", "qui"]
    assert list(lx.Lexicon(["PE[RR]O"], language="spanish")) == ["perro"]


def test_other_brackets_inside_a_word_never_cut_it_short(saved):
    with pytest.warns(lx.WordListWarning, match=r'skipped 2 entries.*"AB\[XY\]CD", "PE\[RR"'):
        assert lx.read_words(saved("owl[n]\nAB[XY]CD\nPE[RR\nrun[vb]")) == ["owl", "run"]


def test_a_stray_quote_swallows_no_row(saved):
    text = 'owl\t"wise, they say\nemu\ttall, brown\nibis\ta "sacred" bird\nwren\ta small one\n'
    assert lx.read_words(saved(text)) == ["owl", "emu", "ibis", "wren"]


def test_a_typed_table_may_have_spaces_around_its_quotes(saved):
    text = 'id, clue, word\n1, "small, loud, brown", wren\n2, "wise\nand old" , owl\n'
    assert lx.read_words(saved(text)) == ["wren", "owl"]


def test_each_front_end_words_the_advice(saved):
    path = saved("owl,hibou\nwren,roitelet")
    with pytest.warns(lx.WordListWarning, match='column="all" to read.*column=1 if') as caught:
        lx.read_words(path)
    assert str(pickle.loads(pickle.dumps(caught[0].message))) == str(caught[0].message)
    assert "--column all to read them all, or pass --column 1 if" in (
        run("match", "*", "--words", path).err
    )


def test_text_that_looks_like_a_keyword_stays_as_it_is(saved):
    path = saved("owl\nemu\nwren\ntiles=9 min_words", name="language=fr.txt")
    warning = run("match", "*", "--words", path).err
    assert "language=fr.txt" in warning and '"tiles=9 min_words"' in warning
    assert "column=2.txt" in refusal("match", "*", "--words", path.with_name("column=2.txt"))
