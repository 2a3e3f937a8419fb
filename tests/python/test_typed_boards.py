"""Boards as people print, paste and type them."""

import csv
import io
import json

import pytest

import lexitile as lx
from lexitile import crossword as cw

WORDS = lx.Lexicon(["plaque", "exit", "tin"])
POSITION = cw.Position("15/15/15/15/15/15/15/4PLAQUE5/9X5/9i5/9TIN3/15/15/15/15 / 0/0 0", WORDS)
LETTERS = list("ABCDEFGHIJKLMNO")
MARKS = dict(zip(".dtDT", " '\"-=", strict=True))
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
LABELS = {".": "", "d": "DL", "t": "TL", "D": "2W", "T": "3W"}


def cells(empty=""):
    """The rows. `empty` is a square with no tile, or says that for each premium."""

    def cell(square, premium):
        if tile := POSITION.board.get(square):
            return tile.letters.lower() if tile.is_blank else tile.letters
        return empty if isinstance(empty, str) else empty[premium]

    premiums = enumerate(POSITION.rules.premiums)
    return [[cell((row, col), it) for col, it in enumerate(line)] for row, line in premiums]


def labelled(rows, heading=LETTERS, first=1):
    return [["", *heading], *([str(number), *row] for number, row in enumerate(rows, first))]


def spreadsheet(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


def markdown(rows, rule="---"):
    rows = [rows[0], [rule] * len(rows[0]), *rows[1:]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def boxed(rows, bar, rule):
    lines = (bar + bar.join(f" {cell:1} " for cell in row) + bar for row in rows)
    return f"\n{rule}\n".join(["", *lines, ""])


def printed(form, heading=True):
    lines = [form.format(number, " ".join(row)) for number, row in enumerate(cells(MARKS), 1)]
    top = ["   " + " ".join(LETTERS) + "   -> Ann  ADEIRST  18"] * heading
    return "\n".join([*top, "   " + "-" * 30, *lines, "   " + "-" * 30])


def runs(empty):
    return ["".join(row) for row in cells(empty)]


FORMS = {
    "markdown": markdown([LETTERS, *cells()]),
    "markdown with numbers": markdown(labelled(cells()), ":-:"),
    "markdown with a short rule": markdown([LETTERS, *cells()], "-"),
    "csv": spreadsheet(cells()),
    "csv with labels": spreadsheet(labelled(cells())),
    "csv with a title and spare cells": spreadsheet(
        [["Club night"] + [""] * 17, *(["", *row, ""] for row in labelled(cells())), [""] * 18]
    ),
    "csv in another order": spreadsheet([row[::-1] for row in labelled(cells())[::-1]]),
    "quoted": spreadsheet(labelled(cells(".")), quoting=csv.QUOTE_ALL, delimiter=";"),
    "tabs": spreadsheet(cells(), delimiter="\t"),
    "pandas": spreadsheet(labelled(cells(), list(map(str, range(15))), 0)),
    "premiums by name": spreadsheet(cells(LABELS)),
    "premiums by name, with spaces": "\n".join(map(" ".join, cells(LABELS | {".": "."}))),
    "a drawing in one column": spreadsheet([[line, ""] for line in str(POSITION).splitlines()]),
    "boxes": boxed(cells(), "|", "+---" * 15 + "+"),
    "drawn boxes": boxed(cells(), "│", "├───" * 15 + "┤"),
    "framed": printed("{:2}|{}|"),
    "framed, with a margin and notes": printed("{:2}|{} |  Bag + unseen: (83), A B C D E F G H"),
    "framed, with no heading": printed("{:2}| {} |", heading=False),
    "under a heading": "\n".join(map(str.rstrip, printed("{:2} {}").splitlines())),
    "spaces": "\n".join(runs(" ")),
    "dashes under a title": "\n".join(["Round 3", "", *runs("-"), "", "Ann to play"]),
    "one line": "".join(runs("-")),
    "one line of spaces": "".join(runs(" ")),
    "slashes": "/".join(runs(".")),
    "rows on one line": " ".join(runs(".")),
    "json": json.dumps([[cell or None for cell in row] for row in cells()]),
    "json rows": json.dumps(runs(" "), indent=2),
    "a list": repr(cells(" ")),
    "a flat list": json.dumps([cell for row in cells() for cell in row]),
    "full width in a frame": "\n".join(
        f"{number:2}┃{row.translate(WIDE)}┃  Unseen: 40 (16v | 23c)"
        for number, row in enumerate(runs(MARKS), 1)
    ),
    "full width": "\n".join(runs(".")).replace("Q", "\uff31"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_board(form):
    assert cw.Position.from_diagram(FORMS[form], WORDS) == POSITION


def test_a_cell_is_one_tile():
    rows = [["", "CH", "a"], ["", "", "ll"]]
    rules = cw.Rules("spanish", ["...", "..."])
    board = cw.Position.from_diagram(spreadsheet(rows), WORDS, rules=rules).board
    assert [(it.letters, it.is_blank) for it in board.values()] == [
        ("CH", False),
        ("A", True),
        ("LL", True),
    ]


@pytest.mark.parametrize(
    ("form", "old", "new", "message"),
    [
        ("markdown", "|  | P", "| P", "row 8 has 14 squares"),
        ("markdown with numbers", "|  | P", "| P", "row 8 has 14 squares"),
        ("csv", ",P", "P", "row 8 has 14 squares"),
        ("csv with labels", ",P", ",,P", "row 8 has 16 squares"),
        ("csv", ",", ",,", "row 1 has 16 squares"),
        ("csv", "Q", "%", "square H8: unexpected '%'"),
        ("csv", ",,,,,,,,,,,,,,\r\n", "", "got 14 rows"),
        ("dashes under a title", "-P", "P", "row 8 has 14 squares"),
        ("one line", "-P", "P", "got 224 squares"),
        ("slashes", ".P", "P", "row 8 has 14 squares"),
        ("spaces", " P", "P", "row 8 has"),
    ],
)
def test_a_slip_is_named(form, old, new, message):
    with pytest.raises(lx.LexitileError, match=message):
        cw.Position.from_diagram(FORMS[form].replace(old, new, 1), WORDS)


@pytest.mark.parametrize("character", "'\"[|, 1")
def test_a_long_run_of_one_mark_is_refused(character):
    with pytest.raises(lx.LexitileError):
        cw.Position.from_diagram(character * 60_000, WORDS)


def test_a_position_names_its_detached_and_invalid_words():
    assert (POSITION.invalid_words, POSITION.detached_words) == ([], [])
    rows = runs(".")
    rows[0], rows[11] = "TIN...........Z", "...........O..."
    position = cw.Position.from_diagram("\n".join(rows), WORDS)
    assert position.invalid_words == ["1O Z", "L11 NO"]
    assert position.detached_words == ["1A TIN", "1O Z"]
    off_centre = cw.Position.from_diagram("\n".join([*runs(".")[1:], "." * 15]), ["plaque"])
    assert off_centre.detached_words == ["7E PLAQUE", "J7 EXIT", "10J TIN"]
