"""Sheets to print, and their keys."""

from html.parser import HTMLParser

import pytest

import lexitile as lx
from tests.command_line import output, refusal, run

SMALL = lx.Lexicon.english("small")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, _attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_sheets_come_before_their_keys_and_keep_their_text_as_text(tmp_path):
    title, path = "<script>é & </title>", tmp_path / "sheets.html"
    options = ["--containing", "garden", "--count", 2, "--english", "small", "--html", path]
    status, out, _ = run("generate", *options, "--title", title)
    page = Page(path.read_text("utf-8"))
    headings = [text for text in page.texts if title in text]
    assert (status, "script" in page.tags) == (0, False)
    assert headings[1:] == [f"{key}{title} {n}" for key in ("", "Key to ") for n in (1, 2)]
    keys = [text.split(": ")[1].split() for text in page.texts if "other words: " in text]
    assert [sorted([*key, "garden"]) for key in keys] == [
        lx.Grid(grid).solve(SMALL).words for grid in out.split()
    ]


def test_the_command_writes_what_the_library_gives(tmp_path):
    path = tmp_path / "sheets.html"
    options = ["--dice", "big", "--containing", "Garden", "--count", 2, "--english", "small"]
    output("generate", *options, "--seed", 1, "--wording", "name=Pupil", "--html", path)
    rng = lx.Rng(1)
    grids = [lx.Boggle("big").generate(SMALL, containing="garden", rng=rng) for _ in range(2)]
    html = lx.sheets(grids, SMALL, hidden=["Garden"], wording={"name": "Pupil"})
    assert path.read_text("utf-8") == html
    assert {"Pupil", "Other words of 4 letters or more"} <= set(Page(html).texts)


@pytest.mark.parametrize(
    ("language", "tag", "phrases"),
    [
        ("english", "en", {"Find these words", "1 other word: toga"}),
        ("french", "fr", {"Trouve ces mots", "1 autre mot\xa0: toga"}),
        ("german", "de", {"Finde diese Wörter", "1 weiteres Wort: toga"}),
        ("spanish", "es", {"Encuentra estas palabras", "1 palabra más: toga"}),
        ("polish", "en", {"Find these words"}),
    ],
)
def test_sheets_speak_the_language_of_their_dictionary(language, tag, phrases):
    html = lx.sheets(["cat/dog"], lx.Lexicon(["cat", "toga"], language=language), hidden="cat")
    assert phrases <= set(Page(html).texts) and f'lang="{tag}"' in html
    assert html == lx.sheets("cat/dog", ["cat", "toga"], hidden=["cat"], language=language)


def test_every_phrase_can_be_replaced_and_stays_text():
    names = "title name rule find task other_task key word words other_word other_words"
    wording = {name: f"<b>{name} {{}}" for name in names.split()}
    texts = set()
    for words in [["cat"], ["cat", "dog"], ["cat", "dog", "toga"]]:
        for hidden in [[], ["cat"]]:
            page = Page(lx.sheets("cat/dog", words, hidden=hidden, wording=wording))
            assert "b" not in page.tags
            texts |= {text.split()[0] for text in page.texts if text.strip()}
    assert {text for text in texts if len(text) > 1 and text != "/*"} == {
        *(f"<b>{name}" for name in wording),
        "cat",
    }


def test_a_hidden_word_is_shown_once_as_it_was_typed():
    french = lx.Lexicon(["été", "tête"], language="french")
    texts = Page(lx.sheets("et/et", french, hidden=["Été", "ete"])).texts
    assert texts.count("Été") == 2 and "ete" not in texts


@pytest.mark.parametrize(
    ("language", "entries", "grid", "key"),
    [
        ("french", "cœur tête tété tour", "coeu/tetr", "2 mots\xa0: cœur tête"),
        ("german", "Haus Maß aus", "hau/mss", "3 Wörter: aus Haus Maß"),
        ("catalan", "col·legi", "coll/#ige", "1 word: col·legi"),
        ("english", "CAT Dog", "cat/dog", "2 words: cat Dog"),
    ],
)
def test_a_key_spells_words_as_their_list_does(language, entries, grid, key, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text(entries.replace(" ", "\n"), "utf-8")
    for words in [path, entries.split(), lx.Lexicon.load(path, language=language)]:
        assert key in Page(lx.sheets(grid, words, language=language)).texts


def test_the_command_spells_its_keys_too(tmp_path):
    words, page = tmp_path / "words.txt", tmp_path / "sheets.html"
    words.write_text("forêts\nForet\nforêt\nrose\n", "latin-1")
    reading = [
        "--words",
        words,
        "--language",
        "french",
        "--encoding",
        "latin1",
        "--skip-capitalized",
    ]
    output("generate", *reading, "--rows", 1, "--cols", 6, "--containing", "FORÊTS", "--html", page)
    assert {"FORÊTS", "1 autre mot\xa0: forêt"} <= set(Page(page.read_text("utf-8")).texts)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"hidden": ["cat", "emu"]}, "'emu'.*on every grid"),
        ({"wording": {"nmae": "Pupil"}}, "'nmae'.*'name'"),
        ({"language": "klingon"}, "klingon"),
        ({"min_length": 0}, "out of range"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    with pytest.raises(lx.LexitileError, match=cause):
        lx.sheets(["cat/dog"], SMALL, **arguments)


def test_bad_wording_is_refused_before_anything_is_written(tmp_path):
    assert "nmae" in refusal("generate", "--html", tmp_path / "s.html", "--wording", "nmae=x")
    assert not list(tmp_path.iterdir())
