"""CGP as other programs write and read it."""

import pickle

import pytest

import lexitile as lx
from lexitile import crossword as cw

EMPTY = "/".join(["15"] * 15)
SUPER = "/".join(["21"] * 21)
WORDS = lx.Lexicon(["yak", "any"])


def read(opcodes, board=EMPTY, **options):
    return cw.Position(f"{board} A/ 0/0 0 {opcodes}", WORDS, **options)


@pytest.mark.parametrize(
    ("opcodes", "tiles"),
    [
        ("lex FRA20;", "french"),
        ("lex rd28;", "german"),
        ("lex FILE2017;", "spanish"),
        ("lex DISC2;", "catalan"),
        ("lex OSPS49;", "polish"),
        ("lex NSF23;", "norwegian"),
        ("lex DSW25;", "dutch"),
        ("lex FRA20; ld english;", "english"),
        ("lex frank;", "english"),
        ("-bb 50 -lex FRA20", "french"),
        ("lex CSW21 ld dutch", "dutch"),
        ("lm 8H LEX; LD French;", "french"),
    ],
)
def test_the_name_of_the_list_gives_the_tiles(opcodes, tiles):
    position = read(opcodes)
    assert position.rules.tiles == tiles
    assert cw.Position(position.to_cgp(), WORDS) == position


def test_a_list_whose_tiles_we_lack_is_refused():
    with pytest.raises(lx.FormatError, match="tile set is unknown"):
        read("lex SLV26;")


@pytest.mark.parametrize("rules", [None, cw.Rules()])
@pytest.mark.parametrize("variant", ["wordsmog", "wordsmog_super", "gmo"])
def test_another_variant_is_refused_by_name(variant, rules):
    with pytest.raises(lx.FormatError, match=f"{variant}: this variant is not supported"):
        read(f"var {variant};", rules=rules)
    with pytest.raises(lx.FormatError, match=r"variant .* must be classic"):
        read("var clabbers;", rules=rules)
    assert read("var classic;", rules=rules) == read("")


@pytest.mark.parametrize(
    "opcodes",
    ["ld english_super;", "lex CSW21;", "var classic_super;", "bdn standard21;", ""],
)
def test_the_super_board(opcodes):
    assert read("").rules.layout == "standard"
    position = read(opcodes, SUPER)
    assert position.rules == cw.Rules("english_super", "super")
    assert " bdn SuperCrosswordGame; ld english_super;" in position.to_cgp()


def test_limits_that_other_programs_would_not_assume_are_written():
    assert read("mcnz 12;").to_cgp().endswith(" mcnz 12;")
    spanish = read("lex FILE2017;").to_cgp()
    assert spanish.endswith(" 0 etl 1; ld spanish; lex FILE2017; mcnz 12;")
    rules = cw.Rules("spanish", rack_size=8, exchange_limit=7, ending="standard")
    assert cw.Position(read("", rules=rules).to_cgp(), WORDS).rules == rules


def test_a_position_remembers_the_list_that_it_names():
    position = read("lex CSW21;")
    for kept in [position.with_rack("Q").after("-"), pickle.loads(pickle.dumps(position))]:
        assert kept.to_cgp().endswith(" lex CSW21;")
        assert kept.lexicon == "CSW21"
    assert (position, hash(position)) == (read(""), hash(read("")))
    assert position.with_words(["cat"]).lexicon is None


def test_a_line_names_the_list_at_hand(tmp_path):
    def named(words):
        return cw.Position(words=words).to_cgp().split(" 0/0 0")[1]

    assert named(None) == " words lexitile-games;"
    assert named(lx.Lexicon.english("small", family=True)) == " words lexitile-small-family;"
    assert named(["cat"]) == ""
    for file, opcodes in [
        ("CSW21.txt", " lex CSW21;"),
        ("my club; 2.v1.txt", " words my_club__2;"),
        ("FILE.txt", " ld english; lex FILE;"),
    ]:
        (tmp_path / file).write_text("cat\n", encoding="utf-8")
        assert named(lx.Lexicon.load(tmp_path / file)) == opcodes


@pytest.mark.parametrize("ending", ["standard", "passes", "spanish", "friends"])
def test_every_ending_reads_back(ending):
    position = read("", rules=cw.Rules(ending=ending)).after("-")
    assert cw.Position(position.to_cgp(), WORDS) == position


def test_catalan_is_written_bare_unless_brackets_are_asked_for():
    bare = EMPTY.replace("15", "AL·Lny12", 1) + " NQUU/ 0/0 0 ld catalan;"
    bracketed = EMPTY.replace("15", "A[L·L][ny]12", 1) + " N[QU]U/ 0/0 0 ld catalan;"
    position = cw.Position(bracketed, WORDS)
    assert position.to_cgp() == bare
    assert (cw.Position(bare, WORDS), position.to_cgp(brackets=True)) == (position, bracketed)
    assert " C[CH]H/ " in cw.Position(f"{EMPTY} CH[CH]/ 0/0 0 ld spanish;", WORDS).to_cgp()


@pytest.mark.parametrize("form", ['"{}"', "{},,,\r\n", '\ufeff"{}";;\r\n;;\r\n'])
def test_a_line_that_went_through_a_spreadsheet(form):
    line = f"{EMPTY} A/ 0/0 0 ld french"
    assert cw.Position(form.format(line), WORDS) == cw.Position(line, WORDS)


@pytest.mark.parametrize("rack", ["AK_", "*ak", "a k _"])
def test_other_ways_to_type_a_blank(rack):
    assert read("").with_rack(rack).rack == "?AK"


@pytest.mark.parametrize("language", ["swedish", "norwegian"])
def test_only_a_blank_is_a_tile_that_the_set_has_none_of(language):
    position = cw.Position(words=lx.Lexicon(["müsli"], language=language))
    assert [len(position.with_rack(rack).moves()) for rack in ["MUSLI", "?MSLI"]] == [0, 5]


@pytest.mark.parametrize("name", [it for it in lx.Language.names() if lx.Language(it).tiles])
def test_no_language_folds_a_letter_that_its_tiles_show(name):
    labels = [label.lower() for label in cw.Rules(name).distribution]
    assert [lx.Language(name).spell(label) for label in labels] == labels


def test_each_line_of_cgp_gets_its_own_opcodes():
    tails = ["", " bb 1;", " bb 2;", " bb 2;", "\tbb 3;", "\tbb 4;", "  cr double;", ""]
    bingos = [cw.Position(f"{EMPTY} / 0/0 0{tail}", WORDS).rules.bingo for tail in tails]
    assert bingos == [50, 1, 2, 2, 3, 4, 50, 50]
    assert cw.Position(f"{EMPTY} / 0/0 0 bb 1;", rules=cw.Rules()).rules.bingo == 50
