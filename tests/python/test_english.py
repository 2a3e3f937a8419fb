"""The built-in lists, as the files in core/data have them."""

import hashlib
import pickle
import re
import sys

import pytest

import lexitile as lx
from lexitile import crossword as cw
from tests.command_line import output
from tests.support import ROOT, run

DATA = ROOT / "core/data"
SIZES = ["small", "medium", "large", "games"]
RELEASED = {
    "small": "6c1484e738f66f58",
    "medium": "3dda502a2703b025",
    "large": "d1ffd5679bb82536",
}
TWO_LETTERS = """
aa ab ad ae ag ah ai al am an ar as at aw ax ay ba be bi bo by da de do ed ef eh el em en er es et
ew ex fa fe gi go ha he hi hm ho id if in is it jo ka ki la li lo ma me mi mm mo mu my na ne no nu
od oe of oh oi ok om on op or os ow ox oy pa pe pi po qi re sh si so ta te ti to uh um un up us ut
we wo xi xu ya ye yo za
"""
# Stems that no innocent word has, wherever they stand.
RUDE_STEMS = "fuck cunt bitch bastard bollock whore slut[^c] porn masturbat fellat clitor dildo"
RUDE_STEMS += " sodomi sexual prostitut ^nigger ^faggot asshole arsehole"


def stored(name):
    return lx.Lexicon.load(DATA / f"english-{name}.lxd")


def labelled(name):
    return set(re.sub("#.*", "", (DATA / f"rude/{name}.txt").read_text("utf-8")).split())


@pytest.mark.parametrize("size", RELEASED)
def test_a_list_has_the_words_that_saves_name(size):
    assert hashlib.sha256(lx.Lexicon.english(size).to_bytes()).hexdigest()[:16] == RELEASED[size]


def test_the_script_gives_the_derived_lists_byte_for_byte(tmp_path):
    run(sys.executable, "-W", "error", DATA / "derive.py", tmp_path)
    derived = {path for path in DATA.glob("*.lxd") if path.stem.partition("-")[2] not in RELEASED}
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in derived}
    assert [p.name for p in derived if p.read_bytes() != (tmp_path / p.name).read_bytes()] == []


@pytest.mark.parametrize("name", ["games", "games-family"])
def test_the_games_list_has_the_short_words_that_players_expect(name):
    words = stored(name)
    assert words.match("??") == TWO_LETTERS.split()
    assert len(TWO_LETTERS.split()) == 107
    expected = "abs eds mos ops app apps bio bios max maxes med meds rec recs sec secs"
    assert [word for word in expected.split() if word not in words] == []


@pytest.mark.parametrize("size", SIZES)
def test_no_list_holds_a_slur(size):
    words = lx.Lexicon.english(size)
    assert {"kike", "wogs", "faggots", "darkies"} <= labelled("slurs")
    assert [slur for slur in labelled("slurs") if slur in words] == []
    assert all(word in words for word in ["damn", "sex", "queer"])


def test_a_slur_takes_its_inflections_with_it():
    stems = {stem for slur in labelled("slurs") for stem in (slur, slur + slur[-1])}
    forms = {stem + ending for stem in stems for ending in ["s", "es", "ed", "ing"]}
    left = {form for form in forms for size in SIZES if form in lx.Lexicon.english(size)}
    other_words = "cripes fagoted fagoting japed japes japing munting retarding"
    assert left == {
        *other_words.split(),
        "spiced",
        "spices",
        "spicing",
        "spiked",
        "spikes",
        "spiking",
    }


def test_every_game_and_command_has_the_games_list_by_default():
    games = lx.Lexicon.english("games")
    assert lx.Lexicon.english() is games
    assert lx.Board([1]).words == lx.Round(lx.Grid("ab/cd")).words == games
    assert "ab" in output("anagram", "ab").split() and output("judge", "ab") == "Valid: AB\n"
    assert output("match", "??").split() == TWO_LETTERS.split()


def test_built_in_and_family_lists_hold_rude_words_back_however_they_are_made():
    small, family = lx.Lexicon.english("small"), lx.Lexicon.english("small", family=True)
    dropped = "chink chinked chinking chinks dyked dyking faggot faggots fagot fagots retard"
    earlier = small | f"{dropped} retarded retards".split()
    assert earlier.fingerprint == 0x6440_F1F1_BD21_F6B5
    saved = [small, family, earlier, family | ["qi"]]
    lists = [lx.Lexicon.from_bytes(words.to_bytes()) for words in saved]
    for words in [*lists, pickle.loads(pickle.dumps(small & ["cat", "damn"]))]:
        assert words.held_back == stored("rude")
    assert all(words.is_english for words in lists)


def test_a_list_of_ones_own_holds_nothing_back():
    english, german = lx.Lexicon(["which", "would", "their", "damn"]), lx.Lexicon(["dick", "was"])
    assert (english.is_english, len(english.held_back)) == (True, 0)
    assert (german.is_english, len(german.held_back)) == (False, 0)


@pytest.mark.parametrize("size", SIZES)
def test_a_family_list_is_its_list_without_the_rude_words(size):
    family = set(stored(f"{size}-family"))
    assert family == set(stored(size)) - set(stored("rude"))
    assert list(filter(re.compile("|".join(RUDE_STEMS.split())).search, family)) == []
    innocent = "class grape cockpit assess title analysis therapist button shell raccoon spice"
    assert set(innocent.split()) <= family


def test_a_rude_word_takes_its_plural_with_it():
    family = {*stored("large-family"), *stored("games-family")}
    plurals = {f"{word}s" for word in stored("rude")}
    assert plurals & family == {"assess", "bustiers"}


def test_the_manual_has_each_lists_size():
    page = (ROOT / "docs/english.md").read_text("utf-8")
    for size in SIZES:
        plain, family = stored(size), stored(f"{size}-family")
        figures = [len(plain), len(plain.to_bytes()), len(family), len(family.to_bytes())]
        assert " | ".join([f'`"{size}"`', *(f"{figure:,}" for figure in figures)]) in page
    for path in DATA.glob("rude/*.txt"):
        assert f"/rude/{path.name}) | {len(labelled(path.stem)):,} |" in page


def test_the_leave_values_know_the_default_lists_short_words():
    leaves = cw.Leaves()
    assert "qi" in lx.Lexicon.english()
    assert leaves["QI"] > -8 and leaves["Q"] > -8, "without QI to play, they are worth -12 and -11"
