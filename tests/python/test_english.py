"""The built-in lists, as the files in core/data have them."""

import hashlib
import re
import sys

import pytest

import lexitile as lx
from tests.support import ROOT, run

DATA = ROOT / "core/data"
SIZES = ["small", "medium", "large", "games"]
RELEASED = {
    "small": "fbcce77ba8a8745e",
    "medium": "02bef74f5adb618f",
    "large": "7546f6228a407ec0",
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
def test_a_released_list_never_changes(size):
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


def test_the_games_list_drops_slurs_and_keeps_other_rude_words():
    games = set(stored("games"))
    assert {"kike", "wogs", "faggots", "darkies"} <= labelled("slurs")
    assert not games & labelled("slurs")
    assert {"damn", "sex", "queer"} <= games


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
