"""Studying words: patterns, hooks, samples and sorted anagrams."""

import json

import pytest

import lexitile as lx
from tests.command_line import output, refusal

WORDS = lx.Lexicon(["at", "bat", "cat", "cot", "cats", "ate", "quiz", "eat"])
SMALL = ["--english", "small"]


@pytest.mark.filterwarnings("error")
def test_patterns_take_classes():
    assert WORDS.match("[a-c][ao]t") == ["bat", "cat", "cot"]
    assert WORDS.match("[^bc]at") == ["eat"]
    with pytest.raises(lx.FormatError, match=r"pattern 'c\[at'"):
        WORDS.match("c[at")


def test_hooks():
    assert WORDS.hooks("AT") == (["b", "c", "e"], ["e"])
    assert output("hooks", "quit", "rate", *SMALL) == "-    QUIT  es\ncgi  RATE  ds\n"
    assert json.loads(output("hooks", "quit", "--json", *SMALL)) == [
        {"word": "quit", "front": [], "back": ["e", "s"]}
    ]


def test_a_sample_has_no_repeats_and_follows_its_seed():
    assert sorted(WORDS.sample(len(WORDS))) == list(WORDS)
    assert WORDS.sample(5, rng=1) == WORDS.sample(5, lx.Rng(1)) != WORDS.sample(5, rng=2)
    for count in (-1, 9):
        with pytest.raises(lx.OutOfRangeError, match=str(count)):
            WORDS.sample(count)


def test_anagrams_are_sorted_and_their_blanks_marked():
    def order(sort):
        return [found["word"] for found in WORDS.study("qizcat?", sort=sort)]

    assert order("alphabet") == WORDS.anagrams("qizcat?")
    assert (order("length")[0], order("score")[0], order("probability")[-1]) == (
        "cats",
        "quiz",
        "quiz",
    )
    (quiz,) = WORDS.study("qiz?", tiles="french")
    assert (quiz["blanks"], quiz["score"]) == ([1], 19)


def test_the_command_line_shows_what_there_is_to_study():
    command = ["anagram", "qiz?", "--sort", "score", "--limit", 1, *SMALL]
    assert output(*command).startswith("QuIZ  21 points  1 in ")
    assert json.loads(output(*command, "--hooks", "--json"))[0].keys() == {
        "word",
        "blanks",
        "score",
        "probability",
        "front",
        "back",
    }
    assert "-1" in refusal("anagram", "cat", "--limit", -1)
