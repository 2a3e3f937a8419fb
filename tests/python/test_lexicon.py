"""Lexicons, word lists and the `words=` argument."""

import json
import os
import warnings

import pytest

import lexitile as lx
from lexitile import Lexicon
from tests.support import folder_from


def test_a_lexicon_is_a_sorted_set_that_ignores_case():
    words = Lexicon(iter(["Dog", "cat\n", "CAFE\u0301", "cat"]))
    assert (list(words), len(words)) == (["café", "cat", "dog"], 3)
    assert [word in words for word in ["CAFÉ", "ca", "", "\ud800", 5]] == [True] + [False] * 4
    assert [words.has_prefix(text) for text in ["", "CA", "cat", "cats"]] == [True] * 3 + [False]
    same = Lexicon(["dog", "café", "cat"])
    assert (same.to_bytes(), same.fingerprint, {same}) == (
        words.to_bytes(),
        words.fingerprint,
        {words},
    )
    assert not Lexicon([]).has_prefix("")


@pytest.mark.parametrize("words", ["cat", b"cat", ["cat", 5], 5])
def test_words_must_be_an_iterable_of_strings(words):
    for call in [Lexicon, Lexicon([]).__or__, Lexicon([]).__sub__]:
        with pytest.raises(TypeError):
            call(words)


def test_entries_that_are_no_words_are_skipped_with_a_warning():
    with pytest.warns(lx.WordListWarning, match="skipped 2 entries"):
        assert list(Lexicon(["a" * 64, "a" * 65, "don't"])) == ["a" * 64]
    with pytest.raises(lx.CapacityError, match="255"):
        Lexicon(chr(0x4E00 + n) for n in range(256))


def test_the_built_in_lists():
    sizes = [len(Lexicon.english(size)) for size in ["small", "medium", "large"]]
    assert sizes == [40_918, 117_679, 254_277]
    assert Lexicon.english() is Lexicon.english("games")
    assert lx.Board([]).words == Lexicon.english()
    with pytest.raises(lx.LexitileError, match="'small', 'medium', 'large'"):
        Lexicon.english("huge")


def test_house_rules_and_searches():
    words = (Lexicon(["a", "at", "cat", "act", "dog"]) | ["Coat", "tact"]) - Lexicon(["DOG"])
    assert words.anagrams("TAC") == ["act", "at", "cat"]
    assert words.anagrams("tac?", use_all=True) == ["coat", "tact"]
    assert words.anagrams("a", min_length=1) == ["a"]
    assert (words.match("?A*"), words.match("*c*t"), words.match("")) == (
        ["cat", "tact"],
        ["act", "cat", "coat", "tact"],
        [],
    )


def test_a_compiled_file_and_a_list_are_told_apart_by_content(tmp_path):
    words = Lexicon(["cat", "żółw"])
    words.save(tmp_path / "words.txt")
    (tmp_path / "words.lxd").write_bytes("Żółw\nCat\ncat".encode("iso-8859-2"))
    assert Lexicon.load(tmp_path / "words.txt") == Lexicon.from_bytes(bytearray(words.to_bytes()))
    assert Lexicon.load(tmp_path / "words.lxd", encoding="iso-8859-2") == words
    (tmp_path / "words.txt").write_bytes(words.to_bytes()[:-1])
    with pytest.raises(lx.FormatError, match=r"words\.txt.*damaged"):
        Lexicon.load(tmp_path / "words.txt")


def test_loading_can_fold_accents_and_drop_names(tmp_path):
    path = tmp_path / "words"
    path.write_text("zoo\nParis\ncafé\nzoo", encoding="utf-8")
    assert lx.read_words(path) == ["zoo", "paris", "café"]
    assert list(Lexicon.load(path, fold_accents=True, skip_capitalized=True)) == ["cafe", "zoo"]


def test_a_file_is_compiled_again_only_when_it_changes(tmp_path):
    path, grid = tmp_path / "words", lx.Grid("cat/xxx")
    for word in ["cat", "tax"] * 20:
        path.write_text(word)
        os.utime(path, (0, 0))
        assert grid.solve(path).words == [word]
    assert lx._native.resolve_words(path) is lx._native.resolve_words(str(path))


def test_the_sample_word_lists():
    folder = folder_from("LEXITILE_WORD_LISTS")
    cases = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    for name, expected in cases.items():
        if "error" in expected:
            with pytest.raises(getattr(lx, expected["error"]), match=name):
                lx.read_words(folder / name)
            continue
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            assert lx.read_words(folder / name) == expected["words"], name
            assert list(Lexicon.load(folder / name)) == sorted(expected["words"]), name
            assert list(lx.Board([], folder / name).words) == sorted(expected["words"]), name
        assert len(caught) == 3 * expected.get("warns", False), name
    assert len(cases) > 20


def test_another_programs_wildcard_gets_a_warning():
    words = lx.Lexicon(["cat"])
    with pytest.warns(UserWarning, match=r"'\.' is in no word: \? is one letter"):
        assert words.match("c.t") == []
    with pytest.warns(UserWarning, match=r"'_' is in no word: \? is a blank"):
        assert words.anagrams("ca_") == []


def test_the_words_that_two_lists_share():
    assert list(lx.Lexicon(["cat", "dog"]) & ["DOG", "emu"]) == ["dog"]
